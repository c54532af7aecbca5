#include "solver/tables/table_store.hpp"

#include <atomic>
#include <cstring>
#include <new>

namespace cubelens {
namespace {

std::atomic<TableStore*> chosen = nullptr;

}  // namespace

std::shared_ptr<char> TableStore::pages(std::size_t bytes) {
    static constexpr std::align_val_t kPage{4096};
    return {static_cast<char*>(::operator new(bytes, kPage)), [](char* start) { ::operator delete(start, kPage); }};
}

std::shared_ptr<const void> TableStore::load(const TableName& /*table*/, std::size_t bytes, const Build& build) {
    const auto memory = pages(bytes);
    build(std::memset(memory.get(), 0, bytes));
    return memory;
}

TableStore& tableStore() {
    static TableStore inMemory;
    auto* const store = chosen.load();
    return store != nullptr ? *store : inMemory;
}

void setTableStore(TableStore& store) {
    chosen = &store;
}

}  // namespace cubelens
