#include "solver/methods/last_layer.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/methods/layers.hpp"
#include "solver/puzzle/face_turns.hpp"

namespace cubelens {
namespace {

using namespace method;

int orientationKey(const Pieces& cube) {
    int key = 0;
    for (int slot = 0; slot < 4; ++slot) key = key * 6 + cube.twist[slot] * 2 + cube.flip[slot];
    return key;
}

int permutationKey(const Pieces& cube) {
    int key = 0;
    for (int slot = 0; slot < 4; ++slot) key = key * 16 + cube.corner[slot] * 4 + cube.edge[slot];
    return key;
}

/// The row's moves, ending in the grip that they began in.
Result<Moves> checked(const NamedMoves& row, bool keepsOrientation) {
    FaceTurnWriter writer;
    const Position end{effectOf(writer.rewrite(row.moves))};
    if (!end.hasCross() || !std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int pair) { return end.hasPair(pair); })) {
        return fail(
            ErrorCode::BadMove,
            fmt::format("{}: the moves of \"{}\" break the first two layers. Look for a missing or mistyped move.",
                        row.where, row.name));
    }
    if (keepsOrientation && orientationKey(end.cube) != 0) {
        return fail(ErrorCode::BadMove,
                    fmt::format("{}: the moves of \"{}\" twist or flip the last layer, which a PLL must not.",
                                row.where, row.name));
    }
    return row.moves + writer.undoingRotation();
}

LastLayer::Use useOf(const std::string& name, const Moves& moves) {
    const auto tidy = merged(moves);
    return {name, tidy, effectOf(tidy), halfTurnLength(tidy)};
}

}  // namespace

Result<LastLayer> LastLayer::file(const MoveList& olls, const MoveList& plls) {
    LastLayer filed;
    filed.orientations_[0] = {useOf({}, {})};
    for (const auto& row : olls) {
        const auto moves = checked(row, false);
        if (!moves) return fail(moves.error());
        for (int before = 0; before < 4; ++before) {
            const auto use = useOf(row.name, topTurn(before) + *moves);
            if (const int key = orientationKey(inverse(use.effect)); key != 0) filed.orientations_[key].push_back(use);
        }
    }
    auto rows = plls;
    rows.emplace_back();
    for (const auto& row : rows) {
        const auto moves = checked(row, true);
        if (!moves) return fail(moves.error());
        for (int turns = 0; turns < 16; ++turns) {
            const auto use = useOf(row.name, topTurn(turns / 4) + *moves + topTurn(turns));
            auto& known = filed.permutations_.try_emplace(permutationKey(inverse(use.effect)), use).first->second;
            if (use.length < known.length) known = use;
        }
    }
    return filed;
}

const LastLayer& LastLayer::builtIn() {
    static const auto kBuiltIn = file(builtInMoveList("olls.csv"), builtInMoveList("plls.csv")).value();
    return kBuiltIn;
}

Result<LastLayer> LastLayer::from(const MoveList& olls, const MoveList& plls) {
    auto filed = file(olls, plls);
    if (!filed) return filed;
    std::vector<std::string> missing;
    for (const auto& row : builtInMoveList("olls.csv")) {
        if (!filed->orientations_.contains(orientationKey(inverse(effectOf(row.moves))))) missing.push_back(row.name);
    }
    for (const auto& row : builtInMoveList("plls.csv")) {
        if (!filed->permutations_.contains(permutationKey(inverse(effectOf(row.moves)))))
            missing.push_back("PLL " + row.name);
    }
    if (missing.empty()) return filed;
    return fail(ErrorCode::BadUsage,
                fmt::format("No algorithm solves these cases: {}. Add a row for each.", fmt::join(missing, ", ")));
}

const std::vector<LastLayer::Use>& LastLayer::orientations(const Pieces& cube) const {
    return orientations_.at(orientationKey(cube));
}

const LastLayer::Use& LastLayer::permutation(const Pieces& cube) const {
    return permutations_.at(permutationKey(cube));
}

}  // namespace cubelens
