#include "gui/pages/lesson_panel.hpp"

namespace cubelens::gui {

LessonPanel::LessonPanel()
    : explanation_(label({})), sequence_(label({}, "sequence")), notation_(label({})), legend_(label({}, "hint")) {
    setRole(this, "lesson");
    explanation_->setAlignment(Qt::AlignTop);
    auto* const aside = column({sequence_, notation_, legend_, kStretch});
    aside->setSpacing(4);
    aside_ = group(aside);
    setLayout(row({{explanation_, 5}, {aside_, 4}}));
    layout()->setSpacing(20);
    layout()->setContentsMargins(12, 10, 12, 10);
}

void LessonPanel::display(const QString& explanation, const Teaching& teaching, bool roomy) {
    constexpr int kMostLines = 7;
    const auto& [piece, home] = teaching.spotlight;
    setVisible(!explanation.isEmpty());
    setMinimumHeight(roomy ? kMostLines * fontMetrics().height() : 0);
    explanation_->setText(explanation);
    aside_->setVisible(!teaching.notation.empty());
    announce(sequence_, qt(teaching.sequence), "sequence");
    notation_->setText(qt(teaching.notation));
    const auto legend =
        home.empty() ? ui("The ringed pieces are being moved.") : ui("The ringed piece goes to the dashed place.");
    announce(legend_, piece.empty() ? QString() : legend, "hint");
}

}  // namespace cubelens::gui
