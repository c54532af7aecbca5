#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/store/places.hpp"
#include "solver/tables/cache.hpp"

namespace cubelens {

/// From the user's cache, built there on first use, and kept for the life of the process.
template <class Table>
const Table& storedTable(const ProgressReport& progress = [](double) {}) {
    static const auto kMemory = loadTable(store::cacheFolder(), Table::kName, sizeof(Table),
                                          [&](void* memory) { static_cast<Table*>(memory)->build(progress); });
    return *static_cast<const Table*>(kMemory.get());
}

/// A table that is built only on request, and used from then on.
struct LargeTable {
    std::string_view method, name;
    int megabytes;  ///< With the method's other tables.
    void (*prepare)(const ProgressReport&);

    bool isStored() const;
    /// With no limit on memory, it is used if it was stored when this process first asked.
    bool isWanted(std::optional<int> limit) const;
};

extern const LargeTable kLargeForFast, kLargeForOptimal;

struct StoredTable {
    std::string name;
    std::uintmax_t bytes;
};

/// The tables in the user's cache, by name.
std::vector<StoredTable> storedTables();
/// Whether a stored table's checksum holds.
bool isIntact(const StoredTable& table);
/// Has every table's checksum verified when it is next opened.
void distrustTables();

/// Deletes the stored tables, and gives the bytes freed.
std::uintmax_t clearTables();

}  // namespace cubelens
