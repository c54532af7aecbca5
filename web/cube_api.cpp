#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "solver/methods/aims.hpp"
#include "solver/methods/option_text.hpp"
#include "solver/methods/scramble.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/move_list.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "web/api.hpp"
#include "web/page_json.hpp"
#include "web/server/limits.hpp"

namespace cubelens::web::api {
namespace {

const MoveList& builtInPatterns() {
    static const auto kPatterns = builtInMoveList("patterns.csv");
    return kPatterns;
}

Result<ReadCube> cubeOf(Arguments& arguments) {
    const auto size = sizeOf(arguments);
    if (arguments.fault()) return fail(*arguments.fault());
    return cubeFormNamed(arguments.text("as").value_or("")).and_then([&](CubeForm form) {
        return readSolvableCube(arguments.text("cube").value_or(""), {size}, form);
    });
}

}  // namespace

void allowTimeFor(const Cube& cube, const Call& call) {
    if (cube.size() >= Puzzle::kSmallestBig) *call.unhurried = true;
}

std::optional<int> sizeOf(Arguments& arguments) {
    return arguments.number("size", Puzzle::kSmallest, Puzzle::kLargest);
}

SolveOptions solveOptions(Call& call) {
    auto& arguments = call.arguments;
    SolveOptions options{arguments.text("method").value_or("fast"), arguments.number("max_moves", 0, kHighestLimit)};
    if (const auto time = arguments.number("time_ms", 0, limits::kSearchTime.count())) options.time.emplace(*time);
    options.threads = 1;
    options.stop = call.stop;
    options.lastStage = arguments.text("stage").value_or("");
    options.faceTurns = arguments.flag("face_turns").value_or(false);
    options.quarterTurns = arguments.flag("quarter_turns").value_or(false);
    options.all = arguments.flag("all").value_or(false);
    for (const auto* const name : kTextOptions)
        arguments.check(setOption(options, name, arguments.text(name).value_or("")));
    return options;
}

Result<Solution> solveLogged(const Cube& cube, const SolveOptions& options, bool crowded) {
    auto solution = cubelens::solve(cube, options);
    if (solution) return solution;
    if (solution.error().code == ErrorCode::Internal)
        fmt::print(stderr, "Solving {} by {} failed: {}\n", colourLetters(cube), options.method,
                   solution.error().message);
    if (crowded && options.stop.stop_requested())
        return fail(ErrorCode::Cancelled, "Cubelens is busy, and the search ran out of time. Try again in a moment.");
    if (solution.error().code != ErrorCode::Cancelled) return solution;
    return fail(
        ErrorCode::NoSolution,
        fmt::format("No solution was found within the server's limit of {} ms. Allow more moves, or use the terminal.",
                    limits::kSearchTime.count()));
}

Result<void> prepareTables() {
    for (const auto& method : methodNames()) {
        if (const auto solved = solveLogged(Cube() * Moves{{Face::R}, {Face::U}}, {.method = method}); !solved)
            return fail(solved.error());
    }
    return {};
}

Result<Json> solve(Call& call) {
    auto& arguments = call.arguments;
    auto options = solveOptions(call);
    const bool withPlayback = arguments.flag("playback").value_or(false);
    const auto read = cubeOf(arguments);
    if (!read) return fail(read.error());
    const auto& [cube, readAs] = *read;
    if (const auto name = arguments.text("pattern")) {
        const auto pattern = findPattern(builtInPatterns(), *name);
        if (!pattern) return fail(pattern.error());
        options.pattern = pattern->moves;
    } else if (const auto text = arguments.text("to")) {
        const auto target = readNet(*text, {sizeOf(arguments), cube.size()});
        if (!target) return fail(target.error().code, "In the target: " + target.error().message);
        aimAt(options, *target);
    }
    allowTimeFor(cube, call);
    const auto solution = solveLogged(cube, options, call.crowded);
    if (!solution) return fail(solution.error());
    auto json = toJson(*solution, readAs);
    if (withPlayback) json["playback"] = playbackOf(*solution);
    return json;
}

Result<Json> check(Call& call) {
    return cubeOf(call.arguments).map([](const ReadCube& read) { return describeSolvable(read.cube, read.readAs); });
}

Result<Json> scramble(Call& call) {
    auto& arguments = call.arguments;
    const int size = sizeOf(arguments).value_or(3);
    const auto seed = arguments.number("seed", 0, INT32_MAX);
    if (arguments.fault()) return fail(*arguments.fault());
    allowTimeFor(Cube(size), call);
    std::mt19937_64 random(seed ? *seed : std::uint64_t{std::random_device()()} << 32 | std::random_device()());
    return randomScramble(random, size, arguments.text("for").value_or("")).map([](const Scramble& made) {
        return toJson(made);
    });
}

Result<Json> patterns(Call& /*call*/) {
    Json list = Json::array();
    for (const auto& pattern : builtInPatterns()) {
        list.push_back({{"name", pattern.name},
                        {"moves", toText(pattern.moves)},
                        {"facelets", toFacelets(Cube() * pattern.moves)}});
    }
    return Json{{"patterns", list}};
}

Result<Json> layout(Call& call) {
    auto& arguments = call.arguments;
    const int size = sizeOf(arguments).value_or(3);
    if (arguments.fault()) return fail(*arguments.fault());
    const Cube solved(size);
    Json json{{"size", size}, {"solved", colourLetters(solved)}};
    for (int facelet = 0; facelet < solved.stickerCount(); ++facelet) {
        const int face = facelet / solved.stickersPerFace();
        json["stickers"].push_back({{"face", name(kFaces[face])},
                                    {"position", stickerPosition(facelet, size)},
                                    {"outward", kFaceAxes[face].outward},
                                    {"net", {kNetPlaces[face].column, kNetPlaces[face].row}}});
    }
    return json;
}

}  // namespace cubelens::web::api
