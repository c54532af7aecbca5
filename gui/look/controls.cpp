#include "gui/look/controls.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QSlider>
#include <QStyle>

namespace cubelens::gui {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Part> parts) {
    auto* const layout = new QBoxLayout(direction);
    layout->setSpacing(8);
    for (const auto& part : parts) {
        if (const auto* const widget = std::get_if<QWidget*>(&part.what)) {
            layout->addWidget(*widget, part.share);
        } else if (const auto* const inner = std::get_if<QLayout*>(&part.what)) {
            layout->addLayout(*inner, part.share);
        } else {
            layout->addStretch(part.share);
        }
    }
    return layout;
}

}  // namespace

QPushButton* button(const QString& text, const std::function<void()>& action, const char* role) {
    auto* const made = new QPushButton(text);
    made->setFocusPolicy(Qt::TabFocus);
    made->setCursor(Qt::PointingHandCursor);
    made->setAutoDefault(false);
    made->setProperty("role", role);
    if (action) QObject::connect(made, &QPushButton::clicked, made, action);
    return made;
}

QLabel* label(const QString& text, const char* role) {
    auto* const made = new QLabel(text);
    made->setTextFormat(Qt::PlainText);
    made->setWordWrap(true);
    made->setProperty("role", role);
    return made;
}

QCheckBox* tick(const QString& text, const std::function<void(bool)>& action) {
    auto* const made = new QCheckBox(text);
    made->setFocusPolicy(Qt::TabFocus);
    if (action) QObject::connect(made, &QCheckBox::clicked, made, action);
    return made;
}

QComboBox* choice(const QString& name, const QStringList& entries, const std::function<void(int)>& action) {
    auto* const made = new QComboBox;
    made->setAccessibleName(name);
    made->setToolTip(name);
    made->setFocusPolicy(Qt::TabFocus);
    made->addItems(entries);
    QObject::connect(made, &QComboBox::activated, made, action);
    return made;
}

QSlider* slider(const QString& name, int most, const std::function<void(int)>& action) {
    auto* const made = new QSlider(Qt::Horizontal);
    made->setAccessibleName(name);
    made->setFocusPolicy(Qt::TabFocus);
    made->setMaximum(most);
    // Only the user's changes, not the program's.
    QObject::connect(made, &QSlider::actionTriggered, made, [=] { action(made->sliderPosition()); });
    return made;
}

QLabel* centred(QLabel* label) {
    label->setAlignment(Qt::AlignCenter);
    return label;
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role") == role) return;
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    // Or a label would keep its old padding.
    QEvent restyled(QEvent::StyleChange);
    QCoreApplication::sendEvent(widget, &restyled);
}

void announce(QLabel* label, const QString& message, const char* role) {
    setRole(label, role);
    label->setText(message);
    label->setHidden(message.isEmpty());
}

QBoxLayout* row(std::initializer_list<Part> parts) {
    return box(QBoxLayout::LeftToRight, parts);
}

QBoxLayout* column(std::initializer_list<Part> parts) {
    return box(QBoxLayout::TopToBottom, parts);
}

QBoxLayout* closingRow(QDialog* dialog) {
    auto* const closer = button(ui("Close"), [=] { dialog->accept(); }, "primary");
    closer->setParent(dialog);
    closer->setDefault(true);
    return row({kStretch, closer});
}

QWidget* group(QLayout* layout) {
    auto* const made = new QWidget;
    layout->setContentsMargins(0, 0, 0, 0);
    made->setLayout(layout);
    return made;
}

QWidget* card(QLayout* layout, int width) {
    auto* const made = new QFrame;
    made->setProperty("role", "card");
    layout->setContentsMargins(14, 12, 14, 12);
    made->setLayout(layout);
    if (width > 0) made->setFixedWidth(width);
    return made;
}

void layOutPage(QWidget* page, QLayout* main, QLayout* side) {
    constexpr int kSideWidth = 400;
    auto* const layout = row({{main, 1}, card(side, kSideWidth)});
    layout->setContentsMargins(16, 10, 16, 4);
    layout->setSpacing(16);
    page->setLayout(layout);
    page->setFocusPolicy(Qt::ClickFocus);
}

}  // namespace cubelens::gui
