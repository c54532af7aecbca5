#include "cli/solve_options.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "platform/console/interruption.hpp"
#include "platform/store/algorithms.hpp"
#include "solver/methods/option_text.hpp"
#include "solver/methods/solve.hpp"
#include "solver/tables/catalogue.hpp"

namespace cubelens::cli {

void declareSolveOptions(Options& declare, SolveFlags& flags) {
    auto& options = flags.options;
    flags.declared = declare;
    constexpr int kWeekInMilliseconds = 7 * 24 * 3600 * 1000;
    declare.text("--method", options.method, fmt::format("How to solve: {}", fmt::join(methodNames(), ", ")));
    declare.number(
        "--max-moves", {0, kHighestLimit}, [&](auto moves) { options.maxMoves = moves; }, "Accept no longer solution");
    declare.number(
        "--time-ms", {0, kWeekInMilliseconds}, [&](auto time) { options.time.emplace(time); },
        "Look for shorter solutions for this long; 0 takes the first (default 100 for a 3x3x3)");
    declare.number("--threads", {1, kMostThreads}, options.threads,
                   "Threads to search with (default 1; for optimal, all cores)");
    declare.flag("-t,--text", flags.textOnly, "Print no nets");
    declare.flag("--moves-only", flags.movesOnly, "Print the moves alone, on one line");
    declare.flag("--face-turns", options.faceTurns, "Use only the 18 face turns, for a robot");
    declare.text("--faces", options.faces, "Turn only these faces, such as RFDLB");
    declare.flag("--quarter-turns", options.quarterTurns, "Count a half turn as two");
    declare.text("--costs", flags.costs, "What a robot's turns cost, such as quarter=10,half=16,together=1");
    declare.text("--centres", flags.centres, "How a picture cube's centres U R F D L B are twisted, such as 013020");
    declare.text("--goal", flags.goal, "The part to solve, such as cross or two-layers");
    declare.text("--pattern", flags.pattern, "The pattern to reach, such as checkerboard");
    declare.text("--stage", options.lastStage, "Stop after this stage, such as Cross");
    declare.text("--cross", flags.cross, "The colour to start with, for a goal or a method that people use");
    declare.text("-d,--data", flags.folder, "A folder with your own olls.csv, plls.csv, cmlls.csv or patterns.csv");
    declare.text("-o,--olls", flags.olls, "cfop, xcross, zz: your own OLL algorithms");
    declare.text("-p,--plls", flags.plls, "cfop, xcross, zz: your own PLL algorithms");
    declare.text("--cmlls", flags.cmlls, "roux: your own CMLL algorithms");
    declare.exclude("--goal", "--pattern");
    declare.flag("--no-tables", flags.noTables, "cfop, xcross, roux, zz, thistlethwaite: use no stored tables");
    declare.flag("--all", options.all,
                 "optimal: list every shortest solution; fast: the best ten; cfop: the best cross on each colour");
    declare.number(
        "--memory", {1, INT32_MAX}, [&](auto megabytes) { options.megabytes = megabytes; },
        "fast, optimal: megabytes for tables");
}

std::filesystem::path SolveFlags::ownFile(const std::string& fileName, const std::string& named) const {
    std::error_code ignored;
    const auto inFolder = std::filesystem::path(folder) / fileName;
    return named.empty() && !folder.empty() && exists(inFolder, ignored) ? inFolder : std::filesystem::path(named);
}

void SolveFlags::noteUnused(int size, const Reporter& reporter, bool inBatch) const {
    const auto& given = declared.value();
    const auto& method = options.method;
    // A 2x2x2 has a search of its own, unless it is taught.
    const bool isPocket = size == Puzzle::kSmallest && method != "beginner";
    const auto onlyFor = [&](std::initializer_list<const char*> names, std::initializer_list<std::string_view> methods,
                             int largest = Puzzle::kLargest) {
        if (isPocket || size > largest) given.noteUnused(names, fmt::format("to a {0}x{0}x{0}", size));
        if (std::ranges::count(methods, method) == 0) given.noteUnused(names, "to " + method);
    };
    onlyFor({"--time-ms"}, {"fast", "optimal"});
    if (!inBatch) onlyFor({"--threads"}, {"fast", "optimal"});
    onlyFor({"--memory"}, {"fast", "optimal"}, 3);
    if (goal.empty()) onlyFor({"--cross"}, {"beginner", "cfop", "xcross", "roux", "zz"});
    onlyFor({"--olls", "--plls"}, {"cfop", "xcross", "zz"});
    onlyFor({"--cmlls"}, {"roux"});
    if (pattern.empty()) onlyFor({"--data"}, {"cfop", "xcross", "roux", "zz"});
    onlyFor({"--no-tables"}, {"cfop", "xcross", "roux", "zz", "thistlethwaite"});
    onlyFor({"--all"}, {"fast", "optimal", "cfop"}, 3);
    if (isPocket && method != "fast" && method != "optimal")
        given.noteUnused({"--method"}, "to a 2x2x2, which gets the fewest moves by any method but beginner");
    if (reporter.json) given.noteUnused({"--text", "--moves-only"}, "to JSON");
    if (!reporter.json && (inBatch || (movesOnly && method == "cfop")))
        given.noteUnused({"--all"}, "to the moves alone");
}

void SolveFlags::noteAllUnused(const std::string& when) const {
    declared.value().noteUnused(
        {"--method",        "--max-moves", "--time-ms", "--threads", "--moves-only", "--face-turns", "--faces",
         "--quarter-turns", "--pattern",   "--stage",   "--cross",   "--data",       "--olls",       "--plls",
         "--no-tables",     "--all",       "--memory",  "--costs",   "--centres",    "--goal",       "--cmlls"},
        when);
}

Result<SolveOptions> SolveFlags::resolved() const {
    auto result = options;
    result.storedTables = !noTables;
    result.onTables = showTableProgress;
    if (const auto known = checkMethod(options.method); !known) return fail(known.error());
    for (const auto& [option, text] : {std::pair("cross", cross),
                                       {"goal", goal},
                                       {"centres", centres},
                                       {"costs", costs},
                                       {"faces", options.faces}}) {
        if (const auto set = setOption(result, option, text); !set) return fail(set.error());
    }
    if (std::error_code ignored; !folder.empty() && !std::filesystem::is_directory(folder, ignored)) {
        return fail(ErrorCode::UnreadableFile, folder + " is not a folder. Check its name.");
    }
    if (!folder.empty() || !olls.empty() || !plls.empty() || !cmlls.empty()) {
        const auto algorithms =
            loadAlgorithms({ownFile("olls.csv", olls), ownFile("plls.csv", plls), ownFile("cmlls.csv", cmlls)});
        if (!algorithms) return fail(algorithms.error());
        result.algorithms = *algorithms;
    }
    if (!pattern.empty()) {
        const auto found = loadMoveList(ownFile("patterns.csv"), "patterns.csv").and_then([&](const MoveList& list) {
            return findPattern(list, pattern);
        });
        if (!found) return fail(found.error());
        result.pattern = found->moves;
    }
    prepareLargeTable(options.method, options.megabytes.value_or(0));
    return result;
}

Result<Solution> solveWatched(const Cube& cube, SolveOptions options) {
    const Interruption interrupt(Interruption::Of::Search);
    options.stop = interrupt.token();
    options.onProgress = progressTeller(notice);
    options.onTables = showTableProgress;
    return solve(cube, options);
}

void showTableProgress(double share) {
    static std::mutex mutex;
    static std::optional<ProgressBar> bar;
    const std::scoped_lock lock(mutex);
    if (!bar && share < 1) {
        notice("Building the tables for this size, which is needed only once.");
        bar.emplace();
    }
    share < 1 ? bar->show(share) : bar.reset();
}

void prepareLargeTable(const std::string& method, int megabytes) {
    for (const auto& table : {kLargeForFast, kLargeForOptimal}) {
        if (table.method != method || !table.isWanted(megabytes)) continue;
        if (!table.isStored())
            notice(fmt::format("Building the large table of {}, which takes {} MB and up to a minute.", method,
                               table.megabytes));
        const ProgressBar bar;
        table.prepare([&](double share) { bar.show(share); });
    }
}

}  // namespace cubelens::cli
