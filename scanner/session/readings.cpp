#include "scanner/session/readings.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace cubelens {

Result<std::vector<FaceView>> parseReadings(std::string_view text, const std::string& source) {
    const auto unreadable = [&](std::string_view why) {
        return fail(
            ErrorCode::UnreadableFile,
            fmt::format("{} {}. It should hold {{\"rgb\": [[r, g, b], …]}}, with 54 readings, or 24 for a 2x2x2.",
                        source, why));
    };
    const auto json = Json::parse(text, nullptr, false);
    if (json.is_discarded()) return unreadable("is not JSON");
    const auto& list = json.contains("rgb") ? json["rgb"] : json;
    if (!list.is_array()) return unreadable("has no list of readings");
    if (list.size() != 54 && list.size() != 24) return unreadable(fmt::format("has {} readings", list.size()));

    std::vector<cv::Vec3d> readings;
    double largest = 0;
    for (const auto& triple : list) {
        if (!triple.is_array() || triple.size() != 3 || !std::ranges::all_of(triple, &Json::is_number)) {
            return unreadable(fmt::format("has something else than three numbers as reading {}", readings.size() + 1));
        }
        // A sensor that subtracts the room's light may go a little below zero.
        auto& reading = readings.emplace_back();
        for (int k = 0; k < 3; ++k) largest = std::max(largest, reading[k] = std::max(0.0, triple[k].get<double>()));
    }
    if (largest == 0) return unreadable("has only zeros");

    const int size = list.size() == 54 ? 3 : 2;
    std::vector<FaceView> views(kFaceCount, {source, size});
    for (int at = 0; at < std::ssize(readings); ++at)
        views[at / (size * size)].samples.push_back({readings[at] / largest});
    return views;
}

}  // namespace cubelens
