#pragma once

#include "workflow/logbook.hpp"

namespace cubelens {

/// The timer's times, which are a file each in the data folder.
std::map<std::string, Result<Timing>> readTimes();
Result<void> writeTimes(const Logbook::Orders& orders);

}  // namespace cubelens
