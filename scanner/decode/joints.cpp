#include "scanner/decode/joints.hpp"

#include <algorithm>
#include <map>

#include "scanner/locate/cells.hpp"
#include "scanner/locate/pose.hpp"

namespace cubelens::decoding {
namespace {

constexpr int kSpots = 4 * kFaceCount;

/// By two spots, each 4 × face + turns: the grip that takes a view from the first to the second.
const auto& gripsBetween() {
    static const auto kGrips = [] {
        const auto axesAt = [](int spot) {
            const auto& axes = kFaceAxes[spot / 4];
            const auto right = kOutward[spot % 4];
            return std::pair(toSpace(axes.outward),
                             cv::Vec3f(toSpace(axes.right) * right.x + toSpace(axes.down) * right.y));
        };
        std::array<std::array<Joints::Grips, kSpots>, kSpots> grips{};
        for (int pair = 0; pair < kSpots * kSpots; ++pair) {
            const auto from = axesAt(pair / kSpots);
            const auto to = axesAt(pair % kSpots);
            const auto grip = std::ranges::find_if(gripRotations(), [&](const auto& rotation) {
                return rotation * from.first == to.first && rotation * from.second == to.second;
            });
            grips[pair / kSpots][pair % kSpots] = 1U << (grip - gripRotations().begin());
        }
        return grips;
    }();
    return kGrips;
}

}  // namespace

Joints::Joints(std::span<const FaceView> views) {
    std::map<int, int> members;
    for (const auto& view : views) {
        for (const auto& placing : view.placings) ++members[placing.run];
    }
    std::erase_if(members, [](const auto& run) { return run.second < 2; });
    runs_ = members.size();
    for (const auto& view : views) {
        auto& kept = placings_.emplace_back();
        for (const auto& [run, face, turns] : view.placings) {
            if (members.contains(run))
                kept.push_back({static_cast<int>(std::distance(members.begin(), members.find(run))), face, turns});
        }
    }
}

bool Joints::place(int view, Face face, int turns, int period, std::vector<Grips>& grips) const {
    if (runs_ == 0) return true;
    for (const auto& placing : placings_[view]) {
        Grips possible = 0;
        for (int turn = turns % period; turn < 4; turn += period)
            possible |= gripsBetween()[4 * index(placing.face) + placing.turns][4 * index(face) + turn];
        grips[placing.run] &= possible;
        if (grips[placing.run] == 0) return false;
    }
    return true;
}

}  // namespace cubelens::decoding
