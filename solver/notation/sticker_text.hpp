#pragma once

#include "solver/puzzle/net.hpp"
#include "solver/puzzle/validity.hpp"

/// A cube that is written as its stickers or its pieces. These take plain text, without comments.
namespace cubelens {

/// A cube, and how it was typed.
struct TypedCube {
    Cube cube;
    Lettering lettering = Lettering::Colours;
    std::vector<Colour> asTyped;  ///< Empty unless another layout could have been meant.
    bool byPieces = false;
    std::vector<int> blanks;  ///< The facelets that were typed as ?, and so have any colour in `cube`.

    Net net() const;
};

/// Without what is wrapped around them, or stands between them.
std::string stickerLetters(std::string_view text);

/// Whether the text is meant as stickers or pieces, whole or damaged, and so must not be read as moves.
bool looksLikeStickers(std::string_view given);

/// Letters in any spacing and wrapping, named faces, a net, or Reid's pieces.
Result<TypedCube> parseStickers(std::string_view given);

/// Sentences that name the other layouts in which these stickers can be solved, if there are any.
std::string layoutHint(const TypedCube& typed);

}  // namespace cubelens
