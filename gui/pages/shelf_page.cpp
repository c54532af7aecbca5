#include "gui/pages/shelf_page.hpp"

#include <QDateTime>
#include <QScrollArea>
#include <QScrollBar>

#include "gui/views/net_view.hpp"

namespace cubelens::gui {

ShelfPage::ShelfPage(const Settings& settings, Flow& flow)
    : settings_(settings), flow_(flow), parts_(flow), list_(new QScrollArea) {
    list_->setWidgetResizable(true);
    setLayout(column({row({{parts_.line("shelf", "headline"), 1}, parts_.button("leave")}), {list_, 1}}));
    layout()->setContentsMargins(140, 16, 140, 16);
}

const StickerStyle& ShelfPage::styleOf(const Inks& inks) {
    return styles_[inks] = {settings_.stickers.colours, settings_.stickers.letters, inks};
}

void ShelfPage::draw() {
    const auto& screen = flow_.screen();
    parts_.draw();
    auto* const all = column({});
    for (const auto& cube : screen.cards) {
        const auto offer = [&](const char* control, const char* role) {
            return button(
                qt(screen.controls.at(control).label),
                [this, control, name = cube.name] { flow_.press(control, name); }, role);
        };
        auto* const net = new NetView(styleOf(cube.inks), false);
        net->setFixedSize(120, 90);
        if (cube.draft) net->display(cube.draft->size(), cube.draft->net());
        const auto when = languageInUse().toString(QDateTime::fromMSecsSinceEpoch(cube.time), QLocale::ShortFormat);
        auto* const opener = offer("open-cube", "primary");
        opener->setEnabled(cube.draft.has_value());
        auto* const words =
            column({kStretch, label(qt(cube.summary), "title"), label(cube.time > 0 ? when : "", "hint"), kStretch});
        all->addWidget(card(row({net, {words, 1}, offer("delete-cube", nullptr), opener})));
    }
    all->addStretch(1);
    // One of its buttons may be what has led here.
    const int place = list_->verticalScrollBar()->value();
    if (auto* const old = list_->takeWidget()) old->deleteLater();
    list_->setWidget(group(all));
    all->setContentsMargins(0, 0, 8, 0);
    setRole(list_->widget(), "shelf");
    list_->verticalScrollBar()->setValue(place);
}

}  // namespace cubelens::gui
