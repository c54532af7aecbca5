#include "platform/media/scan_file.hpp"

#include <map>

#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "data/text.hpp"
#include "data/versions.hpp"
#include "platform/media/view_json.hpp"
#include "platform/store/files.hpp"
#include "platform/store/text_file.hpp"
#include "scanner/locate/sampling.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

constexpr const char* kVersionKey = "cubelens_scan";
constexpr int kVersion = 1;
constexpr std::uintmax_t kLargestScanFile = 16 << 20;

cv::Mat3b contactSheet(const std::vector<FaceView>& views) {
    int size = 3;
    for (const auto& view : views) size = std::max(size, view.size);
    const int step = size * kCropPixelsPerCell + 16;
    cv::Mat3b sheet(2 * step + 16, 3 * step + 16, cv::Vec3b::all(24));
    for (int k = 0; k < std::min<int>(kFaceCount, static_cast<int>(views.size())); ++k) {
        const auto& crop = views[k].crop;
        if (!crop.empty()) crop.copyTo(sheet(cv::Rect({16 + k % 3 * step, 16 + k / 3 * step}, crop.size())));
    }
    return sheet;
}

/// A scan is sent to others, who should not learn the sender's folders. Pictures that share a name are numbered.
std::vector<FaceView> withoutFolders(std::vector<FaceView> views) {
    std::map<std::string, std::string> sourceByName;
    for (auto& view : views) {
        const auto source = view.source;
        const auto name = source.substr(source.find_last_of("/\\") + 1);
        view.source = name;
        for (int copy = 2; sourceByName.emplace(view.source, source).first->second != source; ++copy)
            view.source = fmt::format("{} ({})", name, copy);
    }
    return views;
}

}  // namespace

Result<void> checkNotNewer(const std::filesystem::path& file) {
    return checkNotNewer(file, kVersionKey, kVersion);
}

Result<void> saveScan(const std::filesystem::path& file, const SavedScan& scan) {
    if (auto replaceable = checkNotNewer(file); !replaceable) return replaceable;
    Json json{{kVersionKey, kVersion}, {"views", Json::array()}};
    for (const auto& view : withoutFolders(scan.views)) json["views"].push_back(toJson(view));
    if (scan.mirrored) json["mirrored"] = *scan.mirrored;
    if (scan.confirmed) json["confirmed"] = colourLetters(*scan.confirmed);
    return store::writeAtomically(file, json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

bool isScanFile(std::string_view head) {
    return trimmed(asUtf8(std::string(head))).starts_with('{');
}

Result<Frame> loadScan(const std::filesystem::path& file) {
    return readText(file, kLargestScanFile).and_then([&](const auto& text) { return parseScan(text, file.string()); });
}

Result<Frame> parseScan(std::string_view text, const std::string& source) {
    try {
        const auto json = Json::parse(text);
        if (!json.contains(kVersionKey))
            return fail(ErrorCode::UnreadableFile,
                        say("{} is JSON, but not a saved scan. Check that it is the right file.", source));
        const auto known =
            checkVersion(json.at(kVersionKey).get<double>(), kVersion, ErrorCode::UnreadableFile, source);
        if (!known) return fail(known.error());
        auto scan = std::make_shared<SavedScan>();
        for (const auto& view : json.at("views")) scan->views.push_back(viewOf(view));
        if (json.contains("mirrored")) scan->mirrored = json["mirrored"].get<bool>();
        if (json.contains("confirmed"))
            scan->confirmed = parseSolvableCube(json["confirmed"].get<std::string>()).value();
        return Frame{.picture = contactSheet(scan->views), .source = source, .saved = scan};
    } catch (const std::exception&) {
        return fail(ErrorCode::UnreadableFile, say("The saved scan {} is damaged. Scan the cube again.", source));
    }
}

}  // namespace cubelens
