// Works out where the gathered faces are now, from the runs through which the cube was followed.

#include <algorithm>
#include <map>
#include <utility>

#include "scanner/session/gathering.hpp"

namespace cubelens {
namespace {

/// For each side of the cube as the view shows it, with the view in front: the name that it has in the run.
Cube namesAround(const Placing& placing) {
    constexpr auto kRotation = Move::Kind::Rotation;
    static const std::array<Moves, kFaceCount> kToFront{{{{Face::R, 3, kRotation}},
                                                         {{Face::U, 1, kRotation}},
                                                         {},
                                                         {{Face::R, 1, kRotation}},
                                                         {{Face::U, 3, kRotation}},
                                                         {{Face::U, 2, kRotation}}}};
    return Cube(1) * kToFront[index(placing.face)] * Moves(placing.turns, {Face::F, 3, kRotation});
}

}  // namespace

std::array<bool, kFaceCount> Gathering::sidesSeen() const {
    using Places = std::array<int, kFaceCount>;
    std::array<bool, kFaceCount> seen{};
    if (!inView_) return seen;
    // For each run, by the names of its sides.
    std::map<int, Places> places;
    const auto learn = [&](const FaceView& view, const Places& around) {
        for (const auto& placing : view.placings) {
            const auto names = namesAround(placing);
            Places named{};
            for (int side = 0; side < kFaceCount; ++side) named[index(names[side])] = around[side];
            places.emplace(placing.run, named);
        }
    };
    learn(*inView_, {0, 1, 2, 3, 4, 5});
    // A face that was seen in two runs joins them.
    for (std::size_t known = 0; std::exchange(known, places.size()) != places.size();) {
        for (const auto& shot : shots_) {
            const auto joint = std::ranges::find_if(
                shot.view.placings, [&](const Placing& placing) { return places.contains(placing.run); });
            if (joint == shot.view.placings.end()) continue;
            const auto names = namesAround(*joint);
            Places around{};
            for (int side = 0; side < kFaceCount; ++side) around[side] = places[joint->run][index(names[side])];
            seen[around[index(Face::F)]] = true;
            learn(shot.view, around);
        }
    }
    return seen;
}

}  // namespace cubelens
