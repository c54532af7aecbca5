#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

namespace cubelens {

struct TableIdentity {
    std::string_view name;
    std::uint64_t version;  ///< Raise it whenever the table's layout or meaning changes.
    std::size_t bytes;
    bool alwaysVerify = false;
};

/// Maps a table from its file in `folder`. When the file is missing, stale or damaged, `build` fills zeroed memory
/// and the file is replaced. A folder that cannot be written only costs the time to build again.
///
/// The checksum is verified when the file's size or modification time differs from what was last verified.
std::shared_ptr<const void> loadTable(const std::filesystem::path& folder, const TableIdentity& identity,
                                      const std::function<void(void*)>& build);

/// Whether a table's file holds the bytes that it was written with.
bool checksumHolds(const std::filesystem::path& file);

}  // namespace cubelens
