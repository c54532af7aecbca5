#pragma once

#include <functional>

#include "web/server/site.hpp"

namespace cubelens::web {

/// Serves until SIGINT or SIGTERM. Port 0 takes any that is free, and `onListening` hears which.
Result<void> serve(const std::string& address, int port, const Site& site, const std::function<void(int)>& onListening);

}  // namespace cubelens::web
