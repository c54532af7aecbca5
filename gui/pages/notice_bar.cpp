#include "gui/pages/notice_bar.hpp"

namespace cubelens::gui {

NoticeBar::NoticeBar(Flow& flow, const std::function<void()>& startAfresh) {
    using enum Notice::Offer;
    auto* const text = label({});
    const std::array<std::pair<Notice::Offer, QPushButton*>, 4> offers{
        {{Undo, button(ui("Undo that"), [&flow] { flow.send(event::Undid{}); })},
         {Afresh, button(ui("Start afresh"), startAfresh)},
         {Choice, button(ui("This new one"), [&flow] { flow.send(event::Answered{true}); })},
         {Choice, button(ui("The one before"), [&flow] { flow.send(event::Answered{false}); })}}};
    setLayout(row({{text, 1}}));
    layout()->setContentsMargins(20, 4, 20, 4);
    for (const auto& [offer, control] : offers) layout()->addWidget(control);
    setRole(this, "news");
    hide();
    connect(&flow, &Flow::changed, this, [=, this, &flow] {
        const auto& notice = flow.state().notice;
        text->setText(qt(notice.text));
        // On that page, Undo is about the profile.
        const bool applies = notice.offer != Undo || flow.state().activity != Activity::Calibrate;
        for (const auto& [offer, control] : offers) control->setVisible(offer == notice.offer);
        setVisible(applies && !notice.text.empty());
    });
}

}  // namespace cubelens::gui
