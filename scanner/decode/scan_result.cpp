#include "scanner/decode/scan_result.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cubelens {

namespace {

Text request(const ScanResult& result) {
    if (result.mirrorInDoubt) {
        return say(
            "The colours lie as they would in a mirror. Either the camera mirrors its pictures, or this cube is "
            "made that way. Compare the two with the real cube.");
    }
    if (result.alternatives.empty() && !result.note.empty())
        return say("Compare the marked stickers with the real cube.");
    if (result.alternatives.empty())
        return say("Some stickers were hard to read. Compare the marked ones with the real cube.");
    return say("The pictures fit {} cubes. Compare the marked stickers with the real cube.",
               result.alternatives.size() + 1);
}

}  // namespace

Text question(const ScanResult& result) {
    return sentences({result.note, request(result)});
}

Json toJson(const FaceReading& face) {
    std::string colours;
    for (const auto colour : face.colours) colours += letter(colour);
    Json json{{"source", face.view.source}, {"colours", colours}, {"points", Json::array()}};
    for (std::size_t cell = 0; cell < face.colours.size(); ++cell) {
        const auto& sample = face.view.samples[cell];
        const cv::Vec3b rgb = sample.rgb * 255;
        if (!face.view.crop.empty()) json["points"].push_back({cvRound(sample.point.x), cvRound(sample.point.y)});
        json["rgb"].push_back({rgb[0], rgb[1], rgb[2]});
        json["confidence"].push_back(std::floor(face.confidence[cell] * 1000.0) / 1000);
    }
    if (!face.facelets.empty()) json["facelets"] = face.facelets;
    return json;
}

Json toJson(const ScanResult& result) {
    constexpr std::array kStatuses{"ok", "unsure", "failed"};
    Json json{{"status", kStatuses[static_cast<int>(result.status)]}, {"size", result.size}};
    if (result.error) json["error"] = toJson(*result.error);
    if (result.status == ScanResult::Status::Unsure) json["question"] = question(result);
    if (!result.note.empty()) json["note"] = result.note;
    if (result.cube) json["colours"] = colourLetters(*result.cube);
    json["doubts"] = result.doubts;
    json["inferred"] = result.inferred;
    for (const char* list : {"alternatives", "faces", "left_out"}) json[list] = Json::array();
    for (const auto& cube : result.alternatives) json["alternatives"].push_back(colourLetters(cube));
    for (const auto& face : result.faces) json["faces"].push_back(toJson(face));
    for (const auto& why : result.leftOut) json["left_out"].push_back(toJson(why));
    return json;
}

}  // namespace cubelens
