#include "solver/methods/practice_cubes.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "data/text.hpp"
#include "solver/methods/staged.hpp"
#include "solver/puzzle/completions.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "solver/puzzle/random.hpp"

namespace cubelens {
namespace {

/// What is done already.
struct PracticeStage {
    std::string_view name;
    goals::Part done;
    bool sliceIsFree = false;  ///< As in Roux, where the middle slice may lie any way.
    bool topIsFree = false;
};

const std::vector<PracticeStage>& stagesToPractise() {
    using namespace goals;
    static const auto kBlocks = placed(kLeftBlock) + placed(kRightBlock);
    static const auto kLayers = kBlocks + placed(kLine);
    static const std::vector<PracticeStage> kStages{
        {phrase("F2L"), placed("DF DR DB DL")},
        {phrase("last pair"), placed(kLeftBlock) + placed(kLine) + placed("DR BR DRB")},
        {phrase("last layer"), kLayers},
        {phrase("PLL"), kLayers + solved(kTopCorners) + solved(kTopEdges)},
        {phrase("second block"), placed(kLeftBlock), true},
        {phrase("CMLL"), kBlocks, true},
        {phrase("last six edges"), kBlocks + placed(kTopCorners), true, true},
    };
    return kStages;
}

const PracticeStage* stageNamed(std::string_view name) {
    const auto& stages = stagesToPractise();
    const auto found =
        std::ranges::find(stages, simplified(name), [](const auto& stage) { return simplified(stage.name); });
    return found == stages.end() ? nullptr : &*found;
}

int anyQuarters(std::mt19937_64& random) {
    return static_cast<int>(random() % 4);
}

/// `undone` are moves that lead from the cube to that stage.
Cube cubeAt(const PracticeStage& stage, const Moves& undone, std::mt19937_64& random) {
    Net net(goals::kStickers);
    for (int facelet = 0; facelet < goals::kStickers; ++facelet) {
        if (std::ranges::any_of(stage.done, [&](goals::Kind kind) { return (kind.places >> facelet & 1) != 0; }))
            net[facelet] = kWesternScheme[faceOf(facelet)];
    }
    auto cube = toCube(Completions(net, kWesternScheme).any(random));
    if (stage.topIsFree) cube *= method::topTurn(anyQuarters(random));
    cube *= inverse(undone);
    for (int turns = stage.sliceIsFree ? anyQuarters(random) : 0; turns > 0; --turns)
        cube *= Move{Face::L, 1, Move::Kind::Slice};
    return cube;
}

Cube cubeAt(CaseSet set, const Moves& algorithm, std::mt19937_64& random) {
    static const PracticeStage kSolved{"", goals::placed(goals::kAllCorners) + goals::placed(goals::kAllEdges), false,
                                       true};
    const std::array after{stageNamed("PLL"), &kSolved, stageNamed("last six edges")};
    return cubeAt(*after[static_cast<int>(set)], method::topTurn(anyQuarters(random)) + algorithm, random);
}

constexpr int kLongestCross = 8;

std::optional<Cube> drawn(std::string_view name, std::mt19937_64& random) {
    const auto key = simplified(name);
    if (const auto* const stage = stageNamed(key == "oll" ? "last layer" : key)) return cubeAt(*stage, {}, random);
    for (const auto set : kCaseSets) {
        for (const auto& row : builtInMoveList(fileOf(set))) {
            // Cubers say "T perm".
            if (key == simplified(fullName(set, row.name)) ||
                (set == CaseSet::Pll && key == simplified(row.name + "perm")))
                return cubeAt(set, row.moves, random);
        }
    }
    for (int moves = 1; moves <= kLongestCross; ++moves) {
        while (key == fmt::format("cross{}", moves)) {
            const auto cube = randomPieces(random);
            const auto& cross = method::crossGoal().tables();
            if (cross.bound(cross.valuesOf(goals::Arrangement(cube)).value()) == moves) return toCube(cube);
        }
    }
    return std::nullopt;
}

}  // namespace

const std::vector<PracticeName>& practiceNames() {
    static const auto kNames = [] {
        std::vector<PracticeName> names;
        for (const auto& stage : stagesToPractise()) names.push_back({std::string(stage.name), translated(stage.name)});
        for (int moves = 1; moves <= kLongestCross; ++moves)
            names.push_back({fmt::format("cross {}", moves), say("a cross of length {}", moves)});
        for (const auto set : kCaseSets) {
            for (const auto& row : builtInMoveList(fileOf(set))) {
                if (const auto name = fullName(set, row.name); name != names.back().name) names.push_back({name, name});
            }
        }
        return names;
    }();
    return kNames;
}

Result<Cube> practiceCube(std::string_view name, std::mt19937_64& random) {
    auto cube = drawn(name, random);
    while (cube && cube->isSolved()) cube = drawn(name, random);
    if (cube) return *cube;
    std::vector<std::string_view> stages(stagesToPractise().size());
    std::ranges::transform(stagesToPractise(), stages.begin(), &PracticeStage::name);
    return fail(ErrorCode::BadUsage,
                fmt::format("There is no stage or case \"{}\". Choose from: {}; a case such as OLL 27, PLL T or CMLL "
                            "Sune left bar; or a cross of 1 to {} moves, such as cross 5.",
                            printable(name), fmt::join(stages, ", "), kLongestCross));
}

}  // namespace cubelens
