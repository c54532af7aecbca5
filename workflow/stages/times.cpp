// The times that are kept: their list, their averages, and removing them.

#include <algorithm>

#include "solver/review/report.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

namespace {

using Results = std::vector<std::optional<int>>;

/// The latest average of so many, and the best.
Text averagesOf(const Results& results, std::size_t count) {
    if (results.size() < count) return say("Average of {}: –", count);
    std::optional<int> best;
    for (auto end = count; end <= results.size(); ++end) {
        const auto average = averageOf(std::span(results).first(end).last(count));
        if (average) best = std::min(*average, best.value_or(*average));
    }
    return say("Average of {}: {} (best {})", count, clockText(averageOf(std::span(results).last(count))),
               clockText(best));
}

Text slowestOf(const std::map<std::string, double>& paces) {
    constexpr std::size_t kNamed = 3;
    std::vector<std::pair<std::string, double>> sorted(paces.begin(), paces.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<std::string, double>::second);
    std::vector<Text> names;
    for (const auto& [name, pace] : std::span(sorted).first(std::min(kNamed, sorted.size())))
        names.emplace_back(fmt::format("{} {}", name, clockText(static_cast<int>(pace))));
    return names.empty() ? Text() : say("Slowest: {}", listOf(names, ", "));
}

}  // namespace

Text partsOfDrill(const Timing& timing) {
    return say("{}: {} to recognise, {} to do", timing.caseName, clockText(timing.inspection / 10),
               clockText(timing.ms / 10));
}

Next onTimes(Desk& desk, const Event& event) {
    auto& logbook = desk.timer.logbook;
    if (const auto* const done = as<Transcribed>(event)) {
        if (const auto* const entry = logbook.find(done->timing.date)) {
            auto timing = done->timing;
            timing.penalty = entry->timing.penalty;
            logbook.keep(timing);
        }
    }
    if (const auto* const removed = as<TimesRemoved>(event)) {
        logbook.remove(removed->dates);
        desk.notice = {say("Times deleted: {}.", removed->dates.size()),
                       Line::Tone::Plain,
                       {{"times-back", say("Undo that"), TimesRestored{}}}};
    }
    if (as<TimesExported>(event))
        desk.notice = {say("Saved. In csTimer, choose Export and then “Import session(s) from other timers”.")};
    return onEdit(desk, event);
}

void drawTimes(const Desk& desk, Screen& screen) {
    constexpr std::size_t kListed = 100;
    const auto& logbook = desk.timer.logbook;
    const auto entries = logbook.entriesOf(desk.timer.drill);
    Results results(entries.size());
    std::ranges::transform(entries, results.begin(),
                           [](const Logbook::Entry* entry) { return entry->timing.result(); });
    TimesRemoved all;
    for (const auto* const entry : entries) all.dates.push_back(entry->timing.date);
    screen.button("clear-times", say("Delete all"), all, !entries.empty());
    screen.control("export-times", say("Export for csTimer…")).enabled = !entries.empty();
    if (logbook.unreadable()) screen.tell("unread-times", {logbook.unreadable()->message, Line::Tone::Warning});
    auto& list = screen.control("times", say("My times"), [](const std::string& date) {
        return TimeOpened{std::strtoll(date.c_str(), nullptr, 10)};
    });
    if (entries.empty()) return screen.tell("best-time", {say("Your times are kept here, on this device.")});

    for (auto number = entries.size(); number > 0 && list.options.size() < kListed; --number) {
        const auto& timing = entries[number - 1]->timing;
        list.options.push_back({std::to_string(timing.date),
                                sentences({fmt::format("{}.  {}", number, resultText(timing)), timing.caseName})});
    }
    const auto best = std::ranges::min(results, {}, [](std::optional<int> one) { return one.value_or(INT32_MAX); });
    screen.tell("best-time", {say("Best of {}: {}", entries.size(), clockText(best))});
    screen.tell("average-5", {averagesOf(results, 5)});
    screen.tell("average-12",
                {desk.timer.drill.empty() ? averagesOf(results, 12) : slowestOf(logbook.pacesAt(desk.timer.drill))});
    screen.chart = chartOf(entries);
}

}  // namespace cubelens::stage
