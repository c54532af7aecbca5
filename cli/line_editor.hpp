#pragma once

#include <optional>
#include <string>

namespace cubelens::cli {

/// One line, without the spaces around it; nothing at the end of the input. On a terminal it can be edited, and earlier
/// lines recalled. Otherwise the prompt goes to standard error.
std::optional<std::string> askLine(const std::string& prompt);

}  // namespace cubelens::cli
