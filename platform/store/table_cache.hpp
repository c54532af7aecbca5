#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "solver/tables/table_store.hpp"

namespace cubelens {

/// Keeps the solver's tables as files in a folder, and maps them. A file that is missing, stale or damaged is built
/// again. A folder that cannot be written only costs the time to do so.
class TableCache : public TableStore {
public:
    struct Entry {
        std::string name;
        std::uintmax_t bytes;
    };

    /// An empty path stands for the user's cache.
    explicit TableCache(std::filesystem::path folder = {}) : folder_(std::move(folder)) {}
    /// Has the solver use the user's cache.
    static void install();

    std::shared_ptr<const void> load(const TableName& table, std::size_t bytes, const Build& build) override;
    bool has(std::string_view name) const override;

    /// By name.
    std::vector<Entry> entries() const;
    /// Whether a table's file holds the bytes that it was written with.
    bool isIntact(std::string_view name) const;
    /// Deletes the tables, and gives the bytes freed.
    std::uintmax_t clear();

private:
    std::filesystem::path folder() const;
    std::filesystem::path fileOf(std::string_view name, std::string_view ending = ".table") const;
    std::shared_ptr<const char> open(const TableName& table, std::size_t bytes) const;

    std::filesystem::path folder_;
};

}  // namespace cubelens
