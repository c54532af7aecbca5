#pragma once

#include "web/access.hpp"
#include "web/server.hpp"

namespace cubelens::web {

/// The page and its API.
Site siteFor(const Access& access);

}  // namespace cubelens::web
