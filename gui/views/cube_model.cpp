#include "gui/views/cube_model.hpp"

#include <QPainter>
#include <QPainterPath>
#include <QQuaternion>
#include <QtMath>
#include <algorithm>
#include <map>

#include "gui/look/text.hpp"
#include "gui/look/theme.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::gui {
namespace {

constexpr float kEyeDistance = 9;
const QColor kPlastic(0x2B, 0x2E, 0x36);
const QColor kArrow(0x7B, 0x2F, 0xF2);
const QColor kUnknown(0x8A, 0x90, 0x9C);

QVector3D toSpace(const Vector& vector) {
    return {static_cast<float>(vector[0]), static_cast<float>(vector[1]), static_cast<float>(vector[2])};
}

/// Anticlockwise about the move's face, so negative for a plain turn.
float degreesOf(Move move) {
    return move.quarters == 3 ? 90 : -90.0F * static_cast<float>(move.quarters);
}

std::vector<QVector3D> roundedSquare(const QVector3D& centre, const FaceAxes& axes, float half, float radius) {
    constexpr int kSteps = 4;
    std::vector<QVector3D> points;
    for (int corner = 0; corner < 4; ++corner) {
        const float x = corner == 0 || corner == 3 ? half - radius : radius - half;
        const float y = corner < 2 ? half - radius : radius - half;
        for (int step = 0; step <= (radius > 0 ? kSteps : 0); ++step) {
            const float angle = qDegreesToRadians(90.0F * static_cast<float>(corner * kSteps + step) / kSteps);
            points.push_back(centre + toSpace(axes.right) * (x + radius * std::cos(angle)) +
                             toSpace(axes.down) * (y + radius * std::sin(angle)));
        }
    }
    return points;
}

QColor lit(const QColor& colour, float facing) {
    const float light = 0.94F + 0.06F * std::min(1.0F, facing * 1.4F);
    return QColor::fromRgbF(colour.redF() * light, colour.greenF() * light, colour.blueF() * light);
}

/// A marked place with no colour is one that the user is asked about.
bool isAsked(const CubeModel& model, int facelet) {
    return !model.net[facelet] && std::ranges::count(model.spotlight.home, facelet) > 0;
}

QColor paintOf(const CubeModel& model, int facelet, const StickerStyle& style) {
    if (const auto colour = model.net[facelet]) return style.of(*colour);
    return isAsked(model, facelet) ? kArrow : kUnknown;
}

/// Stickers that are to stand back are drawn smaller, since shade would change their colours. Outside a spotlight only
/// the centres keep their size, as they show how the cube is held. With none, the layers `aside` from a move stand
/// back.
bool standsBack(const Spotlight& spotlight, int facelet, bool isCentre, bool isAside) {
    return spotlight.piece.empty() ? isAside : !isCentre && std::ranges::count(spotlight.piece, facelet) == 0;
}

/// Each cubelet, by its centre in half stickers, with the facelet on each of its sides.
std::map<Vector, std::map<int, int>> cubeletsOf(int size, bool withInner) {
    std::map<Vector, std::map<int, int>> cubelets;
    for (int facelet = 0; facelet < kFaceCount * size * size; ++facelet) {
        const int face = facelet / (size * size);
        auto centre = stickerPosition(facelet, size);
        for (int k = 0; k < 3; ++k) centre[k] -= kFaceAxes[face].outward[k];
        cubelets[centre][face] = facelet;
    }
    for (int at = 0; withInner && at < size * size * size; ++at)
        cubelets[{at % size * 2 + 1 - size, at / size % size * 2 + 1 - size, at / (size * size) * 2 + 1 - size}];
    return cubelets;
}

}  // namespace

QVector3D CubeModel::eye() const {
    return QQuaternion::fromEulerAngles(-pitch, -yaw, 0).rotatedVector({0, 0, kEyeDistance});
}

std::vector<CubeModel::Tile> CubeModel::tiles(const StickerStyle& style) const {
    const float half = 1.0F / static_cast<float>(size);
    const auto cubelets = cubeletsOf(size, turned > 0);
    // The layers of a big cube are hard to count, so those that turn stand out.
    const bool marksLayers = size >= Puzzle::kSmallestBig && move && move->kind != Move::Kind::Rotation;

    const auto axis = toSpace(kFaceAxes[index(move.value_or(Move()).face)].outward);
    const auto [first, last] = move ? layers(*move, size) : std::pair(size, size);
    const auto turning = QQuaternion::fromAxisAndAngle(axis, move ? degreesOf(*move) * turned : 0);
    const auto from = eye();
    // Layers further from the eye along the axis are drawn first, and within a layer the farther cubelets.
    std::multimap<std::pair<float, float>, Tile, std::greater<>> sorted;
    for (const auto& [place, facelets] : cubelets) {
        const auto centre = toSpace(place) * half;
        const int layer = (size - 1 - qRound(QVector3D::dotProduct(toSpace(place), axis))) / 2;
        const bool goes = first <= layer && layer <= last;
        const auto rotation = goes ? turning : QQuaternion();
        const auto plastic = marksLayers && goes ? kArrow : kPlastic;
        const std::pair depth(std::round(100 * std::abs(QVector3D::dotProduct(from - centre, axis))),
                              (from - rotation * centre).length());
        for (int face = 0; face < kFaceCount; ++face) {
            const auto outward = toSpace(kFaceAxes[face].outward);
            const float facing =
                QVector3D::dotProduct(rotation * outward, (from - rotation * (centre + outward * half)).normalized());
            const auto sticker = facelets.find(face);
            const int beyond = layer - qRound(QVector3D::dotProduct(outward, axis));
            const bool bared = turned > 0 && goes != (first <= beyond && beyond <= last);
            if (facing <= 0 || (sticker == facelets.end() && !bared)) continue;
            const auto add = [&](float lift, float width, float radius, const QColor& colour, int facelet) {
                Tile tile{roundedSquare(centre + outward * (half + lift), kFaceAxes[face], half * width, half * radius),
                          rotation * outward, lit(colour, facing), facelet};
                for (auto& point : tile.points) point = rotation * point;
                sorted.emplace(depth, tile);
            };
            add(0, 1, 0, plastic, -1);
            if (sticker == facelets.end()) continue;
            const int facelet = sticker->second;
            const bool isSmall = standsBack(spotlight, facelet, facelets.size() == 1, marksLayers && !goes);
            add(0.004F, isSmall ? 0.68F : 0.87F, 0.24F, paintOf(*this, facelet, style), facelet);
        }
    }
    std::vector<Tile> result;
    result.reserve(sorted.size());
    for (auto& [depth, tile] : sorted) result.push_back(std::move(tile));
    return result;
}

QMatrix4x4 CubeModel::projection(const QSizeF& view) const {
    constexpr float kNear = 5;
    const auto unit = static_cast<float>(1.98 * kNear / kEyeDistance / zoom / std::min(view.width(), view.height()));
    const float x = unit * static_cast<float>(view.width());
    const float y = unit * static_cast<float>(view.height());
    QMatrix4x4 matrix;
    matrix.frustum(-x, x, -y, y, kNear, 2 * kEyeDistance - kNear);
    matrix.lookAt(eye(), {}, {0, 1, 0});
    return matrix;
}

QPointF CubeModel::project(const QVector3D& point, const QRectF& view) const {
    const auto seen = projection(view.size()).map(point);
    return view.center() + QPointF(seen.x() * view.width(), -seen.y() * view.height()) / 2;
}

QPolygonF CubeModel::outline(const Tile& tile, const QRectF& view) const {
    QPolygonF polygon;
    for (const auto& point : tile.points) polygon << project(point, view);
    return polygon;
}

void CubeModel::paint(QPainter& painter, const QRectF& view, const StickerStyle& style) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& tile : tiles(style)) {
        // The plastic's own outline closes the hairlines between cubelets.
        painter.setPen(tile.facelet < 0
                           ? QPen(tile.colour, view.height() / 300, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                           : QPen(Qt::NoPen));
        painter.setBrush(tile.colour);
        painter.drawPolygon(outline(tile, view));
    }
    paintMarks(painter, view, style);
}

void CubeModel::paintMarks(QPainter& painter, const QRectF& view, const StickerStyle& style) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const bool asks = std::ranges::any_of(spotlight.home, [this](int facelet) { return isAsked(*this, facelet); });
    const bool isLettered = turned == 0 && (style.letters || asks);
    for (const auto& tile : isLettered ? tiles(style) : std::vector<Tile>()) {
        if (tile.facelet < 0 || !(net[tile.facelet] ? style.letters : isAsked(*this, tile.facelet))) continue;
        const auto box = outline(tile, view).boundingRect();
        auto font = painter.font();
        font.setBold(true);
        font.setPixelSize(std::max(1, qRound(0.5 * std::min(box.width(), box.height()))));
        painter.setFont(font);
        painter.setPen(inkOn(tile.colour));
        painter.drawText(box, Qt::AlignCenter, net[tile.facelet] ? qt(markOf(*net[tile.facelet])) : "?");
    }
    paintSpotlight(painter, view, style);
    if (!move) return;
    if (move->kind != Move::Kind::Rotation) {
        paintArrow(painter, view, *move);
        return;
    }
    // One arrow in the middle would look like a turn of the middle layer.
    for (const int depth : {1, size})
        paintArrow(painter, view, {move->face, move->quarters, Move::Kind::Layer, static_cast<std::uint8_t>(depth)});
    if (size == 3) paintArrow(painter, view, {move->face, move->quarters, Move::Kind::Layer, 2});
}

/// The far sides of a piece and of its home are drawn too, as if through glass, since either is often at the back.
void CubeModel::paintSpotlight(QPainter& painter, const QRectF& view, const StickerStyle& style) const {
    constexpr double kThroughGlass = 0.7;
    const float half = 1.0F / static_cast<float>(size);
    const double width = std::min(view.width(), view.height()) * zoom / 100;
    const auto turn = move.value_or(Move());
    const auto axis = toSpace(kFaceAxes[index(turn.face)].outward);
    const auto turning = layers(turn, size);
    const auto mark = [&](int facelet, bool isPiece) {
        const auto& axes = kFaceAxes[facelet / (size * size)];
        const auto position = toSpace(stickerPosition(facelet, size));
        const int layer = (size - 1 - qRound(QVector3D::dotProduct(position - toSpace(axes.outward), axis))) / 2;
        const bool goes =
            (isPiece || turn.kind == Move::Kind::Rotation) && turning.first <= layer && layer <= turning.second;
        const auto rotation = QQuaternion::fromAxisAndAngle(axis, goes ? degreesOf(turn) * turned : 0);
        const bool hidden =
            QVector3D::dotProduct(rotation * toSpace(axes.outward), eye() - rotation * position * half) <= 0;
        // Several pieces seen through the cube would be a tangle.
        if (hidden && spotlight.home.empty()) return;
        QPolygonF ring;
        for (const auto& point : roundedSquare(position * half, axes, half * (isPiece ? 0.87F : 0.97F), half * 0.24F))
            ring << project(rotation * point, view);
        painter.setOpacity(hidden ? kThroughGlass : 1);
        painter.setBrush(hidden && isPiece && net[facelet] ? QBrush(style.of(*net[facelet])) : QBrush());
        painter.setPen(QPen(kPlastic, 1.8 * width));
        painter.drawPolygon(ring);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(isPiece ? QPen(Qt::white, width) : QPen(QColor(0x5C, 0xF2, 0xFF), width, Qt::DotLine));
        painter.drawPolygon(ring);
    };
    for (const int facelet : spotlight.home) mark(facelet, false);
    for (const int facelet : spotlight.piece) mark(facelet, true);
    painter.setOpacity(1);
}

/// An arc around the turning layers, on their side that is nearest the eye.
void CubeModel::paintArrow(QPainter& painter, const QRectF& view, Move turn) const {
    const auto axis = toSpace(kFaceAxes[index(turn.face)].outward);
    const auto [first, last] = layers(turn, size);
    const float facing = QVector3D::dotProduct(eye().normalized(), axis);
    // Around a side that faces the eye, an arc would seem to belong to its neighbour, so it is drawn on the side
    // itself.
    const bool onFace = facing > 0.7F && first == 0;
    const auto middle = onFace ? axis : axis * (1 - static_cast<float>(first + last + 1) / static_cast<float>(size));
    const auto towards = onFace && axis.y() == 0 ? QVector3D(0, 1, 0) : eye();
    const auto nearest = (towards - axis * QVector3D::dotProduct(towards, axis)).normalized() * (onFace ? 0.62F : 1.5F);
    const int halfSweep = onFace ? 110 : 44;
    QPolygonF arc;
    for (int degrees = -halfSweep; degrees <= halfSweep; degrees += halfSweep / 11) {
        const auto swung =
            QQuaternion::fromAxisAndAngle(axis, static_cast<float>(degreesOf(turn) > 0 ? degrees : -degrees));
        arc << project(middle + swung * nearest, view);
    }
    const double width = std::min(view.width(), view.height()) * zoom / 30;
    QPainterPath shaft;
    shaft.addPolygon(arc.mid(0, arc.size() - 2));
    auto arrow = QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap)).createStroke(shaft);
    // A half turn has two heads.
    for (int head = 0; head < (turn.quarters == 2 ? 2 : 1); ++head) {
        const auto base = arc[arc.size() - 3 - 4 * head];
        const auto along = QLineF({}, arc[arc.size() - 1 - 4 * head] - base).unitVector().p2() * width;
        const QPointF across(-along.y(), along.x());
        QPainterPath tip;
        tip.addPolygon(QList{base + 2.3 * along, base + 1.5 * across, base - 1.5 * across, base + 2.3 * along});
        arrow = arrow.united(tip);
    }
    painter.setPen(QPen(Qt::white, width / 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(kArrow);
    painter.drawPath(arrow);
}

std::optional<int> CubeModel::faceletAt(const QPointF& point, const QRectF& view) const {
    for (const auto& tile : tiles({})) {
        if (tile.facelet >= 0 && outline(tile, view).containsPoint(point, Qt::OddEvenFill)) return tile.facelet;
    }
    return std::nullopt;
}

Move CubeModel::moveOfDrag(int facelet, const QPointF& drag, const QRectF& view) const {
    const auto position = toSpace(stickerPosition(facelet, size));
    const auto normal = toSpace(kFaceAxes[facelet / (size * size)].outward);
    const auto place = position / static_cast<float>(size);
    // Each of the four faces beside the sticker's would carry it one way.
    const auto agreement = [&](Face face) {
        const auto way = QVector3D::crossProduct(normal, toSpace(kFaceAxes[index(face)].outward));
        if (way.isNull()) return -1e9;
        return QPointF::dotProduct(QLineF({}, project(place + way / 10, view) - project(place, view)).unitVector().p2(),
                                   drag);
    };
    const auto face = std::ranges::max(kFaces, {}, agreement);
    const int layer = (size - 1 - qRound(QVector3D::dotProduct(position, toSpace(kFaceAxes[index(face)].outward)))) / 2;
    if (2 * layer < size) return {face, 1, Move::Kind::Layer, static_cast<std::uint8_t>(layer + 1)};
    return {opposite(face), 3, Move::Kind::Layer, static_cast<std::uint8_t>(size - layer)};
}

}  // namespace cubelens::gui
