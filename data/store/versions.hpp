#pragma once

#include <filesystem>

#include "data/error.hpp"

namespace cubelens::store {

/// Fails with this code when the version found in `origin` is higher than ours.
Result<void> checkVersion(double found, int ours, ErrorCode code, std::string_view origin);

/// Fails when `file` is JSON with a higher version under this key, and so must not be replaced.
Result<void> checkNotNewer(const std::filesystem::path& file, const char* key, int version);

}  // namespace cubelens::store
