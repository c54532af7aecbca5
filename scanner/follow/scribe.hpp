#pragma once

#include "scanner/follow/lattice.hpp"
#include "scanner/follow/tracker.hpp"
#include "scanner/session/frame.hpp"

namespace cubelens {

/// What a scribe is to start from.
struct Dictation {
    Cube start;
    std::vector<Cube> hopes;  ///< As in `Lattice::hopeFor`, with the start's centres. One alone is favoured too.
    int number = 0;           ///< Raised for each new one.
    float heed = 1;           ///< As in `Lattice`.
};

/// What it makes of one frame.
struct Jotting {
    std::shared_ptr<const following::Look> look;  ///< Unset where it has passed the frame over.
    following::Trail trail;                       ///< The likeliest.
    /// That of a cube which is hoped for, where that is nearly as likely.
    std::optional<following::Trail> hoped;
    float unseen = 0;  ///< The seconds since a frame was explained.
    int number = 0;
};

/// Watches a 3x3x3 being turned, with no plan. It finds the cubes that its `Lattice` believes in, and hands that what
/// it sees of them. The frames may come last first.
class Scribe {
public:
    Scribe(const Dictation& dictation, const Profile& profile);

    Jotting look(const Frame& frame);
    /// The cube's colours and its place in the picture stay known.
    void restart(const Dictation& dictation);

private:
    std::vector<following::Guess> guesses() const;
    void learn(const following::Tracker::Sight& sight, std::span<const following::Guess> guesses, float seconds);

    following::Tracker tracker_;
    Dictation dictation_;
    following::Lattice lattice_;
    bool mirrored_;
    std::optional<double> lastTime_;
    float unseen_ = 0;
};

}  // namespace cubelens
