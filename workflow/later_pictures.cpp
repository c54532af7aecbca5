#include "workflow/later_pictures.hpp"

#include <algorithm>

namespace cubelens {

LaterPictures weighLaterPictures(const Gathering& earlier, const Gathering& later, const std::vector<Cube>& known,
                                 const Profile& profile, const std::stop_token& stop) {
    LaterPictures weighed{later.result(profile, stop)};
    if (!earlier.isEmpty() && !weighed.alone.faces.empty()) {
        auto all = earlier;
        all.add(later);
        weighed.together = all.result(profile, stop);
    }
    // A face alone reads worse than one among the others, and may also be one that was worked out wrongly.
    const auto fitsAmongOthers = [&](const FaceView& view) {
        if (!weighed.together || weighed.together->status != ScanResult::Status::Ok) return false;
        return std::ranges::any_of(weighed.together->faces, [&](const FaceReading& face) {
            return !face.facelets.empty() &&
                   std::ranges::equal(face.view.samples, view.samples, {}, &Sample::rgb, &Sample::rgb);
        });
    };
    const auto belongs = [&](const FaceReading& face) {
        const auto isOn = [&](const Cube& cube) {
            return hasFace(profile.mirrored.value_or(false) ? mirrorImage(cube) : cube, face);
        };
        return std::ranges::any_of(known, isOn) || earlier.hasViewLike(face.view) || fitsAmongOthers(face.view);
    };
    weighed.showAnotherCube = !std::ranges::all_of(weighed.alone.faces, belongs);
    return weighed;
}

bool offers(const ScanResult& scan, const Cube& cube) {
    const auto isIt = [&](const Cube& other) { return isSameCube(other, cube); };
    return (scan.cube && isIt(*scan.cube)) || std::ranges::any_of(scan.alternatives, isIt);
}

}  // namespace cubelens
