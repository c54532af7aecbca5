#pragma once

#include <string>

namespace cubelens::web {

/// From now on this thread's sentences are in this language, or in English if there is no catalogue of it.
void speak(const std::string& language);

}  // namespace cubelens::web
