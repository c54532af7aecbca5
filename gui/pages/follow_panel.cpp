#include "gui/pages/follow_panel.hpp"

#include "gui/look/text.hpp"
#include "gui/views/picture_view.hpp"

namespace cubelens::gui {

FollowPanel::FollowPanel(const Settings& settings, Feed& feed) : feed_(feed) {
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

void FollowPanel::start(const Cube& cube, const Moves& moves, int done) {
    running_ = true;
    trouble_.clear();
    feed_.follow(++plan_, cube, moves, shown_ = done);
}

void FollowPanel::stop() {
    running_ = false;
}

void FollowPanel::setShown(int done) {
    if (std::exchange(shown_, done) != done && running_) feed_.expect(done);
}

void FollowPanel::take(int plan, const QImage& image, const FollowStep& step) {
    // Advice that came and went with every wobble could not be read.
    constexpr int kOutOfSightMs = 1200;
    const auto isCurrent = [&] { return running_ && plan == plan_; };
    for (const auto& event : step.events) {
        if (!isCurrent()) break;
        trouble_ = event.kind == FollowEvent::Kind::Lost ? qt(event.message) : QString();
        emit noticed(event);
    }
    if (image.isNull()) return;
    const bool inStep = isCurrent() && step.done == shown_;
    picture_->setArrows(inStep ? step.arrows : std::vector<Arrow>());
    picture_->display(image, {}, true);

    if (!inStep || !step.outOfSight) outOfSightFor_.setRemainingTime(kOutOfSightMs);
    if (!trouble_.isEmpty()) {
        status_->setText(trouble_);
    } else if (outOfSightFor_.hasExpired()) {
        status_->setText(ui("This turn will not show from here. Make it, then show me another side."));
    } else {
        status_->setText(ui("Keep the cube in view, and the moves go on by themselves."));
    }
}

}  // namespace cubelens::gui
