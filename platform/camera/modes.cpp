#include "platform/camera/modes.hpp"

#include <algorithm>
#include <tuple>

#include <nlohmann/json.hpp>

#include "platform/camera/pixels.hpp"

namespace cubelens {

std::string formatName(std::uint32_t format) {
    std::string name;
    for (int shift = 0; shift < 32; shift += 8) {
        if (const auto letter = static_cast<char>(format >> shift & 0x7F); letter > ' ') name += letter;
    }
    return name;
}

std::string describeSize(const CameraMode& mode) {
    return fmt::format("{}×{}", mode.size.width, mode.size.height) +
           (mode.rate > 0 ? fmt::format(" at {:.3g}", mode.rate) : "");
}

Json toJson(const CameraMode& mode) {
    Json json{{"format", formatName(mode.format)}, {"width", mode.size.width}, {"height", mode.size.height}};
    if (mode.rate > 0) json["fps"] = std::round(mode.rate * 100) / 100;
    return json;
}

std::vector<CameraMode> rankedModes(std::vector<CameraMode> modes) {
    // Just under 24, which is often 23.976.
    constexpr double kSmoothRate = 23.9;
    // Below this a sticker at arm's length has too few pixels, however fast they come.
    constexpr int kNarrowest = 320;
    std::erase_if(modes, [](const CameraMode& mode) { return !preferenceOf(mode.format); });
    std::ranges::stable_sort(modes, std::greater(), [&](const CameraMode& mode) {
        const bool fits = mode.size.width <= kLargestCameraSize.width && mode.size.height <= kLargestCameraSize.height;
        const double rate = mode.rate > 0 ? std::min(mode.rate, kSmoothRate) : kSmoothRate;
        return std::tuple(mode.size.width >= kNarrowest, fits, rate, (fits ? 1 : -1) * mode.size.area(),
                          -*preferenceOf(mode.format));
    });
    return modes;
}

}  // namespace cubelens
