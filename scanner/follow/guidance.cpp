#include "scanner/follow/guidance.hpp"

#include <algorithm>
#include <numbers>

#include "data/language.hpp"
#include "scanner/follow/follow_event.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

constexpr float kLeastFrontality = 0.3F;

/// Around the middle of the face that turns, over its top in the picture.
Arrow arcOn(const Grid& face, bool clockwise, bool halfTurn) {
    constexpr int kSteps = 20;
    constexpr float kRadius = 0.66F;       // Of half the face.
    constexpr float kQuarterSweep = 0.8F;  // Times pi.
    constexpr float kHalfSweep = 1.4F;
    const auto grid = face.upright();
    const float half = static_cast<float>(grid.size) / 2;
    const float sweep = std::numbers::pi_v<float> * (halfTurn ? kHalfSweep : kQuarterSweep) * (clockwise ? 1 : -1);
    Arrow arrow;
    for (int step = 0; step <= kSteps; ++step) {
        const float angle = sweep * (static_cast<float>(step) / kSteps - 0.5F);
        arrow.push_back(grid.at(half * (1 + kRadius * std::sin(angle)), half * (1 - kRadius * std::cos(angle))));
    }
    return arrow;
}

}  // namespace

Text mistakeInWords(const Moves& made, const Moves& wanted, int size) {
    if (made.size() > 1) return say("The cube is {} turns off the plan: {}.", made.size(), toText(made, size));
    const auto side = translated(name(made.front().face));
    const auto same = std::ranges::find(wanted, made.front().face, &Move::face);
    if (same != wanted.end() && same->depth != made.front().depth)
        return say("Layers turned at the {}: {}, not {}.", side, made.front().depth, same->depth);
    if (same != wanted.end())
        return made.front().quarters == 2 ? say("You turned the {} too far.", side)
                                          : say("You turned the {} the other way.", side);
    if (wanted.empty()) return say("You turned the {}, but no turn was left.", side);
    return say("You turned the {}, not the {}.", side, translated(name(wanted.front().face)));
}

std::vector<Arrow> arrowsFor(Move move, const CubePose& pose) {
    constexpr float kLength = 0.8F;  // Of the face.
    const auto [first, last] = layers(move, pose.size);
    const float half = static_cast<float>(pose.size) / 2;
    const auto axis = toSpace(kFaceAxes[index(move.face)].outward);
    const bool clockwise = move.quarters != 3;
    std::vector<Arrow> arrows;
    for (const auto face : kFaces) {
        if (pose.grid(face).frontality() < kLeastFrontality || face == move.face || face == opposite(move.face))
            continue;
        const auto outward = toSpace(kFaceAxes[index(face)].outward);
        const cv::Vec3f along = outward.cross(axis) * (kLength * half * (clockwise ? 1 : -1));
        // On a big cube each layer that turns has its own, so that they can be counted.
        const int together =
            pose.size >= Puzzle::kSmallestBig && move.kind != Move::Kind::Rotation ? 1 : last - first + 1;
        for (int layer = first; layer <= last; layer += together) {
            const cv::Vec3f middle = outward * half + axis * (half - static_cast<float>(2 * layer + together) / 2);
            arrows.push_back({pose.project(middle - along), pose.project(middle + along)});
        }
    }
    if (!arrows.empty()) return arrows;
    if (const auto grid = pose.grid(move.face); first == 0 && grid.frontality() > kLeastFrontality)
        return {arcOn(grid, clockwise, move.quarters == 2)};
    if (const auto grid = pose.grid(opposite(move.face)); last == pose.size - 1 && grid.frontality() > kLeastFrontality)
        return {arcOn(grid, !clockwise, move.quarters == 2)};
    return {};
}

bool wouldShow(Move move, const Cube& cube, const CubePose& pose) {
    const auto after = cube * Moves{move};
    for (const auto face : kFaces) {
        const auto stickersOf = [&](const Cube& whole) {
            return whole.stickers().subspan(index(face) * cube.stickersPerFace(), cube.stickersPerFace());
        };
        if (pose.grid(face).frontality() > kLeastFrontality && !std::ranges::equal(stickersOf(cube), stickersOf(after)))
            return true;
    }
    return move.kind == Move::Kind::Rotation;
}

std::string describe(const FollowEvent& event, const Moves& moves) {
    if (event.kind == FollowEvent::Kind::Move)
        return fmt::format("{} of {} done: {}", event.done, moves.size(), toText(moves[event.done - 1], event.size));
    if (event.kind == FollowEvent::Kind::WrongMove && event.sure)
        return fmt::format("{} Undo it with {}", event.message, toText(event.undo, event.size));
    if (event.kind == FollowEvent::Kind::WrongMove || event.kind == FollowEvent::Kind::Lost) return event.message;
    return event.kind == FollowEvent::Kind::Resumed ? "Following again." : "Finished.";
}

std::string sayUnfinished(int done, const Moves& moves) {
    return fmt::format("The video ended after {} of {} moves.", done, moves.size());
}

}  // namespace cubelens
