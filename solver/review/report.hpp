#pragma once

#include "solver/review/analysis.hpp"
#include "solver/review/times.hpp"

/// A solve in words, and as other programs take it.
namespace cubelens {

/// Such as "12.34 s, 58 turns, 4.7 a second. CFOP, on white."
Text summaryOf(const Account& account, const Analysis& analysis);
/// Its name, with its case.
Text titleOf(const Analysis::Split& split);
/// Its time, its pause, its turns and their pace.
Text figuresOf(const Analysis::Split& split);
/// Each move that is a guess has a question mark.
std::string markedMoves(const Account& account, const Analysis::Split& split);
/// What is not sure. It is empty when all is.
Text doubtsOf(const Account& account);
/// Where the time went.
Text verdictOn(const Account& account, const Analysis& analysis);
Text adviceOn(const Analysis::Split& split, const std::optional<Moves>& shorter);

/// With a line and a comment for each stage.
std::string twizzleLink(const Account& account, const Analysis& analysis);
/// The sessions of a file that csTimer imports: the whole solves, and each drill.
std::string csTimerText(std::span<const Timing> timings);
Timing timingOf(const Account& account, std::int64_t date);

Json toJson(const Account& account, const Analysis& analysis);

}  // namespace cubelens
