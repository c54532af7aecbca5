#pragma once

#include <filesystem>
#include <memory>

#include "solver/methods/last_layer.hpp"

namespace cubelens {

/// From a CSV file. An empty path stands for the built-in file of this name.
Result<MoveList> loadMoveList(const std::filesystem::path& file, const std::string& builtInName);
Result<std::shared_ptr<const LastLayer>> loadAlgorithms(const std::filesystem::path& olls,
                                                        const std::filesystem::path& plls);

}  // namespace cubelens
