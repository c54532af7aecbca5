#include "platform/media/photo.hpp"

#include <fmt/format.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "platform/media/colour_space.hpp"
#include "platform/media/converter.hpp"
#include "platform/media/heic.hpp"
#include "platform/media/photo_format.hpp"
#include "platform/media/strict_decoder.hpp"
#include "platform/store/files.hpp"

namespace cubelens {
namespace {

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

Result<DecodedPhoto> decodeWithOpenCv(std::string_view bytes, PhotoFormat format, const std::string& source,
                                      std::int64_t mostPixels) {
    const auto header = readHeader(bytes, format);
    if (header.size.empty()) return damagedPhoto(source);
    if (auto fits = checkPictureSize(header.size, source, mostPixels); !fits) return fail(fits.error());
    // OpenCV gives up at the end of the bytes, unless it has met the end marker.
    std::string mended;
    if (header.lacksEnd) {
        if (StrictDecoder(AV_CODEC_ID_MJPEG).decode(bytes) == nullptr) return damagedPhoto(source);
        bytes = mended = std::string(bytes) + "\xFF\xD9";
    }
    DecodedPhoto decoded{{}, std::max(header.size.width, header.size.height), header.colourProfile};
    try {
        decoded.picture = cv::imdecode(
            cv::_InputArray(reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<int>(bytes.size())),
            readingMode(format, decoded.longestSide) | cv::IMREAD_IGNORE_ORIENTATION);
    } catch (const cv::Exception& error) {
        if (error.code == cv::Error::StsNoMem) throw std::bad_alloc();
        return damagedPhoto(source);
    }
    if (decoded.picture.empty()) return damagedPhoto(source);
    turnUpright(decoded.picture, header.orientation);
    return decoded;
}

/// OpenCV refuses the 16-bit ones that have a header of version 4 or 5.
Result<DecodedPhoto> decodeBmp(std::string_view bytes, const std::string& source, std::int64_t mostPixels) {
    StrictDecoder decoder(AV_CODEC_ID_BMP, mostPixels);
    auto* const picture = decoder.decode(bytes);
    const auto frame = picture != nullptr ? Converter().convert(*picture) : std::nullopt;
    if (!frame) return damagedPhoto(source);
    return DecodedPhoto{frame->picture, std::max(picture->width, picture->height)};
}

}  // namespace

tl::unexpected<Error> damagedPhoto(const std::string& source) {
    return fail(ErrorCode::UnreadableFile,
                say("{} is damaged or cut short. Copy it again, or take the photo again.", source));
}

Result<void> checkPictureSize(const cv::Size& size, const std::string& source, std::int64_t mostPixels) {
    if (std::int64_t{size.width} * size.height <= mostPixels) return {};
    return fail(ErrorCode::TooLarge, say("{} has {} × {} pixels, and the limit is {} million. Make it smaller.", source,
                                         size.width, size.height, mostPixels / 1'000'000));
}

Frame reducedFrame(cv::Mat3b picture, int longestSide, const std::string& source) {
    if (const double excess = 1.0 * std::max(picture.cols, picture.rows) / kLongestFrameSide; excess > 1) {
        const cv::Size reduced(std::max(1, cvRound(picture.cols / excess)),
                               std::max(1, cvRound(picture.rows / excess)));
        cv::resize(picture, picture, reduced, 0, 0, cv::INTER_AREA);
    }
    const auto scale = static_cast<float>(longestSide) / static_cast<float>(std::max(picture.cols, picture.rows));
    return {picture, source, std::nullopt, scale};
}

Result<Frame> loadPhoto(const std::filesystem::path& file) {
    return store::readFile(file, kLargestPhotoFile).and_then([&](const auto& bytes) {
        return decodePhoto(bytes, file.string());
    });
}

Result<void> checkNotArchive(std::string_view bytes, const std::string& source) {
    if (!bytes.starts_with("PK\3\4")) return {};
    return fail(ErrorCode::UnreadableFile,
                say("{} is a zip file. Unpack it, and open the photos that it holds.", source));
}

Result<Frame> decodePhoto(std::string_view bytes, const std::string& source, std::int64_t mostPixels) {
    const auto format = photoFormat(bytes);
    if (bytes.empty()) return fail(ErrorCode::UnreadableFile, say("{} is empty. Copy it again.", source));
    if (const auto plain = checkNotArchive(bytes, source); !plain) return fail(plain.error());
    if (!format)
        return fail(ErrorCode::UnreadableFile, say("{} is not a photo. Use JPEG, PNG, WebP, BMP or HEIC.", source));
    auto decoded = format == PhotoFormat::Heic  ? decodeHeic(bytes, source, mostPixels)
                   : format == PhotoFormat::Bmp ? decodeBmp(bytes, source, mostPixels)
                                                : decodeWithOpenCv(bytes, *format, source, mostPixels);
    if (!decoded) return fail(decoded.error());

    auto frame = reducedFrame(decoded->picture, decoded->longestSide, source);
    convertToSrgb(frame.picture, decoded->colourProfile);
    return frame;
}

Result<void> savePicture(const std::filesystem::path& file, const cv::Mat3b& picture) {
    std::vector<std::uint8_t> bytes;
    cv::imencode(file.extension().string(), picture, bytes);
    return store::writeAtomically(file, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace cubelens
