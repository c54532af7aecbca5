#pragma once

#include "solver/big/costs.hpp"

namespace cubelens::big {

/// One step of a reduction: the turns that it may make, and what guides it. At its goal, all guides and bonds cost 0.
struct Phase {
    struct Guide {
        const Costs* costs;
        View view;
        int weight = 4;
    };
    /// Each slot in which two sets of neighbouring centres differ has a cost.
    struct Bond {
        const Coordinate *first, *second;
        bool turned;  ///< The second's slots are a quarter turn further on.
        int weight;
    };

    Turns turns;
    Turns kept;  ///< Those that the next phase may make too.
    /// The ways in which a cube may be held for it, as numbers in `grips()`.
    std::vector<int> grips{0};
    /// What is left open on a cube. See `Coordinate::KeyOf`.
    std::function<std::vector<SlotSet>(const State&)> choices;
    std::vector<Guide> guides;
    std::vector<Bond> bonds;
    /// Costs are raised to this power before they are added. A high one prefers a cube that is fairly near the goal of
    /// every guide to one that is at the goal of some.
    float power = 1;
    int width = 0;   ///< How many cubes are kept at each length.
    int wanted = 0;  ///< How many ways are handed on.
    /// Keeps cubes that are alike to this phase. That finds more ways, but only a short phase is sure to end so.
    bool keepsRepeats = false;
};

/// All that reduces a cube of size 5, 6 or 7, in order.
std::vector<Phase> phasesFor(int size);

}  // namespace cubelens::big
