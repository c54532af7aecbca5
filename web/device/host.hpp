#pragma once

#include <cstddef>

/// What the worker does for the core. host.js passes each call on to the `host` of page/src/workers/core.ts.
extern "C" {

/// False unless that table is kept, in that version and size.
bool hostReadTable(const char* name, const char* version, void* start, std::size_t bytes);
void hostKeepTable(const char* name, const char* version, const void* start, std::size_t bytes);
/// The share of a big cube's tables that is built.
void hostPrepared(double share);
}
