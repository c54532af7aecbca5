#include "solver/tables/cache.hpp"

#include <cstring>
#include <new>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xxhash.h>

#include "data/store/files.hpp"

namespace cubelens {
namespace fs = std::filesystem;
namespace {

/// Follows the table in its file, so that the table itself starts on a page.
struct Trailer {
    std::uint64_t version;
    std::uint64_t checksum;
};

std::shared_ptr<char> mapMemory(std::size_t bytes, int protection, int flags, int descriptor) {
    void* memory = ::mmap(nullptr, bytes, protection, flags, descriptor, 0);
    if (memory == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
    // Most reads would otherwise miss the page tables' cache too. Newer file systems grant this for files as well.
    ::madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return {static_cast<char*>(memory), [bytes](char* start) { ::munmap(start, bytes); }};
}

std::shared_ptr<char> mapFile(const fs::path& file, std::size_t bytes) {
    const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return nullptr;
    auto memory = mapMemory(bytes, PROT_READ, MAP_SHARED, descriptor);
    ::close(descriptor);
    return memory;
}

Trailer trailerOf(const char* file, std::size_t bytes) {
    Trailer trailer{};
    std::memcpy(&trailer, file + bytes - sizeof trailer, sizeof trailer);
    return trailer;
}

class TableFile {
public:
    TableFile(const fs::path& folder, const TableName& identity, std::size_t bytes)
        : identity_(identity),
          file_(folder / fmt::format("{}.table", identity.name)),
          bytes_(bytes + sizeof(Trailer)) {}

    fs::path sibling(const char* extension) const { return fs::path(file_).replace_extension(extension); }

    std::shared_ptr<char> open() const {
        std::error_code error;
        auto memory = fs::file_size(file_, error) == bytes_ ? mapFile(file_, bytes_) : nullptr;
        if (!memory) return nullptr;
        const auto trailer = trailerOf(memory.get(), bytes_);
        if (trailer.version != identity_.version) return nullptr;
        const bool checked = store::readFile(sibling(".checked"), 256) == stamp();
        if (checked && !identity_.alwaysVerify) return memory;
        if (trailer.checksum != XXH3_64bits(memory.get(), bytes_ - sizeof(Trailer))) return nullptr;
        if (!checked) markChecked();
        return memory;
    }

    /// Of a build that was killed while it wrote. The lock must be held.
    void removeLeftovers() const {
        std::error_code ignored;
        for (const auto& entry : fs::directory_iterator(file_.parent_path(), ignored)) {
            if (entry.path().string().starts_with(file_.string()) && entry.path().extension() == ".partial")
                fs::remove(entry, ignored);
        }
    }

    std::shared_ptr<char> create(const std::function<void(void*)>& build) const {
        auto memory = mapMemory(bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1);
        if (!memory) throw std::bad_alloc();
        build(memory.get());
        const Trailer trailer{identity_.version, XXH3_64bits(memory.get(), bytes_ - sizeof(Trailer))};
        std::memcpy(memory.get() + bytes_ - sizeof(Trailer), &trailer, sizeof trailer);
        if (store::writeAtomically(file_, {memory.get(), bytes_})) markChecked();
        return memory;
    }

private:
    std::string stamp() const {
        std::error_code ignored;
        return fmt::format("{} {}\n", bytes_, fs::last_write_time(file_, ignored).time_since_epoch().count());
    }

    // Without the mark the table is merely checked again.
    void markChecked() const { std::ignore = store::writeAtomically(sibling(".checked"), stamp()); }

    TableName identity_;
    fs::path file_;
    std::size_t bytes_;
};

}  // namespace

bool checksumHolds(const fs::path& file) {
    std::error_code error;
    const auto bytes = fs::file_size(file, error);
    const auto memory = error || bytes < sizeof(Trailer) ? nullptr : mapFile(file, bytes);
    return memory && trailerOf(memory.get(), bytes).checksum == XXH3_64bits(memory.get(), bytes - sizeof(Trailer));
}

std::shared_ptr<const void> loadTable(const fs::path& folder, const TableName& identity, std::size_t bytes,
                                      const std::function<void(void*)>& build) {
    const TableFile file(folder, identity, bytes);
    if (auto table = file.open()) return table;
    const store::FileLock lock(file.sibling(".lock"));
    if (auto builtMeanwhile = file.open()) return builtMeanwhile;
    file.removeLeftovers();
    return file.create(build);
}

}  // namespace cubelens
