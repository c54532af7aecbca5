#include "web/device/exports.hpp"

#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "platform/media/crop_text.hpp"
#include "web/device/searches.hpp"

namespace cubelens {

// A browser has little room, so the page keeps no crops.
std::string cropText(const cv::Mat3b& /*crop*/) {
    throw std::logic_error("The page has no codec for crops.");
}

cv::Mat3b parseCrop(const std::string& /*text*/, int /*side*/) {
    return {};
}

namespace {

std::string message;

/// The browser has decoded them. One that it could not has no pixels.
std::vector<web::api::Photo> photosOf(const Json& pictures, char* pixels) {
    std::vector<web::api::Photo> photos;
    for (const auto& entry : pictures) {
        const cv::Size size(entry.at("width").get<int>(), entry.at("height").get<int>());
        const auto read = [=](const std::string& name) -> Result<Frame> {
            if (size.empty())
                return fail(ErrorCode::UnreadableFile,
                            say("This browser cannot read {}. Use a JPEG or PNG photo, or the camera.", name));
            Frame frame{{}, name};
            cv::cvtColor(cv::Mat(size, CV_8UC4, pixels), frame.picture, cv::COLOR_RGBA2BGR);
            return frame;
        };
        photos.push_back({entry.at("name").get<std::string>(), read});
        pixels += sizeof(cv::Vec4b) * size.area();
    }
    return photos;
}

}  // namespace
}  // namespace cubelens

char* cubelensMessage(std::size_t bytes) {
    cubelens::message.resize(bytes);
    return cubelens::message.data();
}

const char* cubelensAsk(std::size_t jsonBytes) {
    using namespace cubelens;
    // A camera's frames use the same memory again, and photos give theirs back.
    constexpr std::size_t kMostKeptBytes = 4 << 20;
    static std::string reply;
    const auto json = Json::parse(std::string_view(message).substr(0, jsonBytes));
    web::api::Call call{json.at("route").get<std::string>(), web::Arguments(json.at("fields").get<Fields>()),
                        [&](bool /*several*/) { return photosOf(json.at("pictures"), message.data() + jsonBytes); }};
    reply = web::device::answer(call).dump(-1, ' ', false, Json::error_handler_t::replace);
    if (message.size() > kMostKeptBytes) std::string().swap(message);
    return reply.c_str();
}
