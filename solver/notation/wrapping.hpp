#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "solver/puzzle/face.hpp"

/// What people and programs put around a cube's stickers. These take plain text, without comments.
namespace cubelens {

struct Unwrapped {
    /// The words on each line that has any.
    std::vector<std::vector<std::string>> lines;
    /// Where faces are named: each name, and the letters after it.
    std::vector<std::pair<Face, std::string>> faces;

    std::vector<std::string> words() const;
    std::string letters() const;
};

/// A letter outside ASCII takes several bytes, but stands for one sticker.
int lengthOf(std::string_view word);
/// Of a 3x3x3 or a bigger cube.
bool isWholeFace(std::string_view word);

/// With spaces in place of its pairs of quotes. A prime follows a move, so one that follows nothing opens a quotation,
/// as does Python's b'.
std::string withoutQuotes(std::string text);

/// Leaves out quotes, brackets, rules, numbering, the faces' names, and what a program's source has before a value.
/// The name of a colour becomes its letter.
Unwrapped unwrap(std::string_view text);

}  // namespace cubelens
