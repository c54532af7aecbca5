#pragma once

#include <QLabel>

#include "gui/views/picture_view.hpp"

namespace cubelens::gui {

/// A white screen that lights the cube, with the scan kept small under the camera. Escape closes it.
class Lamp : public QWidget {
public:
    Lamp(const StickerStyle& style, QWidget* parent);

    void display(const QImage& picture, const Overlay& overlay, const QString& progress);

private:
    PictureView* picture_;
    QLabel *advice_, *progress_;
};

}  // namespace cubelens::gui
