#pragma once

#include <string>
#include <string_view>

namespace cubelens {

std::string trimmed(std::string_view text, std::string_view padding = " \t\r\n");

// These take UTF-8, and give back unchanged what is not.

/// Unicode's case folding.
std::string lowerCase(std::string_view text);

/// Text as word processors and chat programs leave it, made plain: every kind of prime becomes ', every kind of
/// space becomes ' ', full-width letters become ASCII, and invisible marks go. Line ends stay, as '\n'.
std::string plainText(std::string_view pasted);

/// The whole character that starts at byte `at`, fit to be quoted in a message.
std::string quotedCharacter(std::string_view text, std::size_t at);

}  // namespace cubelens
