#include "platform/console/command.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "platform/store/table_cache.hpp"
#include "platform/system/system.hpp"

namespace cubelens::cli {
namespace {

constexpr const char* kJsonHelp = "Print one JSON object a line";

// This mark hides from CLI11 a closing bracket, at whose commas it would split a commutator, and a dash after "--".
constexpr char kGuard = '\x1F';
// CLI11's own "--" leaves the command once that has one word, so an unlisted flag stands in for it.
constexpr const char* kEndOfOptions = "--end-of-options";

/// As CLI11 takes them: the last first, without the program's name.
std::vector<std::string> guarded(std::span<char*> arguments) {
    std::vector<std::string> words;
    bool ended = false;
    for (std::string word : arguments.subspan(1)) {
        if (word.ends_with(']')) word += kGuard;
        if (ended) word.insert(0, 1, kGuard);
        ended = ended || word == "--";
        words.push_back(word == "--" ? kEndOfOptions : word);
    }
    std::ranges::reverse(words);
    return words;
}

std::string unguarded(std::string word) {
    std::erase(word, kGuard);
    return word;
}

int parseAndRun(std::span<const Command> commands, std::span<char*> arguments, const Reporter& reporter) {
    CLI::App app("Scan a Rubik's cube and show the moves. With no command, opens the window.", "cubelens");
    app.set_version_flag("--version", "cubelens " CUBELENS_VERSION);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);
    app.footer("Run \"cubelens COMMAND --help\" for a command's options and an example.");
    bool json = false;
    Options(app).flag("--json", json, kJsonHelp);

    std::vector<std::pair<CLI::App*, Action>> actions;
    for (const auto& command : commands) {
        auto* const parser = app.add_subcommand(command.name, command.summary);
        parser->footer(fmt::format("Example:\n  {}", command.example));
        Options options(*parser);
        actions.emplace_back(parser, command.declare(options));
        options.flag("--json", json, kJsonHelp);
        parser->add_flag(kEndOfOptions)->group("");
    }
    try {
        app.parse(guarded(arguments));
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        return reporter.failure(
            {ErrorCode::BadUsage, fmt::format("{}. See \"cubelens {}--help\".", unguarded(error.what()),
                                              chosen.empty() ? "" : chosen[0]->get_name() + " ")});
    }
    for (const auto& [parser, action] : actions) {
        if (parser->parsed()) return action(reporter);
    }
    return reporter.failure({ErrorCode::BadUsage, "Name a command. See \"cubelens --help\"."});
}

}  // namespace

void Options::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
}

void Options::text(const std::string& name, std::string& value, const std::string& help) {
    app_->add_option_function<std::string>(
        name, [&value](const std::string& given) { value = unguarded(given); }, help);
}

void Options::words(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    const auto take = [&values](const std::vector<std::string>& given) {
        std::ranges::transform(given, std::back_inserter(values), unguarded);
    };
    app_->add_option_function<std::vector<std::string>>(name, take, help);
}

void Options::number(const std::string& name, std::pair<std::int64_t, std::int64_t> range,
                     const std::function<void(std::int64_t)>& take, const std::string& help) {
    app_->add_option_function<std::int64_t>(name, take, help)
        ->check(CLI::Range(range.first, range.second).description(""));
}

void Options::number(const std::string& name, std::pair<int, int> range, int& value, const std::string& help) {
    number(name, range, [&value](std::int64_t given) { value = static_cast<int>(given); }, help);
}

void Options::require(const std::string& name) {
    app_->get_option(name)->required();
}

void Options::exclude(const std::string& name, const std::string& other) {
    app_->get_option(name)->excludes(other);
}

void Options::noteUnused(std::initializer_list<const char*> names, const std::string& when) const {
    static std::mutex mutex;
    static std::set<std::string> told;
    const std::scoped_lock lock(mutex);
    for (const auto* const name : names) {
        if (!told.contains(name) && app_->count(name) > 0 && told.insert(name).second)
            notice(fmt::format("{} does not apply {}, and is ignored.", name, when));
    }
}

Reporter reporterFor(std::span<char*> arguments) {
    const auto first =
        std::ranges::find_if(arguments, [](std::string_view word) { return word == "--json" || word == "--"; });
    return {first != arguments.end() && std::string_view(*first) == "--json"};
}

int run(std::span<const Command> commands, std::span<char*> arguments) {
    TableCache::install();
    os::prepareStreams();
    const auto reporter = reporterFor(arguments);
    try {
        return parseAndRun(commands, arguments, reporter);
    } catch (const std::bad_alloc&) {
        return reporter.failure(
            {ErrorCode::TooLarge, "There is not enough memory. Close other programs and try again."});
    } catch (const std::exception& error) {
        return reporter.failure({ErrorCode::Internal, fmt::format("Cubelens failed unexpectedly: {}", error.what())});
    }
}

int runAlone(const Command& command, std::span<char*> arguments) {
    std::string name = command.name;
    std::vector words(arguments.begin(), arguments.end());
    if (words.size() < 2 || words[1] != name) words.insert(words.begin() + 1, name.data());
    return run({&command, 1}, words);
}

}  // namespace cubelens::cli
