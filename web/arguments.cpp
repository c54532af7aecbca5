#include "web/arguments.hpp"

#include <charconv>

namespace cubelens::web {

std::optional<std::string> Arguments::text(const std::string& name) const {
    const auto found = fields_.find(name);
    return found == fields_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> Arguments::number(const std::string& name, int least, int most) {
    const auto given = text(name);
    if (!given) return std::nullopt;
    int value = 0;
    const auto [end, error] = std::from_chars(given->data(), given->data() + given->size(), value);
    if (error == std::errc() && *end == '\0' && value >= least && value <= most) return value;
    fault_ = {ErrorCode::BadUsage, fmt::format("{} takes a whole number from {} to {}.", name, least, most)};
    return std::nullopt;
}

std::optional<bool> Arguments::flag(const std::string& name) {
    const auto given = text(name);
    if (!given) return std::nullopt;
    if (given == "1" || given == "true" || given->empty()) return true;
    if (given != "0" && given != "false") fault_ = {ErrorCode::BadUsage, name + " takes true or false."};
    return false;
}

std::optional<Colour> Arguments::colour(const std::string& name) const {
    const auto letters = text(name).value_or("");
    return letters.size() == 1 ? colourOfLetter(letters[0]) : std::nullopt;
}

}  // namespace cubelens::web
