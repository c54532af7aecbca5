#include "solver/review/times.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace cubelens {

std::optional<int> Timing::result() const {
    constexpr int kPenalty = 200;
    if (penalty == Penalty::Dnf) return std::nullopt;
    return (ms + (drill.empty() ? 0 : inspection)) / 10 + (penalty == Penalty::PlusTwo ? kPenalty : 0);
}

Timing::Penalty penaltyFor(int inspection) {
    constexpr int kAllowed = 15'000, kLongest = 17'000;
    return inspection >= kLongest   ? Timing::Penalty::Dnf
           : inspection >= kAllowed ? Timing::Penalty::PlusTwo
                                    : Timing::Penalty::None;
}

std::optional<int> averageOf(std::span<const std::optional<int>> results) {
    if (std::ranges::count(results, std::optional<int>()) > 1) return std::nullopt;
    std::vector<int> sorted(results.size());
    std::ranges::transform(results, sorted.begin(), [](std::optional<int> one) { return one.value_or(INT32_MAX); });
    std::ranges::sort(sorted);
    double sum = 0;
    for (const int counted : std::span(sorted).subspan(1, sorted.size() - 2)) sum += counted;
    return static_cast<int>(std::lround(sum / static_cast<double>(sorted.size() - 2)));
}

std::string clockText(std::optional<int> hundredths) {
    if (!hundredths) return "DNF";
    const int seconds = *hundredths / 100;
    if (seconds < 60) return fmt::format("{}.{:02}", seconds, *hundredths % 100);
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, *hundredths % 100);
}

std::string resultText(const Timing& timing) {
    auto plain = timing;
    plain.penalty = Timing::Penalty::None;
    if (timing.penalty == Timing::Penalty::Dnf) return fmt::format("DNF({})", clockText(plain.result()));
    return clockText(timing.result()) + (timing.penalty == Timing::Penalty::PlusTwo ? "+" : "");
}

}  // namespace cubelens
