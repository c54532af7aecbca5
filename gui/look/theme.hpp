#pragma once

#include <QIcon>
#include <optional>

#include "gui/settings.hpp"
#include "solver/puzzle/face.hpp"

class QPainter;

namespace cubelens::gui {

/// Styles the whole application. Widgets that draw themselves read its palette.
void applyTheme(Settings::Theme theme);

/// Black or white, whichever shows on this colour.
QColor inkOn(const QColor& colour);

/// A sticker's letter in the user's language.
QString letterOf(Colour colour);

/// A rounded sticker; an unknown one is an empty place.
void paintSticker(QPainter& painter, const QRectF& box, std::optional<Colour> colour, const StickerStyle& style);

QIcon stickerIcon(Colour colour, const StickerStyle& style);

}  // namespace cubelens::gui
