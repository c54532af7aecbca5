#include "scanner/decode/notes.hpp"

#include "data/language.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::decoding {
namespace {

/// Without its folders, which all the pictures of a scan mostly share.
std::string nameOf(const FaceView& view) {
    return view.source.substr(view.source.find_last_of("/\\") + 1);
}

Text whatWasTurned(const Cube& cube, const Moves& turns, bool reflected) {
    const auto turn = reflected ? inverse(turns.front()) : turns.front();
    if (turns.size() > 1) return say("Two turns were made");
    if (!cube.puzzle().fixedCell() || turn.depth > 1) return say("A layer was turned");
    constexpr std::array kWays{phrase("a quarter clockwise"), phrase("half way round"),
                               phrase("a quarter anticlockwise")};
    return say("The side with the {} centre was turned {}", translated(name(cube.centres()[index(turn.face)])),
               translated(kWays[turn.quarters - 1]));
}

}  // namespace

Text noteOn(const Assembly& assembly, std::span<const FaceView> views, bool reflected) {
    if (const auto view = assembly.mirroredView)
        return say("{} is a mirror image of the other pictures, so it was read the other way round.",
                   nameOf(views[*view]));
    if (!assembly.slip) return {};
    const auto what = whatWasTurned(assembly.cube, assembly.slip->turns, reflected);
    const auto& before = views[assembly.slip->viewBefore];
    const auto& after = views[assembly.slip->viewAfter];
    if (before.filmed && before.source == after.source)
        return say("{} during the scan. This is the cube after that.", what);
    return say("{} between {} and {}, if they were taken in that order.", what, nameOf(before), nameOf(after));
}

}  // namespace cubelens::decoding
