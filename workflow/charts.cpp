#include "workflow/charts.hpp"

#include <algorithm>

#include "solver/review/report.hpp"

namespace cubelens {
namespace {

/// Each counted from the start of the attempt.
std::vector<std::pair<Text, Spell>> partsOf(const Logbook::Entry& entry) {
    constexpr std::uint32_t kPlain = 0xB8BEC9, kRecognition = 0xF2B824, kExecution = 0x2F80ED;
    const auto& [timing, analysis] = entry;
    if (!timing.drill.empty())
        return {{say("Recognition"), {0, timing.inspection, kRecognition}},
                {say("Execution"), {timing.inspection, timing.inspection + timing.ms, kExecution}}};
    if (!analysis) return {{say("Not filmed"), {0, timing.ms, kPlain}}};
    std::vector<std::pair<Text, Spell>> parts;
    const int began = timing.account->began();
    for (const auto& split : analysis->splits)
        parts.push_back({split.name, {split.from - began, split.to - began, split.tint}});
    return parts;
}

}  // namespace

Chart chartOf(std::span<const Logbook::Entry* const> entries) {
    constexpr std::size_t kBars = 50;
    Chart chart;
    std::map<std::string, std::pair<int, int>> sums;
    for (const auto* const entry : entries.last(std::min(entries.size(), kBars))) {
        if (!entry->timing.result()) continue;
        auto& bar = chart.bars.emplace_back();
        for (const auto& [name, spell] : partsOf(*entry)) {
            bar.push_back(spell);
            chart.most = std::max(chart.most, (spell.to + 999) / 1000 * 1000);
            auto& [sum, count] = sums[name];
            sum += spell.to - spell.from;
            ++count;
        }
    }
    chart.scale = say("{} s", chart.most / 1000);
    // Those of the newest method, since two methods share their colours.
    const auto newest = std::ranges::find_if(entries.rbegin(), entries.rend(), [](const Logbook::Entry* entry) {
        return entry->timing.result() && (entry->analysis || !entry->timing.drill.empty());
    });
    if (newest == entries.rend()) return chart;
    for (const auto& [name, spell] : partsOf(**newest)) {
        if (const auto [sum, count] = sums[name]; count > 0)
            chart.keys.push_back({name + " " + clockText(sum / count / 10), spell.tint});
    }
    return chart;
}

Replay replayOf(const Account& account, const Analysis& analysis) {
    constexpr int kAround = 500;  // Milliseconds.
    Replay replay{account, {}, analysis.pauses, account.began() - kAround, account.ended() + kAround};
    for (const auto& split : analysis.splits)
        replay.stages.push_back(
            {titleOf(split), figuresOf(split), {split.from, split.to, split.tint}, split.first, split.end});
    return replay;
}

}  // namespace cubelens
