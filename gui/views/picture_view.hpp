#pragma once

#include <QImage>
#include <QWidget>
#include <functional>

#include "gui/look/theme.hpp"
#include "workflow/eye.hpp"

namespace cubelens::gui {

/// A deep copy of a BGR picture.
QImage toImage(const cv::Mat3b& picture);

/// A picture, with what the scanner sees in it. Places are fractions of the picture, never mirrored.
class PictureView : public QWidget {
public:
    PictureView(const StickerStyle& style, const QString& name);

    void display(const QImage& picture, const Overlay& overlay = {}, bool mirrored = false);
    const QImage& picture() const { return picture_; }

    /// Lets the user drag this rectangle, or its corners, and move it with the arrow keys and + and -.
    void setGuide(const std::optional<QRectF>& guide);
    std::function<void(QRectF)> onGuide;
    /// A click; or Space, at a cross that the arrow keys move.
    std::function<void(QPointF)> onPick;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF frame() const;
    QTransform toWidget() const;
    QPointF place(const cv::Point2f& point) const;
    void paintFace(QPainter& painter, const Glimpse::Outline& side) const;
    void paintArrows(QPainter& painter) const;
    void changeGuide(const QPointF& shift, double factor);

    const StickerStyle& style_;
    QImage picture_;
    Overlay overlay_;
    bool mirrored_ = false;
    std::optional<QRectF> guide_;
    QPointF pressed_, cross_{0.5, 0.5};
    bool resizing_ = false;
};

}  // namespace cubelens::gui
