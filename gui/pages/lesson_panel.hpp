#pragma once

#include <QFrame>

#include "gui/look/controls.hpp"
#include "workflow/teaching.hpp"

namespace cubelens::gui {

/// Why the move is made, the sequence that it belongs to, and how it is written.
class LessonPanel : public QFrame {
public:
    LessonPanel();

    /// With `roomy` it keeps room for the longest lesson, so that the cube does not change size from step to step.
    void display(const QString& explanation, const Teaching& teaching, bool roomy);

private:
    QLabel *explanation_, *sequence_, *notation_, *legend_;
    QWidget* aside_;
};

}  // namespace cubelens::gui
