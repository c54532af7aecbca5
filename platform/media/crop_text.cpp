#include "platform/media/crop_text.hpp"

#include <opencv2/imgcodecs.hpp>

extern "C" {
#include <libavutil/base64.h>
}

#include "platform/media/photo_format.hpp"

namespace cubelens {

std::string cropText(const cv::Mat3b& crop) {
    std::vector<std::uint8_t> png;
    cv::imencode(".png", crop, png);
    std::string text(AV_BASE64_SIZE(png.size()), '\0');
    av_base64_encode(text.data(), static_cast<int>(text.size()), png.data(), static_cast<int>(png.size()));
    text.pop_back();
    return text;
}

cv::Mat3b parseCrop(const std::string& text, int side) {
    std::vector<std::uint8_t> png(text.size());
    png.resize(std::max(0, av_base64_decode(png.data(), text.c_str(), static_cast<int>(png.size()))));
    const auto size = readHeader({reinterpret_cast<const char*>(png.data()), png.size()}, PhotoFormat::Png).size;
    cv::Mat3b crop = size == cv::Size(side, side) ? cv::imdecode(png, cv::IMREAD_COLOR) : cv::Mat();
    if (crop.empty()) throw std::invalid_argument("crop");
    return crop;
}

}  // namespace cubelens
