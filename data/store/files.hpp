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

/// Holds an exclusive lock between processes while it lives. Where the file cannot be made, it holds none.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& file);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    int descriptor_ = -1;
};

}  // namespace cubelens::store
