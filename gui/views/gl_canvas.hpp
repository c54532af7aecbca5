#pragma once

#include "gui/views/cube_model.hpp"

class QWidget;

namespace cubelens::gui {

/// A widget that draws the model with OpenGL, or null where there is none. Both arguments must outlive it.
QWidget* glCanvas(const CubeModel& model, const StickerStyle& style);

}  // namespace cubelens::gui
