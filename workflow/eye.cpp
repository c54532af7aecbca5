#include "workflow/eye.hpp"

#include <utility>

#include "scanner/follow/follower.hpp"

namespace cubelens {

Sight Eye::look(const Frame& frame, const Gaze& gaze) {
    const auto& route = gaze.route;
    const bool startsOver = std::exchange(scanNumber_, gaze.scanNumber) != gaze.scanNumber;
    if (startsOver) viewfinder_ = {};
    // What the follower has learnt is of one cube in one light.
    if (startsOver || (route ? std::exchange(size_, route->start.size()) != route->start.size() : gaze.scans))
        follower_.reset();

    Sight sight{.scanNumber = gaze.scanNumber, .plan = gaze.plan, .seconds = frame.time.value_or(0)};
    if (gaze.scans) sight.glimpse = viewfinder_.look(frame, gaze.aim);
    if (gaze.scans || route) scribe_.reset();
    if (const auto& dictation = gaze.dictation) {
        if (!scribe_) scribe_ = std::make_shared<Scribe>(*dictation, gaze.aim.masks);
        if (std::exchange(dictation_, dictation->number) != dictation->number) scribe_->restart(*dictation);
        sight.jotting = scribe_->look(frame);
    }
    if (!route) return sight;
    if (!follower_) {
        follower_ = std::make_shared<Follower>(*route, gaze.aim.masks);
    } else if (plan_ != gaze.plan) {
        follower_->reroute(*route);
    } else if (done_ != route->done) {
        follower_->expect(route->done);
    }
    plan_ = gaze.plan;
    done_ = route->done;
    sight.step = follower_->look(frame);
    return sight;
}

void Overlay::advise(const Text& words, double seconds, bool atOnce) {
    constexpr double kLeastSeconds = 0.7;
    // A camera that is opened again counts its time afresh.
    const bool isHeld = seconds < heldUntil && heldUntil <= seconds + kLeastSeconds;
    if ((isHeld && !atOnce) || words == advice) return;
    advice = words;
    heldUntil = seconds + kLeastSeconds;
}

}  // namespace cubelens
