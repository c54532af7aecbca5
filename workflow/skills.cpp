#include "workflow/skills.hpp"

#include <algorithm>
#include <array>

namespace cubelens {
namespace {

/// After so many cubes, each aid gives way to the next.
constexpr std::array kCubesUntilLess{3, 6};

int cubesOf(const Skills& skills, std::string_view caseId) {
    const auto found = skills.cubes.find(caseId);
    return found == skills.cubes.end() ? 0 : found->second;
}

}  // namespace

Aid Skills::aidFor(std::string_view caseId) const {
    return static_cast<Aid>(std::ranges::upper_bound(kCubesUntilLess, cubesOf(*this, caseId)) -
                            kCubesUntilLess.begin());
}

void Skills::fallBackTo(Aid aid, const std::string& caseId) {
    cubes[caseId] = std::min(cubes[caseId], kCubesUntilLess.at(static_cast<int>(aid)) - 1);
}

void Skills::follow(const Skills& before, const Skills& after) {
    if (before.fades != after.fades) fades = after.fades;
    for (const auto& [caseId, count] : after.cubes)
        cubes[caseId] = std::max(0, cubes[caseId] + count - cubesOf(before, caseId));
}

Text Skills::inWords(std::string_view caseId) const {
    constexpr std::array kWords{phrase("☆☆ You are learning this one."), phrase("★☆ You know this one by its name."),
                                phrase("★★ You know this one by heart.")};
    return cubesOf(*this, caseId) == 0 ? say("You have not met this one yet.")
                                       : translated(kWords[static_cast<int>(aidFor(caseId))]);
}

}  // namespace cubelens
