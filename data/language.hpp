#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

namespace cubelens {

/// Turns an English text, with its {} placeholders, into the user's language.
using Translator = std::string (*)(std::string_view english);

/// A front end may set one before it starts any thread. Without one, everything is in English.
void setTranslator(Translator translator);

std::string sayFormatted(std::string_view english, fmt::format_args arguments);

/// A sentence for the user, translated and then formatted.
template <class... Arguments>
std::string say(fmt::format_string<const Arguments&...> english, const Arguments&... arguments) {
    const fmt::string_view text = english;
    return sayFormatted({text.data(), text.size()}, fmt::make_format_args(arguments...));
}

/// Marks a text in a table for translation. `translated` does that when it is used.
constexpr std::string_view phrase(std::string_view english) {
    return english;
}

std::string translated(std::string_view english);

}  // namespace cubelens
