#pragma once

#include "solver/goals/cases.hpp"
#include "solver/goals/goal.hpp"

namespace cubelens::goals {

/// A row of a method's table. Rows of one name make one stage.
struct Step {
    Text name;
    /// Any one of these ends it. Or it has none, and is done by an algorithm of `cases`.
    std::vector<LastingGoal> goals;
    std::optional<CaseSet> cases;
    Text note;
    /// How many of the shortest ways to each goal are tried, and how many cubes go on to the next row.
    std::size_t ways = 4, kept = 200;
};

using Plan = std::vector<Step>;

/// One way through some rows.
struct Attempt {
    struct Done {
        Moves moves;
        const std::string* caseName = nullptr;
    };

    std::size_t start;  ///< The caller's own number.
    Arrangement cube;
    std::vector<Done> steps;
    int length = 0;
};

/// A beam search. It takes each attempt through each row by its shortest ways, and carries on those that promise the
/// shortest whole. The shortest comes first. A cube that has a row done already makes no turn for it, and while any has
/// needed none, only those go on.
std::vector<Attempt> follow(std::span<const Step> plan, std::vector<Attempt> attempts, const Algorithms& algorithms,
                            bool storedTables);

}  // namespace cubelens::goals
