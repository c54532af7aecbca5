#include "platform/store/sharing.hpp"

#include <fstream>

#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>
#include <boost/interprocess/sync/file_lock.hpp>
#include <sys/mman.h>

namespace cubelens::store {
namespace ipc = boost::interprocess;

MappedFile mapFile(const std::filesystem::path& file) {
    try {
        const auto region =
            std::make_shared<ipc::mapped_region>(ipc::file_mapping(file.c_str(), ipc::read_only), ipc::read_only);
        preferHugePages(region->get_address(), region->get_size());
        return {{region, static_cast<const char*>(region->get_address())}, region->get_size()};
    } catch (const ipc::interprocess_exception&) {
        return {};
    }
}

void preferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    ::madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

std::shared_ptr<void> lockFile(const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    std::ofstream(file, std::ios::app).close();
    try {
        auto lock = std::make_shared<ipc::file_lock>(file.c_str());
        lock->lock();
        return lock;
    } catch (const ipc::interprocess_exception&) {
        return nullptr;
    }
}

}  // namespace cubelens::store
