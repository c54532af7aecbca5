#pragma once

#include <string>

#include "solver/puzzle/cube.hpp"

namespace cubelens::course {

enum class View : std::uint8_t { Right, Left, Below, Top };

/// What some stickers must be. The first layer is at the bottom.
struct Picture {
    /// A face's letter stands for that face's colour. Stickers with the same digit have one colour, whichever it is.
    /// Small letters cross a piece out: at least one of them is not that face's colour.
    struct Mark {
        int facelet;
        char sign;
    };

    /// Each word of `text` is a face, its cells in base 36, and "=" with a sign, as in "F02=1". The face S is each of
    /// the four sides. Without a sign, a face has its own colour.
    Picture(std::string_view text, View view, int size = 3);

    /// With these stickers as its background.
    Picture before(std::string_view text) const;

    /// A sign or a full stop for each facelet of a cube of the size `drawnAt`.
    std::string signs(bool withBackground) const;
    /// `stickers` are those of a 3x3x3, as the picture is.
    bool fits(std::span<const Colour> stickers) const;

    std::vector<Mark> marks;
    std::vector<Mark> background;  ///< What is finished by now.
    View view;
    int size, drawnAt;
};

}  // namespace cubelens::course
