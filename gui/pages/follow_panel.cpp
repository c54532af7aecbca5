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

QString FollowPanel::advice(const std::optional<Glimpse>& glimpse) const {
    const auto& recovery = flow_.state().recovery;
    if (recovery) return qt(recovery->doubted && glimpse ? inWords(glimpse->advice) : recovery->message);
    if (outOfSightFor_.hasExpired())
        return ui("This turn will not show from here. Make it, then show me another side.");
    return flow_.state().isPractising() ? ui("Keep two or three sides in view, so that I see every turn.")
                                        : ui("Keep the cube in view, and the moves go on by themselves.");
}

void FollowPanel::take(int plan, const QImage& image, const FollowStep& step, const std::optional<Glimpse>& glimpse) {
    // Advice that came and went with every wobble could not be read.
    constexpr int kOutOfSightMs = 1200;
    constexpr int kLeastAdviceMs = 700;
    const auto isCurrent = [&] { return running_ && plan == plan_; };
    for (const auto& event : step.events) {
        if (isCurrent()) emit noticed(event);
    }
    if (image.isNull()) return;
    const bool points = isCurrent() && step.done == shown_ && showsMove_;
    const auto& recovery = flow_.state().recovery;
    picture_->setArrows(points ? step.arrows : std::vector<Arrow>());
    picture_->display(image, recovery && recovery->doubted ? glimpse.value_or(Glimpse()) : Glimpse(), true);

    if (!points || !step.outOfSight) outOfSightFor_.setRemainingTime(kOutOfSightMs);
    if (const auto words = advice(glimpse); words != status_->text() && adviceHeld_.hasExpired()) {
        status_->setText(words);
        setRole(status_, recovery ? "urgent" : "hint");
        adviceHeld_.setRemainingTime(kLeastAdviceMs);
    }
}

}  // namespace cubelens::gui
