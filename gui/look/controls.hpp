#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <functional>
#include <variant>

#include "gui/look/text.hpp"

class QCheckBox;
class QComboBox;
class QSlider;

/// Makes the window's controls alike: named for screen readers, reached by Tab, and leaving the focus where it is
/// when clicked, so that a page's keys go on working. A role is a selector in style.qss.
namespace cubelens::gui {

QPushButton* button(const QString& text, const std::function<void()>& action, const char* role = nullptr);
/// Wraps, and shows its text as it is, never as markup.
QLabel* label(const QString& text, const char* role = nullptr);
QCheckBox* tick(const QString& text, const std::function<void(bool)>& action);
QComboBox* choice(const QString& name, const QStringList& entries, const std::function<void(int)>& action);
QSlider* slider(const QString& name, int most, const std::function<void(int)>& action);

QLabel* centred(QLabel* label);
void setRole(QWidget* widget, const char* role);
/// Shows a message in a label, or hides the label when there is none.
void announce(QLabel* label, const QString& message, const char* role = "warning");

struct Stretch {};
constexpr Stretch kStretch;

/// A part of a row or column, and its share of the spare room.
struct Part {
    Part(QWidget* widget, int weight = 0) : what(widget), share(weight) {}
    Part(QLayout* layout, int weight = 0) : what(layout), share(weight) {}
    Part(Stretch stretch) : what(stretch), share(1) {}

    std::variant<QWidget*, QLayout*, Stretch> what;
    int share;
};

QBoxLayout* row(std::initializer_list<Part> parts);
QBoxLayout* column(std::initializer_list<Part> parts);
/// Its button also takes the Enter key.
QBoxLayout* closingRow(QDialog* dialog);
/// A widget that only holds a layout, so that it can be hidden as one.
QWidget* group(QLayout* layout);
QWidget* card(QLayout* layout, int width = 0);
/// Gives a page its main part and the card beside it.
void layOutPage(QWidget* page, QLayout* main, QLayout* side);

}  // namespace cubelens::gui
