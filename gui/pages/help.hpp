#pragma once

class QWidget;

namespace cubelens::gui {

void showHelp(QWidget* parent);
void showAbout(QWidget* parent);

}  // namespace cubelens::gui
