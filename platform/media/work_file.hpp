#pragma once

#include <filesystem>

#include "platform/media/work_text.hpp"

namespace cubelens {

/// Work from a newer Cubelens is left as it is.
Result<void> saveWork(const std::filesystem::path& file, const Kept& kept);
Result<Kept> loadWork(const std::filesystem::path& file);

}  // namespace cubelens
