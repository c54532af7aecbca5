#include "solver/methods/robot.hpp"

#include <algorithm>
#include <utility>

#include "data/text.hpp"
#include "solver/puzzle/face_turns.hpp"

namespace cubelens::robot {
namespace {

bool hasAxis(FaceSet faces, int axis) {
    return faces[axis] || faces[axis + 3];
}

/// Whether a piece is out of place that none of the faces moves.
template <std::size_t Slots, std::size_t Sides>
bool isStuck(FaceSet faces, const std::array<std::array<int, Sides>, Slots>& slots, const Cube& cube) {
    return std::ranges::any_of(slots, [&](const auto& facelets) {
        return std::ranges::none_of(facelets, [&](int facelet) { return faces[faceOf(facelet)]; }) &&
               std::ranges::any_of(facelets, [&](int facelet) { return index(cube[facelet]) != faceOf(facelet); });
    });
}

/// Only the quarter turns of one axis change which way round the edges are, as seen along it.
bool needsLackingAxis(FaceSet faces, const Pieces& cube) {
    for (const auto& rotation : {Pieces{}, nextAxis(), nextAxis() * nextAxis()}) {
        const auto flips = [&](const Pieces& pieces) { return afterRotation(pieces, rotation).flip != Pieces().flip; };
        const auto flipsByTurning = [&](Face face) { return faces[index(face)] && flips(piecesOf({face})); };
        if (flips(cube) && std::ranges::none_of(kFaces, flipsByTurning)) return true;
    }
    return false;
}

}  // namespace

Result<FaceSet> parseFaces(std::string_view letters) {
    FaceSet faces;
    for (const char letter : lowerCase(letters)) {
        if (letter == ',' || letter == ' ') continue;
        const auto face = std::string_view("urfdlb").find(letter);
        if (face == std::string_view::npos)
            return fail(ErrorCode::BadUsage,
                        "Name the faces that can be turned by the letters U R F D L B, as in RFDLB.");
        faces.set(face);
    }
    return faces.none() ? ~faces : faces;
}

Result<void> checkReach(FaceSet faces, const Pieces& cube, int size) {
    if (faces.all()) return {};
    if (size == Puzzle::kSmallest) {
        if (hasAxis(faces, 0) && hasAxis(faces, 1) && hasAxis(faces, 2)) return {};
        return fail(ErrorCode::BadUsage, "A 2x2x2 is solved with three faces that meet, such as RFD. Name those.");
    }
    const auto stickers = toCube(cube);
    if (!isStuck(faces, kEdgeFacelets, stickers) && !isStuck(faces, kCornerFacelets, stickers) &&
        !needsLackingAxis(faces, cube))
        return {};
    return fail(ErrorCode::NoSolution, "These faces cannot solve this cube. Name more: any five can solve every cube.");
}

void rewrite(Solution& solution, FaceSet faces) {
    FaceTurnWriter writer;
    for (auto& stage : solution.stages) {
        for (const auto move : std::exchange(stage.moves, {})) {
            const bool lacking = !faces.all() && !faces[index(FaceTurnWriter(writer).rewrite({move}).at(0).face)];
            // With no middle layer, a wide turn is the same turn, and is written as one of the opposite face.
            const bool replaced = lacking && solution.cube.size() == Puzzle::kSmallest;
            stage.moves = stage.moves + writer.rewrite({replaced ? blockTurn(move.face, move.quarters, 2) : move});
        }
        stage.moves = merged(stage.moves);
        // Their sentences tell how to hold the cube.
        stage.steps.clear();
    }
    for (auto& cross : solution.crosses) cross.moves = FaceTurnWriter().rewrite(cross.moves);
}

void mergeAcross(std::span<Stage> stages) {
    Moves kept;
    std::vector<Stage*> owners;
    for (auto& stage : stages) {
        for (const auto turn : std::exchange(stage.moves, {})) {
            const auto before = std::exchange(kept, merged(kept + Moves{turn}));
            if (kept.size() > before.size()) owners.push_back(&stage);
            if (kept.size() < before.size())
                owners.erase(owners.begin() + (std::ranges::mismatch(before, kept).in1 - before.begin()));
        }
    }
    for (std::size_t at = 0; at < kept.size(); ++at) owners[at]->moves.push_back(kept[at]);
}

}  // namespace cubelens::robot
