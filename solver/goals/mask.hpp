#pragma once

#include <string_view>

#include "solver/puzzle/pieces.hpp"

/// Goals as data. All of this folder sees a 3x3x3's stickers; a 2x2x2 is its corners.
namespace cubelens::goals {

constexpr int kStickers = 54;
/// One bit for each facelet.
using StickerSet = std::uint64_t;

/// Where each sticker of the solved cube is. Unlike `Pieces` it follows the centres, so slices and rotations are moves
/// like any other. `a * b` is a followed by b.
struct Arrangement {
    std::array<std::uint8_t, kStickers> places{};

    explicit Arrangement(const Moves& moves = {});
    explicit Arrangement(Pieces pieces);

    bool operator==(const Arrangement&) const = default;
    Arrangement operator*(const Arrangement& then) const;
    StickerSet placesOf(StickerSet stickers) const;
};

/// Stickers that are not told apart. Each of the `places` must come to hold one of them.
struct Kind {
    StickerSet stickers, places;
};
/// Few enough stickers to list all the ways in which they can lie: 65,535 at most.
using Part = std::vector<Kind>;
/// What a goal looks at.
using Mask = std::vector<Part>;

// These take pieces by their names, such as "DF DFR U". A piece's first sticker lies on the first face of its name.

/// Each piece is at home.
Part solved(std::string_view pieces);
/// Each is in its place, and may be twisted there.
Part placed(std::string_view pieces);
/// They share their places in any order, and may be twisted.
Part gathered(std::string_view pieces);
/// They share their places in any order, each with its first sticker where a first sticker belongs.
Part oriented(std::string_view pieces);

Part operator+(Part first, const Part& second);
bool isMet(const Part& part, const Arrangement& cube);
/// Equal for cubes that look the same to the part.
std::uint64_t keyOf(const Part& part, const Arrangement& cube);

/// The three turns of each of these moves, such as "R r U M".
std::vector<Moves> turnsOf(std::string_view moves);
/// Only the turns as they are written, with commas between those of several moves: "U2 D2", or "U, R U R'".
std::vector<Moves> onlyTurns(std::string_view moves);
std::vector<Moves> operator+(std::vector<Moves> first, const std::vector<Moves>& second);

constexpr std::string_view kEveryFace = "U R F D L B";
constexpr std::string_view kTopCorners = "URF UFL ULB UBR", kTopEdges = "UR UF UL UB";
constexpr std::string_view kAllCorners = "URF UFL ULB UBR DFR DLF DBL DRB";
constexpr std::string_view kAllEdges = "UR UF UL UB DR DF DL DB FR FL BL BR";
/// Roux's two blocks, and all that the first two layers have beside them.
constexpr std::string_view kLeftBlock = "L LD LF LB LDF LDB", kRightBlock = "R RD RF RB RDF RDB", kLine = "D F B DF DB";

}  // namespace cubelens::goals
