#include "workflow/watcher.hpp"

#include <utility>

#include "scanner/follow/follower.hpp"
#include "workflow/instruction.hpp"

namespace cubelens {
namespace {

std::string adviceFor(const State& state, const std::optional<Glimpse>& glimpse, bool outOfSight) {
    if (const auto& recovery = state.recovery)
        return recovery->doubted && glimpse ? inWords(glimpse->advice) : recovery->message;
    if (outOfSight) return say("This turn will not show from here. Make it, then show me another side.");
    return state.isPractising() ? say("Keep two or three sides in view, so that I see every turn.")
                                : say("Keep the cube in view, and the moves go on by themselves.");
}

}  // namespace

const std::string& Adviser::advise(const State& state, const std::optional<Glimpse>& glimpse, bool outOfSight,
                                   double seconds) {
    constexpr double kOutOfSightSeconds = 1.2;
    constexpr double kLeastSeconds = 0.7;
    if (!outOfSight || words_.empty()) inSightAt_ = seconds;
    auto words = adviceFor(state, glimpse, seconds - inSightAt_ > kOutOfSightSeconds);
    if (words != words_ && seconds >= heldUntil_) {
        words_ = std::move(words);
        heldUntil_ = seconds + kLeastSeconds;
    }
    return words_;
}

void Watcher::keepUpWith(const State& state) {
    const auto& place = *state.playback;
    const bool hasMoved = std::exchange(done_, place.done) != place.done;
    if (place.solution == solution_ && state.isPractising() == practising_) {
        if (hasMoved) follower_->expect(done_);
        return;
    }
    practising_ = state.isPractising();
    const Route route{place.solution->cube, place.solution->moves(), done_, practising_};
    const auto before = std::exchange(solution_, place.solution);
    if (before && before->cube.size() == route.start.size()) return follower_->reroute(route);
    // The scan has just measured this cube's colours in this light.
    follower_ = std::make_shared<Follower>(route, state.aim.masks);
}

Watcher::Sight Watcher::look(const Frame& frame, ScanSession& session) {
    const auto& state = session.state();
    const auto hasMoves = [&] { return state.playback && state.activity == Activity::Solve; };
    if (!hasMoves()) return {};
    keepUpWith(state);
    const auto isCurrent = [&] { return hasMoves() && state.playback->solution == solution_; };

    const auto step = follower_->look(frame);
    std::optional<Glimpse> glimpse;
    if (state.recovery) {
        glimpse = viewfinder_.look(
            frame, {.masks = state.aim.masks, .size = solution_->cube.size(), .holdSeconds = Aim::kLiveHoldSeconds});
        if (session.send(event::Glimpsed{*glimpse})) session.finish(Job::Kind::Review);
    }
    for (const auto& seen : step.events) {
        if (isCurrent()) session.send(event::Followed{seen});
    }

    Sight sight;
    const bool points = isCurrent() && step.done == state.playback->done && instructionFor(state).move;
    if (points) sight.arrows = step.arrows;
    if (state.recovery && state.recovery->doubted && glimpse) sight.glimpse = *glimpse;
    sight.advice = adviser_.advise(state, glimpse, points && step.outOfSight, frame.time.value_or(0));
    return sight;
}

}  // namespace cubelens
