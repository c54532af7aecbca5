#include <nlohmann/json.hpp>

#include "scanner/session/alone.hpp"
#include "web/api.hpp"
#include "web/session.hpp"

namespace cubelens::web::api {
namespace {

WorkflowOptions sessionOptions(Arguments& arguments) {
    return {defaultProfile(), sizeOf(arguments), arguments.flag("mirror")};
}

/// The command line's JSON, and the stickers that are known so far.
Json describe(const ScanResult& result) {
    auto json = toJson(result);
    json["net"] = lettersOf(netOf(result));
    return json;
}

}  // namespace

Response scan(const Request& request) {
    Arguments arguments(request);
    Session session{.work = ScanSession(sessionOptions(arguments))};
    const auto options = solveOptions(arguments, request);
    const bool solving = arguments.flag("solve").value_or(true);
    if (arguments.fault()) return errorResponse(*arguments.fault());
    const auto uploads = photosIn(request);
    const auto seen = uploads.and_then([&](const auto& files) { return session.lookAtPhotos(files); });
    if (!seen) return errorResponse(seen.error());
    const auto result = session.work.result();
    auto json = describe(result);
    if (result.error) return jsonResponse(json, statusOf(*result.error));
    if (!solving) return jsonResponse(json);
    allowTimeFor(*result.cube, request);
    const auto solution = solveLogged(*result.cube, options, request.crowded);
    json[solution ? "solution" : "error"] = solution ? toJson(*solution) : toJson(solution.error());
    return jsonResponse(json, solution ? 200 : statusOf(solution.error()));
}

Response faces(const Request& request) {
    Arguments arguments(request);
    const auto size = sizeOf(arguments);
    if (arguments.fault()) return errorResponse(*arguments.fault());
    const auto picture = frameIn(request, "The picture");
    if (!picture) return errorResponse(picture.error());
    auto found = Json::array();
    for (const auto& face : readAlone(*picture, defaultProfile(), size)) found.push_back(toJson(face));
    return jsonResponse({{"faces", found}});
}

Response frame(const Request& request) {
    Arguments arguments(request);
    auto options = sessionOptions(arguments);
    options.holdSeconds = Aim::kLiveHoldSeconds;
    const auto name = arguments.text("scan");
    const auto time = arguments.number("ms", 0, INT32_MAX);
    if (arguments.fault()) return errorResponse(*arguments.fault());
    if (!name || !time)
        return errorResponse({ErrorCode::BadUsage,
                              "Give the frame's time as ms, and as scan a name that all this cube's frames share."});
    const auto session = Session::named("frames of " + *name, options);
    const std::scoped_lock lock(session->mutex);
    auto json = session->lookAtFrame(request, *time);
    if (!json) return errorResponse(json.error());
    if (json->at("news")) {
        const auto result = session->work.result();
        json->update({{"scan", describe(result)}, {"whole", result.isWhole()}});
    }
    return jsonResponse(*json);
}

}  // namespace cubelens::web::api
