#include "workflow/showing.hpp"

#include <algorithm>
#include <utility>

#include "solver/notation/words.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

Text misfit() {
    return say("These sides do not fit together yet.");
}

}  // namespace

/// Round the four upright sides, and then to the top and the bottom. Sides that are known to have been seen are passed
/// over, and each reminder tries another way, since not all are known.
Text Showing::wayToNewSide(const Gathering& pictures, Seat seat) const {
    constexpr auto kWhole = Move::Kind::Rotation;
    constexpr int kUpright = 4;
    Moves ways{
        {Face::U, 1, kWhole}, {Face::U, 3, kWhole}, {Face::R, 3, kWhole}, {Face::R, 1, kWhole}, {Face::R, 2, kWhole}};
    if (sides_ >= kUpright) std::ranges::rotate(ways, ways.begin() + (sides_ == kUpright ? 2 : 4));
    const auto seen = pictures.sidesSeen();
    auto fresh = ways;
    std::erase_if(fresh, [&](Move way) { return seen[index((Cube(1) * Moves{way})[index(Face::F)])]; });
    if (!fresh.empty()) ways = fresh;
    const Moves toHolder(static_cast<std::size_t>(seat), {Face::U, 3, kWhole});
    return say("{}.", inWords(inGrip(ways[patience_.reminders() % ways.size()], toHolder)));
}

Text Showing::look(const Glimpse& glimpse, float seconds, const Gathering& pictures, const ScanResult& scan,
                   Seat seat) {
    constexpr float kSure = 0.9F;
    constexpr int kMostUnanswered = 2;
    sinceTaken_ = glimpse.advice == Advice::Captured ? 0 : sinceTaken_ + seconds;
    fits_ = scan.faces.empty() || !scan.error ||
            (scan.error->code == ErrorCode::MissingFace && scan.faces.size() < kFaceCount);
    const int before = std::exchange(sides_, static_cast<int>(scan.faces.size()));
    if (before != sides_) patience_ = {};
    if (before == sides_ && !patience_.spend(seconds)) return {};
    if (sides_ == 0 && before != 0) return say("Show the camera each side of the cube.");
    if (sides_ == 0 || (sides_ <= before && glimpse.advice != Advice::Captured))
        return patience_.reminders() > kMostUnanswered && glimpse.faces.empty() ? Text() : inWords(glimpse.advice);

    auto taken = before >= 0 && sides_ > before ? say("Got that side.") : Text();
    for (const auto& face : scan.faces) {
        const auto centre = Puzzle::of(face.view.size).fixedCell();
        if (!centre || std::ranges::count(centres_, face.colours[*centre]) > 0) continue;
        centres_.push_back(face.colours[*centre]);
        if (before >= 0 && sides_ == before + 1 && face.confidence[*centre] > kSure)
            taken = say("Got the side with the {} centre.", translated(name(centres_.back())));
    }
    const int left = kFaceCount - sides_;
    way_ = wayToNewSide(pictures, seat);
    return sentences({fits_ ? taken : misfit(),
                      left > 1    ? say("{} sides are left.", left)
                      : left == 1 ? say("One side is left.")
                                  : say("I need another look."),
                      way_});
}

Text Showing::advice(const Glimpse& glimpse) const {
    if (glimpse.kind == Glimpse::Kind::Guided) return say("Line a side up with the grid, and press Space.");
    // Long enough to be read and obeyed, though the side be lost meanwhile.
    constexpr float kSecondsOnShow = 2;
    const bool isTaken = glimpse.advice == Advice::Captured || sinceTaken_ < kSecondsOnShow;
    return isTaken && !way_.empty() ? sentences({fits_ ? say("Got it.") : misfit(), way_}) : inWords(glimpse.advice);
}

Text whyScanAgain(const ScanResult& scan) {
    const bool isImpossible = scan.status == ScanResult::Status::Failed && scan.error;
    return sentences(
        {isImpossible ? scan.error->message : say("I am not sure of this cube."), say("Show me its sides again.")});
}

}  // namespace cubelens
