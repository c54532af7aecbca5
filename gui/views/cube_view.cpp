#include "gui/views/cube_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <utility>

#include "gui/look/text.hpp"
#include "gui/views/gl_canvas.hpp"

namespace cubelens::gui {

CubeView::CubeView(const StickerStyle& style, Use use) : style_(style) {
    setAccessibleName(ui("The cube in three dimensions"));
    setEnabled(use == Use::Watching);
    if (use == Use::Watching) {
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::OpenHandCursor);
        canvas_ = glCanvas(model_, style_);
    }
    if (canvas_ != nullptr) {
        canvas_->setParent(this);
        canvas_->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    turning_.setStartValue(0.0F);
    turning_.setEndValue(1.0F);
    turning_.setEasingCurve(QEasingCurve::InOutSine);
    connect(&turning_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        model_.turned = value.toFloat();
        redraw();
    });
    connect(&turning_, &QVariantAnimation::finished, this, [this] { std::exchange(done_, {})(); });
}

void CubeView::display(int size, const Net& net, std::optional<Move> arrow) {
    turning_.stop();
    model_.size = size;
    model_.net = net;
    model_.move = arrow;
    model_.turned = 0;
    lightUp({});
}

void CubeView::lightUp(Spotlight spotlight) {
    model_.spotlight = std::move(spotlight);
    redraw();
}

void CubeView::animate(Move move, int milliseconds, std::function<void()> done) {
    turning_.stop();
    model_.move = move;
    done_ = std::move(done);
    turning_.setDuration(move.quarters == 2 ? milliseconds * 3 / 2 : milliseconds);
    turning_.start();
}

void CubeView::lookFrom(float yaw, float pitch) {
    model_.yaw = yaw;
    model_.pitch = std::clamp(pitch, -85.0F, 85.0F);
    redraw();
}

void CubeView::zoomBy(float factor) {
    model_.zoom = std::clamp(model_.zoom * factor, 0.5F, 1.6F);
    redraw();
}

void CubeView::redraw() {
    (canvas_ != nullptr ? canvas_ : this)->update();
}

void CubeView::paintEvent(QPaintEvent* /*event*/) {
    if (canvas_ != nullptr) return;
    QPainter painter(this);
    model_.paint(painter, rect(), style_);
}

void CubeView::resizeEvent(QResizeEvent* /*event*/) {
    if (canvas_ != nullptr) canvas_->setGeometry(rect());
}

void CubeView::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
    grabbed_ = onDragTurn ? model_.faceletAt(*pressed_, rect()) : std::nullopt;
}

void CubeView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double kDragToTurn = 14;
    constexpr double kDegreesPerPixel = 0.4;
    if (!pressed_) return;
    const auto drag = event->position() - *pressed_;
    if (!grabbed_) {
        lookFrom(static_cast<float>(model_.yaw + drag.x() * kDegreesPerPixel),
                 static_cast<float>(model_.pitch + drag.y() * kDegreesPerPixel));
        pressed_ = event->position();
    } else if (drag.manhattanLength() > kDragToTurn) {
        pressed_.reset();
        onDragTurn(model_.moveOfDrag(*grabbed_, drag, rect()));
    }
}

/// Where the cube is only watched, words such as "the right side" stand beside it, and must stay true.
void CubeView::springBack() {
    if (!onDragTurn) lookFrom(CubeModel().yaw, CubeModel().pitch);
}

void CubeView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    springBack();
}

void CubeView::keyReleaseEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Shift ? springBack() : event->ignore();
}

void CubeView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    model_.zoom = 1;
    lookFrom(CubeModel().yaw, CubeModel().pitch);
}

void CubeView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.001F, static_cast<float>(event->angleDelta().y())));
}

void CubeView::keyPressEvent(QKeyEvent* event) {
    constexpr float kStep = 12;
    const auto towards = [&](int more, int less) {
        return (event->key() == more ? kStep : 0) - (event->key() == less ? kStep : 0);
    };
    const float across = towards(Qt::Key_Right, Qt::Key_Left);
    const float down = towards(Qt::Key_Down, Qt::Key_Up);
    const float nearer = towards(Qt::Key_Plus, Qt::Key_Minus);
    // Where the cube is only watched, the plain arrows step through the moves.
    const bool arrowsAreFree = onDragTurn || event->modifiers().testFlag(Qt::ShiftModifier);
    if (nearer != 0) {
        zoomBy(1 + nearer / 100);
    } else if (arrowsAreFree && (across != 0 || down != 0)) {
        lookFrom(model_.yaw + across, model_.pitch + down);
    } else {
        event->ignore();
    }
}

}  // namespace cubelens::gui
