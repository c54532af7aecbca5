#include "solver/goals/mask.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "data/text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/net_text.hpp"

namespace cubelens::goals {
namespace {

/// A kind for each piece, of its first sticker or of them all.
Part eachOf(std::string_view pieces, bool whole) {
    Part part;
    for (auto name : split(pieces, " ")) {
        StickerSet stickers = 0;
        for (std::size_t side = 0; side < (whole ? name.size() : 1); ++side) {
            stickers |= StickerSet{1} << faceletNamed(name, 3).value();
            std::ranges::rotate(name, name.begin() + 1);
        }
        part.push_back({stickers, stickers});
    }
    return part;
}

Part asOneKind(const Part& part) {
    StickerSet stickers = 0;
    for (const auto& kind : part) stickers |= kind.stickers;
    return {{stickers, stickers}};
}

}  // namespace

Arrangement::Arrangement(const Moves& moves) {
    const auto sources = stickerSources(moves, 3);
    for (int facelet = 0; facelet < kStickers; ++facelet) places[sources[facelet]] = facelet;
}

Arrangement::Arrangement(Pieces pieces) {
    std::iota(places.begin(), places.end(), 0);
    for (const auto& orbit : Puzzle::of(3).orbits()) {
        const auto [which, turns] = pieces.of(orbit);
        for (std::size_t slot = 0; slot < which.size(); ++slot) {
            for (int side = 0; side < orbit.sides(); ++side)
                places[orbit.places[which[slot]][side]] = orbit.places[slot][(side + turns[slot]) % orbit.sides()];
        }
    }
}

Arrangement Arrangement::operator*(const Arrangement& then) const {
    auto after = *this;
    for (auto& place : after.places) place = then.places[place];
    return after;
}

StickerSet Arrangement::placesOf(StickerSet stickers) const {
    StickerSet found = 0;
    for (; stickers != 0; stickers &= stickers - 1) found |= StickerSet{1} << places[std::countr_zero(stickers)];
    return found;
}

Part solved(std::string_view pieces) {
    return eachOf(pieces, false);
}

Part placed(std::string_view pieces) {
    return eachOf(pieces, true);
}

Part gathered(std::string_view pieces) {
    return asOneKind(placed(pieces));
}

Part oriented(std::string_view pieces) {
    return asOneKind(solved(pieces));
}

Part operator+(Part first, const Part& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool isMet(const Part& part, const Arrangement& cube) {
    return std::ranges::all_of(part, [&](Kind kind) { return (kind.places & ~cube.placesOf(kind.stickers)) == 0; });
}

std::uint64_t keyOf(const Part& part, const Arrangement& cube) {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t key = 0;
    for (const auto& kind : part) {
        key += cube.placesOf(kind.stickers);
        for (int round = 0; round < 2; ++round) key = (key ^ key >> 31) * kGoldenRatio;
    }
    return key;
}

std::vector<Moves> turnsOf(std::string_view moves) {
    std::vector<Moves> turns;
    for (const auto& turn : onlyTurns(moves)) {
        for (std::uint8_t quarters = 1; quarters < 4; ++quarters) turns.emplace_back(turn).front().quarters = quarters;
    }
    return turns;
}

std::vector<Moves> onlyTurns(std::string_view moves) {
    std::vector<Moves> turns;
    for (const auto& text : split(moves, moves.find(',') == std::string_view::npos ? " " : ","))
        turns.push_back(parseMoves(text).value());
    return turns;
}

std::vector<Moves> operator+(std::vector<Moves> first, const std::vector<Moves>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace cubelens::goals
