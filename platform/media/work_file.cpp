#include "platform/media/work_file.hpp"

#include "platform/store/files.hpp"
#include "platform/store/text_file.hpp"

namespace cubelens {

Result<void> saveWork(const std::filesystem::path& file, const Kept& kept) {
    if (auto replaceable = checkNotNewer(file, kWorkVersionKey, kWorkVersion); !replaceable) return replaceable;
    return store::writeAtomically(file, workText(kept, true) + "\n");
}

Result<Kept> loadWork(const std::filesystem::path& file) {
    constexpr std::uintmax_t kLargestFile = 16 << 20;
    return readText(file, kLargestFile).and_then(parseWork);
}

}  // namespace cubelens
