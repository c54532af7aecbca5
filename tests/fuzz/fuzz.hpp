#pragma once

#include <cstdlib>
#include <string_view>

namespace cubelens::fuzz {

/// Each fuzzer defines this.
void parse(std::string_view bytes);

inline void require(bool holds) {
    if (!holds) std::abort();
}

}  // namespace cubelens::fuzz
