#include "solver/methods/aims.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "data/text.hpp"
#include "solver/goals/mask.hpp"
#include "solver/puzzle/big_cubes.hpp"
#include "solver/puzzle/completions.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens {
namespace {

struct NamedGoal {
    std::string_view name, pieces;
    std::string_view stickers;  ///< Of each of these pieces, only the first matters.
};

constexpr std::string_view kTwoLayers = "DF DR DB DL FR FL BL BR DFR DLF DBL DRB";
constexpr std::array kNamedGoals{
    NamedGoal{phrase("cross"), "DF DR DB DL"},
    NamedGoal{phrase("cross and one pair"), "DF DR DB DL FR DFR"},
    NamedGoal{phrase("one face"), "", "DF DR DB DL DFR DLF DBL DRB"},
    NamedGoal{phrase("one layer"), "DF DR DB DL DFR DLF DBL DRB"},
    NamedGoal{phrase("two layers"), kTwoLayers},
    NamedGoal{phrase("two layers and the top face"), kTwoLayers, "UR UF UL UB URF UFL ULB UBR"},
    NamedGoal{phrase("2x2x2 block"), "DF DL FL DLF"},
    NamedGoal{phrase("2x2x3 block"), "DF DL FL DLF DB BL DBL"},
    NamedGoal{phrase("corners"), goals::kAllCorners},
    NamedGoal{phrase("edges"), goals::kAllEdges},
};

/// Held as the cube is, and in its colours. One of another scheme is held so that the most sides keep their colours.
Cube heldLike(const Cube& cube, const Cube& target) {
    const auto scheme = schemeOf(cube);
    const auto unlikeness = [&](const Moves& grip) {
        const auto held = (Cube(1, schemeOf(target)) * grip).centres();
        return std::pair(std::ranges::count_if(kFaces, [&](Face at) { return held[index(at)] != scheme[index(at)]; }),
                         held);
    };
    const auto likest = Cube(1, schemeOf(target)) * std::ranges::min(grips(), {}, unlikeness);
    const auto painted = repainted(target, likest.centres(), scheme);
    return painted * *std::ranges::find(grips(), scheme, [&](const Moves& grip) { return schemeOf(painted * grip); });
}

/// Held so that the centres which it names are the cube's.
Result<Net> heldLike(const Cube& cube, const Net& goal) {
    if (cube.size() >= Puzzle::kSmallestBig)
        return fail(ErrorCode::BadUsage,
                    say("Only a 2x2x2 or a 3x3x3 can have stickers that do not matter in its target. Fill them in."));
    if (std::ranges::count(goal, kBlank) == std::ssize(goal))
        return fail(ErrorCode::BadUsage, say("No sticker of the target matters. Fill in those that do."));
    const auto fitsCentres = [&](const Moves& grip) {
        const auto held = goal * grip;
        return !cube.puzzle().fixedCell() || std::ranges::all_of(cube.puzzle().landmarks(), [&](int centre) {
            return held[centre].value_or(cube[centre]) == cube[centre];
        });
    };
    const auto grip = std::ranges::find_if(grips(), fitsCentres);
    if (grip == grips().end())
        return fail(ErrorCode::BadCentres, say("The target's centres do not lie as this cube's do. Give them the "
                                               "cube's own colours, or mark them as not mattering."));
    if (Completions(goal * *grip, schemeOf(cube)).count() > 0) return goal * *grip;
    return fail(ErrorCode::ImpossiblePiece, say("No turns can give this cube the target's stickers. Look for a piece "
                                                "that it lacks, or one that is asked for twice."));
}

Result<void> checkTwists(const Cube& cube, const SolveOptions& options) {
    if (options.centres == Twists()) return {};
    if (cube.size() != 3 || options.goal)
        return fail(ErrorCode::BadUsage, say("Twisted centres are put right only on the way to a whole 3x3x3."));
    if (std::ranges::count(options.centres, std::optional<int>()) > 0) return {};
    // Each quarter turn twists one centre by a quarter, and exchanges the parity of the corners.
    bool odd = isOdd(validate(cube)->corner) != (options.target && isOdd(validate(*options.target)->corner));
    for (const auto& twist : options.centres) odd = odd != (*twist % 2 == 1);
    if (!odd) return {};
    return fail(ErrorCode::BadCentres,
                say("No turns can put these centres right: one is out by a quarter turn. Look at each again. If they "
                    "are as given, lift one cap off and put it back a quarter turn round."));
}

}  // namespace

void aimAt(SolveOptions& options, const Net& net) {
    options.target = filledIn(net);
    options.goal = options.target ? std::nullopt : std::optional(net);
}

Result<SolveOptions> aimedFrom(const Cube& cube, SolveOptions options) {
    if (options.pattern) aimAt(options, netOf(Cube(cube.size()) * stretchedTo(*options.pattern, cube.size())));
    if (options.goalName) {
        if (cube.size() != 3)
            return fail(ErrorCode::BadUsage, say("The named goals are for a 3x3x3. Leave the goal out."));
        const auto net = namedGoal(*options.goalName, schemeOf(cube), options.cross.value_or(Colour::White));
        if (!net) return fail(net.error());
        aimAt(options, *net);
    }
    if ((options.target && options.target->size() != cube.size()) ||
        (options.goal && sizeOf(*options.goal) != cube.size()))
        return fail(ErrorCode::BadUsage, say("The cube and its target differ in size. Give two cubes of one size."));
    if (options.target) {
        if (const auto valid = validate(*options.target); !valid)
            return fail(valid.error().code, "In the target: " + valid.error().message, valid.error().facelets);
        options.target = heldLike(cube, *options.target);
    } else if (options.goal) {
        const auto held = heldLike(cube, *options.goal);
        if (!held) return fail(held.error());
        options.goal = *held;
    }
    return checkTwists(cube, options).map([&] { return std::move(options); });
}

bool arrives(const Solution& solution, const SolveOptions& options) {
    const auto moves = solution.moves();
    const auto end = solution.cube * moves;
    if (options.centres != Twists() && !isUpright(options.centres * moves)) return false;
    if (options.target) return isSameCube(end, *options.target);
    if (!options.goal) return end.isSolved();
    return std::ranges::any_of(grips(), [&](const Moves& grip) { return matches(end * grip, *options.goal); });
}

std::vector<std::string> goalNames() {
    std::vector<std::string> names;
    names.reserve(kNamedGoals.size());
    for (const auto& goal : kNamedGoals) names.emplace_back(goal.name);
    return names;
}

Result<Net> namedGoal(std::string_view name, const Scheme& scheme, Colour bottom) {
    const auto found =
        std::ranges::find(kNamedGoals, simplified(name), [](const auto& one) { return simplified(one.name); });
    if (found == kNamedGoals.end())
        return fail(ErrorCode::BadUsage, fmt::format("There is no goal \"{}\". Choose from: {}.", printable(name),
                                                     fmt::join(goalNames(), ", ")));
    const auto bottomIn = [&](const Moves& grip) { return (Cube(1, scheme) * grip)[index(Face::D)]; };
    const auto whole = Cube(3, scheme) * *std::ranges::find(grips(), bottom, bottomIn);
    Net net(whole.stickerCount());
    for (const auto& kind :
         goals::placed(found->pieces) + goals::solved(found->stickers) + goals::solved(goals::kEveryFace)) {
        for (int facelet = 0; facelet < whole.stickerCount(); ++facelet) {
            if ((kind.places >> facelet & 1) != 0) net[facelet] = whole[facelet];
        }
    }
    return net;
}

}  // namespace cubelens
