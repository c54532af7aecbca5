#include "web/device/exports.hpp"

#include <nlohmann/json.hpp>

#include "web/api.hpp"
#include "web/device/searches.hpp"

namespace {

using namespace cubelens;
using namespace cubelens::web;

Request& nextRequest() {
    static Request request;
    return request;
}

Response answer(const Request& request) {
    if (request.path == "/search") return device::search(request);
    if (request.path == "/outcome") return device::takeOutcome(request);
    if (request.path == "/api/workflow" && request.query.at("event") == "moves") {
        if (const auto search = device::handOverSearch(request); !search.is_null())
            return jsonResponse({{"search", search}});
    }
    return api::answer(request);
}

}  // namespace

char* cubelensBody(std::size_t bytes) {
    nextRequest().body.resize(bytes);
    return nextRequest().body.data();
}

const char* cubelensAsk(const char* head) {
    // A camera's frames use the same memory again, and photos give theirs back.
    constexpr std::size_t kMostKeptBytes = 4 << 20;
    static std::string reply;
    auto& request = nextRequest();
    const auto json = Json::parse(head);
    request.path = json.at("path").get<std::string>();
    request.query = json.at("query").get<Fields>();
    request.headers = json.at("headers").get<Fields>();
    const auto response = answer(request);
    reply = std::to_string(response.status) + response.body;
    if (request.body.size() > kMostKeptBytes) std::string().swap(request.body);
    return reply.c_str();
}
