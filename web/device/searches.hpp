#pragma once

#include "web/api.hpp"

namespace cubelens::web::device {

/// As `api::answer`, but a search cannot be stopped or share its thread here. So the event "moves" gives a `search`,
/// which the route "search" makes in a second worker, and the route "report" takes what that says.
Json answer(api::Call& call);

}  // namespace cubelens::web::device
