#pragma once

#include <filesystem>
#include <vector>

namespace cubelens {

/// Sorts as a file manager does, so that 2.jpg comes before 10.jpg.
void sortByName(std::vector<std::filesystem::path>& files);

}  // namespace cubelens
