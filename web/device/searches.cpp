#include "web/device/searches.hpp"

#include <cstring>

#include <nlohmann/json.hpp>

#include "platform/media/work_text.hpp"
#include "solver/methods/aims.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/tables/table_store.hpp"
#include "web/device/host.hpp"
#include "web/server/limits.hpp"
#include "web/session.hpp"
#include "web/words.hpp"

namespace cubelens::web::device {
namespace {

class BrowserTables : public TableStore {
public:
    std::shared_ptr<const void> load(const TableName& table, std::size_t bytes, const Build& build) override {
        const std::string name(table.name);
        const auto version = std::to_string(table.version);
        // The checksum follows the table.
        const auto whole = bytes + sizeof(std::size_t);
        const auto memory = pages(whole);
        const auto checksum = [&] { return std::hash<std::string_view>()({memory.get(), bytes}); };
        if (hostReadTable(name.c_str(), version.c_str(), memory.get(), whole)) {
            if (const auto found = checksum(); std::memcmp(memory.get() + bytes, &found, sizeof found) == 0)
                return memory;
        }
        build(std::memset(memory.get(), 0, bytes));
        const auto built = checksum();
        std::memcpy(memory.get() + bytes, &built, sizeof built);
        hostKeepTable(name.c_str(), version.c_str(), memory.get(), whole);
        return memory;
    }
};

SolveOptions optionsOf(const Json& json) {
    SolveOptions options{.method = json.at("method").get<std::string>(), .threads = 1, .onTables = hostPrepared};
    options.cross = netOfLetters(json.value("cross", ".")).value().at(0);
    if (options.method == "optimal") options.time = limits::kSearchTime;
    if (json.contains("time_ms")) options.time.emplace(json["time_ms"].get<int>());
    if (json.contains("goal")) options.goalName = json["goal"].get<std::string>();
    if (json.contains("to")) aimAt(options, netOfLetters(json["to"].get<std::string>()).value());
    options.centres = parseTwists(json.value("centres", "")).value();
    options.smallTables = json.value("small_tables", false);
    return options;
}

Result<Solution> outcomeOf(const Json& json, int size) {
    if (json.contains("solution")) return solutionOf(json["solution"], size);
    if (json.contains("message")) return fail(ErrorCode::NoSolution, json["message"].get<std::string>());
    if (size > 3)
        return fail(
            ErrorCode::TooLarge,
            say("This device has too little memory for a {0}×{0}×{0} by that method. Close other programs and try "
                "again, choose another method, or open this page’s address on a computer.",
                size));
    return fail(ErrorCode::TooLarge, say("This device has too little memory for that method. Choose another."));
}

Json handOver(const Job& job) {
    const auto& [cube, options] = std::get<Job::Search>(job.task);
    Json json{{"job", job.number},
              {"size", cube.size()},
              {"cube", colourLetters(cube)},
              {"method", options.method},
              {"cross", lettersOf({options.cross})},
              {"centres", toText(options.centres)}};
    if (options.goalName) json["goal"] = *options.goalName;
    if (options.goal || options.target) json["to"] = lettersOf(options.goal ? *options.goal : netOf(*options.target));
    if (options.time) json["time_ms"] = options.time->count();
    return {{"search", json}};
}

Json search(const Json& json) {
    static BrowserTables tables;
    setTableStore(tables);
    const auto solution = parseSolvableCube(json.at("cube").get<std::string>(), json.at("size").get<int>())
                              .and_then([&](const Cube& cube) { return solve(cube, optionsOf(json)); });
    if (solution) return {{"solution", wholeJson(*solution)}};
    // An outcome with nothing in it means that memory ran out, as when the worker has died.
    return solution.error().code == ErrorCode::TooLarge ? Json::object() : Json{{"message", solution.error().message}};
}

}  // namespace

Json answer(api::Call& call) {
    const auto field = [&](const char* name) { return call.arguments.text(name).value_or(""); };
    speak(call.arguments.text("lang").value_or("en"));
    if (call.route == "search") return search(Json::parse(field("search")));
    if (call.route == "report") {
        const auto asked = Json::parse(field("search"));
        const auto news = Json::parse(field("news"));
        event::Reported report{asked.at("job").get<int>(), event::Prepared{news.value("prepared", 0.0)}};
        if (!news.contains("prepared")) report.news = event::Solved{outcomeOf(news, asked.at("size").get<int>())};
        Session::ofPage(field("session"))->send(report);
        return Json::object();
    }
    const auto job = field("event") == "moves" ? Session::ofPage(field("session"))->takeSearch() : std::nullopt;
    return job ? handOver(*job) : api::answer(call);
}

}  // namespace cubelens::web::device
