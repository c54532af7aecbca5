#pragma once

#include <map>

#include "workflow/draft.hpp"

namespace cubelens {

/// Asks for the colour of one sticker, to tell which of several cubes is in the hands.
struct Question {
    /// The cube as it is to be held, with the sticker on its top, front or right. It is blank where the cubes differ.
    Net held;
    int facelet = 0;
    int inNet = 0;  ///< The same sticker, in the layout of the cube on show.
    Text words;
    std::map<Colour, std::vector<Cube>> answers;  ///< Each leaves fewer of the cubes.
};

/// The question whose worst answer leaves the fewest rivals. There is none where they have no side in common by which
/// the cube could be held.
std::optional<Question> questionAbout(const Draft& draft);

}  // namespace cubelens
