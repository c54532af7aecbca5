#include "platform/console/command.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "platform/store/table_cache.hpp"

namespace cubelens::cli {
namespace {

constexpr const char* kJsonHelp = "Print one JSON object a line";

// CLI11 splits an argument in square brackets at its commas, which would spoil a commutator. This mark hides the
// closing bracket from it.
constexpr char kGuard = '\x1F';

std::string guarded(const std::string& word) {
    return word.ends_with(']') ? word + kGuard : word;
}

std::string unguarded(const std::string& word) {
    return word.ends_with(kGuard) ? word.substr(0, word.size() - 1) : word;
}

int parseAndRun(std::span<const Command> commands, std::span<char*> arguments, const Reporter& reporter) {
    CLI::App app("Scan a Rubik's cube and show the moves. With no command, opens the window.", "cubelens");
    app.set_version_flag("--version", "cubelens " CUBELENS_VERSION);
    app.require_subcommand(0, 1);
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
    }
    std::vector<std::string> lastFirst;
    std::transform(arguments.rbegin(), arguments.rend() - 1, std::back_inserter(lastFirst), guarded);
    try {
        app.parse(lastFirst);
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        const auto chosen = app.get_subcommands();
        return reporter.failure({ErrorCode::BadUsage, fmt::format("{}. See \"cubelens {}--help\".", error.what(),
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

Reporter reporterFor(std::span<char*> arguments) {
    return {std::ranges::any_of(arguments, [](std::string_view word) { return word == "--json"; })};
}

int run(std::span<const Command> commands, std::span<char*> arguments) {
    TableCache::install();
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
