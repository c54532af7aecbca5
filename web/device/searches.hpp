#pragma once

#include "web/message.hpp"

/// A search cannot be stopped or share its thread, so it is made in a second worker, which can be ended.
namespace cubelens::web::device {

/// Takes the `search` that the request's session is waiting for. Null when there is none.
Json handOverSearch(const Request& request);
/// In the other worker: makes the search that is the body, and gives its outcome.
Response search(const Request& request);
/// Takes the outcome that is the body.
Response takeOutcome(const Request& request);

}  // namespace cubelens::web::device
