#include "scanner/source/photo.hpp"

#include <fmt/core.h>
#include <libheif/heif_cxx.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "data/store/files.hpp"
#include "scanner/source/colour_space.hpp"
#include "scanner/source/photo_format.hpp"

namespace cubelens {
namespace {

constexpr std::uintmax_t kLargestPhotoFile = 400U << 20;

/// A picture, which the decoder may have reduced, and the longer side of the original.
struct Decoded {
    cv::Mat3b picture;
    int longestSide;
    std::string colourProfile;
};

tl::unexpected<Error> damaged(const std::string& source) {
    return fail(ErrorCode::UnreadableFile,
                say("{} is damaged or cut short. Copy it again, or take the photo again.", source));
}

Result<void> checkSize(const cv::Size& size, const std::string& source, std::int64_t mostPixels) {
    if (std::int64_t{size.width} * size.height <= mostPixels) return {};
    return fail(ErrorCode::TooLarge, say("{} has {} × {} pixels, and the limit is {} million. Make it smaller.", source,
                                         size.width, size.height, mostPixels / 1'000'000));
}

Result<Decoded> decodeHeic(std::string_view bytes, const std::string& source, std::int64_t mostPixels) {
    try {
        heif::Context context;
        context.read_from_memory_without_copy(bytes.data(), bytes.size());
        auto handle = context.get_primary_image_handle();
        if (auto fits = checkSize({handle.get_width(), handle.get_height()}, source, mostPixels); !fits)
            return fail(fits.error());
        auto image = handle.decode_image(heif_colorspace_RGB, heif_chroma_interleaved_RGB);
        int stride = 0;
        auto* const pixels = image.get_plane(heif_channel_interleaved, &stride);
        const cv::Mat rgb(image.get_height(heif_channel_interleaved), image.get_width(heif_channel_interleaved),
                          CV_8UC3, pixels, stride);
        Decoded decoded{{}, std::max(rgb.cols, rgb.rows)};
        cv::cvtColor(rgb, decoded.picture, cv::COLOR_RGB2BGR);
        const auto* const raw = handle.get_raw_image_handle();
        decoded.colourProfile.resize(heif_image_handle_get_raw_color_profile_size(raw));
        if (!decoded.colourProfile.empty()) heif_image_handle_get_raw_color_profile(raw, decoded.colourProfile.data());
        return decoded;
    } catch (const heif::Error&) {
        return damaged(source);
    }
}

/// JPEG can skip most of its work when a fraction of the size is wanted.
int readingMode(PhotoFormat format, int longestSide) {
    constexpr int kEnough = 1000;
    if (format != PhotoFormat::Jpeg || longestSide < 2 * kEnough) return cv::IMREAD_COLOR;
    if (longestSide < 4 * kEnough) return cv::IMREAD_REDUCED_COLOR_2;
    return longestSide < 8 * kEnough ? cv::IMREAD_REDUCED_COLOR_4 : cv::IMREAD_REDUCED_COLOR_8;
}

void turnUpright(cv::Mat3b& picture, int exifOrientation) {
    if (exifOrientation >= 5) picture = picture.t();
    constexpr std::array kFlips{1, -1, 0};
    if (const int flip = (exifOrientation - 1) % 4; flip > 0) cv::flip(picture, picture, kFlips[flip - 1]);
}

Result<Decoded> decodeWithOpenCv(std::string_view bytes, PhotoFormat format, const std::string& source,
                                 std::int64_t mostPixels) {
    const auto size = claimedSize(bytes, format);
    if (!size) return damaged(source);
    if (auto fits = checkSize(*size, source, mostPixels); !fits) return fail(fits.error());
    if (format == PhotoFormat::Jpeg && !isWholeJpeg(bytes)) return damaged(source);
    Decoded decoded{{}, std::max(size->width, size->height), colourProfile(bytes, format)};
    const int ownRotation = format == PhotoFormat::WebP ? cv::IMREAD_IGNORE_ORIENTATION : 0;
    try {
        decoded.picture = cv::imdecode(
            cv::_InputArray(reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<int>(bytes.size())),
            readingMode(format, decoded.longestSide) | ownRotation);
    } catch (const cv::Exception& error) {
        if (error.code == cv::Error::StsNoMem) throw std::bad_alloc();
        return damaged(source);
    }
    if (decoded.picture.empty()) return damaged(source);
    if (format == PhotoFormat::WebP) turnUpright(decoded.picture, webpOrientation(bytes));
    return decoded;
}

}  // namespace

Result<Frame> loadPhoto(const std::filesystem::path& file) {
    return store::readFile(file, kLargestPhotoFile).and_then([&](const auto& bytes) {
        return decodePhoto(bytes, file.string());
    });
}

Result<Frame> decodePhoto(std::string_view bytes, const std::string& source, std::int64_t mostPixels) {
    const auto format = photoFormat(bytes);
    if (bytes.empty()) return fail(ErrorCode::UnreadableFile, say("{} is empty. Copy it again.", source));
    if (!format)
        return fail(ErrorCode::UnreadableFile, say("{} is not a photo. Use JPEG, PNG, WebP, BMP or HEIC.", source));
    auto decoded = format == PhotoFormat::Heic ? decodeHeic(bytes, source, mostPixels)
                                               : decodeWithOpenCv(bytes, *format, source, mostPixels);
    if (!decoded) return fail(decoded.error());

    auto picture = decoded->picture;
    if (const double excess = 1.0 * std::max(picture.cols, picture.rows) / kLongestFrameSide; excess > 1) {
        const cv::Size reduced(std::max(1, cvRound(picture.cols / excess)),
                               std::max(1, cvRound(picture.rows / excess)));
        cv::resize(picture, picture, reduced, 0, 0, cv::INTER_AREA);
    }
    convertToSrgb(picture, decoded->colourProfile);
    const auto scale =
        static_cast<float>(decoded->longestSide) / static_cast<float>(std::max(picture.cols, picture.rows));
    return Frame{picture, source, std::nullopt, scale};
}

Result<void> savePicture(const std::filesystem::path& file, const cv::Mat3b& picture) {
    std::vector<std::uint8_t> bytes;
    cv::imencode(file.extension().string(), picture, bytes);
    return store::writeAtomically(file, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace cubelens
