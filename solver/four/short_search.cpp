#include "solver/four/short_search.hpp"

#include <algorithm>
#include <unordered_map>

#include "solver/four/state.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::four {
namespace {

constexpr int kHalf = 3;
using Stickers = std::array<Colour, kFaceCount * kSize * kSize>;

/// Visits every cube within `kHalf` turns, by turns that leave the bottom-back-left corner alone. With that corner as
/// the landmark, a cube has one form only.
class Neighbourhood {
public:
    Neighbourhood() {
        for (int face = 0; face < 3; ++face) {
            for (std::uint8_t depth = 1; depth < kSize; ++depth) {
                for (std::uint8_t quarters = 1; quarters < 4; ++quarters) {
                    turns_.push_back({kFaces[face], quarters, depth > 1 ? Move::Kind::Wide : Move::Kind::Layer, depth});
                    sources_.push_back(stickerSources(turns_.back(), kSize));
                }
            }
        }
    }

    void visit(const Cube& cube, const auto& meet) const {
        Stickers stickers{};
        std::ranges::copy(cube.stickers(), stickers.begin());
        Moves path;
        walk(stickers, path, meet);
    }

private:
    void walk(const Stickers& stickers, Moves& path, const auto& meet) const {
        meet(std::string_view(reinterpret_cast<const char*>(stickers.data()), stickers.size()), path);
        for (std::size_t turn = 0; turn < turns_.size() && path.size() < kHalf; ++turn) {
            if (!path.empty() && path.back().face == turns_[turn].face && path.back().depth >= turns_[turn].depth)
                continue;
            Stickers next;
            for (std::size_t at = 0; at < next.size(); ++at) next[at] = stickers[sources_[turn][at]];
            path.push_back(turns_[turn]);
            walk(next, path, meet);
            path.pop_back();
        }
    }

    Moves turns_;
    std::vector<std::vector<int>> sources_;
};

/// Turning a block is turning the rest the other way, and holding the cube differently. Of the two this takes the
/// thinner, and of two halves that at the top, right or front.
Moves inPlainTurns(const Moves& moves) {
    Moves plain;
    Cube faces(1);
    for (const auto move : moves) {
        const auto face = kFaces[index(faces[index(move.face)])];
        const bool rest = move.depth > 2 || (move.depth == 2 && face >= Face::D);
        const auto depth = static_cast<std::uint8_t>(rest ? kSize - move.depth : move.depth);
        plain.push_back(
            {rest ? opposite(face) : face, move.quarters, depth > 1 ? Move::Kind::Wide : Move::Kind::Layer, depth});
        if (rest) faces *= Move{move.face, move.quarters, Move::Kind::Rotation};
    }
    return plain;
}

}  // namespace

std::optional<Moves> solutionIfNear(const Cube& cube) {
    using Hash = std::hash<std::string_view>;
    static const Neighbourhood kNeighbourhood;
    static const auto kNearSolved = [] {
        std::unordered_map<std::size_t, Moves> ways;
        kNeighbourhood.visit(Cube(kSize), [&](std::string_view stickers, const Moves& path) {
            const auto [known, isNew] = ways.try_emplace(Hash()(stickers), inverse(path));
            if (path.size() < known->second.size()) known->second = inverse(path);
        });
        return ways;
    }();
    std::optional<Moves> best;
    kNeighbourhood.visit(
        repainted(cube, schemeOf(cube), kWesternScheme), [&](std::string_view stickers, const Moves& path) {
            const auto rest = kNearSolved.find(Hash()(stickers));
            if (rest == kNearSolved.end() || (best && best->size() <= path.size() + rest->second.size())) return;
            auto whole = path;
            whole.insert(whole.end(), rest->second.begin(), rest->second.end());
            if ((cube * whole).isSolved()) best = whole;
        });
    return best ? std::optional(inPlainTurns(*best)) : std::nullopt;
}

}  // namespace cubelens::four
