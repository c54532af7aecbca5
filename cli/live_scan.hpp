#pragma once

#include "workflow/scan_session.hpp"

namespace cubelens::cli {

/// Gives false to stop.
using OnFrame = std::function<bool(const Frame&, const ScanSession::Look&)>;

/// Shows the session a camera's frames until it is stopped, or Ctrl-C is pressed. With no number, the first camera
/// that works is taken.
Result<void> watchCamera(std::optional<int> number, ScanSession& session, const OnFrame& onFrame);
/// The same for a scan, which also ends after so many seconds.
Result<void> scanByCamera(std::optional<int> number, int seconds, ScanSession& session, const OnFrame& onFrame);

constexpr const char* kSeatHelp = "across, if the camera faces you (the default), or behind";
Result<Seat> seatNamed(const std::string& name);

}  // namespace cubelens::cli
