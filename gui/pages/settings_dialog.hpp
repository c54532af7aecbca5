#pragma once

#include <functional>

#include "gui/voice/voice.hpp"

class QDialog;
class QWidget;

namespace cubelens::gui {

/// A dialog that changes `settings` as the user goes, and calls `changed` each time.
QDialog* settingsDialog(Settings& settings, const Voice& voice, const std::function<void()>& changed, QWidget* parent);

}  // namespace cubelens::gui
