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
    /// Two sets of centres that lie on either side of a cut. Each slot in which they differ has a cost.
    struct Bond {
        struct Side {
            const Coordinate* coordinate;
            View view;
        };
        Side first, second;
        int cut;
        bool turned;  ///< The second's slots are a quarter turn further on.
        int weight;
    };

    Turns turns;
    Turns kept;  ///< Those that the next phase may make too.
    /// Turns of blocks that are a face's turn to this phase, but not to the next. So each way is handed on in several
    /// forms, at no cost.
    Turns deeper;
    /// The ways in which a cube may be held for it, as numbers in `grips()`.
    std::vector<int> grips{0};
    /// What is left open on a cube, as the first guide sees it. See `Coordinate::KeyOf`.
    std::function<std::vector<SlotSet>(const State&)> choices;
    std::vector<Guide> guides;
    std::vector<Bond> bonds;
    /// Costs are raised to this power before they are added. A high one prefers a cube that is fairly near the goal of
    /// every guide to one that is at the goal of some.
    float power = 1;
    int width = 0;   ///< How many cubes are kept at each length.
    int wanted = 0;  ///< How many ways are handed on.
    int slack = 2;   ///< They may be this much longer than the shortest, and yet lead on better.
    /// Keeps cubes that are alike to this phase. That finds more ways, but only a short phase is sure to end so.
    bool keepsRepeats = false;
};

/// All that reduces a cube of size 5 or more, in order. With `smallTables`, small tables stand in for the two
/// large ones.
std::vector<Phase> phasesFor(int size, bool smallTables = false);

}  // namespace cubelens::big
