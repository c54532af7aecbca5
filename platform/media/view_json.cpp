#include "platform/media/view_json.hpp"

#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "platform/media/crop_text.hpp"
#include "scanner/locate/sampling.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {

Json toJson(const FaceView& view) {
    Json json{{"source", view.source}, {"size", view.size}, {"quality", view.quality}};
    for (const auto& sample : view.samples) {
        Json entry{{"rgb", sample.rgb.val},
                   {"spread", sample.spread.val},
                   {"point", {sample.point.x, sample.point.y}},
                   {"seen", sample.seen}};
        if (sample.corrected) entry["corrected"] = std::string{letter(*sample.corrected)};
        json["samples"].push_back(entry);
    }
    for (const auto& [run, face, turns] : view.placings) json["placings"].push_back({run, index(face), turns});
    if (!view.crop.empty()) json["crop"] = cropText(view.crop);
    return json;
}

int countOf(const Json& json, int end) {
    const auto number = json.get<double>();
    if (number < 0 || number >= end) throw std::invalid_argument("count");
    return static_cast<int>(number);
}

FaceView viewOf(const Json& json) {
    FaceView view{json.at("source").get<std::string>(), countOf(json.at("size")), {}, json.at("quality").get<float>()};
    for (const auto& entry : json.at("samples")) {
        const auto point = entry.at("point").get<std::array<float, 2>>();
        auto& sample =
            view.samples.emplace_back(Sample{Rgb(entry.at("rgb").get<std::array<float, 3>>().data()),
                                             cv::Matx33f(entry.at("spread").get<std::array<float, 9>>().data()),
                                             {point[0], point[1]},
                                             entry.at("seen").get<bool>()});
        if (!cv::checkRange(sample.rgb, true, nullptr, 0, 1.01) ||
            !cv::checkRange(sample.spread, true, nullptr, -1, 1.01)) {
            throw std::invalid_argument("sample");
        }
        if (!entry.contains("corrected")) continue;
        sample.corrected = colourOfLetter(entry["corrected"].get<std::string>().at(0));
        if (!sample.corrected) throw std::invalid_argument("colour");
    }
    if (view.size < Puzzle::kSmallest || view.size > Puzzle::kLargest ||
        std::ssize(view.samples) != view.size * view.size)
        throw std::invalid_argument("size");
    for (const auto& placing : json.value("placings", Json::array())) {
        view.placings.push_back(
            {countOf(placing.at(0)), kFaces.at(countOf(placing.at(1))), countOf(placing.at(2)) % 4});
    }
    if (json.contains("crop")) view.crop = parseCrop(json["crop"].get<std::string>(), view.size * kCropPixelsPerCell);
    return view;
}

}  // namespace cubelens
