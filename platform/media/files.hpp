#pragma once

#include <filesystem>
#include <vector>

#include "platform/media/source.hpp"

namespace cubelens {

/// The frames of photos, videos, saved scans and folders of pictures, in the order given. A folder's pictures come in
/// the order of their names, and its hidden files, other files and subfolders are passed over. A file that cannot be
/// read gives an error in its turn, and the rest still follow.
std::unique_ptr<Source> openFiles(const std::vector<std::filesystem::path>& inputs);

/// The extensions of the photos and videos that can be read, in lower case with their dots.
const std::vector<std::string>& pictureExtensions();

}  // namespace cubelens
