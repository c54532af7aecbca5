#pragma once

#include <QColor>
#include <QIcon>
#include <optional>

#include "solver/puzzle/face.hpp"

class QPainter;

namespace cubelens::gui {

enum class Theme : std::uint8_t { System, Light, Dark };

/// How stickers are drawn.
struct StickerStyle {
    std::array<QColor, 6> colours{QColor(0xFFFFFF), QColor(0xD62839), QColor(0x1FA855),
                                  QColor(0xFFD81F), QColor(0xFF8A1E), QColor(0x1D63D8)};
    bool letters = false;
};

/// Styles the whole application. Widgets that draw themselves read its palette.
void applyTheme(Theme theme);

/// Black or white, whichever shows on this colour.
QColor inkOn(const QColor& colour);

/// A sticker's letter in the user's language.
QString letterOf(Colour colour);

/// A rounded sticker; an unknown one is an empty place.
void paintSticker(QPainter& painter, const QRectF& box, std::optional<Colour> colour, const StickerStyle& style);

QIcon stickerIcon(Colour colour, const StickerStyle& style);

}  // namespace cubelens::gui
