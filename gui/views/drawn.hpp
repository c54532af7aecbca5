#pragma once

#include <QPixmap>

#include "gui/look/theme.hpp"
#include "workflow/drawing.hpp"

namespace cubelens::gui {

void paintDrawing(QPainter& painter, const QRectF& square, const Drawing& drawing, const StickerStyle& style);
QPixmap pixmapOf(const Drawing& drawing, int side, const StickerStyle& style);

}  // namespace cubelens::gui
