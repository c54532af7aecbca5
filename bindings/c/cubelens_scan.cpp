#include "bindings/c/cubelens_scan.h"

#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "bindings/c/boundary.hpp"
#include "platform/media/files.hpp"
#include "platform/store/profiles.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "workflow/scan_session.hpp"

using namespace cubelens;
using namespace cubelens::boundary;

struct cubelens_scanner {
    std::unique_ptr<ScanSession> session;
    int pictures = 0;
};

namespace {

Result<cv::Mat3b> inBgr(const cubelens_picture& picture) {
    constexpr std::int64_t kMostPixels = 65'000'000;
    constexpr std::array kConversions{cv::COLOR_RGB2BGR, cv::COLOR_BGRA2BGR, cv::COLOR_RGBA2BGR};
    const auto order = static_cast<std::size_t>(picture.order);
    const int channels = order >= CUBELENS_BGRA ? 4 : 3;
    const bool rowsFit = picture.stride == 0 || picture.stride >= std::size_t{1} * picture.width * channels;
    if (picture.pixels == nullptr || picture.width < 1 || picture.height < 1 || order > CUBELENS_RGBA || !rowsFit)
        return fail(ErrorCode::BadUsage,
                    "The picture has no pixels, an unknown order, or a stride shorter than a row.");
    if (std::int64_t{picture.width} * picture.height > kMostPixels)
        return fail(ErrorCode::TooLarge, "The picture has over 65 million pixels. Make it smaller.");
    const cv::Mat given(picture.height, picture.width, CV_8UC(channels), const_cast<unsigned char*>(picture.pixels),
                        picture.stride);
    if (order == CUBELENS_BGR) return cv::Mat3b(given);
    cv::Mat3b converted;
    cv::cvtColor(given, converted, kConversions[order - 1]);
    return converted;
}

}  // namespace

cubelens_status cubelens_scanner_new(const char* profile, int size, cubelens_mirroring mirroring,
                                     cubelens_scanner** scanner, char** message) {
    return making(scanner, {}, message, [&]() -> Result<cubelens_scanner> {
        if (size != 0 && (size < Puzzle::kSmallest || size > Puzzle::kLargestRead))
            return fail(ErrorCode::BadUsage, fmt::format("There is no size {}. Use 2 to 9, or leave it open.", size));
        return loadProfile(profile != nullptr ? profile : "default").map([&](const Profile& colours) {
            WorkflowOptions options{colours};
            if (size != 0) options.size = size;
            if (mirroring != CUBELENS_MAYBE_MIRRORED) options.mirrored = mirroring == CUBELENS_MIRRORED;
            return cubelens_scanner{std::make_unique<ScanSession>(options)};
        });
    });
}

void cubelens_scanner_free(cubelens_scanner* scanner) {
    delete scanner;
}

cubelens_status cubelens_scanner_add_file(cubelens_scanner* scanner, const char* path, char** message) {
    return guarded({scanner, path}, message, [&] {
        scanner->session->lookAtAll(*openFiles({path}));
        return Result<void>();
    });
}

cubelens_status cubelens_scanner_add_picture(cubelens_scanner* scanner, const cubelens_picture* picture,
                                             char** message) {
    return guarded({scanner, picture}, message, [&] {
        return inBgr(*picture).map([&](const cv::Mat3b& pixels) {
            const int number = ++scanner->pictures;
            scanner->session->look(
                {pixels, picture->name != nullptr ? picture->name : fmt::format("picture {}", number)});
        });
    });
}

cubelens_status cubelens_scanner_result(cubelens_scanner* scanner, char** json, char** message) {
    if (json != nullptr) *json = nullptr;
    return guarded({scanner, static_cast<const void*>(json)}, message, [&] {
        handOver(toJson(scanner->session->result()).dump(-1, ' ', false, Json::error_handler_t::replace), json);
        return Result<void>();
    });
}
