#pragma once

#include "data/error.hpp"

namespace cubelens {

/// Fails with this code when the version found in `origin` is higher than ours.
inline Result<void> checkVersion(double found, int ours, ErrorCode code, std::string_view origin) {
    if (found <= ours) return {};
    return fail(code, say("{} was saved by a newer Cubelens. Update Cubelens to use it.", origin));
}

}  // namespace cubelens
