#include "workflow/attempt.hpp"

#include <algorithm>
#include <cmath>

#include "solver/review/analysis.hpp"

namespace cubelens {

using following::Layout;

namespace {

// For so many seconds the cube must stay as it is: scrambled, or finished; and astray, before that is told.
constexpr double kStaying = 0.4, kAstray = 0.8;

int millisecondsOf(double seconds) {
    return static_cast<int>(std::lround(1000 * std::max(seconds, 0.0)));
}

}  // namespace

Attempt::Attempt(Cube start, Moves scramble, std::string drill, int grip)
    : start_(std::move(start)), scramble_(std::move(scramble)), drill_(std::move(drill)), grip_(grip), seen_(start_) {
    auto suitable = gripsWithStage(start_, drill_.empty() ? "PLL" : drill_);
    if (std::ranges::count(suitable, grip_) == 0) grip_ = suitable.front();
    for (const int some : suitable) {
        auto cube = start_;
        int done = 0;
        places_.push_back({Layout(cube), some, done});
        for (const auto move : inGrip(scramble_, inverse(grips()[some]))) {
            for (const std::uint8_t quarters : {1, 3}) {
                if (move.quarters == 2) places_.push_back({Layout(cube * Moves{{move.face, quarters}}), some, done});
            }
            places_.push_back({Layout(cube *= move), some, ++done});
        }
    }
}

/// Of several, the one in the grip that is known.
const Attempt::Place* Attempt::placeOf(const Layout& layout) const {
    const Place* found = nullptr;
    for (const auto& place : places_) {
        if (place.layout == layout && (found == nullptr || place.grip == grip_)) found = &place;
    }
    return found;
}

Layout Attempt::goal() const {
    return Layout(scrambled() * inverse(grips()[grip_]));
}

Dictation Attempt::dictation() const {
    const auto centres = start_.centres();
    if (phase_ != Phase::Scrambling) return {goal().cube(centres), {Cube(3, centres)}};
    Dictation dictation{seen_.cube(centres)};
    for (const auto& [layout, grip, done] : places_) {
        if (grip == grip_ || done == std::ssize(scramble_)) dictation.hopes.push_back(layout.cube(centres));
    }
    return dictation;
}

void Attempt::beginInspection(double now) {
    phase_ = Phase::Inspecting;
    ready_ = now;
    done_ = static_cast<int>(scramble_.size());
    undo_.clear();
    seen_ = goal();
    isDone_ = false;
    tape_ = {dictation().start, {}, {seen_}};
}

bool Attempt::followScramble(const following::Trail& trail, double now) {
    // The first turns look alike in many grips, and so do not tell which it is.
    constexpr int kTelling = 3;
    const auto layouts = trail.layouts();
    auto made = layouts.size() - 1;
    while (made > 0 && placeOf(layouts[made]) == nullptr) --made;
    const auto* const place = placeOf(layouts[made]);
    if (place == nullptr) return false;
    done_ = place->done;
    if (done_ >= kTelling) grip_ = place->grip;
    Moves astray;
    for (const auto& tread : std::span(trail.treads).subspan(made)) astray.push_back(Layout::turnOf(tread.turn));
    const double stayed = frameTime_ - seenSince_;
    if (astray.empty() || stayed > kAstray) undo_ = inGrip(inverse(merged(astray)), grips()[grip_]);
    if (!astray.empty() || done_ < std::ssize(scramble_) || stayed < kStaying) return false;
    readyFrame_ = seenSince_;
    beginInspection(now - stayed);
    return true;
}

void Attempt::followSolve(const Jotting& jotting, double now) {
    // What is kept of the inspection, and for how long a first turn must stand. Both are seconds.
    constexpr double kKept = 3, kFirstTurn = 0.25;
    auto& looks = tape_->looks;
    const auto& trail = tape_->trail = jotting.hoped.value_or(jotting.trail);
    looks.push_back(jotting.look);
    const auto layouts = trail.layouts();
    const auto unturned = std::ranges::find(layouts.rbegin(), layouts.rend(), goal());
    if (unturned == layouts.rbegin()) {
        while (frameTime_ - looks.front()->time > kKept) looks.pop_front();
        tape_->trail.treads.clear();
        if (!isByKey_) phase_ = Phase::Inspecting;
        return;
    }
    if (frameTime_ - looks.front()->time > 60 * Tape::kLongestMinutes) return goBlind();
    if (isByKey_) return;
    if (unturned != layouts.rend()) firstTurn_ = trail.treads[layouts.rend() - unturned - 1].time;
    if (unturned == layouts.rend() && phase_ == Phase::Inspecting) firstTurn_ = frameTime_;
    if (phase_ == Phase::Inspecting && frameTime_ - firstTurn_ < kFirstTurn && !trail.isBroken) return;
    phase_ = Phase::Running;
    began_ = now - (frameTime_ - firstTurn_);
    // A last turn that has not been seen is waited for longer.
    if (!isDone_ || frameTime_ - seenSince_ < (jotting.trail.end == trail.end ? kStaying : 3 * kStaying)) return;
    phase_ = Phase::Over;
    tape_->end = trail.end;
    inspection_ = millisecondsOf(firstTurn_ - readyFrame_);
    ms_ = millisecondsOf((trail.treads.empty() ? seenSince_ : trail.treads.back().time) - firstTurn_);
}

bool Attempt::see(const Jotting& jotting, double now) {
    constexpr float kUnseen = 2;  // Seconds.
    if (!jotting.look || phase_ == Phase::Over) return false;
    // A camera that is opened again counts its time afresh.
    if (std::exchange(frameTime_, jotting.look->time) > frameTime_) goBlind(), seenSince_ = frameTime_;
    isSeen_ = jotting.unseen < kUnseen;
    const auto& likeliest = phase_ == Phase::Scrambling ? jotting.trail.end : jotting.hoped.value_or(jotting.trail).end;
    if (std::exchange(seen_, likeliest) != seen_) {
        seenSince_ = frameTime_;
        isDone_ = !gripsWithStage(seen_.cube(start_.centres()), drill_.empty() ? "PLL" : drill_).empty();
    }
    if (phase_ == Phase::Scrambling) return followScramble(jotting.trail, now);
    if (tape_) followSolve(jotting, now);
    return false;
}

bool Attempt::press(double now) {
    if (phase_ == Phase::Scrambling) {
        isByKey_ = true;
        beginInspection(now);
        return true;
    }
    if (phase_ == Phase::Inspecting) {
        isByKey_ = true;
        phase_ = Phase::Running;
        began_ = now;
        return false;
    }
    phase_ = Phase::Over;
    inspection_ = millisecondsOf(began_ - ready_);
    ms_ = millisecondsOf(now - began_);
    if (tape_ && isDone_) tape_->end = seen_;
    if (tape_ && tape_->trail.treads.empty()) tape_.reset();
    return false;
}

Timing Attempt::timing() const {
    return {.drill = drill_, .scramble = scramble_, .inspection = inspection_, .ms = ms_};
}

Cube Attempt::end() const {
    return isDone_ ? seen_.cube(start_.centres()) : Cube(3, start_.centres());
}

}  // namespace cubelens
