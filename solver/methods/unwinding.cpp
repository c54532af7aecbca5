#include <algorithm>
#include <cmath>
#include <map>

#include "solver/methods/near_solved.hpp"
#include "solver/puzzle/big_cubes.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::method {
namespace {

/// Neighbouring pieces hold together when their stickers agree. A turn parts only those across its cut, so many of a
/// solved cube's bonds outlast a dozen turns, and undoing the last turn rejoins some more than chance does.
struct Bonds {
    std::vector<std::array<std::uint16_t, 2>> single;
    /// Of two pieces on an edge, which have two pairs of stickers. They agree four times as seldom by chance.
    std::vector<std::array<std::uint16_t, 4>> twofold;
    static constexpr int kSingle = 2, kTwofold = 5;

    int scoreOf(const Colour* at) const {
        int singles = 0;
        int twofolds = 0;
        for (const auto [a, b] : single) singles += at[a] == at[b] ? 1 : 0;
        for (const auto [a, b, c, d] : twofold) twofolds += (at[a] == at[b] ? 1 : 0) & (at[c] == at[d] ? 1 : 0);
        return kSingle * singles + kTwofold * twofolds;
    }
};

Bonds bondsOf(int size) {
    const auto pieceAt = [&](int facelet) {
        auto position = stickerPosition(facelet, size);
        for (auto& along : position) along = std::clamp(along, 1 - size, size - 1);
        return position;
    };
    std::map<std::pair<Vector, Vector>, std::vector<std::uint16_t>> joints;
    for (int facelet = 0; facelet < Puzzle::of(size).stickerCount(); ++facelet) {
        for (const int step : {1, size}) {
            if (facelet / step % size == 0) continue;
            auto& stickers = joints[std::minmax({pieceAt(facelet), pieceAt(facelet - step)})];
            stickers.insert(stickers.end(),
                            {static_cast<std::uint16_t>(facelet), static_cast<std::uint16_t>(facelet - step)});
        }
    }
    Bonds bonds;
    for (const auto& [pieces, at] : joints) {
        if (at.size() == 2) bonds.single.push_back({at[0], at[1]});
        if (at.size() == 4) bonds.twofold.push_back({at[0], at[1], at[2], at[3]});
    }
    return bonds;
}

/// The three turns of one block, and the bonds across its cut.
struct Cut {
    Bonds before;
    std::array<Move, 3> turns;
    std::array<std::vector<int>, 3> sources;
    std::array<Bonds, 3> after;  ///< By the places from which their stickers come.

    Cut(const Bonds& all, Face face, int depth, int size) {
        const auto turned = stickerSources(blockTurn(face, 1, depth), size);
        const auto isAcross = [&](const auto& bond) {
            return turned[bond[0]] / (size * size) != turned[bond[1]] / (size * size);
        };
        std::ranges::copy_if(all.single, std::back_inserter(before.single), isAcross);
        std::ranges::copy_if(all.twofold, std::back_inserter(before.twofold), isAcross);
        for (int k = 0; k < 3; ++k) {
            sources[k] = stickerSources(turns[k] = blockTurn(face, k + 1, depth), size);
            const auto takeBack = [&](auto& bonds) {
                for (auto& bond : bonds)
                    std::ranges::transform(bond, bond.begin(), [&](int at) { return sources[k][at]; });
            };
            after[k] = before;
            takeBack(after[k].single);
            takeBack(after[k].twofold);
        }
    }
};

/// A beam search for the cube that has all its bonds.
class Unwinding {
public:
    Unwinding(const Cube& cube, const Bonds& bonds) : cube_(cube), count_(cube.stickerCount()), bonds_(bonds) {
        for (int cut = 0; cut < 3 * (cube.size() - 1); ++cut)
            cuts_.emplace_back(bonds, kFaces[cut / (cube.size() - 1)], cut % (cube.size() - 1) + 1, cube.size());
    }

    std::optional<Moves> run(std::size_t width, const std::stop_token& stop) {
        constexpr int kPatience = 4;  // Turns in a row that join nothing more.
        stickers_.assign(cube_.stickers().begin(), cube_.stickers().end());
        levels_ = {{{0, bonds_.scoreOf(stickers_.data()), -1, 0}}};
        const int whole = bonds_.scoreOf(Cube(cube_.size()).stickers().data());
        int best = levels_.back().front().score;
        for (int idle = 0; best < whole && idle < kPatience && !stop.stop_requested(); ++idle) {
            advance(width);
            if (levels_.back().front().score > best) idle = -1;
            best = std::max(best, levels_.back().front().score);
        }
        if (best < whole) return std::nullopt;
        Moves moves(levels_.size() - 1);
        for (std::size_t level = moves.size(), at = 0; level > 0; at = levels_[level--][at].parent)
            moves[level - 1] = cuts_[levels_[level][at].cut].turns[levels_[level][at].turn];
        return inPlainTurns(moves, cube_.size());
    }

private:
    struct Node {
        std::uint32_t parent;
        int score;
        std::int16_t cut, turn;
    };

    std::vector<Node> bestChildren(std::size_t width) const {
        const auto& parents = levels_.back();
        const int cutsOfAxis = cube_.size() - 1;
        std::vector<Node> children;
        int bar = -1;
        const auto keepBest = [&] {
            if (children.size() <= width) return;
            std::ranges::nth_element(children, children.begin() + width, std::greater(), &Node::score);
            bar = children[width].score;
            children.resize(width);
        };
        for (std::uint32_t parent = 0; parent < parents.size(); ++parent) {
            const auto* const at = &stickers_[parent * count_];
            const int last = parents[parent].cut;
            for (std::int16_t cut = 0; cut < static_cast<std::int16_t>(cuts_.size()); ++cut) {
                if (cut <= last && cut / cutsOfAxis == last / cutsOfAxis) continue;
                const int rest = parents[parent].score - cuts_[cut].before.scoreOf(at);
                for (std::int16_t turn = 0; turn < 3; ++turn) {
                    const int score = rest + cuts_[cut].after[turn].scoreOf(at);
                    if (score > bar) children.push_back({parent, score, cut, turn});
                }
            }
            if (children.size() > 2 * width) keepBest();
        }
        keepBest();
        std::ranges::stable_sort(children, std::greater(), &Node::score);
        return children;
    }

    void advance(std::size_t width) {
        auto children = bestChildren(width);
        std::vector<Colour> next(children.size() * count_);
        for (std::size_t child = 0; child < children.size(); ++child) {
            const auto [parent, score, cut, turn] = children[child];
            std::ranges::transform(cuts_[cut].sources[turn], &next[child * count_],
                                   [at = &stickers_[parent * count_]](int source) { return at[source]; });
        }
        stickers_ = std::move(next);
        levels_.push_back(std::move(children));
    }

    const Cube& cube_;
    std::size_t count_;
    const Bonds& bonds_;
    std::vector<Cut> cuts_;
    std::vector<Colour> stickers_;  ///< Of each node of the last level.
    std::vector<std::vector<Node>> levels_;
};

}  // namespace

std::optional<Moves> unwound(const Cube& cube, const std::stop_token& stop) {
    const auto bonds = bondsOf(cube.size());
    // How far the score lies above a random cube's, in standard deviations.
    double mean = 0;
    double variance = 0;
    for (const auto& [count, weight, chance] : {std::tuple(bonds.single.size(), Bonds::kSingle, 1.0 / 6),
                                                std::tuple(bonds.twofold.size(), Bonds::kTwofold, 1.0 / 24)}) {
        mean += static_cast<double>(count) * weight * chance;
        variance += static_cast<double>(count) * weight * weight * chance * (1 - chance);
    }
    const double order = (bonds.scoreOf(cube.stickers().data()) - mean) / std::sqrt(variance);
    constexpr double kLeastOrder = 2;
    if (order < kLeastOrder) return std::nullopt;
    // The widest beam of any size holds this many stickers.
    constexpr std::size_t kMostStickers = 16'000'000;
    Unwinding unwinding(cube, bonds);
    for (const std::size_t share : {256, 16, 1}) {
        if (auto moves = unwinding.run(kMostStickers / share / cube.stickerCount(), stop)) return moves;
    }
    return std::nullopt;
}

}  // namespace cubelens::method
