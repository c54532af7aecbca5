#pragma once

#include <string>
#include <string_view>

#include "data/error.hpp"

namespace cubelens {

bool isLink(std::string_view text);

/// The set-up moves of a Twizzle or alg.cubing.net link, as text. Nothing is fetched.
Result<std::string> setUpOfLink(std::string_view link);

}  // namespace cubelens
