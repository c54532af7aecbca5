#pragma once

#include <atomic>
#include <memory>
#include <stop_token>
#include <vector>

#include "data/error.hpp"
#include "data/query.hpp"

namespace cubelens::web {

struct Request {
    std::string method, path;
    Fields query;
    Fields headers;  ///< By their names in lower case.
    std::string body;
    /// Raised when the request has had its time, or its client has gone.
    std::stop_token stop;
    /// Once this is set, only a client that hangs up raises `stop`, and the time limit does not.
    std::shared_ptr<std::atomic<bool>> unhurried = std::make_shared<std::atomic<bool>>();
    /// It shares the cores with more requests than there are workers, so its time buys less than usual.
    bool crowded = false;

    std::string header(const std::string& name) const;
};

struct Response {
    int status = 200;
    std::string type, body;
    Fields headers;
};

Response jsonResponse(const Json& json, int status = 200);
/// The command line's error object. Unless given, the status follows from the code.
Response errorResponse(const Error& error, int status = 0);
int statusOf(const Error& error);

}  // namespace cubelens::web
