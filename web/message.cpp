#include "web/message.hpp"

#include <nlohmann/json.hpp>

namespace cubelens::web {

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
    if (error.code == ErrorCode::Cancelled) return 503;
    return isBadInput(error.code) ? 400 : 422;
}

Response errorResponse(const Error& error, int status) {
    return jsonResponse({{"error", toJson(error)}}, status != 0 ? status : statusOf(error));
}

}  // namespace cubelens::web
