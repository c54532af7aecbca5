#pragma once

#include <QByteArray>

#include "gui/look/theme.hpp"
#include "solver/methods/solution.hpp"

namespace cubelens::gui {

/// A one-page PDF with a picture of each move.
QByteArray solutionSheet(const Solution& solution, const StickerStyle& style);

}  // namespace cubelens::gui
