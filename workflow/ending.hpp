#pragma once

#include "solver/methods/solution.hpp"

namespace cubelens {

/// Where the moves are to lead, if not simply to a cube with each side in one colour. It belongs to one cube.
struct Ending {
    /// The name of a goal that the user has painted.
    static constexpr const char* kOwn = "own";

    /// One of `goalNames`, a stage or a case to set up for practice, or `kOwn`. It is empty for the whole cube.
    std::string name;
    std::optional<Net> net;  ///< Of the last two.
    /// By the centre's colour, before any of the moves.
    Twists centres;
    bool isBeingPainted = false;

    bool isWhole() const { return name.empty(); }
    bool isPractice() const { return net && name != kOwn; }
    bool marksCentres() const { return centres != Twists(); }
    /// Whether it can be that of a cube of this size. One that was stored or sent may be anything.
    bool suits(int size) const;
    bool operator==(const Ending&) const = default;

    /// Sets the options' goal or target.
    void aim(SolveOptions& options) const;
};

/// From the order of the colours to that of a 3x3x3's faces, and back.
Twists byFace(const Twists& twists, const Scheme& centres);
Twists byColour(const Twists& twists, const Scheme& centres);

}  // namespace cubelens
