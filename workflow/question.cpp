#include "workflow/question.hpp"

#include <algorithm>
#include <numeric>

#include "solver/notation/words.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

/// A rival in one grip.
struct Held {
    const Cube* cube;
    const std::vector<int>* sources;

    Colour operator[](int facelet) const { return (*cube)[(*sources)[facelet]]; }
};

std::vector<Held> everyGripOf(const Cube& cube) {
    std::vector<Held> all;
    for (const auto& sources : cube.puzzle().gripSources()) all.push_back({&cube, &sources});
    return all;
}

/// The stickers by which any of the rivals can be held like this one: two centres, or else most of the front.
std::vector<int> bearingsOf(const Held& shown, const std::vector<Cube>& rivals) {
    const int cells = shown.cube->stickersPerFace();
    const int front = index(Face::F) * cells;
    if (const auto centre = shown.cube->puzzle().fixedCell())
        return {index(Face::U) * cells + *centre, front + *centre};
    std::vector<int> bearings(cells);
    std::iota(bearings.begin(), bearings.end(), front);
    for (const auto& rival : rivals) {
        const auto nearest = std::ranges::max(everyGripOf(rival), {}, [&](const Held& held) {
            return std::ranges::count_if(bearings, [&](int facelet) { return held[facelet] == shown[facelet]; });
        });
        std::erase_if(bearings, [&](int facelet) { return nearest[facelet] != shown[facelet]; });
    }
    return 4 * std::ssize(bearings) >= 3 * std::ptrdiff_t{cells} ? bearings : std::vector<int>();
}

/// All that could be in the hands of someone who holds their cube as shown. Empty unless each rival can be held so.
std::vector<Held> waysToHold(const Held& shown, const std::vector<Cube>& rivals) {
    const auto bearings = bearingsOf(shown, rivals);
    std::vector<Held> ways;
    for (const auto& rival : rivals) {
        std::ranges::copy_if(everyGripOf(rival), std::back_inserter(ways), [&](const Held& held) {
            return std::ranges::all_of(bearings, [&](int facelet) { return held[facelet] == shown[facelet]; });
        });
        if (bearings.empty() || ways.empty() || ways.back().cube != &rival) return {};
    }
    return ways;
}

/// By the colour of this sticker.
PerColour<std::vector<const Cube*>> rivalsLeft(const std::vector<Held>& ways, int facelet) {
    PerColour<std::vector<const Cube*>> left;
    for (const auto& held : ways) {
        auto& cubes = left[index(held[facelet])];
        if (cubes.empty() || cubes.back() != held.cube) cubes.push_back(held.cube);
    }
    return left;
}

/// A centre or a corner is found at a glance, and a big cube's inner sticker by counting.
int troubleToFind(int facelet, int size) {
    const int cell = facelet % (size * size);
    const auto inwards = [=](int place) { return std::min(place, size - 1 - place); };
    if (Puzzle::of(size).fixedCell() == cell) return 0;
    return 1 + inwards(cell % size) + inwards(cell / size) + (Puzzle::of(size).faceOf(facelet) == Face::F ? 0 : 1);
}

Question questionOn(int facelet, const Held& shown, const std::vector<Held>& ways) {
    Question question{Net(shown.sources->size()), facelet, (*shown.sources)[facelet]};
    auto cube = *shown.cube;
    for (int at = 0; at < cube.stickerCount(); ++at) {
        cube[at] = shown[at];
        if (std::ranges::all_of(ways, [&](const Held& held) { return held[at] == shown[at]; }))
            question.held[at] = shown[at];
    }
    question.words =
        sentences({cube.puzzle().fixedCell() ? howToHold(cube)
                                             : say("Hold the cube so that the side facing you looks like this."),
                   say("Which colour is the marked sticker?")});
    const auto left = rivalsLeft(ways, facelet);
    for (const auto colour : kColours) {
        for (const auto* const rival : left[index(colour)]) question.answers[colour].push_back(*rival);
    }
    return question;
}

}  // namespace

std::optional<Question> questionAbout(const Draft& draft) {
    const auto& rivals = draft.rivals();
    if (draft.rivalOnShow() == std::ssize(rivals)) return std::nullopt;
    // The top, the right and the front come first.
    const int inSight = 3 * draft.size() * draft.size();
    std::optional<Question> best;
    std::pair least(rivals.size(), 0);
    for (const auto& shown : everyGripOf(rivals[draft.rivalOnShow()])) {
        const auto ways = waysToHold(shown, rivals);
        for (int facelet = 0; facelet < inSight && !ways.empty(); ++facelet) {
            const auto most = std::ranges::max(rivalsLeft(ways, facelet), {}, std::ranges::size).size();
            const std::pair cost(most, troubleToFind(facelet, draft.size()));
            if (cost >= least) continue;
            least = cost;
            best = questionOn(facelet, shown, ways);
        }
    }
    return best;
}

}  // namespace cubelens
