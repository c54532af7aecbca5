#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "data/error.hpp"

namespace cubelens::store {

/// Fails, naming the cause, unless `file` exists, is not a folder and may be read.
Result<void> checkReadable(const std::filesystem::path& file);

/// The bytes of a file of at most `limit` bytes.
Result<std::string> readFile(const std::filesystem::path& file, std::uintmax_t limit);

/// Replaces `file`, creating its folder. After a crash it holds either its old bytes or all of the new ones.
Result<void> writeAtomically(const std::filesystem::path& file, std::string_view bytes);

/// One that is not there is no error.
Result<void> removeFile(const std::filesystem::path& file);

}  // namespace cubelens::store
