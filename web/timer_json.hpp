#pragma once

#include "workflow/workflow.hpp"

namespace cubelens::web {

/// What the page draws of the timer and of a solve in review, beside their lines and controls.
Json timerFor(const Screen& screen, const Gaze& gaze);

}  // namespace cubelens::web
