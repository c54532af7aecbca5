#pragma once

#include <cstddef>

/// The core as a worker calls it. page/src/workers/core.ts is the other side.
extern "C" {

/// Where the next message is to be written: its JSON, and then the RGBA pixels of the pictures that this lists.
char* cubelensMessage(std::size_t bytes);
/// Takes the length of that JSON, which has a `route`, its `fields` and the `pictures`. Gives the answer's JSON, which
/// is good until the next call.
const char* cubelensAsk(std::size_t jsonBytes);
}
