#pragma once

#include <QVariantAnimation>
#include <QWidget>
#include <functional>

#include "gui/views/cube_model.hpp"

namespace cubelens::gui {

/// Shows a cube in three dimensions, and animates its turns.
class CubeView : public QWidget {
public:
    enum class Use : std::uint8_t {
        Picture,   ///< Small and still.
        Watching,  ///< Drawn with OpenGL where there is any. It can be orbited and zoomed.
    };

    CubeView(const StickerStyle& style, Use use);

    const CubeModel& model() const { return model_; }
    /// Ends any animation without calling its `done`.
    void display(int size, const Net& net, std::optional<Move> arrow = {});
    void display(const Cube& cube, std::optional<Move> arrow = {}) { display(cube.size(), netOf(cube), arrow); }
    /// Until the next `display`.
    void lightUp(Spotlight spotlight);
    void animate(Move move, int milliseconds, std::function<void()> done);
    bool isTurning() const { return turning_.state() == QAbstractAnimation::Running; }
    void lookFrom(float yaw, float pitch);

    /// When set, dragging a sticker turns its layer.
    std::function<void(Move)> onDragTurn;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw();
    void springBack();
    void zoomBy(float factor);

    const StickerStyle& style_;
    CubeModel model_;
    QWidget* canvas_ = nullptr;
    QVariantAnimation turning_;
    std::function<void()> done_;
    std::optional<QPointF> pressed_;
    std::optional<int> grabbed_;
};

}  // namespace cubelens::gui
