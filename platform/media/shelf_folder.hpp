#pragma once

#include "platform/media/work_text.hpp"

/// The shelf as files in the user's data folder.
namespace cubelens {

/// With the single files in which earlier releases kept the work.
std::vector<Record> readShelf();
Result<void> writeShelf(const Save& save);

}  // namespace cubelens
