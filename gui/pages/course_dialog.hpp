#pragma once

#include <QButtonGroup>
#include <QTimer>

#include "gui/look/parts.hpp"
#include "gui/settings/settings.hpp"
#include "workflow/sheet.hpp"

class QScrollArea;

namespace cubelens::gui {

class CubeView;

/// Every stage and case of the course. It opens at the case that is being taught.
class CourseDialog : public QDialog {
public:
    CourseDialog(const Settings& settings, Flow& flow, QWidget* parent);

private:
    QLayout* buildCase();
    QWidget* buildEntry(const Sheet::Entry& entry);
    QWidget* buildSection(const Sheet::Section& section);
    void list(int size);
    void choose(const std::string& caseId);
    void showFrame(std::size_t number, bool goesOn);

    StickerStyle style_;
    Flow& flow_;
    Parts parts_;
    int size_ = 3;
    std::string caseId_;
    Demonstration shown_{};
    std::size_t frame_ = 0;
    QTimer rest_;

    QButtonGroup cases_;
    QScrollArea* list_;
    CubeView* cube_;
    QLabel *title_, *words_, *move_, *progress_;
    QPushButton* play_;
};

}  // namespace cubelens::gui
