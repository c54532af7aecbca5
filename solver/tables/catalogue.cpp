#include "solver/tables/catalogue.hpp"

#include <algorithm>

#include "data/store/places.hpp"
#include "solver/tables/cache.hpp"

namespace cubelens {
namespace fs = std::filesystem;
namespace {

constexpr TableIdentity kLargeIdentity{"optimal-large", 1, sizeof(LargeAxisTables), true};

}  // namespace

const LargeAxisTables& largeAxisTables(const std::function<void(double)>& progress) {
    static const auto kMemory = loadTable(store::cacheFolder(), kLargeIdentity, [&](void* memory) {
        static_cast<LargeAxisTables*>(memory)->build(progress);
    });
    return *static_cast<const LargeAxisTables*>(kMemory.get());
}

bool hasLargeAxisTables() {
    return std::ranges::count(storedTables(), kLargeIdentity.name, &StoredTable::name) > 0;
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
