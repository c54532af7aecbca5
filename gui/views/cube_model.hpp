#pragma once

#include <QPolygonF>
#include <vector>

#include <QMatrix4x4>

#include "gui/look/theme.hpp"
#include "workflow/draft.hpp"
#include "workflow/teaching.hpp"

class QPainter;

namespace cubelens::gui {

/// A cube in space, two units wide, with one move partly made, and the eye that looks at it.
struct CubeModel {
    /// A flat, convex piece of the surface.
    struct Tile {
        std::vector<QVector3D> points;
        QVector3D normal;
        QColor colour;
        int facelet;  ///< -1 for the plastic.
    };

    int size = 3;
    Net net = netOf(Cube());
    std::optional<Move> move;  ///< Shown by an arrow.
    float turned = 0;          ///< How much of it is made, from 0 to 1.
    Spotlight spotlight;
    float yaw = -32, pitch = 24, zoom = 1;

    /// The tiles that face the eye, shaded, the farthest first.
    std::vector<Tile> tiles(const StickerStyle& style) const;
    /// From the cube's space to a view of this shape, as OpenGL has it.
    QMatrix4x4 projection(const QSizeF& view) const;
    QPointF project(const QVector3D& point, const QRectF& view) const;

    /// Draws the cube without OpenGL.
    void paint(QPainter& painter, const QRectF& view, const StickerStyle& style) const;
    /// Draws the letters, the spotlight and the arrow over it.
    void paintMarks(QPainter& painter, const QRectF& view, const StickerStyle& style) const;

    std::optional<int> faceletAt(const QPointF& point, const QRectF& view) const;
    /// The turn that carries a sticker along a drag.
    Move moveOfDrag(int facelet, const QPointF& drag, const QRectF& view) const;

private:
    QVector3D eye() const;
    QPolygonF outline(const Tile& tile, const QRectF& view) const;
    void paintSpotlight(QPainter& painter, const QRectF& view, const StickerStyle& style) const;
    void paintArrow(QPainter& painter, const QRectF& view, Move turn) const;
};

}  // namespace cubelens::gui
