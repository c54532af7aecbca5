#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "cli/solve_options.hpp"
#include "platform/store/places.hpp"
#include "platform/store/table_cache.hpp"
#include "solver/methods/methods.hpp"
#include "solver/methods/solve.hpp"
#include "solver/tables/catalogue.hpp"

namespace cubelens::cli {
namespace {

struct TablesArguments {
    std::string action = "status", method;
    int megabytes = 0, size = 3;
};

ExitStatus list(bool verify, const Reporter& reporter) {
    const auto tables = TableCache().entries();
    notice(fmt::format("{} in {}", tables.empty() ? "There are no tables" : "Tables", store::cacheFolder().string()));
    auto status = Done;
    for (const auto& table : tables) {
        Json json{{"name", table.name}, {"bytes", table.bytes}};
        auto text = fmt::format("{:18}{:8.1f} MB", table.name, static_cast<double>(table.bytes) / (1 << 20));
        if (verify) {
            const bool intact = TableCache().isIntact(table.name);
            json["intact"] = intact;
            text += intact ? "  intact" : "  damaged: run \"cubelens tables clear\", and it is built again when needed";
            if (!intact) status = NoAnswer;
        }
        reporter.result(json, text);
    }
    return status;
}

ExitStatus build(const TablesArguments& arguments, const Reporter& reporter) {
    const auto methods = arguments.method.empty() ? methodNames(arguments.size) : std::vector{arguments.method};
    for (std::size_t done = 0; done < methods.size(); ++done) {
        const ProgressBar bar;
        bar.show(static_cast<double>(done) / static_cast<double>(methods.size()));
        prepareLargeTable(methods[done], arguments.megabytes);
        // A method builds what it needs for its first cube.
        const auto solved =
            solve(Cube() * Moves{{Face::R}, {Face::U}}, {.method = methods[done], .megabytes = arguments.megabytes});
        if (!solved) return reporter.failure(solved.error());
    }
    method::prepareBigTables(arguments.size, {.onTables = showTableProgress});
    const auto isMissing = [&](const LargeTable& table) {
        return std::ranges::count(methods, table.method) > 0 && table.isWanted(arguments.megabytes) &&
               !table.isStored();
    };
    if (TableCache().entries().empty() || isMissing(kLargeForFast) || isMissing(kLargeForOptimal)) {
        return reporter.failure(
            {ErrorCode::UnwritableFile, fmt::format("The tables could not be stored in {}. Check that it is writable "
                                                    "and that the disk has room, or set XDG_CACHE_HOME.",
                                                    store::cacheFolder().string())});
    }
    return list(false, reporter);
}

}  // namespace

Action declareTables(Options& declare) {
    const auto arguments = std::make_shared<TablesArguments>();
    declare.text("ACTION", arguments->action, "build, status (the default), verify or clear");
    declare.text("--method", arguments->method, "Build only this method's tables");
    declareSize(declare, arguments->size);
    declare.number("--memory", {1, INT32_MAX}, arguments->megabytes,
                   fmt::format("Build the large tables that fit: {} for fast, {} for optimal", kLargeForFast.megabytes,
                               kLargeForOptimal.megabytes));
    return [arguments, declare](const Reporter& reporter) {
        const auto& action = arguments->action;
        if (const auto& method = arguments->method; !method.empty() && method != "fast" && method != "optimal")
            declare.noteUnused({"--memory"}, "to " + method);
        if (action == "build") return build(*arguments, reporter);
        declare.noteUnused({"--method", "--size", "--memory"}, "to " + action);
        if (action == "status" || action == "list" || action == "verify") return list(action == "verify", reporter);
        if (action != "clear")
            return reporter.failure({ErrorCode::BadUsage, "Use \"tables\" with build, status, verify or clear."});
        const auto freed = TableCache().clear();
        reporter.result({{"freed_bytes", freed}}, fmt::format("Freed {} MB.", freed >> 20));
        return Done;
    };
}

}  // namespace cubelens::cli
