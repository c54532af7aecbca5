#include <nlohmann/json.hpp>

#include "scanner/session/alone.hpp"
#include "web/session.hpp"

namespace cubelens::web::api {
namespace {

WorkflowOptions sessionOptions(Arguments& arguments) {
    return {defaultProfile(), arguments.number("size", Puzzle::kSmallest, Puzzle::kLargestRead),
            arguments.flag("mirror"), Aim::kLiveHoldSeconds};
}

/// The command line's JSON, and the stickers that are known so far.
Json withNet(const ScanResult& result) {
    auto json = toJson(result);
    json["net"] = lettersOf(netOf(result));
    return json;
}

}  // namespace

Result<Json> scan(Call& call) {
    Session session(sessionOptions(call.arguments));
    const auto options = solveOptions(call);
    const bool solving = call.arguments.flag("solve").value_or(true);
    if (call.arguments.fault()) return fail(*call.arguments.fault());
    const auto seen = call.photos(true).and_then([&](const auto& files) { return session.lookAtPhotos(files); });
    if (!seen) return fail(seen.error());
    const auto result = session.result();
    auto json = withNet(result);
    if (result.error || !solving) return json;
    allowTimeFor(*result.cube, call);
    const auto solution = solveLogged(*result.cube, options, call.crowded);
    json[solution ? "solution" : "error"] = solution ? toJson(*solution) : toJson(solution.error());
    return json;
}

Result<Json> faces(Call& call) {
    const auto size = call.arguments.number("size", Puzzle::kSmallest, Puzzle::kLargestRead);
    if (call.arguments.fault()) return fail(*call.arguments.fault());
    return call.picture("The picture").map([&](const Frame& picture) {
        auto found = Json::array();
        for (const auto& face : readAlone(picture, defaultProfile(), size).value_or(std::vector<FaceReading>()))
            found.push_back(toJson(face));
        return Json{{"faces", found}};
    });
}

Result<Json> frame(Call& call) {
    const auto options = sessionOptions(call.arguments);
    const auto name = call.arguments.text("scan");
    const auto time = call.arguments.number("ms", 0, INT32_MAX);
    if (call.arguments.fault()) return fail(*call.arguments.fault());
    if (!name || !time)
        return fail(ErrorCode::BadUsage,
                    "Give the frame's time as ms, and as scan a name that all this cube's frames share.");
    const auto session = Session::named("frames of " + *name, options);
    const std::scoped_lock lock(session->mutex);
    auto json = session->lookAtFrame(call, *time);
    if (json && json->at("news")) {
        const auto result = session->result();
        json->update({{"scan", withNet(result)}, {"whole", result.isWhole()}});
    }
    return json;
}

}  // namespace cubelens::web::api
