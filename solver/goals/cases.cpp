#include "solver/goals/cases.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cubelens {
namespace {

using namespace goals;

struct CaseRules {
    std::string file, prefix;
    Part shown;  ///< What tells the cases apart.
    Part kept;
    std::string keptName;
    bool alignsTop;  ///< The top must end in its place.
};

const Part& topOriented() {
    static const auto kPart = oriented(kTopCorners) + oriented(kTopEdges);
    return kPart;
}

const CaseRules& rulesOf(CaseSet set) {
    static const auto kBlocks = solved(kLeftBlock) + solved(kRightBlock);
    static const std::array<CaseRules, kCaseSets.size()> kRules{{
        {"olls.csv", "", topOriented(), kBlocks + solved(kLine), "the first two layers", false},
        {"plls.csv", "PLL ", solved(kTopCorners) + solved(kTopEdges), kBlocks + solved(kLine), "the first two layers",
         true},
        {"cmlls.csv", "CMLL ", solved(kTopCorners), kBlocks, "the two blocks", false},
    }};
    return kRules[static_cast<int>(set)];
}

/// The row's moves, ending in the grip that they began in.
Result<Moves> checked(const NamedMoves& row, CaseSet set) {
    const auto& rules = rulesOf(set);
    const Arrangement effect(row.moves);
    const auto grip =
        std::ranges::find_if(grips(), [&](const Moves& back) { return isMet(rules.kept, effect * Arrangement(back)); });
    if (grip == grips().end()) {
        return fail(ErrorCode::BadMove,
                    fmt::format("{}: the moves of \"{}\" break {}. Look for a missing or mistyped move.", row.where,
                                row.name, rules.keptName));
    }
    if (set == CaseSet::Pll && !isMet(topOriented(), effect * Arrangement(*grip))) {
        return fail(ErrorCode::BadMove,
                    fmt::format("{}: the moves of \"{}\" twist or flip the last layer, which a PLL must not.",
                                row.where, row.name));
    }
    return row.moves + *grip;
}

}  // namespace

std::string fileOf(CaseSet set) {
    return rulesOf(set).file;
}

std::string fullName(CaseSet set, const std::string& name) {
    return rulesOf(set).prefix + name;
}

Result<void> Algorithms::file(CaseSet set, MoveList rows) {
    const auto& rules = rulesOf(set);
    auto& filed = uses_[static_cast<int>(set)];
    const auto turns = std::vector<Moves>{{}} + turnsOf("U");
    const std::vector<Arrangement> tops(turns.begin(), turns.end());
    // The cases that need no algorithm come first, so that they get none.
    rows.emplace(rows.begin());
    for (const auto& row : rows) {
        const auto moves = checked(row, set);
        if (!moves) return fail(moves.error());
        const Arrangement effect(*moves);
        const Arrangement undone(inverse(*moves));
        for (int both = 0; both < 16; ++both) {
            const int before = both / 4;
            const int after = both % 4;
            const int made = rules.alignsTop ? after : 0;
            const Use use{row.name, merged(turns[before] + *moves + turns[made]), tops[before] * effect * tops[made]};
            auto& uses = filed[keyOf(rules.shown, tops[(4 - after) % 4] * undone * tops[(4 - before) % 4])];
            const bool isFinished = !uses.empty() && uses.front().name.empty();
            if (!isFinished && std::ranges::count(uses, use.moves, &Use::moves) == 0) uses.push_back(use);
        }
    }
    for (auto& [key, uses] : filed)
        std::ranges::stable_sort(uses, {}, [](const Use& use) { return halfTurnLength(use.moves); });
    return {};
}

const Algorithms& Algorithms::builtIn() {
    static const auto kBuiltIn = [] {
        Algorithms all;
        for (const auto set : kCaseSets) std::ignore = all.file(set, builtInMoveList(fileOf(set)));
        return all;
    }();
    return kBuiltIn;
}

Result<Algorithms> Algorithms::from(const std::array<MoveList, kCaseSets.size()>& lists) {
    Algorithms own;
    std::vector<std::string> missing;
    for (const auto set : kCaseSets) {
        if (const auto filed = own.file(set, lists[static_cast<int>(set)]); !filed) return fail(filed.error());
        for (const auto& row : builtInMoveList(fileOf(set))) {
            const Arrangement shown(inverse(checked(row, set).value()));
            if (!own.uses_[static_cast<int>(set)].contains(keyOf(rulesOf(set).shown, shown)))
                missing.push_back(fullName(set, row.name));
        }
    }
    if (missing.empty()) return own;
    return fail(ErrorCode::BadUsage,
                fmt::format("No algorithm solves these cases: {}. Add a row for each.", fmt::join(missing, ", ")));
}

const std::vector<Algorithms::Use>& Algorithms::usesFor(CaseSet set, const Arrangement& cube) const {
    return uses_[static_cast<int>(set)].at(keyOf(rulesOf(set).shown, cube));
}

}  // namespace cubelens
