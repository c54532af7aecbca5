#include "solver/tables/catalogue.hpp"

#include <algorithm>

#include "data/store/places.hpp"
#include "solver/tables/cache.hpp"
#include "solver/tables/optimal_tables.hpp"
#include "solver/tables/phase_one_tables.hpp"
#include "solver/tables/phase_two_tables.hpp"

namespace cubelens {
namespace fs = std::filesystem;
namespace {

template <class Table>
constexpr LargeTable largeTable(std::string_view method, std::size_t otherBytes) {
    return {method, Table::kName.name,
            static_cast<int>(((sizeof(Table) + sizeof(PhaseTwoTables) + otherBytes) >> 20) + 1),
            [](const ProgressReport& progress) { storedTable<Table>(progress); }};
}

}  // namespace

constexpr LargeTable kLargeForFast = largeTable<LargePhaseOneTable>("fast", 0);
constexpr LargeTable kLargeForOptimal = largeTable<LargeOptimalTable>("optimal", sizeof(PhaseOneTable));

bool LargeTable::isStored() const {
    return std::ranges::count(storedTables(), name, &StoredTable::name) > 0;
}

bool LargeTable::isWanted(std::optional<int> limit) const {
    if (limit) return *limit >= megabytes;
    static const auto kAtFirst = storedTables();
    return std::ranges::count(kAtFirst, name, &StoredTable::name) > 0;
}

std::vector<StoredTable> storedTables() {
    std::vector<StoredTable> tables;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(store::cacheFolder(), ignored)) {
        if (entry.path().extension() == ".table") tables.push_back({entry.path().stem(), entry.file_size(ignored)});
    }
    std::ranges::sort(tables, {}, &StoredTable::name);
    return tables;
}

bool isIntact(const StoredTable& table) {
    return checksumHolds(store::cacheFolder() / (table.name + ".table"));
}

void distrustTables() {
    std::error_code ignored;
    for (const auto& table : storedTables()) fs::remove(store::cacheFolder() / (table.name + ".checked"), ignored);
}

std::uintmax_t clearTables() {
    std::uintmax_t freed = 0;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(store::cacheFolder(), error)) {
        const auto kind = entry.path().extension();
        const auto bytes = entry.file_size(error);
        if ((kind == ".table" || kind == ".checked" || kind == ".partial") && fs::remove(entry, error)) freed += bytes;
    }
    return freed;
}

}  // namespace cubelens
