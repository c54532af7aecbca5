#pragma once

#include <QColor>
#include <QIcon>
#include <optional>

#include "workflow/inks.hpp"

class QPainter;

namespace cubelens::gui {

enum class Theme : std::uint8_t { System, Light, Dark };

/// How stickers are drawn.
struct StickerStyle {
    PerColour<QColor> colours{kUsualInks[0], kUsualInks[1], kUsualInks[2], kUsualInks[3], kUsualInks[4], kUsualInks[5]};
    bool letters = false;
    Inks own = kUsualInks;  ///< Of the cube on show.

    /// The cube's own, unless the user has chosen another.
    QColor of(Colour colour) const {
        return colours[index(colour)] == QColor(kUsualInks[index(colour)]) ? own[index(colour)]
                                                                           : colours[index(colour)];
    }
};

/// Styles the whole application. Widgets that draw themselves read its palette.
void applyTheme(Theme theme);

/// Black or white, whichever shows on this colour.
QColor inkOn(const QColor& colour);

/// A rounded sticker; an unknown one is an empty place.
void paintSticker(QPainter& painter, const QRectF& box, std::optional<Colour> colour, const StickerStyle& style);

QIcon stickerIcon(Colour colour, const StickerStyle& style);

}  // namespace cubelens::gui
