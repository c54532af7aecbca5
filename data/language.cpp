#include "data/language.hpp"

#include <atomic>

#include <fmt/format.h>

namespace cubelens {
namespace {

std::atomic<Translator>& currentTranslator() {
    static std::atomic<Translator> translator = nullptr;
    return translator;
}

}  // namespace

void setTranslator(Translator translator) {
    currentTranslator() = translator;
}

std::string translated(std::string_view english) {
    const auto translator = currentTranslator().load();
    return translator != nullptr ? translator(english) : std::string(english);
}

std::string sayFormatted(std::string_view english, fmt::format_args arguments) {
    try {
        return fmt::vformat(translated(english), arguments);
    } catch (const fmt::format_error&) {
        // A translation with broken placeholders must not lose the message.
        return fmt::vformat(english, arguments);
    }
}

}  // namespace cubelens
