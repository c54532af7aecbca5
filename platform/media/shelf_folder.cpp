#include "platform/media/shelf_folder.hpp"

#include "platform/media/scan_file.hpp"
#include "platform/store/files.hpp"
#include "platform/store/places.hpp"
#include "platform/store/text_file.hpp"

namespace cubelens {
namespace {

constexpr const char* kWorkOfOneOne = "work.json";
constexpr const char* kScanOfOneZero = "unfinished.cubescan";

std::filesystem::path recordFile(const std::string& name) {
    const bool isOld = name == kWorkOfOneOne || name == kScanOfOneZero;
    return isOld ? store::dataFolder() / name : store::dataFolder() / "cubes" / (name + ".json");
}

Kept workOfScan(const Frame& frame) {
    Work work;
    work.pictures.take({.saved = frame.saved});
    const auto scan = work.pictures.result(defaultProfile());
    work.scan = std::make_shared<ScanResult>(scan);
    work.start = Draft(scan);
    work.trusted = scan.status == ScanResult::Status::Ok;
    return {work};
}

}  // namespace

std::vector<Record> readShelf() {
    constexpr std::uintmax_t kLargestRecord = 16 << 20;
    std::vector<std::string> names{kScanOfOneZero, kWorkOfOneOne};
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(recordFile("any").parent_path(), ignored)) {
        if (entry.path().extension() == ".json") names.push_back(entry.path().stem().string());
    }
    std::vector<Record> records;
    for (const auto& name : names) {
        const auto file = recordFile(name);
        auto kept = name == kScanOfOneZero ? loadScan(file).map(workOfScan)
                                           : readText(file, kLargestRecord).and_then(parseWork);
        // Another window may have removed it meanwhile.
        if (kept || exists(file, ignored)) records.push_back({name, std::move(kept)});
    }
    return records;
}

Result<void> writeShelf(const Save& save) {
    for (const auto& [name, kept] : save.writes) {
        if (auto written = store::writeAtomically(recordFile(name), workText(*kept, true) + "\n"); !written)
            return written;
    }
    for (const auto& name : save.removes) {
        if (auto removed = store::removeFile(recordFile(name)); !removed) return removed;
    }
    return {};
}

}  // namespace cubelens
