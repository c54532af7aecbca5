#include "platform/media/photo_format.hpp"

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <memory>
#include <string>

#include <boost/endian/conversion.hpp>
#include <jpeglib.h>
#include <libexif/exif-data.h>
#include <png.h>
#include <webp/decode.h>
#include <webp/demux.h>

namespace cubelens {
namespace {

using namespace std::string_view_literals;

const std::uint8_t* asBytes(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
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

// libjpeg and libpng report a fault by a long jump, so nothing with a destructor may begin between it and its target.

void readJpeg(std::string_view bytes, PhotoHeader& header) {
    std::jmp_buf fault;
    jpeg_error_mgr errors{};
    jpeg_decompress_struct jpeg{.err = jpeg_std_error(&errors), .client_data = &fault};
    errors.error_exit = [](j_common_ptr at) { std::longjmp(*static_cast<std::jmp_buf*>(at->client_data), 1); };
    errors.output_message = [](j_common_ptr) {};
    if (setjmp(fault) == 0) {
        jpeg_create_decompress(&jpeg);
        jpeg_mem_src(&jpeg, asBytes(bytes), bytes.size());
        jpeg_save_markers(&jpeg, JPEG_APP0 + 2, UINT16_MAX);
        jpeg_read_header(&jpeg, TRUE);
        header.lacksEnd = bytes.find("\xFF\xD9", bytes.size() - jpeg.src->bytes_in_buffer) == std::string_view::npos;
        JOCTET* profile = nullptr;
        unsigned length = 0;
        if (jpeg_read_icc_profile(&jpeg, &profile, &length) != FALSE)
            header.colourProfile.assign(profile, profile + length);
        std::free(profile);
    }
    header.size = {static_cast<int>(jpeg.image_width), static_cast<int>(jpeg.image_height)};
    jpeg_destroy_decompress(&jpeg);
}

void readPng(std::string_view bytes, PhotoHeader& header) {
    auto* png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp at, const char*) { png_longjmp(at, 1); },
        [](png_structp, const char*) {});
    auto* info = png_create_info_struct(png);
    if (info != nullptr && setjmp(png_jmpbuf(png)) == 0) {
        png_set_read_fn(png, &bytes, [](png_structp at, png_bytep to, std::size_t count) {
            auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(at));
            if (rest.copy(reinterpret_cast<char*>(to), count) < count) png_longjmp(at, 1);
            rest.remove_prefix(count);
        });
        // Damage is for the decoder to find.
        png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
        png_read_info(png, info);
        char* name = nullptr;
        png_bytep profile = nullptr;
        png_uint_32 length = 0;
        int compression = 0;
        if (png_get_iCCP(png, info, &name, &compression, &profile, &length) != 0)
            header.colourProfile.assign(profile, profile + length);
    }
    header.size = {static_cast<int>(png_get_image_width(png, info)), static_cast<int>(png_get_image_height(png, info))};
    png_destroy_read_struct(&png, &info, nullptr);
}

/// Its second header starts with its own length, and then the size. The oldest kind has 16 bits for each side.
cv::Size bmpSize(std::string_view bytes) {
    using namespace boost::endian;
    constexpr std::size_t kSecondHeader = 14, kOldestLength = 12;
    if (bytes.size() < kSecondHeader + kOldestLength) return {};
    const auto* const header = asBytes(bytes) + kSecondHeader;
    if (load_little_u32(header) == kOldestLength) return {load_little_u16(header + 4), load_little_u16(header + 6)};
    // One that is stored top row first has a negative height.
    return {load_little_s32(header + 4), std::abs(std::max(-INT32_MAX, load_little_s32(header + 8)))};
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

PhotoHeader readHeader(std::string_view bytes, PhotoFormat format) {
    PhotoHeader header;
    auto& [width, height] = header.size;
    if (format == PhotoFormat::Jpeg) {
        readJpeg(bytes, header);
    } else if (format == PhotoFormat::WebP) {
        WebPGetInfo(asBytes(bytes), bytes.size(), &width, &height);
        header.colourProfile = webpChunk(bytes, "ICCP");
        header.orientation = webpOrientation(bytes);
    } else if (format == PhotoFormat::Png) {
        readPng(bytes, header);
    } else {
        header.size = bmpSize(bytes);
    }
    return header;
}

}  // namespace cubelens
