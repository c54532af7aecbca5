#include "solver/four/state.hpp"

#include <algorithm>

#include "solver/puzzle/pieces.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::four {
namespace {

constexpr int kCells = kSize * kSize;

Slots sourcesOf(int turn, const std::array<int, kSlots>& facelets) {
    const auto stickers = stickerSources(turnOf(turn), kSize);
    Slots sources{};
    for (int slot = 0; slot < kSlots; ++slot)
        sources[slot] = std::ranges::find(facelets, stickers[facelets[slot]]) - facelets.begin();
    return sources;
}

/// The first facelets of the wing slots that phase 3 can reach from one of them.
std::vector<int> halfOfTheWings(int first) {
    std::vector<int> half{first};
    for (std::size_t k = 0; k < half.size(); ++k) {
        for (const int turn : turnsOfPhase(3)) {
            const int source = stickerSources(turnOf(turn), kSize)[half[k]];
            if (std::ranges::count(half, source) == 0) half.push_back(source);
        }
    }
    return half;
}

Layout makeLayout() {
    constexpr std::array kCentreCells{5, 6, 9, 10};
    Layout made{};
    for (int slot = 0; slot < kSlots; ++slot)
        made.centreFacelets[slot] = (slot / 8 + slot / 4 % 2 * 3) * kCells + kCentreCells[slot % 4];

    const auto& places = Puzzle::of(kSize).find(Orbit::Kind::Wings)->places;
    const auto half = halfOfTheWings(places.front().front());
    std::array<int, kSlots> firstFacelets{};
    for (int edge = 0; edge < kEdges; ++edge) {
        const auto& one = *std::ranges::find(places, half[edge], [](const Slot& slot) { return slot[0]; });
        const auto& twin = *std::ranges::find_if(places, [&](const Slot& slot) {
            return slot[0] / kCells == one[1] / kCells && slot[1] / kCells == one[0] / kCells;
        });
        made.wingFacelets[edge] = {firstFacelets[edge] = one[0], one[1]};
        made.wingFacelets[edge + kEdges] = {firstFacelets[edge + kEdges] = twin[0], twin[1]};
    }
    for (int turn = 0; turn < kTurnCount; ++turn) {
        made.centreSources[turn] = sourcesOf(turn, made.centreFacelets);
        made.wingSources[turn] = sourcesOf(turn, firstFacelets);
    }
    return made;
}

}  // namespace

Move turnOf(int turn) {
    const auto move = faceTurn(turn % kFaceTurnCount);
    return turn < kFaceTurnCount ? move : Move{move.face, move.quarters, Move::Kind::Wide, 2};
}

std::span<const std::uint8_t> turnsOfPhase(int phase) {
    static const auto kTurns = [] {
        std::array<std::vector<std::uint8_t>, 3> turns;
        for (std::uint8_t turn = 0; turn < kTurnCount; ++turn) {
            const auto move = turnOf(turn);
            const bool sideways = move.face == Face::R || move.face == Face::L;
            const bool wide = move.kind == Move::Kind::Wide;
            turns[0].push_back(turn);
            if (move.quarters == 2 || !wide || sideways) turns[1].push_back(turn);
            if (move.quarters == 2 || (!wide && !sideways)) turns[2].push_back(turn);
        }
        return turns;
    }();
    return kTurns[phase - 1];
}

const Layout& layout() {
    static const auto kLayout = makeLayout();
    return kLayout;
}

State State::of(const Cube& cube, const Scheme& scheme) {
    const auto homeOf = [&](int facelet) {
        return static_cast<int>(std::ranges::find(scheme, cube[facelet]) - scheme.begin());
    };
    const auto& [centreFacelets, wingFacelets, centreSources, wingSources] = layout();
    State state{};
    for (int slot = 0; slot < kSlots; ++slot) {
        state.centres[slot] = homeOf(centreFacelets[slot]);
        const std::array homes{homeOf(wingFacelets[slot][0]), homeOf(wingFacelets[slot][1])};
        state.wings[slot] =
            std::ranges::find(wingFacelets, homes,
                              [](const auto& at) { return std::array{at[0] / kCells, at[1] / kCells}; }) -
            wingFacelets.begin();
    }
    state.oddCorners = hasOddCorners(repainted(cube, scheme, kWesternScheme));
    return state;
}

State State::turned(int turn) const {
    const auto& sources = layout();
    State next{.oddCorners = oddCorners != (turn % 3 != 1)};
    for (int slot = 0; slot < kSlots; ++slot) {
        next.centres[slot] = centres[sources.centreSources[turn][slot]];
        next.wings[slot] = wings[sources.wingSources[turn][slot]];
    }
    return next;
}

unsigned State::centresOf(Face face) const {
    unsigned set = 0;
    for (int slot = 0; slot < kSlots; ++slot) set |= (centres[slot] == index(face) ? 1U : 0U) << slot;
    return set;
}

SetMover::SetMover(const Slots& sources) {
    for (int slot = 0; slot < kSlots; ++slot) {
        for (unsigned byte = 0; byte < 256; ++byte)
            bytes_[sources[slot] / 8][byte] |= (byte >> sources[slot] % 8 & 1) << slot;
    }
}

}  // namespace cubelens::four
