#pragma once

#include <span>

#include "solver/review/account.hpp"

namespace cubelens {

/// One attempt against the clock.
struct Timing {
    enum class Penalty : std::uint8_t { None, PlusTwo, Dnf };

    std::int64_t date = 0;  ///< When it ended, in milliseconds since 1970.
    /// The name of the stage that was drilled, and of the case. Both are empty for a whole solve.
    std::string drill, caseName;
    Moves scramble;
    int inspection = 0, ms = 0;  ///< In a drill, these are the recognition and the execution.
    Penalty penalty = Penalty::None;
    std::optional<Account> account;

    /// With its penalty, in whole hundredths of a second as the WCA counts them. A drill's includes the recognition.
    std::optional<int> result() const;
    bool operator==(const Timing&) const = default;
};

/// The WCA's penalty for inspecting so long.
Timing::Penalty penaltyFor(int inspection);

/// The WCA's average, in hundredths of a second: the mean without the best and the worst. Nothing stands for a DNF,
/// which counts as the worst.
std::optional<int> averageOf(std::span<const std::optional<int>> results);

/// Such as "9.58", "1:02.30" or "DNF".
std::string clockText(std::optional<int> hundredths);
/// The same, with a + where it includes a penalty, and the time of a DNF in brackets.
std::string resultText(const Timing& timing);

}  // namespace cubelens
