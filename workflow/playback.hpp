#pragma once

#include <memory>

#include "solver/methods/solution.hpp"
#include "workflow/skills.hpp"

namespace cubelens {

/// The same solution, for the cube as it is held for the first turn: any rotations before that are taken as made.
Solution heldForFirstTurn(Solution solution);

/// What is said of the cube after its moves.
Text sayReached(const Solution& solution);

/// A solution, and the user's place in it.
struct Playback {
    struct Turn {
        Move move;
        int stage;
        Text explanation;
        const Step* step = nullptr;  ///< In the solution, where its stage has steps.
    };
    /// A turn that the camera saw, and that the solution does not have.
    struct Mistake {
        Text message;
        Moves undo;

        bool operator==(const Mistake&) const = default;
    };

    explicit Playback(Solution found);

    int length() const { return static_cast<int>(turns.size()); }
    /// The move to make now.
    std::optional<Move> next() const;
    /// The cube in the user's hands, in the grip that the moves are written for.
    Cube cube() const;
    bool isBetweenStages() const;
    /// It is a lesson, or turns the whole cube, and so makes sense in its own grips only.
    bool fixesGrip() const;
    /// Those among the turns before this place, or before the one on show.
    Moves rotations(std::optional<int> end = {}) const;
    /// The first place from this one on whose turn is no rotation.
    int afterRotations(int from) const;
    /// Whether only rotations lie between that place and the one on show.
    bool isAt(int place) const { return afterRotations(place) == afterRotations(done); }
    /// Of the move to make now. Empty where the method has no stages.
    Text stageName() const;
    /// The number of the stage that is under way, or of the last.
    int stage() const;
    /// Of the move to make now, where that is a part of a lesson.
    const Step* step() const { return next() ? turns[done].step : nullptr; }
    /// The place after that step.
    int endOfStep() const;
    /// Whether the move to make now is one of a sequence that is only named.
    bool isNaming() const;
    /// The colour that each face is to have, as the cube is held at this place.
    Scheme schemeAt(int place) const;
    /// How many turns are left until that stage is done, rotations apart.
    int turnsUntilEndOf(int stage) const;

    std::shared_ptr<const Solution> solution;
    std::vector<Turn> turns;
    Scheme firstScheme{};  ///< `schemeAt` the start, which takes a replay of all the moves to find.
    int done = 0;          ///< How many of the turns come before the one on show.
    int made = 0;          ///< How many are known to have been made, where the user may only be looking.
    int grip = 0;          ///< Which of `grips()` the cube was last seen in, unless the moves fix that.
    bool begun = false;    ///< The user has set out on these moves, and must be able to finish them.
    std::optional<Mistake> mistake;

    Aid aid = Aid::Each;  ///< For the step on show.
    int turnsApart = 0;   ///< In practice, since the finished stages were last whole.

    // In practice, until the next turn.
    enum class Help : std::uint8_t { None, Asked, Needed };
    Help help = Help::None;
    bool reachedGoal = false;
};

}  // namespace cubelens
