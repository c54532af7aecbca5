#include "gui/views/net_view.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include "gui/look/text.hpp"
#include "gui/look/theme.hpp"
#include "workflow/screen.hpp"

namespace cubelens::gui {
namespace {

void paintBadge(QPainter& painter, const QRectF& sticker, const QString& mark, const QColor& colour) {
    const double radius = std::max(5.0, sticker.width() * 0.2);
    const QRectF badge(sticker.topRight() + QPointF(-1.7 * radius, -0.3 * radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(colour);
    painter.drawEllipse(badge);
    auto font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(1.4 * radius));
    painter.setFont(font);
    painter.drawText(badge, Qt::AlignCenter, mark);
}

void paintArrow(QPainter& painter, const QRectF& sticker, int quarters) {
    const QPolygonF arrow{{{0, -4}, {3, 0}, {1.1, 0}, {1.1, 4}, {-1.1, 4}, {-1.1, 0}, {-3, 0}}};
    QTransform place;
    place.translate(sticker.center().x(), sticker.center().y()).rotate(90 * quarters);
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(Qt::black);
    painter.drawPolygon(place.scale(sticker.width() / 10, sticker.width() / 10).map(arrow));
}

}  // namespace

NetView::NetView(const StickerStyle& style, bool editable) : style_(style), editable_(editable) {
    setAccessibleName(ui("The unfolded cube"));
    setMinimumSize(200, 150);
    setFocusPolicy(editable ? Qt::StrongFocus : Qt::NoFocus);
    setEnabled(editable);
}

void NetView::display(int size, const Net& net, const std::vector<int>& doubts, const std::vector<int>& faults) {
    if (size != size_) cursor_ = 0;
    size_ = size;
    net_ = net;
    doubts_ = doubts;
    faults_ = faults;
    moveCursor(cursor_);
}

void NetView::propose(const std::optional<Cube>& repair) {
    repair_ = repair;
    update();
}

void NetView::mark(const Twists& twists) {
    twists_ = twists;
    update();
}

void NetView::moveCursor(int facelet) {
    cursor_ = facelet;
    setAccessibleDescription(qt(describeSticker(net_, size_, facelet, std::ranges::count(doubts_, facelet) > 0)));
    update();
    if (onCursor) onCursor();
}

QPoint NetView::placeOf(int facelet) const {
    const auto face = kNetPlaces[facelet / (size_ * size_)];
    return {face.column * size_ + facelet % size_, face.row * size_ + facelet / size_ % size_};
}

QRectF NetView::boxOf(int facelet) const {
    // The gap is in faces, and the room for their names in pixels.
    const double gap = 0.07;
    const double margin = editable_ ? 24 : 1;
    const double side = std::min(width() / (4 + 3 * gap + 0.1), (height() - 2 * margin) / (3 + 2 * gap));
    const auto origin = QRectF(rect()).center() - QPointF(4 + 3 * gap, 3 + 2 * gap) * side / 2;
    const auto face = kNetPlaces[facelet / (size_ * size_)];
    const double cell = side / size_;
    const auto corner = origin + QPointF(placeOf(facelet)) * cell + QPointF(face.column, face.row) * gap * side;
    return QRectF(corner, QSizeF(cell, cell)).marginsRemoved(QMarginsF(1, 1, 1, 1) * cell * 0.045);
}

std::optional<int> NetView::faceletAt(const QPointF& point) const {
    for (int facelet = 0; facelet < std::ssize(net_); ++facelet) {
        if (boxOf(facelet).contains(point)) return facelet;
    }
    return std::nullopt;
}

void NetView::paintFaceNames(QPainter& painter) const {
    painter.setFont(font());
    painter.setPen(QApplication::palette().placeholderText().color());
    for (const auto face : kFaces) {
        const int first = index(face) * size_ * size_;
        const auto box = boxOf(first).united(boxOf(first + size_ * size_ - 1));
        const auto text = qt(translated(name(face)));
        const QRectF above(box.left(), box.top() - 24, box.width(), 20);
        // The front has neighbours on all sides, so its name points in from the corner.
        if (face == Face::F) {
            painter.drawText(QRectF(box.left() - 208, box.bottom() + 6, 200, 20), Qt::AlignRight, text + " ↗");
        } else {
            painter.drawText(face == Face::D ? above.translated(0, box.height() + 28) : above, Qt::AlignCenter, text);
        }
    }
}

void NetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (editable_) paintFaceNames(painter);
    for (int facelet = 0; facelet < std::ssize(net_); ++facelet)
        paintSticker(painter, boxOf(facelet), net_[facelet], style_);
    for (int facelet = 0; repair_ && facelet < std::ssize(net_); ++facelet) {
        if ((*repair_)[facelet] == net_[facelet]) continue;
        const auto box = boxOf(facelet);
        const QRectF spot(box.center(), box.bottomRight());
        paintSticker(painter, spot, (*repair_)[facelet], style_);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(Qt::black, 2));
        painter.drawRoundedRect(spot, 4, 4);
    }
    for (int face = 0; face < kFaceCount; ++face) {
        if (const auto twist = twists_[face]) paintArrow(painter, boxOf((2 * face + 1) * size_ * size_ / 2), *twist);
    }
    if (editable_) {
        const auto box = boxOf(cursor_).adjusted(-1.5, -1.5, 1.5, 1.5);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QApplication::palette().text(), hasFocus() ? 3.5 : 1.5));
        painter.drawRoundedRect(box, box.width() * 0.19, box.width() * 0.19);
    }
    for (const int facelet : doubts_) paintBadge(painter, boxOf(facelet), "?", QColor(0x6D28D9));
    for (const int facelet : faults_) paintBadge(painter, boxOf(facelet), "!", QColor(0x1B1F2A));
}

void NetView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->globalPosition();
    const auto facelet = faceletAt(event->position());
    if (!facelet) return;
    moveCursor(*facelet);
    if (event->button() == Qt::LeftButton) onActivate(*facelet);
}

void NetView::mouseMoveEvent(QMouseEvent* event) {
    // A mouse that has only trembled paints no second sticker.
    if ((event->globalPosition() - pressedAt_).manhattanLength() < QApplication::startDragDistance()) return;
    const auto facelet = faceletAt(event->position());
    if (!facelet || facelet == cursor_ || !event->buttons().testFlag(Qt::LeftButton)) return;
    moveCursor(*facelet);
    onActivate(*facelet);
}

void NetView::keyPressEvent(QKeyEvent* event) {
    const auto towards = [&](int more, int less) {
        return (event->key() == more ? 1 : 0) - (event->key() == less ? 1 : 0);
    };
    const QPoint step(towards(Qt::Key_Right, Qt::Key_Left), towards(Qt::Key_Down, Qt::Key_Up));
    if (event->key() == Qt::Key_Space) {
        onActivate(cursor_);
        return;
    }
    event->setAccepted(!step.isNull());
    for (int facelet = 0; facelet < std::ssize(net_) && !step.isNull(); ++facelet) {
        if (placeOf(facelet) != placeOf(cursor_) + step) continue;
        moveCursor(facelet);
        break;
    }
}

}  // namespace cubelens::gui
