// On the device the browser decodes pictures. A request's body is their RGBA pixels, one picture after another, and its
// header "pictures" lists each one's name, width and height. One that could not be decoded has no pixels.

#include "web/pictures.hpp"

#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "platform/media/crop_text.hpp"

namespace cubelens {

// The page shows no crops, and so keeps none.
std::string cropText(const cv::Mat3b& /*crop*/) {
    throw std::logic_error("The page has no codec for crops.");
}

cv::Mat3b parseCrop(const std::string& /*text*/, int /*side*/) {
    return {};
}

namespace web {

Result<std::vector<Photo>> photosIn(const Request& request) {
    std::vector<Photo> photos;
    std::string_view rest = request.body;
    for (const auto& entry : Json::parse(request.header("pictures"))) {
        const cv::Size size(entry.at("width").get<int>(), entry.at("height").get<int>());
        const auto pixels = rest.substr(0, sizeof(cv::Vec4b) * size.area());
        rest.remove_prefix(sizeof(cv::Vec4b) * size.area());
        const auto read = [=](const std::string& name) -> Result<Frame> {
            if (size.empty())
                return fail(ErrorCode::UnreadableFile,
                            say("This browser cannot read {}. Use a JPEG or PNG photo, or the camera.", name));
            Frame frame{{}, name};
            cv::cvtColor(cv::Mat(size, CV_8UC4, const_cast<char*>(pixels.data())), frame.picture, cv::COLOR_RGBA2BGR);
            return frame;
        };
        photos.push_back({entry.at("name").get<std::string>(), read});
    }
    return photos;
}

Result<Frame> frameIn(const Request& request, const std::string& source) {
    return photosIn(request).and_then([&](const auto& photos) { return photos.at(0).read(source); });
}

}  // namespace web
}  // namespace cubelens
