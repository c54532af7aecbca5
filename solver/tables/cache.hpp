#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

namespace cubelens {

struct TableName {
    std::string_view name;
    std::uint64_t version;  ///< Raise it whenever the table's layout or meaning changes.
    bool alwaysVerify = false;
};

/// Hears the share of a long build that is done, from any thread.
using ProgressReport = std::function<void(double)>;

/// Maps a table from its file in `folder`. When the file is missing, stale or damaged, `build` fills zeroed memory
/// and the file is replaced. A folder that cannot be written only costs the time to build again.
///
/// The checksum is verified when the file's size or modification time differs from what was last verified.
std::shared_ptr<const void> loadTable(const std::filesystem::path& folder, const TableName& identity, std::size_t bytes,
                                      const std::function<void(void*)>& build);

/// Whether a table's file holds the bytes that it was written with.
bool checksumHolds(const std::filesystem::path& file);

}  // namespace cubelens
