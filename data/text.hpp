#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "data/error.hpp"

namespace cubelens {

std::string trimmed(std::string_view text, std::string_view padding = " \t\r\n");

/// What stands between any of the separators. No part is empty.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// Fails when a text has what is left of a file in another encoding: U+FFFD in place of its bytes, or UTF-16's NULs.
Result<void> checkEncoding(std::string_view text, ErrorCode code);

// These take UTF-8, and give back unchanged what is not.

/// Unicode's case folding.
std::string lowerCase(std::string_view text);

/// Its letters and digits in lower case, for comparing names.
std::string simplified(std::string_view name);

/// Full-width letters become ASCII, every kind of space becomes ' ', and invisible marks go.
std::string normalised(std::string_view pasted);

/// The same for notation, as word processors and chat programs leave it: also every kind of prime becomes ', of dash -,
/// and a raised or lowered 2 or 3 becomes ^2 or ^3. Line ends stay, as '\n'.
std::string plainText(std::string_view pasted);

/// With its control characters, but for those that are `kept`, written as JSON does: a terminal would obey them.
std::string printable(std::string_view text, std::string_view kept = {});

/// The whole character that starts at byte `at`, fit to be quoted in a message.
std::string quotedCharacter(std::string_view text, std::size_t at);

}  // namespace cubelens
