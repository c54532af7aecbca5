#include "platform/media/photo_format.hpp"

#include <csetjmp>
#include <cstdio>
#include <map>

#include <exiv2/exiv2.hpp>
#include <jpeglib.h>
#include <libheif/heif.h>

namespace cubelens {
namespace {

const std::uint8_t* asBytes(std::string_view bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

/// A JPEG's size comes after its metadata. So its decoder is asked, to which a fault in the metadata is nothing.
void measureJpeg(std::string_view bytes, PhotoHeader& header) {
    // libjpeg reports a fault by a long jump, so nothing with a destructor may begin between it and its target.
    std::jmp_buf fault;
    jpeg_error_mgr errors{};
    jpeg_decompress_struct jpeg{.err = jpeg_std_error(&errors), .client_data = &fault};
    errors.error_exit = [](j_common_ptr at) { std::longjmp(*static_cast<std::jmp_buf*>(at->client_data), 1); };
    errors.output_message = [](j_common_ptr) {};
    if (setjmp(fault) == 0) {
        jpeg_create_decompress(&jpeg);
        jpeg_mem_src(&jpeg, asBytes(bytes), bytes.size());
        jpeg_read_header(&jpeg, TRUE);
        header.lacksEnd = bytes.find("\xFF\xD9", bytes.size() - jpeg.src->bytes_in_buffer) == std::string_view::npos;
    }
    header.size = {static_cast<int>(jpeg.image_width), static_cast<int>(jpeg.image_height)};
    jpeg_destroy_decompress(&jpeg);
}

PhotoHeader headerOf(Exiv2::Image& image) {
    try {
        image.readMetadata();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): what came before the fault still counts.
    }
    PhotoHeader header{{static_cast<int>(image.pixelWidth()), static_cast<int>(image.pixelHeight())}};
#if EXIV2_TEST_VERSION(0, 28, 0)
    header.colourProfile.assign(image.iccProfile().cbegin(), image.iccProfile().cend());
#else
    header.colourProfile.assign(image.iccProfile()->pData_, image.iccProfile()->pData_ + image.iccProfile()->size_);
#endif
    const auto& tag = image.exifData()["Exif.Image.Orientation"];
    if (const auto turn = tag.count() > 0 ? tag.toFloat() : 1; turn >= 1 && turn <= 8)
        header.orientation = static_cast<int>(turn);
    return header;
}

}  // namespace

std::optional<PhotoFormat> photoFormat(std::string_view bytes) {
    const int length = static_cast<int>(bytes.size());
    const std::string_view type = heif_get_file_mime_type(asBytes(bytes), length);
    if (type.starts_with("image/hei") || type == "image/avif") return PhotoFormat::Heic;
    static const std::map<std::string, PhotoFormat> kFormats{{"image/jpeg", PhotoFormat::Jpeg},
                                                             {"image/png", PhotoFormat::Png},
                                                             {"image/webp", PhotoFormat::WebP},
                                                             {"image/x-ms-bmp", PhotoFormat::Bmp}};
    try {
        return kFormats.at(Exiv2::ImageFactory::open(asBytes(bytes), length)->mimeType());
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

PhotoHeader readHeader(std::string_view bytes, PhotoFormat format) {
    // Its XMP parser must be set up before two threads use it.
    [[maybe_unused]] static const bool kReady = (Exiv2::LogMsg::setHandler(nullptr), Exiv2::XmpParser::initialize());
    PhotoHeader header;
    if (photoFormat(bytes) == format)
        header = headerOf(*Exiv2::ImageFactory::open(asBytes(bytes), static_cast<int>(bytes.size())));
    if (format == PhotoFormat::Jpeg) measureJpeg(bytes, header);
    return header;
}

}  // namespace cubelens
