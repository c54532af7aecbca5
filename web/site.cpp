#include "web/site.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "web/api.hpp"
#include "web/limits.hpp"
#include "web/page_files.hpp"

namespace cubelens::web {
namespace {

struct Route {
    std::string_view path;
    Response (*answer)(const Request&);
    bool takesPictures = false;
};

constexpr std::array kRoutes{Route{"/api/solve", api::solve},
                             Route{"/api/check", api::check},
                             Route{"/api/patterns", api::patterns},
                             Route{"/api/layout", api::layout},
                             Route{"/api/scan", api::scan, true},
                             Route{"/api/frame", api::frame, true},
                             Route{"/api/workflow", api::workflow, true}};

const Route* routeOf(const Request& request) {
    const auto* const route = std::ranges::find(kRoutes, request.path, &Route::path);
    return route == kRoutes.end() ? nullptr : route;
}

Response wrongMethod(const char* allowed) {
    auto response = errorResponse({ErrorCode::BadUsage, fmt::format("This address takes {}.", allowed)}, 405);
    response.headers["Allow"] = allowed;
    return response;
}

std::optional<Response> screen(const Request& request, const Access& access) {
    if (auto refusal = access.refusal(request)) return refusal;
    const bool reads = request.method == "GET" || request.method == "HEAD";
    if (const auto* const route = routeOf(request)) {
        if (request.method == "POST" || (reads && !route->takesPictures)) return std::nullopt;
        return wrongMethod(route->takesPictures ? "POST" : "GET, POST");
    }
    const auto files = pageFiles();
    const auto file = std::ranges::find(files, request.path, &PageFile::path);
    if (file == files.end())
        return errorResponse({ErrorCode::BadUsage, "There is nothing at this address. The page is at /."}, 404);
    if (!reads) return wrongMethod("GET");
    Response page{200,
                  std::string(file->type),
                  std::string(file->bytes),
                  {{"Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'; base-uri 'none'"},
                   {"Referrer-Policy", "no-referrer"}}};
    if (!access.token.empty()) page.headers["Set-Cookie"] = access.cookie();
    return page;
}

Response answer(const Request& request) {
    try {
        return routeOf(request)->answer(request);
    } catch (const std::exception& error) {
        fmt::print(stderr, "{} failed: {}\n", request.path, error.what());
        return errorResponse({ErrorCode::Internal, "Cubelens failed unexpectedly. Its terminal says why."});
    }
}

}  // namespace

Site siteFor(const Access& access) {
    return {[access](const Request& request) { return screen(request, access); },
            [](const Request& request) {
                return routeOf(request)->takesPictures ? limits::kPhotoBytes : limits::kTextBytes;
            },
            answer};
}

}  // namespace cubelens::web
