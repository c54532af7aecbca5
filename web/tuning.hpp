#pragma once

#include "web/arguments.hpp"
#include "workflow/state.hpp"

namespace cubelens::web {

/// The state's profile, with the `change` that the arguments name. docs/web.md lists them.
Result<Profile> tuned(const State& state, Arguments& arguments, const Request& request);

}  // namespace cubelens::web
