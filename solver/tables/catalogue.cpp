#include "solver/tables/catalogue.hpp"

#include "solver/tables/optimal_tables.hpp"
#include "solver/tables/phase_one_tables.hpp"
#include "solver/tables/phase_two_tables.hpp"

namespace cubelens {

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
    return tableStore().has(name);
}

bool LargeTable::isWanted(std::optional<int> limit) const {
    if (limit) return *limit >= megabytes;
    static const bool kForFast = kLargeForFast.isStored();
    static const bool kForOptimal = kLargeForOptimal.isStored();
    return name == kLargeForFast.name ? kForFast : kForOptimal;
}

}  // namespace cubelens
