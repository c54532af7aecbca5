#include "platform/media/colour_space.hpp"

#include <memory>

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>

namespace cubelens {

void convertToSrgb(cv::Mat3b& picture, std::string_view profile) {
    if (profile.empty()) return;
    using Space = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
    const Space from(cmsOpenProfileFromMem(profile.data(), profile.size()), cmsCloseProfile);
    const Space to(cmsCreate_sRGBProfile(), cmsCloseProfile);
    if (!from || cmsGetColorSpace(from.get()) != cmsSigRgbData) return;
    const std::unique_ptr<void, decltype(&cmsDeleteTransform)> transform(
        cmsCreateTransform(from.get(), TYPE_BGR_8, to.get(), TYPE_BGR_8, INTENT_RELATIVE_COLORIMETRIC, 0),
        cmsDeleteTransform);
    for (int row = 0; transform && row < picture.rows; ++row)
        cmsDoTransform(transform.get(), picture[row], picture[row], picture.cols);
}

}  // namespace cubelens
