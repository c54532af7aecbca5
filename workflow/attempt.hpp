#pragma once

#include "scanner/follow/scribe.hpp"
#include "scanner/follow/transcript.hpp"
#include "solver/review/times.hpp"

namespace cubelens {

/// One go at the clock, from the scramble to the last turn. The camera takes it from phase to phase, or else a key.
/// Its times are seconds: those of frames where the camera tells them, and those of the caller's clock otherwise.
class Attempt {
public:
    enum class Phase : std::uint8_t { Scrambling, Inspecting, Running, Over };

    /// `drill` names the stage that ends it, or is empty for a whole solve. `grip` is the one to suggest.
    Attempt(Cube start, Moves scramble, std::string drill, int grip);

    /// Each is true when the scribe must start again, from `dictation`.
    bool see(const Jotting& jotting, double now);
    bool press(double now);
    /// The camera has failed, or is off, so that a key must end what has begun.
    void goBlind() { isByKey_ = isByKey_ || phase_ != Phase::Scrambling, tape_.reset(), isSeen_ = false; }
    /// Back to the scramble, on the cube as it was last seen.
    void suspend() { phase_ = Phase::Scrambling, isByKey_ = false, tape_.reset(); }
    Dictation dictation() const;

    Phase phase() const { return phase_; }
    bool isByKey() const { return isByKey_; }
    bool isSeen() const { return isSeen_; }
    const Moves& scramble() const { return scramble_; }
    int grip() const { return grip_; }
    /// As it is held for the scramble: before it, and after it.
    Cube held() const { return start_ * grips()[grip_]; }
    Cube scrambled() const { return held() * scramble_; }
    /// How many of the scramble's moves have been made, and what leads back there from a slip that has lasted.
    int done() const { return done_; }
    const Moves& undo() const { return undo_; }
    /// What the phase has taken so far.
    double elapsed(double now) const { return now - (phase_ == Phase::Running ? began_ : ready_); }

    /// Once it is over: its times, what the camera saw, and the cube that the next one starts from.
    Timing timing() const;
    const std::optional<Tape>& tape() const { return tape_; }
    Cube end() const;

private:
    struct Place {
        following::Layout layout;
        int grip, done;
    };

    const Place* placeOf(const following::Layout& layout) const;
    following::Layout goal() const;
    bool followScramble(const following::Trail& trail, double now);
    void followSolve(const Jotting& jotting, double now);
    void beginInspection(double now);

    Cube start_;
    Moves scramble_;
    std::string drill_;
    int grip_;
    std::vector<Place> places_;  ///< The scramble may be made in any grip that suits the drill.

    Phase phase_ = Phase::Scrambling;
    bool isByKey_ = false, isSeen_ = false, isDone_ = false;
    int done_ = 0;
    Moves undo_;
    following::Layout seen_;  ///< The likeliest cube, and the times of the last frame and of its first.
    double frameTime_ = 0, seenSince_ = 0;
    /// On the caller's clock.
    double ready_ = 0, began_ = 0;
    /// On the camera's.
    double readyFrame_ = 0, firstTurn_ = 0;
    int inspection_ = 0, ms_ = 0;
    std::optional<Tape> tape_;
};

}  // namespace cubelens
