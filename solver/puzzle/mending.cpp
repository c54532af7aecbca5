#include "solver/puzzle/mending.hpp"

#include <algorithm>
#include <set>

#include "solver/puzzle/validity.hpp"

namespace cubelens {
namespace {

/// Such as "the red sticker on the top side of the red-green edge at the top-front".
Text describeSticker(const Cube& cube, int facelet) {
    const auto colour = translated(name(cube[facelet]));
    for (const auto& orbit : cube.puzzle().orbits()) {
        for (const auto& slot : orbit.places) {
            if (std::ranges::count(slot, facelet) == 0) continue;
            if (orbit.kind == Orbit::Kind::FixedCentres) return say("the {} centre", colour);
            if (slot.size() == 1) return say("the {} sticker at {}", colour, placeOf(cube, facelet));
            return say("the {} sticker on the {} side of the {}", colour,
                       translated(name(cube.puzzle().faceOf(facelet))), describePiece(cube, slot));
        }
    }
    return {};
}

}  // namespace

std::vector<std::pair<int, Colour>> singleRepairs(const Cube& cube) {
    const auto surplus = [&](Colour colour) {
        return std::ranges::count(cube.stickers(), colour) - cube.stickersPerFace();
    };
    const auto lacking = std::ranges::min(kColours, {}, surplus);
    std::vector<std::pair<int, Colour>> repairs;
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) {
        auto changed = cube;
        changed[facelet] = lacking;
        if (surplus(cube[facelet]) == 1 && validate(changed)) repairs.emplace_back(facelet, lacking);
    }
    return repairs;
}

std::vector<std::pair<int, int>> mendingExchanges(const Cube& cube) {
    const auto valid = validate(cube);
    if (valid || valid.error().code == ErrorCode::ColourCount) return {};
    // One of the two is on a piece that is at fault, or on one by which the others are judged.
    auto suspects = valid.error().facelets;
    const auto& puzzle = cube.puzzle();
    for (const auto& slot : puzzle.fixedCell() ? std::vector<Slot>{puzzle.landmarks()} : puzzle.corners().places)
        suspects.insert(suspects.end(), slot.begin(), slot.end());
    std::set<std::pair<int, int>> found;
    for (const int one : suspects) {
        for (int other = 0; other < cube.stickerCount(); ++other) {
            auto changed = cube;
            std::swap(changed[one], changed[other]);
            if (cube[one] != cube[other] && validate(changed)) found.insert(std::minmax(one, other));
        }
    }
    return {found.begin(), found.end()};
}

Text placeOf(const Cube& cube, int facelet) {
    const int cell = facelet % cube.stickersPerFace();
    return say("{} face, row {}, column {}", translated(name(cube.puzzle().faceOf(facelet))), cell / cube.size() + 1,
               cell % cube.size() + 1);
}

Error faultOf(const Cube& cube) {
    auto error = validate(cube).error();
    if (isAnywhere(error.code)) return error;
    const auto exchanges = mendingExchanges(cube);
    if (exchanges.empty()) return error;
    const auto one = describeSticker(cube, exchanges.front().first);
    const auto other = describeSticker(cube, exchanges.front().second);
    error.message = say("Two stickers have changed places, so no turns can solve this cube.") + " " +
                    (exchanges.size() == 1 ? say("If the colours are right, exchange {} and {}.", one, other)
                                           : say("Nothing tells which of the marked ones they are, but any exchange "
                                                 "that mends the pieces will do. If the "
                                                 "colours are right, exchange {} and {}.",
                                                 one, other));
    std::set<int> marked;
    for (const auto& [first, second] : exchanges) marked.insert({first, second});
    error.facelets.assign(marked.begin(), marked.end());
    return error;
}

}  // namespace cubelens
