#include "platform/media/animation.hpp"

#include <opencv2/imgproc.hpp>
#include <webp/demux.h>

#include "platform/media/photo.hpp"
#include "platform/store/files.hpp"

namespace cubelens {
namespace {

class AnimatedWebP : public Source {
public:
    AnimatedWebP(std::string bytes, std::string source) : bytes_(std::move(bytes)), source_(std::move(source)) {}

    Result<void> open() {
        const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes_.data()), bytes_.size()};
        cv::Size size;
        if (WebPGetInfo(data.bytes, data.size, &size.width, &size.height) == 0) return damagedPhoto(source_);
        if (auto fits = checkPictureSize(size, source_); !fits) return fits;
        decoder_.reset(WebPAnimDecoderNew(&data, nullptr));
        if (!decoder_ || WebPAnimDecoderGetInfo(decoder_.get(), &info_) == 0) return damagedPhoto(source_);
        return {};
    }

    Result<std::optional<Frame>> next() override {
        if (!decoder_ || WebPAnimDecoderHasMoreFrames(decoder_.get()) == 0) return std::nullopt;
        std::uint8_t* pixels = nullptr;
        // The decoder tells when each frame ends.
        const double begins = endMs_ / 1000.0;
        if (WebPAnimDecoderGetNext(decoder_.get(), &pixels, &endMs_) == 0) {
            decoder_.reset();
            return damagedPhoto(source_);
        }
        const cv::Size size(static_cast<int>(info_.canvas_width), static_cast<int>(info_.canvas_height));
        cv::Mat3b picture;
        cv::cvtColor(cv::Mat(size, CV_8UC4, pixels), picture, cv::COLOR_RGBA2BGR);
        auto frame = reducedFrame(picture, std::max(size.width, size.height), source_);
        if (info_.frame_count > kMostSlides) frame.time = begins;
        return frame;
    }

private:
    std::string bytes_, source_;
    std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder_{nullptr, WebPAnimDecoderDelete};
    WebPAnimInfo info_{};
    int endMs_ = 0;
};

}  // namespace

bool isAnimatedWebP(std::string_view bytes) {
    WebPBitstreamFeatures features{};
    WebPGetFeatures(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), &features);
    return features.has_animation != 0;
}

Result<std::unique_ptr<Source>> openAnimatedWebP(const std::filesystem::path& file) {
    auto bytes = store::readFile(file, kLargestPhotoFile);
    if (!bytes) return fail(bytes.error());
    auto animation = std::make_unique<AnimatedWebP>(std::move(*bytes), file.string());
    if (auto opened = animation->open(); !opened) return fail(opened.error());
    return animation;
}

}  // namespace cubelens
