#pragma once

#include <QWidget>
#include <functional>

#include "gui/look/theme.hpp"
#include "solver/puzzle/twists.hpp"
#include "workflow/draft.hpp"

namespace cubelens::gui {

/// The unfolded cube. When it is editable, it has a cursor that the mouse and the arrow keys move.
class NetView : public QWidget {
public:
    NetView(const StickerStyle& style, bool editable);

    void display(int size, const Net& net, const std::vector<int>& doubts = {}, const std::vector<int>& faults = {});
    /// Shows a spot of the new colour on each sticker that differs.
    void propose(const std::optional<Cube>& repair);
    /// Draws an arrow on each centre that has a twist.
    void mark(const Twists& twists);
    const std::vector<int>& faults() const { return faults_; }
    const Net& net() const { return net_; }
    int cursorFacelet() const { return cursor_; }
    void moveCursor(int facelet);
    QRectF boxOf(int facelet) const;

    /// A sticker was clicked, dragged over, or pressed with Space.
    std::function<void(int)> onActivate;
    std::function<void()> onCursor;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPoint placeOf(int facelet) const;
    std::optional<int> faceletAt(const QPointF& point) const;
    void paintFaceNames(QPainter& painter) const;

    const StickerStyle& style_;
    bool editable_;
    int size_ = 3;
    Net net_ = Net(54);
    std::vector<int> doubts_, faults_;
    std::optional<Cube> repair_;
    Twists twists_;
    QPointF pressedAt_;
    int cursor_ = 0;
};

}  // namespace cubelens::gui
