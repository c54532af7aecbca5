// What is drawn on the camera's picture during the moves, and said under it.

#include "workflow/stages/stages.hpp"

namespace cubelens::stage {
namespace {

Text captionOf(Move move) {
    Text what;
    if (move.kind == Move::Kind::Rotation) what = say("The whole cube");
    if (move.kind == Move::Kind::Layer && move.depth == 1 && (move.face == Face::F || move.face == Face::B))
        what = move.face == Face::F ? say("The side nearest you") : say("The side furthest from you");
    return listOf(std::array{what, move.quarters == 2 ? say("Twice") : Text()}, " · ");
}

}  // namespace

void Guiding::point(Desk& desk, const Sight& sight, const std::optional<Recovery>& recovery) {
    const auto& watch = desk.watch;
    const auto& seen = sight.step;
    const auto& place = *desk.work.playback;
    auto& overlay = desk.overlay;
    const auto move = instructionFor(desk.work, watch, recovery).move;
    const bool points = move && sight.plan == desk.plan && watch.grip && place.isAt(seen.done);
    overlay.arrows = points && seen.settled > 0 ? arrowsFor(*move, watch.poseInHands()) : std::vector<Arrow>();
    for (auto& arrow : overlay.arrows) {
        for (auto& at : arrow) at.x = seen.mirroredIn > 0 ? static_cast<float>(seen.mirroredIn) - at.x : at.x;
    }
    overlay.caption = points ? captionOf(*move) : Text();
    overlay.mirrored = (desk.holder.seat() == Seat::Across) != (seen.mirroredIn > 0);
    overlay.faces = recovery && recovery->doubted ? sight.glimpse.faces : std::vector<Glimpse::Outline>();
    overlay.urgent = recovery.has_value();
    if (recovery) return;
    overlay.advise(desk.work.isPractising() ? say("Keep two or three sides in view, so that I see every turn.")
                                            : say("Keep the cube in view, and the moves go on by themselves."),
                   sight.seconds);
}

}  // namespace cubelens::stage
