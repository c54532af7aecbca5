#pragma once

#include <filesystem>

#include "data/error.hpp"

namespace cubelens::store {

Error savedByNewer(ErrorCode code, std::string_view origin);

/// Fails when `file` is JSON with a higher version under this key, and so must not be replaced.
Result<void> checkNotNewer(const std::filesystem::path& file, const char* key, int version);

}  // namespace cubelens::store
