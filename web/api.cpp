#include "web/api.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "web/words.hpp"

namespace cubelens::web::api {

const Route* routeOf(const Request& request) {
    static constexpr std::array kRoutes{Route{"/api/solve", solve},       Route{"/api/check", check},
                                        Route{"/api/patterns", patterns}, Route{"/api/layout", layout},
                                        Route{"/api/scan", scan, true},   Route{"/api/faces", faces, true},
                                        Route{"/api/frame", frame, true}, Route{"/api/workflow", workflow, true}};
    const auto route = std::ranges::find(kRoutes, request.path, &Route::path);
    return route == kRoutes.end() ? nullptr : &*route;
}

Response answer(const Request& request) {
    try {
        speakAsAsked(request);
        return routeOf(request)->answer(request);
    } catch (const std::bad_alloc&) {
        return errorResponse({ErrorCode::TooLarge, say("There is not enough memory for that. Close other programs.")});
    } catch (const std::exception& error) {
        fmt::print(stderr, "{} failed: {}\n", request.path, error.what());
        return errorResponse({ErrorCode::Internal, say("Cubelens failed unexpectedly. Its log says why.")});
    }
}

}  // namespace cubelens::web::api
