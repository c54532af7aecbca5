#include "workflow/reconcile.hpp"

#include <algorithm>

#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

using Status = ScanResult::Status;

/// Of two pictures of a face, decoding takes one, and may take the one whose hidden stickers caused the doubt.
void tryReplacing(Gathering earlier, const Gathering& later, Weighing& weighed, const Profile& profile,
                  const std::stop_token& stop) {
    const auto centre = Puzzle::of(weighed.together->size).fixedCell();
    if (!centre || weighed.alone.size != weighed.together->size) return;
    for (const auto& old : weighed.together->faces) {
        const auto isSameSide = [&](const FaceReading& face) { return face.colours[*centre] == old.colours[*centre]; };
        if (std::ranges::any_of(weighed.alone.faces, isSameSide)) earlier.forget(old.view);
    }
    earlier.add(later);
    auto result = earlier.result(profile, stop);
    if (result.status != Status::Ok || std::ssize(result.inferred) >= result.cube->stickersPerFace()) return;
    weighed.all = std::move(earlier);
    weighed.together = std::move(result);
}

bool isOn(const Cube& cube, const FaceReading& face, const Profile& profile) {
    return hasFace(profile.mirrored.value_or(false) ? mirrorImage(cube) : cube, face);
}

bool differsFromCube(const Work& known, const Weighing& weighed, const Profile& profile) {
    const auto& [alone, together, all, differs] = weighed;
    const auto held = known.solving ? known.inHands() : known.start.whole();
    if (alone.status == Status::Ok) return !held || !isSameCube(*alone.cube, *held);
    // Once the user has chosen, a picture that fits only a rival speaks against the moves.
    auto cubes = known.solving ? std::vector<Cube>() : known.start.rivals();
    if (known.solving && known.start.mirrorAnswer().value_or(false)) cubes.push_back(mirrorImage(*known.start.whole()));
    if (held) cubes.insert(cubes.end(), {*known.start.whole(), *held});
    // A face alone reads worse than one among the others. One that fits only after a turn is of another cube now.
    std::span<const FaceReading> fitting;
    if (together && together->status == Status::Ok && together->note.empty()) fitting = together->faces;
    return !std::ranges::all_of(alone.faces, [&](const FaceReading& face) {
        const auto isIt = [&](const FaceReading& fitted) {
            return !fitted.facelets.empty() &&
                   std::ranges::equal(fitted.view.samples, face.view.samples, {}, &Sample::rgb, &Sample::rgb);
        };
        return std::ranges::any_of(cubes, [&](const Cube& cube) { return isOn(cube, face, profile); }) ||
               known.pictures.hasViewLike(face.view) || std::ranges::any_of(fitting, isIt);
    });
}

/// They have one centre, and differ by more than the row that one turn would change.
bool clash(const FaceReading& a, const FaceReading& b) {
    constexpr float kSure = 0.95F;
    const int size = a.view.size;
    const auto centre = Puzzle::of(size).fixedCell();
    if (!centre || a.colours[*centre] != b.colours[*centre] ||
        std::min(a.confidence[*centre], b.confidence[*centre]) < kSure)
        return false;
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int turns) {
        int unlike = 0;
        for (int cell = 0; cell < size * size; ++cell)
            unlike += a.colours[cell] != b.colours[cellBeforeTurning(cell, turns, size)] ? 1 : 0;
        return unlike > size;
    });
}

bool differsFromSides(const LaterPictures& pictures, const Weighing& weighed, const Profile& profile) {
    const auto& alone = weighed.alone;
    const auto& sides = pictures.known.scan->faces;
    if (alone.faces.empty()) return false;
    if (alone.status == Status::Ok)
        return !std::ranges::all_of(sides, [&](const FaceReading& side) { return isOn(*alone.cube, side, profile); });
    const auto& together = *weighed.together;
    if (together.status == Status::Ok) return false;
    const auto isOld = [&](const FaceReading& face) { return pictures.known.pictures.hasViewLike(face.view); };
    const auto clashes = [&](const FaceReading& face) {
        return !isOld(face) &&
               std::ranges::any_of(together.faces, [&](const auto& old) { return isOld(old) && clash(old, face); });
    };
    const bool makeNoCube = together.faces.size() >= kFaceCount && !together.cube && sides.size() < kFaceCount;
    return alone.size != pictures.known.scan->size || std::ranges::any_of(together.faces, clashes) || makeNoCube ||
           (pictures.afterBreak && std::ranges::none_of(alone.faces, isOld));
}

}  // namespace

Weighing weigh(const LaterPictures& pictures, const std::optional<Gathering>& all, const Profile& profile,
               const std::stop_token& stop) {
    const auto& [known, later, adds, afterBreak] = pictures;
    Weighing weighed{.alone = later.result(profile, stop), .all = all.value_or(known.pictures)};
    if (adds || (!known.pictures.isEmpty() && !weighed.alone.faces.empty())) {
        if (!all) weighed.all.add(later);
        weighed.together = weighed.all.result(profile, stop);
        if (!adds && weighed.together->status == Status::Unsure)
            tryReplacing(known.pictures, later, weighed, profile, stop);
    }
    weighed.differs = adds ? differsFromSides(pictures, weighed, profile) : differsFromCube(known, weighed, profile);
    return weighed;
}

Outcome reconcile(const LaterPictures& pictures, const Weighing& weighing, Occasion occasion) {
    const auto& known = pictures.known;
    const auto& [alone, together, all, differs] = weighing;
    const bool sure = alone.status == Status::Ok;
    const bool joins = together && together->status != Status::Failed && !sure;
    const bool completes = together && together->status == Status::Ok &&
                           (known.scan->status != Status::Ok || (lacksFace(*known.scan) && !lacksFace(*together)));
    const bool settled = occasion == Occasion::End || (occasion == Occasion::LiveNews && (sure || completes));
    const bool corrects = joins && known.solving && !offers(*together, *known.start.whole());
    // The first row that holds decides.
    const auto table = std::to_array<std::pair<bool, Outcome>>({
        {differs && alone.isWhole(), Outcome::Another},
        {differs, Outcome::Ask},
        {pictures.adds, Outcome::Adds},
        {!settled, Outcome::Wait},
        {alone.faces.empty(), Outcome::Nothing},
        {(sure && !known.isTurned()) || (joins && !corrects), Outcome::Same},
        {corrects && (!known.isTurned() || completes), Outcome::Corrected},
        {true, Outcome::Turned},
    });
    return std::ranges::find(table, true, &std::pair<bool, Outcome>::first)->second;
}

bool offers(const ScanResult& scan, const Cube& cube) {
    const auto isIt = [&](const Cube& other) { return isSameCube(other, cube); };
    return (scan.cube && isIt(*scan.cube)) || std::ranges::any_of(scan.alternatives, isIt);
}

bool lacksFace(const ScanResult& scan) {
    const auto used = std::ranges::count_if(scan.faces, [](const FaceReading& face) { return !face.facelets.empty(); });
    return scan.cube && used < kFaceCount && std::ssize(scan.inferred) >= scan.cube->stickersPerFace();
}

}  // namespace cubelens
