#include "gui/views/picture_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include "gui/look/text.hpp"
#include "gui/look/theme.hpp"

namespace cubelens::gui {

QImage toImage(const cv::Mat3b& picture) {
    return QImage(picture.data, picture.cols, picture.rows, static_cast<qsizetype>(picture.step), QImage::Format_BGR888)
        .convertToFormat(QImage::Format_RGB32);
}

PictureView::PictureView(const StickerStyle& style, const QString& name) : style_(style) {
    setAccessibleName(name);
    setMinimumSize(80, 60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::display(const QImage& picture, const Overlay& overlay, bool mirrored) {
    picture_ = picture;
    overlay_ = overlay;
    mirrored_ = mirrored;
    update();
}

void PictureView::setGuide(const std::optional<QRectF>& guide) {
    guide_ = guide;
    setCursor(guide ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

QRectF PictureView::frame() const {
    QRectF box({}, QSizeF(picture_.isNull() ? QSize(4, 3) : picture_.size()).scaled(size(), Qt::KeepAspectRatio));
    box.moveCenter(QRectF(rect()).center());
    return box;
}

QTransform PictureView::toWidget() const {
    const auto box = frame();
    return {mirrored_ ? -box.width() : box.width(), 0,        0, box.height(),
            mirrored_ ? box.right() : box.left(),   box.top()};
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QBrush fill(QColor(0x101217));
    if (!picture_.isNull()) {
        fill = QBrush(picture_);
        fill.setTransform(QTransform::fromScale(1.0 / picture_.width(), 1.0 / picture_.height()) * toWidget());
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    const double radius = std::min(14.0, frame().width() / 25);
    painter.drawRoundedRect(frame().adjusted(1, 1, -1, -1), radius, radius);
    for (const auto& side : overlay_.faces) paintFace(painter, side);
    paintArrows(painter);
    if (onPick && hasFocus()) {
        painter.setBrush(Qt::NoBrush);
        for (const auto& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(toWidget().map(cross_), 7, 7);
        }
    }
}

QPointF PictureView::place(const cv::Point2f& point) const {
    return toWidget().map(
        QPointF(point.x / static_cast<double>(picture_.width()), point.y / static_cast<double>(picture_.height())));
}

void PictureView::paintArrows(QPainter& painter) const {
    const double width = std::max(4.0, frame().width() / 80);
    QPainterPath path;
    for (const auto& arrow : overlay_.arrows) {
        path.moveTo(place(arrow.front()));
        for (const auto& point : arrow) path.lineTo(place(point));
        auto barb = QLineF(place(arrow.back()), place(arrow[arrow.size() - 2]));
        barb.setLength(2.6 * width);
        for (const double angle : {35, -70}) {
            barb.setAngle(barb.angle() + angle);
            path.moveTo(barb.p1());
            path.lineTo(barb.p2());
        }
    }
    const QColor ink(0x7A2BF5);
    painter.strokePath(path, QPen(Qt::white, 1.7 * width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (overlay_.caption.empty()) return;
    auto bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    const auto words = qt(overlay_.caption);
    const auto box =
        QFontMetricsF(bold).boundingRect(frame().adjusted(0, 0, 0, -12), Qt::AlignHCenter | Qt::AlignBottom, words);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawRoundedRect(box.adjusted(-12, -4, 12, 4), 12, 12);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, words);
}

void PictureView::paintFace(QPainter& painter, const Glimpse::Outline& side) const {
    const auto& grid = side.grid;
    QPolygonF outline;
    for (const auto& corner : grid.corners()) outline << place(corner);
    outline << outline.front();
    QPainterPath path;
    path.addPolygon(outline);
    painter.strokePath(path, QPen(QColor(0, 0, 0, 110), 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(Qt::white, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (side.progress > 0) {
        // The countdown runs around the outline.
        constexpr double kWidth = 8;
        QPen countdown(QColor(0x22D36B), kWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        countdown.setDashPattern({path.length() * side.progress / kWidth, path.length() / kWidth});
        painter.strokePath(path, countdown);
    }
    const double half = path.length() / 4 / grid.size * 0.2 * std::sqrt(std::max(0.2F, grid.frontality()));
    for (int cell = 0; cell < std::ssize(side.colours); ++cell) {
        const QRectF box(place(grid.cellCentre(cell)) - QPointF(half, half), QSizeF(2 * half, 2 * half));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 190));
        painter.drawRoundedRect(box.adjusted(-2.5, -2.5, 2.5, 2.5), half * 0.5, half * 0.5);
        paintSticker(painter, box, side.colours[cell], style_);
    }
    painter.setBrush(Qt::white);
    painter.setPen(Qt::black);
    for (int corner = 0; guide_ && corner < 4; ++corner) painter.drawEllipse(outline[corner], 8, 8);
}

void PictureView::changeGuide(const QPointF& shift, double factor) {
    if (picture_.isNull()) return;
    const double aspect = 1.0 * picture_.width() / picture_.height();
    const double height = std::clamp(guide_->height() * factor, 0.1, std::min(1.0, aspect));
    const QPointF half(height / aspect / 2, height / 2);
    const auto wanted = guide_->center() + shift;
    const QPointF centre(qBound(half.x(), wanted.x(), std::max(half.x(), 1 - half.x())),
                         qBound(half.y(), wanted.y(), 1 - half.y()));
    guide_ = QRectF(centre - half, centre + half);
    onGuide(*guide_);
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    pressed_ = toWidget().inverted().map(event->position());
    if (guide_) {
        const auto offset = pressed_ - guide_->center();
        resizing_ = std::abs(offset.x()) > 0.35 * guide_->width() && std::abs(offset.y()) > 0.35 * guide_->height();
    } else if (onPick && frame().contains(event->position())) {
        onPick(cross_ = pressed_);
    }
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    if (!guide_) return;
    const auto now = toWidget().inverted().map(event->position());
    const auto reach = [&](const QPointF& point) { return QLineF(guide_->center(), point).length() + 0.01; };
    changeGuide(resizing_ ? QPointF() : now - pressed_, resizing_ ? reach(now) / reach(pressed_) : 1);
    pressed_ = now;
}

void PictureView::keyPressEvent(QKeyEvent* event) {
    constexpr double kStep = 0.015;
    const auto towards = [&](int more, int less) {
        return (event->key() == more ? kStep : 0) - (event->key() == less ? kStep : 0);
    };
    const QPointF shift(towards(Qt::Key_Right, Qt::Key_Left) * (mirrored_ ? -1 : 1), towards(Qt::Key_Down, Qt::Key_Up));
    const double growth = 3 * towards(Qt::Key_Plus, Qt::Key_Minus);
    if (guide_ && (!shift.isNull() || growth != 0)) {
        changeGuide(shift, 1 + growth);
    } else if (onPick && event->key() == Qt::Key_Space) {
        onPick(cross_);
    } else if (onPick && !shift.isNull()) {
        cross_ = {std::clamp(cross_.x() + shift.x(), 0.0, 1.0), std::clamp(cross_.y() + shift.y(), 0.0, 1.0)};
        update();
    } else {
        event->ignore();
    }
}

}  // namespace cubelens::gui
