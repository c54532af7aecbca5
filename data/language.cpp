#include "data/language.hpp"

#include <atomic>
#include <ostream>

#include <fmt/args.h>

namespace cubelens {
namespace {

std::atomic<Translator> translatorInUse = nullptr;

}  // namespace

void setTranslator(Translator translator) {
    translatorInUse = translator;
}

std::string Text::str() const {
    if (!isPattern_ || empty()) return words_;
    const auto translator = translatorInUse.load();
    auto pattern = translator != nullptr ? translator(words_) : words_;
    if (arguments_.empty() && words_.find_first_of("{}") == std::string::npos) return pattern;
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const auto& argument : arguments_) values.push_back(argument.str());
    for (const auto& attempt : {pattern, words_}) {
        try {
            return fmt::vformat(attempt, values);
        } catch (const fmt::format_error&) {
            // A translation, or a stored text, with broken placeholders must not lose the message.
            continue;
        }
    }
    return words_;
}

std::ostream& operator<<(std::ostream& out, const Text& text) {
    return out << text.str();
}

Text listOf(std::span<const Text> parts, const Text& separator) {
    std::string pattern;
    std::vector<Text> arguments;
    for (const auto& part : parts) {
        if (part.empty()) continue;
        if (!arguments.empty()) arguments.push_back(separator);
        arguments.push_back(part);
        pattern += pattern.empty() ? "{}" : "{}{}";
    }
    return {pattern, arguments};
}

}  // namespace cubelens
