#include "solver/big/keys.hpp"

#include <bit>

#include "solver/puzzle/pieces.hpp"

namespace cubelens::big::keys {
namespace {

using Key = Coordinate::Key;

SlotSet edgeOf(int slot) {
    return 1U << slot | 1U << twinOf(slot);
}

/// The edges that touch neither face of an axis.
SlotSet edgesAround(Face axis) {
    SlotSet slots = 0;
    for (int slot = 0; slot < kSlots; ++slot) slots |= (edgeOf(slot) & slotsOnAxis(axis)) == 0 ? 1U << slot : 0;
    return slots;
}

SlotSet levelEdges() {
    static const auto kEdges = edgesAround(Face::U);
    return kEdges;
}

/// All sets of these edges.
std::vector<SlotSet> subsetsOf(SlotSet edges) {
    std::vector<SlotSet> subsets{0};
    for (auto rest = edges & highSlots(); rest != 0; rest &= rest - 1) {
        const auto count = subsets.size();
        for (std::size_t k = 0; k < count; ++k) subsets.push_back(subsets[k] | edgeOf(std::countr_zero(rest)));
    }
    return subsets;
}

Key partnersOf(const State& state, Part anchor, SlotSet edges) {
    constexpr int kBitsOfASlot = 5;
    Slots places{};
    for (int slot = 0; slot < kSlots; ++slot) places[state.pieces[Wings][slot]] = slot;
    Key key = 0;
    for (auto rest = highSlots() ^ (anchor == Wings ? kAllSlots : 0); rest != 0; rest &= rest - 1) {
        const int piece = state.pieces[anchor][std::countr_zero(rest)];
        key <<= kBitsOfASlot;
        if ((edges >> piece & 1) != 0) key += 1 + places[anchor == Wings ? twinOf(piece) : piece];
    }
    return key;
}

}  // namespace

KeyOf sorted(std::vector<std::pair<Part, Face>> centres) {
    return [centres = std::move(centres)](const State& state, SlotSet) {
        Key key = 0;
        for (const auto& [part, face] : centres) {
            // Opposite faces are twelve slots apart.
            const auto slots = state.slotsOf(part, slotsOn(face)) >> 4 * index(face);
            key = key << 8 | (slots & 0x0F) | (slots >> 8 & 0xF0);
        }
        return key;
    };
}

KeyOf wingParity() {
    return [](const State& state, SlotSet) { return isOdd(state.pieces[Wings]) ? 1 : 0; };
}

KeyOf orientedMiddles() {
    return [high = highSlots()](const State& state, SlotSet flipped) { return state.slotsOf(Middles, high ^ flipped); };
}

std::vector<SlotSet> flips(const State& /*state*/) {
    static const auto kFlips = [] {
        auto all = subsetsOf(kAllSlots);
        std::erase_if(all, [](SlotSet edges) { return std::popcount(edges) % 4 != 0; });
        return all;
    }();
    return kFlips;
}

KeyOf paired(Part anchor, bool all) {
    return [=](const State& state, SlotSet choice) {
        return partnersOf(state, anchor, all ? kAllSlots : choice ^ levelEdges());
    };
}

KeyOf pairedWithParity() {
    return [](const State& state, SlotSet) {
        std::vector<std::uint8_t> edges;
        for (auto rest = highSlots() ^ kAllSlots; rest != 0; rest &= rest - 1)
            edges.push_back(std::countr_zero(edgeOf(state.pieces[Wings][std::countr_zero(rest)]) & ~highSlots()));
        return 2 * partnersOf(state, Wings, kAllSlots) + (isOdd(edges) != state.oddCorners ? 1 : 0);
    };
}

std::vector<SlotSet> foursOutside(const State& ring, bool withMiddles) {
    static const auto kInside = edgesAround(Face::F);
    auto outside = kAllSlots;
    for (auto rest = kInside; rest != 0; rest &= rest - 1) {
        outside &= ~edgeOf(ring.pieces[Wings][std::countr_zero(rest)]);
        if (withMiddles) outside &= ~edgeOf(ring.pieces[Middles][std::countr_zero(rest)]);
    }
    auto fours = subsetsOf(outside);
    std::erase_if(fours, [](SlotSet edges) { return std::popcount(edges) != 8; });
    for (auto& four : fours) four ^= levelEdges();
    return fours;
}

}  // namespace cubelens::big::keys
