#include "web/api.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "web/words.hpp"

namespace cubelens::web::api {

Result<Frame> Call::picture(const std::string& source) const {
    return photos(false).and_then([&](const auto& all) { return all.at(0).read(source); });
}

const Route* routeOf(std::string_view path) {
    static constexpr std::array kRoutes{
        Route{"/api/solve", solve},       Route{"/api/check", check},       Route{"/api/scramble", scramble},
        Route{"/api/patterns", patterns}, Route{"/api/layout", layout},     Route{"/api/scan", scan, true},
        Route{"/api/faces", faces, true}, Route{"/api/frame", frame, true}, Route{"/api/workflow", workflow, true}};
    const auto route = std::ranges::find(kRoutes, path, &Route::path);
    return route == kRoutes.end() ? nullptr : &*route;
}

Json answer(Call& call) {
    const auto failure = [](const Error& error) { return Json{{"error", toJson(error)}}; };
    try {
        speak(call.arguments.text("lang").value_or("en"));
        auto json = routeOf(call.route)->answer(call);
        return json ? std::move(*json) : failure(json.error());
    } catch (const std::bad_alloc&) {
        return failure({ErrorCode::TooLarge, say("There is not enough memory for that. Close other programs.")});
    } catch (const std::exception& error) {
        fmt::print(stderr, "{} failed: {}\n", call.route, error.what());
        return failure({ErrorCode::Internal, say("Cubelens failed unexpectedly. Its log says why.")});
    }
}

}  // namespace cubelens::web::api
