#include <algorithm>
#include <map>

#include "solver/goals/deepening.hpp"
#include "solver/methods/methods.hpp"
#include "solver/methods/relay.hpp"
#include "solver/methods/robot.hpp"
#include "solver/puzzle/completions.hpp"

namespace cubelens::method {
namespace {

using namespace std::chrono_literals;

goals::StickerSet bitOf(int facelet) {
    return goals::StickerSet{1} << facelet;
}

/// A slot that only one piece fits is that piece's. Any other has one colour, which any piece of that colour can bring.
goals::Mask maskOf(const Net& goal, const Scheme& scheme) {
    const auto& puzzle = Puzzle::of(sizeOf(goal));
    goals::Part pieces;
    goals::Mask mask;
    for (std::size_t number = 0; number < (puzzle.fixedCell() ? 2 : 1); ++number) {
        const auto& orbit = Puzzle::of(3).orbits()[number];
        const auto fits = Completions::fitsIn(puzzle.orbits()[number], goal, scheme);
        std::map<goals::StickerSet, goals::StickerSet> byColour;
        for (std::size_t slot = 0; slot < fits.size(); ++slot) {
            const auto& facelets = puzzle.orbits()[number].places[slot];
            const auto side =
                std::ranges::find_if(facelets, [&](int at) { return goal[at].has_value(); }) - facelets.begin();
            if (side == orbit.sides()) continue;
            goals::Kind kind{0, bitOf(orbit.places[slot][side])};
            for (const auto [piece, turn] : fits[slot])
                kind.stickers |= bitOf(orbit.places[piece][(side + orbit.sides() - turn) % orbit.sides()]);
            if (fits[slot].size() == 1) pieces.push_back(kind);
            if (fits[slot].size() > 1) byColour[kind.stickers] |= kind.places;
        }
        for (const auto& [stickers, places] : byColour) mask.push_back({{stickers, places}});
    }
    // The tables of the pieces are the stronger, and so are read first.
    for (std::size_t first = 0; first < pieces.size(); first += 2)
        mask.emplace(mask.begin(), pieces.begin() + first, pieces.begin() + std::min(first + 2, pieces.size()));
    return mask;
}

goals::Goal goalOf(const Net& net, const Scheme& scheme, const SolveOptions& options) {
    // A 2x2x2 has no centres to hold it by, so it may start in any grip, and three faces do for all.
    const bool isPocket = sizeOf(net) == Puzzle::kSmallest;
    goals::Goal goal{maskOf(net, scheme), goals::turnsOf(isPocket ? "U R F" : goals::kEveryFace)};
    if (isPocket) goal.grips = grips();
    const auto faces = robot::parseFaces(options.faces).value();
    std::erase_if(goal.turns, [&](const Moves& turn) {
        return (!isPocket && !faces[index(turn[0].face)]) || (options.quarterTurns && turn[0].quarters == 2);
    });
    return goal;
}

/// A batch has one goal for all its cubes, so the last one's tables are kept.
std::shared_ptr<const goals::GoalTables> tablesFor(const Net& net, const Scheme& scheme, const SolveOptions& options) {
    static std::mutex mutex;
    static std::tuple<Net, Scheme, std::string, bool> known;
    static std::shared_ptr<const goals::GoalTables> tables;
    const std::scoped_lock lock(mutex);
    if (const std::tuple wanted(net, scheme, options.faces, options.quarterTurns); wanted != known) {
        tables = std::make_shared<goals::GoalTables>(goalOf(net, scheme, options), goals::GoalTables::Keeping::ForOnce);
        known = wanted;
    }
    return tables;
}

/// Aims at many whole cubes that meet the goal, and stops where it is first met.
Result<Answer> byWholeCubes(const Problem& problem, const Net& goal, const SolveOptions& options) {
    constexpr int kCubes = 300;
    const Completions completions(goal, problem.scheme);
    std::mt19937_64 random(kCubes);
    std::vector<Runner> runners;
    for (int drawn = 0; drawn < kCubes; ++drawn) {
        const auto cube = inverse(completions.any(random)) * problem.cube;
        if (std::ranges::count(runners, cube, &Runner::cube) == 0) runners.push_back({cube});
    }
    const bool isPlain = options.faces.empty() && !options.quarterTurns && !options.costs;
    const auto finish = isPlain
                            ? finishAny(runners, std::nullopt, std::min(options.time.value_or(100ms), 100ms), options)
                            : std::nullopt;
    auto answer = finish ? Answer{{{"Solve", finish->moves}}} : fast({runners.front().cube, problem.scheme}, options);
    if (!answer) return answer;
    Moves moves;
    for (auto cube = toCube(problem.cube, 3, problem.scheme); !matches(cube, goal); cube *= moves.back())
        moves.push_back(answer->stages.front().moves.at(moves.size()));
    return Answer{{{"Solve", moves}}};
}

}  // namespace

Result<Answer> partial(const Problem& problem, const Net& goal, const SolveOptions& options) {
    constexpr std::size_t kWaysPriced = 200;
    const auto began = std::chrono::steady_clock::now();
    const bool isPocket = sizeOf(goal) == Puzzle::kSmallest;
    const auto tables = tablesFor(goal, problem.scheme, options);
    std::vector<goals::Arrangement> starts;
    for (const auto& grip : std::span(grips()).first(isPocket ? grips().size() : 1))
        starts.push_back(goals::Arrangement(problem.cube) * goals::Arrangement(grip));

    const bool isPatient = isPocket || (options.method == "optimal" && !options.time);
    bool tooLong = false;
    const auto goesOn = [&](int turns) {
        tooLong = turns > options.maxMoves.value_or(turns);
        // A search of a few turns is over before the clock matters.
        constexpr int kAlwaysSearched = 8;
        const bool inTime =
            turns <= kAlwaysSearched || std::chrono::steady_clock::now() - began < options.time.value_or(1s);
        return !tooLong && !options.stop.stop_requested() && (isPatient || inTime);
    };
    const auto ways = shortestWays(*tables, starts, options.costs || options.all ? kWaysPriced : 1, goesOn);
    if (tooLong)
        return fail(ErrorCode::NoSolution, say("This goal needs more than {} moves. Allow more.", *options.maxMoves));
    if (ways.empty() && options.stop.stop_requested())
        return fail(ErrorCode::Cancelled, say("The search was stopped."));
    if (ways.empty()) return byWholeCubes(problem, goal, options);

    std::vector<Finding> found;
    found.reserve(ways.size());
    for (const auto& way : ways) found.push_back({grips()[way.start] + way.moves, 0});
    if (options.costs && !isPocket)
        std::ranges::stable_sort(found, {}, [&](const Finding& one) { return options.costs->of(one.moves); });
    Answer answer{{{"Solve", found.front().moves}}, true};
    if (options.all) answer.all.assign(found.begin(), found.begin() + std::min<int>(kMostListed, std::ssize(found)));
    return answer;
}

}  // namespace cubelens::method
