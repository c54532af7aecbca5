#pragma once

#include <memory>

#include "solver/methods/solution.hpp"

namespace cubelens {

/// The same solution, for the cube as it is held for the first turn: any rotations before that are taken as made.
Solution heldForFirstTurn(Solution solution);

/// A solution, and the user's place in it.
struct Playback {
    struct Turn {
        Move move;
        int stage;
        std::string explanation;
    };
    /// A turn that the camera saw, and that the solution does not have.
    struct Mistake {
        std::string message;
        Moves undo;

        bool operator==(const Mistake&) const = default;
    };

    explicit Playback(Solution found);

    int length() const { return static_cast<int>(turns.size()); }
    /// The move to make now.
    std::optional<Move> next() const;
    /// The cube in the user's hands.
    Cube cube() const;
    bool isBetweenStages() const;
    /// Of the move to make now. Empty where the method has no stages.
    std::string stageName() const;

    std::shared_ptr<const Solution> solution;
    std::vector<Turn> turns;
    int done = 0;        ///< How many of the turns have been made.
    bool begun = false;  ///< The user has set out on these moves, and must be able to finish them.
    std::optional<Mistake> mistake;
};

}  // namespace cubelens
