#include "solver/methods/near_solved.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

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
    constexpr int kMostTurns = 6;
    const int size = cube.size();
    if (std::abs(seamsOf(cube.stickers(), size) - seamsOf(target.stickers(), size)) > kMostTurns * 4 * size)
        return std::nullopt;
    const Turner turner(size);
    const auto goal = anchoredLike(cube, target);
    std::optional<Moves> best;
    Moves path;
    // The two ends meet in the middle.
    for (int half = 1; 2 * half <= kMostTurns && !best; ++half) {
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

std::optional<Moves> unwound(const Cube& cube) {
    constexpr std::size_t kWidth = 1000;
    constexpr int kPatience = 4;  // Turns in a row that join nothing more.
    // Five sixths of a scrambled cube's neighbours differ.
    constexpr double kMostSeams = 0.72;
    struct Node {
        int seams;
        Stickers stickers;
        Moves path;
    };
    const int size = cube.size();
    int fewest = seamsOf(cube.stickers(), size);
    if (fewest > kMostSeams * 2 * kFaceCount * size * (size - 1)) return std::nullopt;
    const Turner turner(size);
    std::vector<Node> beam{{fewest, stickersOf(cube), {}}};
    std::unordered_set<std::size_t> seen;
    for (int idle = 0; fewest > 0 && idle < kPatience; ++idle) {
        std::vector<Node> next;
        int bar = INT32_MAX;
        const auto keepBest = [&] {
            std::ranges::stable_sort(next, {}, &Node::seams);
            next.resize(std::min(next.size(), kWidth));
            bar = next.back().seams;
        };
        for (const auto& node : beam) {
            turner.forEachTurn(node.stickers, node.path, [&](Move turn, const Stickers& stickers) {
                const int seams = seamsOf(stickers, size);
                if (seams < bar && seen.insert(hashOf(stickers)).second)
                    next.push_back({seams, stickers, node.path + Moves{turn}});
            });
            if (next.size() > 2 * kWidth) keepBest();
        }
        keepBest();
        beam = std::move(next);
        if (beam.front().seams < fewest) idle = -1;
        fewest = std::min(fewest, beam.front().seams);
    }
    return fewest == 0 ? std::optional(inPlainTurns(beam.front().path, size)) : std::nullopt;
}

}  // namespace cubelens::method
