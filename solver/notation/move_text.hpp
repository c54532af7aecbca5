#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "data/error.hpp"
#include "solver/puzzle/move.hpp"

namespace cubelens {

constexpr std::size_t kLongestText = 1 << 20;  ///< Bytes of one cube or one sequence of moves.
constexpr std::size_t kMostMoves = 100'000;    ///< After repeats and commutators are written out.
constexpr int kDeepestBrackets = 64;

/// With spaces in place of each // or # to the end of its line, and of each /* */.
std::string withoutComments(std::string text);

/// Reads moves as people paste them, for a cube of this size: any prime, amounts, groups with repeats, commutators
/// [A, B], conjugates [A: B], comments, times, and what solvers print around their answers.
Result<Moves> parseMoves(std::string_view text, int size = 3);

struct WrittenMoves {
    Moves moves;
    Moves written;  ///< Each move of the text once, with no repeat or commutator written out.
    bool fitThree;  ///< Whether a 3x3x3 has every layer that they name.
};

/// The same. With no `size`, any layer may turn, and what means one thing on a 3x3x3 and another on a big cube is
/// refused. Where `numbersAreBlocks`, 2L and L with a raised 2 are Lw.
Result<WrittenMoves> readMoves(std::string_view text, std::optional<int> size, bool numbersAreBlocks = false);

/// An error whose cure is to give the size.
tl::unexpected<Error> needsSize(const std::string& why);

/// Strict WCA/SiGN notation, such as "R U2 F' r M2 y".
std::string toText(Move move);
/// Beyond the 3x3x3, blocks are written "Rw" and "3Rw", and all the inner layers together "m".
std::string toText(const Moves& moves, int size = 3);
std::string toText(Move move, int size);

}  // namespace cubelens
