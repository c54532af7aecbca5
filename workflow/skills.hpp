#pragma once

#include <map>

#include "data/language.hpp"

namespace cubelens {

/// How much of a lesson's step is shown: each move, only its sequence's name, or only the stage's goal.
enum class Aid : std::uint8_t { Each, Name, Goal };

/// What a learner has done, over all their cubes.
struct Skills {
    std::map<std::string, int, std::less<>> cubes;  ///< On how many they have done each case.
    bool fades = true;

    Aid aidFor(std::string_view caseId) const;
    /// They have asked for more, and so get this aid until they have done the case on another cube.
    void fallBackTo(Aid aid, const std::string& caseId);
    /// Takes over what has changed elsewhere from `before` to `after`.
    void follow(const Skills& before, const Skills& after);
    Text inWords(std::string_view caseId) const;

    bool operator==(const Skills&) const = default;
};

}  // namespace cubelens
