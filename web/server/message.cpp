#include "web/server/message.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace cubelens::web {

std::string Request::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

Result<Fields> fieldsOf(const Request& request) {
    auto fields = request.query;
    const auto type = request.header("content-type");
    if (request.body.empty() || type.starts_with("multipart/") || type.starts_with("image/")) return fields;
    if (!type.starts_with("application/json") && !request.body.starts_with('{')) {
        fields.merge(parseForm(request.body));
        return fields;
    }
    const auto json = Json::parse(request.body, nullptr, false);
    if (!json.is_object() || std::ranges::any_of(json, &Json::is_structured))
        return fail(ErrorCode::BadUsage, R"(The body is not a flat JSON object. Send one such as {"cube": "R U"}.)");
    for (const auto& [name, value] : json.items()) {
        if (!value.is_null()) fields[name] = value.is_string() ? value.get<std::string>() : value.dump();
    }
    return fields;
}

Response jsonResponse(const Json& json, int status) {
    return {status, "application/json", json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"};
}

int statusOf(ErrorCode code) {
    if (code == ErrorCode::Internal) return 500;
    if (code == ErrorCode::TooLarge) return 413;
    if (code == ErrorCode::Cancelled) return 503;
    return isBadInput(code) ? 400 : 422;
}

Response errorResponse(const Error& error, int status) {
    return jsonResponse({{"error", toJson(error)}}, status != 0 ? status : statusOf(error.code));
}

}  // namespace cubelens::web
