#pragma once

#include <string_view>

#include "data/error.hpp"
#include "data/text.hpp"

namespace cubelens::cli {

enum ExitStatus : std::uint8_t { Done = 0, NoAnswer = 1, BadInput = 2, Unsure = 3 };

ExitStatus statusOf(const Error& error);

/// Prints results for a person, or as one JSON object a line.
struct Reporter {
    bool json = false;

    /// Prints whichever form was asked for. The text has no final line end.
    void result(const Json& object, const std::string& text) const;
    /// The same for a text with colours, in which the caller has made every name `printable`.
    void drawing(const Json& object, std::string_view text) const;
    ExitStatus failure(const Error& error) const;
};

/// On standard error, when that is a terminal. It is wiped at the end.
struct ProgressBar {
    ~ProgressBar();
    void show(double share) const;
};

/// A line on standard error.
void notice(const std::string& text);

}  // namespace cubelens::cli
