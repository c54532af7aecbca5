#include "solver/methods/near_solved.hpp"

#include <algorithm>
#include <unordered_map>

#include "solver/puzzle/big_cubes.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::method {
namespace {

using Stickers = std::vector<Colour>;

std::size_t hashOf(const Stickers& stickers) {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(stickers.data()), stickers.size()});
}

/// The block turns that leave the bottom-back-left corner alone. With that corner as the landmark, a cube has one form
/// only.
class Turner {
public:
    explicit Turner(int size) {
        for (int turn = 0; turn < 9 * (size - 1); ++turn) {
            turns_.push_back(blockTurn(kFaces[turn / 3 / (size - 1)], turn % 3 + 1, turn / 3 % (size - 1) + 1));
            sources_.push_back(stickerSources(turns_.back(), size));
        }
    }

    /// Calls back with each turn that may follow the path, and its outcome.
    void forEachTurn(const Stickers& stickers, const Moves& path, const auto& visit) const {
        Stickers next(stickers.size());
        for (std::size_t turn = 0; turn < turns_.size(); ++turn) {
            if (!path.empty() && path.back().face == turns_[turn].face && path.back().depth >= turns_[turn].depth)
                continue;
            std::ranges::transform(sources_[turn], next.begin(), [&](int source) { return stickers[source]; });
            visit(turns_[turn], next);
        }
    }

    /// Calls back with every cube within this many turns.
    void walk(const Stickers& stickers, Moves& path, int turns, const auto& meet) const {
        meet(stickers, path);
        if (turns == 0) return;
        forEachTurn(stickers, path, [&](Move turn, const Stickers& next) {
            path.push_back(turn);
            walk(next, path, turns - 1, meet);
            path.pop_back();
        });
    }

private:
    Moves turns_;
    std::vector<std::vector<int>> sources_;
};

/// How many neighbours on a face differ in colour. A block turn parts at most 4 × size of them.
int seamsOf(std::span<const Colour> stickers, int size) {
    int seams = 0;
    for (int row = 0; row < kFaceCount * size; ++row) {
        const auto* const line = &stickers[std::size_t{1} * row * size];
        for (int column = 1; column < size; ++column) seams += line[column] != line[column - 1] ? 1 : 0;
        for (int column = 0; column < size && row % size > 0; ++column)
            seams += line[column] != line[column - size] ? 1 : 0;
    }
    return seams;
}

Stickers stickersOf(const Cube& cube) {
    return {cube.stickers().begin(), cube.stickers().end()};
}

/// The target, held so that it has the cube's bottom-back-left corner in the same place.
Cube anchoredLike(const Cube& cube, const Cube& target) {
    const auto& corner = cube.puzzle().corners().places[kAnchorCorner];
    const auto grip = std::ranges::find_if(cube.puzzle().gripSources(), [&](const auto& sources) {
        return std::ranges::all_of(corner, [&](int facelet) { return target[sources[facelet]] == cube[facelet]; });
    });
    return target * grips()[grip - cube.puzzle().gripSources().begin()];
}

}  // namespace

std::optional<Moves> shortestIfNear(const Cube& cube) {
    return shortestIfNear(cube, Cube(cube.size(), schemeOf(cube)));
}

std::optional<Moves> shortestIfNear(const Cube& cube, const Cube& target) {
    const int size = cube.size();
    // Each further turn takes ten times the size as long.
    const int mostTurns = size <= 7 ? 6 : 4;
    if (std::abs(seamsOf(cube.stickers(), size) - seamsOf(target.stickers(), size)) > mostTurns * 4 * size)
        return std::nullopt;
    const Turner turner(size);
    const auto goal = anchoredLike(cube, target);
    std::optional<Moves> best;
    Moves path;
    // The two ends meet in the middle.
    for (int half = 1; 2 * half <= mostTurns && !best; ++half) {
        std::unordered_map<std::size_t, Moves> waysHome;
        turner.walk(stickersOf(goal), path, half, [&](const Stickers& stickers, const Moves& way) {
            const auto [known, isNew] = waysHome.try_emplace(hashOf(stickers), inverse(way));
            if (way.size() < known->second.size()) known->second = inverse(way);
        });
        turner.walk(stickersOf(cube), path, half, [&](const Stickers& stickers, const Moves& way) {
            const auto rest = waysHome.find(hashOf(stickers));
            if (rest == waysHome.end() || (best && best->size() <= way.size() + rest->second.size())) return;
            if (const auto whole = way + rest->second; cube * whole == goal) best = whole;
        });
    }
    return best ? std::optional(inPlainTurns(*best, size)) : std::nullopt;
}

}  // namespace cubelens::method
