#include "scanner/source/photo_format.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string>

#include <libexif/exif-data.h>
#include <stb_image.h>
#include <webp/decode.h>
#include <webp/demux.h>
#include <zlib.h>

namespace cubelens {
namespace {

using namespace std::string_view_literals;

const std::uint8_t* asBytes(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

int bigEndian16(std::string_view bytes, std::size_t at) {
    return asBytes(bytes)[at] << 8 | asBytes(bytes)[at + 1];
}

/// Where the first marker that satisfies `wanted` starts, stepping over segments and any thumbnails in them.
std::optional<std::size_t> findJpegMarker(std::string_view bytes, bool (*wanted)(int), std::size_t from = 2) {
    for (auto at = bytes.find('\xFF', from); at < bytes.size() && at + 9 <= bytes.size(); at = bytes.find('\xFF', at)) {
        const int marker = asBytes(bytes)[at + 1];
        if (wanted(marker)) return at;
        at += marker == 0xFF ? 1 : 2 + bigEndian16(bytes, at + 2);
    }
    return std::nullopt;
}

std::string webpChunk(std::string_view bytes, const char* name) {
    const WebPData data{asBytes(bytes), bytes.size()};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> demuxer(WebPDemux(&data), WebPDemuxDelete);
    WebPChunkIterator chunk;
    if (!demuxer || WebPDemuxGetChunk(demuxer.get(), name, 1, &chunk) == 0) return {};
    std::string content(reinterpret_cast<const char*>(chunk.chunk.bytes), chunk.chunk.size);
    WebPDemuxReleaseChunkIterator(&chunk);
    return content;
}

/// It may be spread over several segments, which come before the picture.
std::string jpegProfile(std::string_view bytes) {
    constexpr auto kHeading = "ICC_PROFILE\0"sv;
    const auto isWanted = [](int marker) { return marker == 0xE2 || marker == 0xDA; };
    std::string profile;
    for (auto at = findJpegMarker(bytes, isWanted); at && asBytes(bytes)[*at + 1] == 0xE2;) {
        const auto segment = bytes.substr(*at + 4, std::max(2, bigEndian16(bytes, *at + 2)) - 2);
        if (segment.starts_with(kHeading) && segment.size() > kHeading.size() + 2)
            profile += segment.substr(kHeading.size() + 2);
        at = findJpegMarker(bytes, isWanted, *at + 4 + segment.size());
    }
    return profile;
}

std::string pngProfile(std::string_view bytes) {
    constexpr int kLargestProfile = 1 << 20;
    for (std::size_t at = 8; at + 12 <= bytes.size();) {
        const auto length = static_cast<std::size_t>(bigEndian16(bytes, at)) << 16 | bigEndian16(bytes, at + 2);
        const auto chunk = bytes.substr(at + 8, length);
        // A name, a zero, the method of compression, and the profile.
        if (const auto nameEnd = chunk.find('\0');
            bytes.substr(at + 4, 4) == "iCCP" && nameEnd < chunk.size() && nameEnd + 2 < chunk.size()) {
            std::string profile(kLargestProfile, '\0');
            const auto packed = chunk.substr(nameEnd + 2);
            uLongf size = profile.size();
            profile.resize(
                uncompress(reinterpret_cast<Bytef*>(profile.data()), &size, asBytes(packed), packed.size()) == Z_OK
                    ? size
                    : 0);
            return profile;
        }
        at += 12 + length;
    }
    return {};
}

}  // namespace

std::optional<PhotoFormat> photoFormat(std::string_view bytes) {
    const auto has = [&](std::size_t at, std::string_view mark) {
        return bytes.size() > at && bytes.substr(at).starts_with(mark);
    };
    if (has(0, "\xFF\xD8\xFF")) return PhotoFormat::Jpeg;
    if (has(0, "\x89PNG")) return PhotoFormat::Png;
    if (has(0, "RIFF") && has(8, "WEBP")) return PhotoFormat::WebP;
    if (has(0, "BM") && has(6, "\0\0\0\0"sv)) return PhotoFormat::Bmp;
    constexpr std::array kHeifBrands{"ftyphei"sv, "ftyphev"sv, "ftypmif1"sv, "ftypmsf1"sv, "ftypavif"sv};
    if (std::ranges::any_of(kHeifBrands, [&](auto brand) { return has(4, brand); })) return PhotoFormat::Heic;
    return std::nullopt;
}

std::optional<cv::Size> claimedSize(std::string_view bytes, PhotoFormat format) {
    if (format == PhotoFormat::Jpeg) {
        // stb refuses some kinds of JPEG that the decoder reads.
        const auto frame =
            findJpegMarker(bytes, [](int m) { return m >> 4 == 0xC && m != 0xC4 && m != 0xC8 && m != 0xCC; });
        if (!frame) return std::nullopt;
        return cv::Size(bigEndian16(bytes, *frame + 7), bigEndian16(bytes, *frame + 5));
    }
    cv::Size size;
    const int known =
        format == PhotoFormat::WebP
            ? WebPGetInfo(asBytes(bytes), bytes.size(), &size.width, &size.height)
            : stbi_info_from_memory(asBytes(bytes), static_cast<int>(bytes.size()), &size.width, &size.height, nullptr);
    if (known == 0) return std::nullopt;
    return cv::Size(size.width, std::abs(size.height));  // A BMP stored top row first has a negative height.
}

bool hasJpegEnd(std::string_view bytes) {
    const auto scan = findJpegMarker(bytes, [](int marker) { return marker == 0xDA; });
    return scan && bytes.find("\xFF\xD9", *scan) != std::string_view::npos;
}

std::string colourProfile(std::string_view bytes, PhotoFormat format) {
    if (format == PhotoFormat::Jpeg) return jpegProfile(bytes);
    if (format == PhotoFormat::Png) return pngProfile(bytes);
    return format == PhotoFormat::WebP ? webpChunk(bytes, "ICCP") : "";
}

int webpOrientation(std::string_view bytes) {
    constexpr auto kExifHeader = "Exif\0\0"sv;
    auto block = webpChunk(bytes, "EXIF");
    if (block.empty()) return 1;
    if (!block.starts_with(kExifHeader)) block.insert(0, kExifHeader);

    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(asBytes(block), block.size()), exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->size < 2) return 1;
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

}  // namespace cubelens
