#pragma once

#include "web/message.hpp"

namespace cubelens::web {

/// From now on this thread's sentences are in the request's `lang`, or in English if there is no catalogue of it.
void speakAsAsked(const Request& request);

}  // namespace cubelens::web
