#pragma once

#include <cstddef>

/// The core as a worker calls it: the server's routes, without the server. page/src/workers/core.ts is the other side.
extern "C" {

/// Where the next request's body is to be written.
char* cubelensBody(std::size_t bytes);
/// Takes the JSON of a request's path, query and headers. Gives the status's three digits and then the answer's JSON,
/// which are good until the next call.
const char* cubelensAsk(const char* head);
}
