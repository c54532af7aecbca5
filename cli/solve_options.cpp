#include "cli/solve_options.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "solver/methods/last_layer.hpp"
#include "solver/methods/solve.hpp"
#include "solver/tables/catalogue.hpp"

namespace cubelens::cli {

void declareSolveOptions(Options& declare, SolveFlags& flags) {
    auto& options = flags.options;
    constexpr int kWeekInMilliseconds = 7 * 24 * 3600 * 1000;
    declare.text("--method", options.method, fmt::format("How to solve: {}", fmt::join(methodNames(), ", ")));
    declare.number(
        "--max-moves", {0, 1000}, [&](auto moves) { options.maxMoves = moves; }, "Accept no longer solution");
    declare.number(
        "--time-ms", {0, kWeekInMilliseconds}, [&](auto time) { options.time.emplace(time); },
        "Look for shorter solutions for this long; 0 takes the first (default 100)");
    declare.number("--threads", {1, 256}, options.threads,
                   "Threads to search with (default 1; for optimal, all cores)");
    declare.flag("--face-turns", options.faceTurns, "Use only the 18 face turns, for a robot");
    declare.text("--stage", options.lastStage, "Stop after this stage, such as Cross");
    declare.text("--cross", flags.cross, "beginner, cfop: the colour to start with");
    declare.text("-d,--data", flags.folder, "A folder with your own olls.csv, plls.csv or patterns.csv");
    declare.text("-o,--olls", flags.olls, "cfop: your own OLL algorithms");
    declare.text("-p,--plls", flags.plls, "cfop: your own PLL algorithms");
    declare.flag("--no-tables", flags.noTables, "thistlethwaite: use no stored tables");
    declare.flag("--all", options.all, "optimal: list every shortest solution");
    declare.number(
        "--memory", {1, INT32_MAX}, [&](auto megabytes) { options.megabytes = megabytes; },
        "fast, optimal: megabytes for tables");
}

Result<MoveList> SolveFlags::moveList(const std::string& fileName, const std::string& ownFile) const {
    if (!ownFile.empty()) return loadMoveList(ownFile);
    if (folder.empty()) return builtInMoveList(fileName);
    std::error_code ignored;
    const std::filesystem::path inFolder = folder;
    if (!is_directory(inFolder, ignored))
        return fail(ErrorCode::UnreadableFile, folder + " is not a folder. Check its name.");
    return exists(inFolder / fileName, ignored) ? loadMoveList(inFolder / fileName) : builtInMoveList(fileName);
}

Result<SolveOptions> SolveFlags::resolved() const {
    auto result = options;
    result.storedTables = !noTables;
    if (const auto known = checkMethod(options.method); !known) return fail(known.error());
    if (!cross.empty()) {
        const auto lower = [](unsigned char c) { return std::tolower(c); };
        for (const auto colour : kColours) {
            if (std::ranges::equal(cross, name(colour).substr(0, cross.size() == 1 ? 1 : 9), {}, lower))
                result.cross = colour;
        }
        if (!result.cross) return fail(ErrorCode::BadUsage, "--cross takes white, yellow, red, orange, green or blue.");
    }
    if (!folder.empty() || !olls.empty() || !plls.empty()) {
        const auto algorithms = moveList("olls.csv", olls).and_then([&](const MoveList& orienting) {
            return moveList("plls.csv", plls).and_then([&](const MoveList& permuting) {
                return LastLayer::from(orienting, permuting);
            });
        });
        if (!algorithms) return fail(algorithms.error());
        result.algorithms = std::make_shared<LastLayer>(*algorithms);
    }
    prepareLargeTable(options.method, options.megabytes.value_or(0));
    return result;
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
