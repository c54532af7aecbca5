#pragma once

#include <concepts>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace cubelens {

/// Turns an English text, with its {} placeholders, into the user's language.
using Translator = std::string (*)(std::string_view english);

/// Without one, everything is in English.
void setTranslator(Translator translator);

/// Words for the user. They are kept as an English pattern and its arguments, and are translated each time that they
/// are read, so that a change of language changes them all.
class Text {
public:
    Text() = default;
    /// Words that are the same in every language, such as a file's name.
    Text(std::string words) : words_(std::move(words)) {}
    Text(const char* words) : words_(words) {}
    Text(std::string_view english, std::vector<Text> arguments)
        : words_(english), arguments_(std::move(arguments)), isPattern_(true) {}

    /// In the user's language.
    std::string str() const;
    operator std::string() const { return str(); }
    bool empty() const { return words_.empty(); }

    // For storing it.
    bool isPattern() const { return isPattern_; }
    const std::string& words() const { return words_; }
    const std::vector<Text>& arguments() const { return arguments_; }

    Text& operator+=(const Text& more) { return *this = *this + more; }
    friend Text operator+(const Text& a, const Text& b) { return a.empty() ? b : b.empty() ? a : Text("{}{}", {a, b}); }
    friend bool operator==(const Text& a, const Text& b) { return a.str() == b.str(); }
    friend std::ostream& operator<<(std::ostream& out, const Text& text);

private:
    std::string words_;
    std::vector<Text> arguments_;
    bool isPattern_ = false;
};

/// Those that are not empty, with the separator between them.
Text listOf(std::span<const Text> parts, const Text& separator = " ");
inline Text sentences(std::initializer_list<Text> parts) {
    return listOf({parts.begin(), parts.end()});
}

/// A sentence for the user. Its placeholders take no format of their own.
template <class... Arguments>
Text say(fmt::format_string<const Arguments&...> english, const Arguments&... arguments) {
    [[maybe_unused]] const auto asText = []<class T>(const T& argument) -> Text {
        if constexpr (std::same_as<T, Text>) {
            return argument;
        } else {
            return fmt::to_string(argument);
        }
    };
    const fmt::string_view text = english;
    return {{text.data(), text.size()}, {asText(arguments)...}};
}

/// Marks a text in a table for translation. `translated` does that when it is used.
constexpr std::string_view phrase(std::string_view english) {
    return english;
}

inline Text translated(std::string_view english) {
    return {english, {}};
}

}  // namespace cubelens

template <>
struct fmt::formatter<cubelens::Text> : formatter<string_view> {
    auto format(const cubelens::Text& text, auto& context) const {
        return formatter<string_view>::format(text.str(), context);
    }
};
