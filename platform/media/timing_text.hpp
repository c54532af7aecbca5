#pragma once

#include "data/error.hpp"
#include "solver/review/times.hpp"

namespace cubelens {

/// One of the timer's times, as it is stored.
std::string timingText(const Timing& timing);
/// `origin` names it in an error.
Result<Timing> parseTiming(std::string_view text, const std::string& origin);

}  // namespace cubelens
