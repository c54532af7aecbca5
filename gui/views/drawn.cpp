#include "gui/views/drawn.hpp"

#include <QGuiApplication>
#include <QPainter>

#include "gui/look/text.hpp"

namespace cubelens::gui {

void paintDrawing(QPainter& painter, const QRectF& square, const Drawing& drawing, const StickerStyle& style) {
    const auto polygonOf = [](const Drawing::Shape& shape) {
        QPolygonF polygon;
        for (const auto& point : shape) polygon << QPointF(point.x, point.y);
        return polygon;
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / Drawing::kSide, square.height() / Drawing::kSide);
    QFont font;
    font.setBold(true);
    for (const auto& [shape, colour, isCrossed, letterHeight] : drawing.tiles) {
        font.setPixelSize(letterHeight);
        painter.setFont(font);
        const auto polygon = polygonOf(shape);
        const auto fill = colour ? style.of(*colour) : QColor(isCrossed ? Drawing::kCrossed : Drawing::kGrey);
        painter.setPen(QPen(QColor(0x1C2029), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(fill);
        painter.drawPolygon(polygon);
        painter.setPen(inkOn(fill));
        const auto mark = isCrossed ? "✕" : colour && style.letters ? qt(markOf(*colour)) : QString();
        painter.drawText(polygon.boundingRect(), Qt::AlignCenter | Qt::TextDontClip, mark);
    }
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(Qt::black);
    for (const auto& arrow : drawing.arrows) painter.drawPolygon(polygonOf(arrow));
    painter.restore();
}

QPixmap pixmapOf(const Drawing& drawing, int side, const StickerStyle& style) {
    QPixmap picture(QSize(side, side) * qApp->devicePixelRatio());
    picture.setDevicePixelRatio(qApp->devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintDrawing(painter, QRectF(0, 0, side, side), drawing, style);
    painter.end();
    return picture;
}

}  // namespace cubelens::gui
