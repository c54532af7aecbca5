#include "platform/media/scan_file.hpp"

#include <nlohmann/json.hpp>
#include <opencv2/imgcodecs.hpp>

extern "C" {
#include <libavutil/base64.h>
}

#include "data/text.hpp"
#include "data/versions.hpp"
#include "platform/media/photo_format.hpp"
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

std::string encoded(const cv::Mat3b& crop) {
    std::vector<std::uint8_t> png;
    cv::imencode(".png", crop, png);
    std::string text(AV_BASE64_SIZE(png.size()), '\0');
    av_base64_encode(text.data(), static_cast<int>(text.size()), png.data(), static_cast<int>(png.size()));
    text.pop_back();
    return text;
}

cv::Mat3b decodedCrop(const std::string& text, int side) {
    std::vector<std::uint8_t> png(text.size());
    png.resize(std::max(0, av_base64_decode(png.data(), text.c_str(), static_cast<int>(png.size()))));
    const auto size = readHeader({reinterpret_cast<const char*>(png.data()), png.size()}, PhotoFormat::Png).size;
    cv::Mat3b crop = size == cv::Size(side, side) ? cv::imdecode(png, cv::IMREAD_COLOR) : cv::Mat();
    if (crop.empty()) throw std::invalid_argument("crop");
    return crop;
}

Json toJson(const FaceView& view) {
    Json json{{"source", view.source}, {"size", view.size}, {"quality", view.quality}};
    for (const auto& sample : view.samples) {
        Json entry{{"rgb", sample.rgb.val},
                   {"spread", sample.spread.val},
                   {"point", {sample.point.x, sample.point.y}},
                   {"seen", sample.seen}};
        if (sample.corrected) entry["corrected"] = std::string{letter(*sample.corrected)};
        json["samples"].push_back(entry);
    }
    for (const auto& [run, face, turns] : view.placings) json["placings"].push_back({run, index(face), turns});
    if (!view.crop.empty()) json["crop"] = encoded(view.crop);
    return json;
}

/// Converted directly, a number that is too large would wrap round.
int countOf(const Json& json) {
    constexpr int kLargest = 1 << 24;
    const auto number = json.get<double>();
    if (number < 0 || number > kLargest) throw std::invalid_argument("count");
    return static_cast<int>(number);
}

FaceView viewOf(const Json& json) {
    FaceView view{json.at("source").get<std::string>(), countOf(json.at("size")), {}, json.at("quality").get<float>()};
    for (const auto& entry : json.at("samples")) {
        const auto point = entry.at("point").get<std::array<float, 2>>();
        auto& sample =
            view.samples.emplace_back(Sample{Rgb(entry.at("rgb").get<std::array<float, 3>>().data()),
                                             cv::Matx33f(entry.at("spread").get<std::array<float, 9>>().data()),
                                             {point[0], point[1]},
                                             entry.at("seen").get<bool>()});
        if (!cv::checkRange(sample.rgb, true, nullptr, 0, 1.01) ||
            !cv::checkRange(sample.spread, true, nullptr, -1, 1.01)) {
            throw std::invalid_argument("sample");
        }
        if (!entry.contains("corrected")) continue;
        sample.corrected = colourOfLetter(entry["corrected"].get<std::string>().at(0));
        if (!sample.corrected) throw std::invalid_argument("colour");
    }
    if (view.size < Puzzle::kSmallest || view.size > Puzzle::kLargestSolved ||
        std::ssize(view.samples) != view.size * view.size)
        throw std::invalid_argument("size");
    for (const auto& placing : json.value("placings", Json::array())) {
        view.placings.push_back(
            {countOf(placing.at(0)), kFaces.at(countOf(placing.at(1))), countOf(placing.at(2)) % 4});
    }
    if (json.contains("crop")) view.crop = decodedCrop(json["crop"].get<std::string>(), view.size * kCropPixelsPerCell);
    return view;
}

cv::Mat3b contactSheet(const std::vector<FaceView>& views) {
    constexpr int kStep = 3 * kCropPixelsPerCell + 16;
    cv::Mat3b sheet(2 * kStep + 16, 3 * kStep + 16, cv::Vec3b::all(24));
    for (int k = 0; k < std::min<int>(kFaceCount, static_cast<int>(views.size())); ++k) {
        const auto& crop = views[k].crop;
        if (!crop.empty()) crop.copyTo(sheet(cv::Rect({16 + k % 3 * kStep, 16 + k / 3 * kStep}, crop.size())));
    }
    return sheet;
}

}  // namespace

Result<void> checkNotNewer(const std::filesystem::path& file) {
    return checkNotNewer(file, kVersionKey, kVersion);
}

Result<void> saveScan(const std::filesystem::path& file, const SavedScan& scan) {
    if (auto replaceable = checkNotNewer(file); !replaceable) return replaceable;
    Json json{{kVersionKey, kVersion}, {"views", Json::array()}};
    for (const auto& view : scan.views) json["views"].push_back(toJson(view));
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
