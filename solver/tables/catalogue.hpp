#pragma once

#include <string>
#include <vector>

#include "solver/tables/axis_tables.hpp"

namespace cubelens {

constexpr int kLargeTableMegabytes = (sizeof(LargeAxisTables) >> 20) + 1;

/// The large table of the optimal search, built if need be. Its checksum is verified once in each process.
const LargeAxisTables& largeAxisTables(const std::function<void(double)>& progress = {});
bool hasLargeAxisTables();

struct StoredTable {
    std::string name;
    std::uintmax_t bytes;
};

/// The tables in the user's cache, by name.
std::vector<StoredTable> storedTables();
/// Whether a stored table's checksum holds.
bool isIntact(const StoredTable& table);
/// Deletes the stored tables, and gives the bytes freed.
std::uintmax_t clearTables();

}  // namespace cubelens
