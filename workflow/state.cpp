#include "workflow/state.hpp"

#include <algorithm>

#include "scanner/session/gathering.hpp"
#include "solver/methods/solve.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {

bool Work::startsMidway() const {
    return solving && !isSameCube(*solving, *start.whole());
}

std::string Work::method() const {
    return std::ranges::count(methodNames(start.size()), approach.method) > 0 ? approach.method : Approach().method;
}

bool Work::canPractise() const {
    return approach.method == "beginner" && start.size() == 3;
}

std::vector<std::string> State::pictures() const {
    std::vector<std::string> sources;
    for (const auto& face : scanOnShow()->faces) {
        if (!isPainted(face.view) && std::ranges::count(sources, face.view.source) == 0)
            sources.push_back(face.view.source);
    }
    return sources;
}

std::string State::whyNoMethod() const {
    if (start.size() != Puzzle::kSmallest) return {};
    return say("A 2×2×2 always gets the fewest moves, so there is no method to choose.");
}

SavedScan State::saved() const {
    auto whole = start.saved();
    // A guess that the user has not gone on with stays a question.
    if (!solving && (!trusted || !start.doubts().empty())) return {whole.views};
    return whole;
}

}  // namespace cubelens
