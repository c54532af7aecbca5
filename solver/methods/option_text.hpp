#pragma once

#include "solver/methods/solution.hpp"

namespace cubelens {

/// The options that every front end takes as text, by the names of the terminal's flags.
inline constexpr std::array kTextOptions{"cross", "goal", "centres", "costs", "faces"};

/// Sets one of them. Empty text unsets it.
Result<void> setOption(SolveOptions& options, std::string_view option, const std::string& text);

}  // namespace cubelens
