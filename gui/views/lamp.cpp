#include "gui/views/lamp.hpp"

#include "gui/look/controls.hpp"

namespace cubelens::gui {

Lamp::Lamp(const StickerStyle& style, QWidget* parent) : QWidget(parent, Qt::Window) {
    setWindowTitle("Cubelens");
    setRole(this, "lamp");
    setAttribute(Qt::WA_StyledBackground);
    picture_ = new PictureView(style, ui("Camera picture"));
    picture_->setFixedSize(340, 230);
    advice_ = label({}, "headline");
    progress_ = label({}, "title");
    auto* const hint = label(ui("Turn the screen’s brightness up, and hold the cube close to it."));
    for (auto* const text : {advice_, progress_, hint}) text->setAlignment(Qt::AlignCenter);
    auto* const off = button(ui("Switch the lamp off (Esc)"), [this] { close(); }, "primary");
    off->setShortcut(Qt::Key_Escape);
    setLayout(column(
        {row({kStretch, picture_, kStretch}), advice_, progress_, kStretch, hint, row({kStretch, off, kStretch})}));
    layout()->setContentsMargins(20, 12, 20, 28);
}

void Lamp::display(const QImage& picture, const Overlay& overlay, const QString& progress) {
    picture_->display(picture, overlay, true);
    advice_->setText(qt(overlay.advice));
    progress_->setText(progress);
}

}  // namespace cubelens::gui
