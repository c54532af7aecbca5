#include "gui/pages/follow_panel.hpp"

#include "gui/look/text.hpp"
#include "gui/views/picture_view.hpp"

namespace cubelens::gui {

FollowPanel::FollowPanel(const Settings& settings, const Flow& flow, Feed& feed) : flow_(flow), feed_(feed) {
    picture_ = new PictureView(settings.stickers, ui("Your cube, with the next move on it"));
    status_ = label({}, "hint");
    status_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    status_->setFixedHeight(3 * fontMetrics().height());
    setLayout(column({{picture_, 1}, status_}));
    layout()->setContentsMargins({});

    connect(&feed, &Feed::followed, this, &FollowPanel::take);
    connect(&feed, &Feed::cameraFailed, this, [this](const Error& error) {
        picture_->setArrows({});
        picture_->display({});
        status_->setText(qt(error.message));
    });
}

void FollowPanel::start(const Route& route) {
    running_ = true;
    shown_ = route.done;
    feed_.follow(++plan_, route);
}

void FollowPanel::stop() {
    running_ = false;
}

void FollowPanel::setShown(int done, bool showsMove) {
    showsMove_ = showsMove;
    if (std::exchange(shown_, done) != done && running_) feed_.expect(done);
}

void FollowPanel::take(int plan, const QImage& image, const FollowStep& step, const std::optional<Glimpse>& glimpse) {
    const auto isCurrent = [&] { return running_ && plan == plan_; };
    for (const auto& event : step.events) {
        if (isCurrent()) emit noticed(event);
    }
    if (image.isNull()) return;
    const bool points = isCurrent() && step.done == shown_ && showsMove_;
    const auto& recovery = flow_.state().recovery;
    picture_->setArrows(points ? step.arrows : std::vector<Arrow>());
    picture_->display(image, recovery && recovery->doubted ? glimpse.value_or(Glimpse()) : Glimpse(), true);

    const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
    const auto words = qt(adviser_.advise(flow_.state(), glimpse, points && step.outOfSight, now.count()));
    if (words == status_->text()) return;
    status_->setText(words);
    setRole(status_, recovery ? "urgent" : "hint");
}

}  // namespace cubelens::gui
