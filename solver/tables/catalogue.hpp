#pragma once

#include <optional>

#include "solver/tables/table_store.hpp"

namespace cubelens {

/// From the table store, built on first use, and kept for the life of the process.
template <class Table>
const Table& storedTable(const ProgressReport& progress = [](double) {}) {
    static const auto kMemory = tableStore().load(Table::kName, sizeof(Table),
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

}  // namespace cubelens
