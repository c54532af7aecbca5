#include "web/message.hpp"

#include <nlohmann/json.hpp>

#include "data/text.hpp"

namespace cubelens::web {
namespace {

/// What follows `marker`, up to one of `ends`.
std::optional<std::string_view> valueAfter(std::string_view text, std::string_view marker, std::string_view ends) {
    const auto at = text.find(marker);
    if (at == std::string_view::npos) return std::nullopt;
    text.remove_prefix(at + marker.size());
    return text.substr(0, text.find_first_of(ends));
}

}  // namespace

std::string Request::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

Response jsonResponse(const Json& json, int status) {
    return {status, "application/json", json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"};
}

int statusOf(const Error& error) {
    if (error.code == ErrorCode::Internal) return 500;
    if (error.code == ErrorCode::TooLarge) return 413;
    return isBadInput(error.code) ? 400 : 422;
}

Response errorResponse(const Error& error, int status) {
    return jsonResponse({{"error", toJson(error)}}, status != 0 ? status : statusOf(error));
}

Fields parseForm(std::string_view text) {
    Fields fields;
    while (!text.empty()) {
        const auto pair = text.substr(0, text.find('&'));
        text.remove_prefix(std::min(text.size(), pair.size() + 1));
        const auto name = pair.substr(0, pair.find('='));
        if (!name.empty()) fields[formDecoded(name)] = formDecoded(pair.substr(std::min(pair.size(), name.size() + 1)));
    }
    return fields;
}

Result<std::vector<Upload>> parseUploads(std::string_view contentType, std::string_view body) {
    const auto malformed = fail(ErrorCode::BadUsage, "Send the photos as the files of a multipart/form-data body.");
    // The standard allows no longer one, and a longer one would be slow to look for.
    constexpr std::size_t kLongestBoundary = 70;
    const auto boundary = trimmed(valueAfter(contentType, "boundary=", ";").value_or(""), "\" ");
    if (boundary.empty() || boundary.size() > kLongestBoundary) return malformed;
    const auto divider = "\r\n--" + boundary;
    const auto first = body.find(divider.substr(2));
    if (first == std::string_view::npos) return malformed;
    body.remove_prefix(first + divider.size() - 2);

    std::vector<Upload> uploads;
    while (!body.starts_with("--")) {
        const auto end = body.find(divider);
        const auto part = body.substr(0, end);
        const auto headersEnd = part.find("\r\n\r\n");
        if (end == std::string_view::npos || headersEnd == std::string_view::npos) return malformed;
        if (const auto name = valueAfter(part.substr(0, headersEnd), "filename=\"", "\""))
            uploads.push_back({std::string(name->substr(0, 255)), part.substr(headersEnd + 4)});
        body.remove_prefix(end + divider.size());
    }
    return uploads;
}

}  // namespace cubelens::web
