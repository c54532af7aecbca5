// Preloaded, this makes libheif answer as it does when its HEVC plug-in is not installed.

#include <libheif/heif.h>

heif_error heif_decode_image(const heif_image_handle* /*handle*/, heif_image** /*image*/, heif_colorspace /*space*/,
                             heif_chroma /*chroma*/, const heif_decoding_options* /*options*/) {
    return {heif_error_Unsupported_feature, heif_suberror_Unsupported_codec, "Unsupported codec"};
}
