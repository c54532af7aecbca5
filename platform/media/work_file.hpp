#pragma once

#include <filesystem>

#include "workflow/state.hpp"

namespace cubelens {

/// One line of versioned JSON. The faces' pictures make up most of it.
std::string workText(const Kept& kept, bool withPictures);
Result<Kept> parseWork(std::string_view text);

/// Work from a newer Cubelens is left as it is.
Result<void> saveWork(const std::filesystem::path& file, const Kept& kept);
Result<Kept> loadWork(const std::filesystem::path& file);

}  // namespace cubelens
