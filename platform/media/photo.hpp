#pragma once

#include <filesystem>

#include "platform/media/source.hpp"

namespace cubelens {

/// Reads a JPEG, PNG, WebP, BMP or HEIC file, turned as its rotation tag says, and in sRGB.
Result<Frame> loadPhoto(const std::filesystem::path& file);
/// The same, from memory. `source` names it in messages.
Result<Frame> decodePhoto(std::string_view bytes, const std::string& source, std::int64_t mostPixels = kMostPixels);

/// Fails where a file that begins with these bytes is a zip.
Result<void> checkNotArchive(std::string_view bytes, const std::string& source);

/// What the decoders share.
constexpr std::uintmax_t kLargestPhotoFile = 400U << 20;
/// A picture, which the decoder may have reduced, and the longer side of the original.
struct DecodedPhoto {
    cv::Mat3b picture;
    int longestSide;
    std::string colourProfile;
};
tl::unexpected<Error> damagedPhoto(const std::string& source);
Result<void> checkPictureSize(const cv::Size& size, const std::string& source, std::int64_t mostPixels = kMostPixels);
/// A frame of at most `kLongestFrameSide`, from a picture whose original had this longer side.
Frame reducedFrame(cv::Mat3b picture, int longestSide, const std::string& source);

/// Writes a picture in the format that the file's extension names.
Result<void> savePicture(const std::filesystem::path& file, const cv::Mat3b& picture);

}  // namespace cubelens
