#include "web/arguments.hpp"

#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cubelens::web {

Arguments::Arguments(const Request& request) : fields_(request.query) {
    const auto type = request.header("content-type");
    if (request.body.empty() || type.starts_with("multipart/") || type.starts_with("image/")) return;
    if (!type.starts_with("application/json") && !request.body.starts_with('{')) {
        fields_.merge(parseForm(request.body));
        return;
    }
    const auto json = Json::parse(request.body, nullptr, false);
    if (!json.is_object() || std::ranges::any_of(json, &Json::is_structured)) {
        fault_ = {ErrorCode::BadUsage, R"(The body is not a flat JSON object. Send one such as {"cube": "R U"}.)"};
        return;
    }
    for (const auto& [name, value] : json.items()) {
        if (!value.is_null()) fields_[name] = value.is_string() ? value.get<std::string>() : value.dump();
    }
}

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
