#pragma once

#include "workflow/scan_session.hpp"

namespace cubelens::cli {

/// Shows the session a camera's frames, metering on the cube, until `seconds` have passed, Ctrl-C is pressed, or
/// `onFrame` gives false. With no number, the first camera that works is taken.
Result<void> watchCamera(std::optional<int> number, int seconds, ScanSession& session,
                         const std::function<bool(const Frame&, const ScanSession::Look&)>& onFrame);

}  // namespace cubelens::cli
