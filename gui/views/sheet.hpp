#pragma once

#include "gui/look/theme.hpp"
#include "workflow/sheet.hpp"

class QWidget;

namespace cubelens::gui {

/// As a PDF on A4. Stickers bear their letters, so that it can be printed in black and white.
Result<void> saveSheet(const Sheet& sheet, StickerStyle style, const QString& file);
/// Empty if the user thinks better of it.
QString askWhereToPrint(QWidget* parent, const QString& name);

}  // namespace cubelens::gui
