#include "platform/media/heic.hpp"

#include <libheif/heif_cxx.h>
#include <opencv2/imgproc.hpp>

extern "C" {
#include <libavutil/intreadwrite.h>
}

namespace cubelens {
namespace {

/// iOS 18 ties a photo's metadata and gain map to two items at once, the picture and its HDR form (`tmap`). For that,
/// libheif before 1.18 refuses the whole file. Only the picture is wanted, so such ties get a type that means nothing.
void cutLooseEnds(std::string& file) {
    // A box is its size, its type and its content. The two that are entered have a version and flags as well.
    constexpr std::size_t kHeader = 8;
    constexpr std::size_t kFullHeader = 12;
    for (std::size_t at = 0; at + kHeader <= file.size();) {
        const std::size_t size = AV_RB32(&file[at]);
        const auto type = file.substr(at + 4, 4);
        if (type == "cdsc" || type == "auxl" || type == "thmb") file.replace(at + 4, 4, "skip");
        if (size < kHeader || size > file.size() - at) return;
        at += type == "meta" || type == "iref" ? kFullHeader : size;
    }
}

tl::unexpected<Error> lackingCodec(const std::string& source) {
    return fail(ErrorCode::UnreadableFile,
                say("{} needs a decoder that this computer's libheif lacks. Install libheif-plugin-libde265 (for "
                    "AVIF, libheif-plugin-dav1d), or send the photo as a JPEG.",
                    source));
}

}  // namespace

Result<DecodedPhoto> decodeHeic(std::string_view bytes, const std::string& source, std::int64_t mostPixels) {
    std::string file(bytes);
    cutLooseEnds(file);
    try {
        heif::Context context;
        context.read_from_memory_without_copy(file.data(), file.size());
        auto handle = context.get_primary_image_handle();
        if (auto fits = checkPictureSize({handle.get_width(), handle.get_height()}, source, mostPixels); !fits)
            return fail(fits.error());
        auto image = handle.decode_image(heif_colorspace_RGB, heif_chroma_interleaved_RGB);
        int stride = 0;
        auto* const pixels = image.get_plane(heif_channel_interleaved, &stride);
        const cv::Mat rgb(image.get_height(heif_channel_interleaved), image.get_width(heif_channel_interleaved),
                          CV_8UC3, pixels, stride);
        DecodedPhoto decoded{{}, std::max(rgb.cols, rgb.rows)};
        cv::cvtColor(rgb, decoded.picture, cv::COLOR_RGB2BGR);
        const auto* const raw = handle.get_raw_image_handle();
        decoded.colourProfile.resize(heif_image_handle_get_raw_color_profile_size(raw));
        if (!decoded.colourProfile.empty()) heif_image_handle_get_raw_color_profile(raw, decoded.colourProfile.data());
        return decoded;
    } catch (const heif::Error& error) {
        // Up to 1.17 a missing decoder is an unsupported codec, and from 1.18 a plug-in that did not load.
        const bool lacking = error.get_subcode() == heif_suberror_Unsupported_codec ||
                             error.get_code() == heif_error_Plugin_loading_error;
        return lacking ? lackingCodec(source) : damagedPhoto(source);
    }
}

}  // namespace cubelens
