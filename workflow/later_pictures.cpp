#include "workflow/later_pictures.hpp"

#include <algorithm>

#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

/// Of two pictures of a face, decoding takes one, and may take the one whose hidden stickers caused the doubt.
void tryReplacing(Gathering earlier, const Gathering& later, LaterPictures& weighed, const Profile& profile,
                  const std::stop_token& stop) {
    const auto centre = Puzzle::of(weighed.together->size).fixedCell();
    if (!centre || weighed.alone.size != weighed.together->size) return;
    for (const auto& old : weighed.together->faces) {
        const auto isSameSide = [&](const FaceReading& face) { return face.colours[*centre] == old.colours[*centre]; };
        if (std::ranges::any_of(weighed.alone.faces, isSameSide)) earlier.forget(old.view);
    }
    earlier.add(later);
    auto result = earlier.result(profile, stop);
    if (result.status != ScanResult::Status::Ok || std::ssize(result.inferred) >= result.cube->stickersPerFace())
        return;
    weighed.all = std::move(earlier);
    weighed.together = std::move(result);
}

}  // namespace

LaterPictures weighLaterPictures(const Gathering& earlier, const Gathering& later, const std::vector<Cube>& known,
                                 const Profile& profile, const std::stop_token& stop) {
    LaterPictures weighed{later.result(profile, stop)};
    if (!earlier.isEmpty() && !weighed.alone.faces.empty()) {
        weighed.all = earlier;
        weighed.all.add(later);
        weighed.together = weighed.all.result(profile, stop);
        if (weighed.together->status == ScanResult::Status::Unsure)
            tryReplacing(earlier, later, weighed, profile, stop);
    }
    // A face alone reads worse than one among the others, and may also be one that was worked out wrongly.
    const auto fitsAmongOthers = [&](const FaceView& view) {
        // One that fits only after a turn shows that the cube is no longer the known one.
        if (!weighed.together || weighed.together->status != ScanResult::Status::Ok || !weighed.together->note.empty())
            return false;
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
