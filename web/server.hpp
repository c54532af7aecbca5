#pragma once

#include <functional>
#include <optional>

#include "web/message.hpp"

namespace cubelens::web {

struct Site {
    /// Sees a request before its body is read, and may answer it. It must be quick.
    std::function<std::optional<Response>(const Request&)> screen;
    std::function<std::size_t(const Request&)> bodyLimit;
    /// Runs on a pool of threads.
    std::function<Response(const Request&)> answer;
    /// Hears the port, once connections are taken.
    std::function<void(int)> onListening;
};

/// Serves HTTP until SIGINT or SIGTERM. Port 0 takes any that is free.
Result<void> serve(const std::string& address, int port, const Site& site);

}  // namespace cubelens::web
