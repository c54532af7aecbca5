#include "platform/store/table_cache.hpp"

#include <algorithm>
#include <cstring>

#include <fmt/format.h>
#include <xxhash.h>
#ifdef XXHASH_DISPATCHES
#include <xxh_x86dispatch.h>
#endif

#include "platform/store/files.hpp"
#include "platform/store/places.hpp"
#include "platform/store/sharing.hpp"

namespace cubelens {
namespace fs = std::filesystem;
namespace {

/// Follows the table in its file, so that the table itself starts on a page.
struct Trailer {
    std::uint64_t version;
    std::uint64_t checksum;
};

Trailer trailerAfter(const char* table, std::size_t bytes) {
    Trailer trailer{};
    std::memcpy(&trailer, table + bytes, sizeof trailer);
    return trailer;
}

bool checksumHolds(const char* table, std::size_t bytes) {
    return trailerAfter(table, bytes).checksum == XXH3_64bits(table, bytes);
}

}  // namespace

void TableCache::install() {
    static TableCache cache;
    setTableStore(cache);
}

fs::path TableCache::folder() const {
    return folder_.empty() ? store::cacheFolder() : folder_;
}

fs::path TableCache::fileOf(std::string_view name, std::string_view ending) const {
    return folder() / fmt::format("{}{}", name, ending);
}

std::shared_ptr<const char> TableCache::open(const TableName& table, std::size_t bytes) const {
    const auto file = store::mapFile(fileOf(table.name));
    if (file.size != bytes + sizeof(Trailer) || trailerAfter(file.bytes.get(), bytes).version != table.version)
        return nullptr;
    return checksumHolds(file.bytes.get(), bytes) ? file.bytes : nullptr;
}

std::shared_ptr<const void> TableCache::load(const TableName& table, std::size_t bytes, const Build& build) {
    if (auto stored = open(table, bytes)) return stored;
    const auto lock = store::lockFile(fileOf(table.name, ".lock"));
    if (auto builtMeanwhile = open(table, bytes)) return builtMeanwhile;

    const auto file = fileOf(table.name);
    const auto memory = pages(bytes + sizeof(Trailer));
    store::preferHugePages(memory.get(), bytes);
    build(std::memset(memory.get(), 0, bytes));
    const Trailer trailer{table.version, XXH3_64bits(memory.get(), bytes)};
    std::memcpy(memory.get() + bytes, &trailer, sizeof trailer);
    std::ignore = store::writeAtomically(file, {memory.get(), bytes + sizeof trailer});
    return memory;
}

bool TableCache::has(std::string_view name) const {
    std::error_code ignored;
    return fs::exists(fileOf(name), ignored);
}

std::vector<TableCache::Entry> TableCache::entries() const {
    std::vector<Entry> tables;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder(), ignored)) {
        if (entry.path().extension() == ".table")
            tables.push_back({entry.path().stem().string(), entry.file_size(ignored)});
    }
    std::ranges::sort(tables, {}, &Entry::name);
    return tables;
}

bool TableCache::isIntact(std::string_view name) const {
    const auto file = store::mapFile(fileOf(name));
    return file.size >= sizeof(Trailer) && checksumHolds(file.bytes.get(), file.size - sizeof(Trailer));
}

std::uintmax_t TableCache::clear() {
    std::uintmax_t freed = 0;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder(), error)) {
        const auto kind = entry.path().extension();
        const auto bytes = entry.file_size(error);
        // Earlier versions kept a ".checked" beside each table.
        if ((kind == ".table" || kind == ".partial" || kind == ".checked") && fs::remove(entry, error)) freed += bytes;
    }
    return freed;
}

}  // namespace cubelens
