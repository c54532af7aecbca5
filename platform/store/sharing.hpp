#pragma once

#include <filesystem>
#include <memory>

/// Files that several processes use at once.
namespace cubelens::store {

struct MappedFile {
    std::shared_ptr<const char> bytes;
    std::size_t size = 0;
};

/// For reading. It is empty where the file cannot be mapped.
MappedFile mapFile(const std::filesystem::path& file);

/// For memory that is read at random, where most reads would otherwise miss the page tables' cache too.
void preferHugePages(void* start, std::size_t bytes);

/// Keeps other processes waiting here while the result lives. Where the file cannot be made, it holds no lock.
std::shared_ptr<void> lockFile(const std::filesystem::path& file);

}  // namespace cubelens::store
