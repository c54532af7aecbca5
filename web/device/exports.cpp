// The core as a worker calls it: the server's routes, without the server. page/src/workers/core.ts is the other side.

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

extern "C" {

/// Where the next request's body is to be written.
char* cubelensBody(std::size_t bytes) {
    nextRequest().body.resize(bytes);
    return nextRequest().body.data();
}

/// Takes the JSON of a request's path, query and headers. Gives the status's three digits and then the answer's
/// JSON, which are good until the next call.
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
}
