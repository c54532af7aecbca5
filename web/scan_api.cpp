#include <list>
#include <mutex>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "calibration/profile.hpp"
#include "platform/media/photo.hpp"
#include "scanner/session/draft.hpp"
#include "scanner/session/session.hpp"
#include "web/api.hpp"
#include "web/limits.hpp"

namespace cubelens::web::api {
namespace {

SessionOptions sessionOptions(Arguments& arguments) {
    return {defaultProfile(), arguments.number("size", 2, 3), arguments.flag("mirror")};
}

std::string lettersOf(const Net& net) {
    std::string letters;
    for (const auto& colour : net) letters += colour ? letter(*colour) : '.';
    return letters;
}

/// The command line's JSON, and the stickers that are known so far.
Json describe(const ScanResult& result) {
    auto json = toJson(result);
    json["net"] = lettersOf(netOf(result));
    return json;
}

struct LiveScan {
    std::string name;
    ScanSession session;
    std::mutex mutex;
};

/// Starts one under a new name, and forgets the one that has been idle longest.
std::shared_ptr<LiveScan> liveScan(const std::string& name, const SessionOptions& options) {
    static std::mutex mutex;
    static std::list<std::shared_ptr<LiveScan>> scans;
    const std::scoped_lock lock(mutex);
    if (const auto known = std::ranges::find(scans, name, &LiveScan::name); known != scans.end()) {
        scans.splice(scans.begin(), scans, known);
    } else {
        scans.emplace_front(new LiveScan{name, ScanSession(options)});
    }
    if (scans.size() > limits::kLiveScans) scans.pop_back();
    return scans.front();
}

}  // namespace

Response scan(const Request& request) {
    Arguments arguments(request);
    ScanSession session(sessionOptions(arguments));
    const auto options = solveOptions(arguments, request);
    const bool solving = arguments.flag("solve").value_or(true);
    if (arguments.fault()) return errorResponse(*arguments.fault());
    const auto uploads = parseUploads(request.header("content-type"), request.body);
    if (!uploads) return errorResponse(uploads.error());
    if (uploads->size() > limits::kPhotos)
        return errorResponse(
            {ErrorCode::TooLarge,
             fmt::format("That is {} photos, and the limit is {}. Six are enough.", uploads->size(), limits::kPhotos)});

    for (const auto& [name, bytes] : *uploads) {
        if (const auto photo = decodePhoto(bytes, name, limits::kPixels)) {
            session.look(*photo);
        } else {
            session.skip(photo.error());
        }
    }
    const auto result = session.result();
    auto json = describe(result);
    if (result.error) return jsonResponse(json, statusOf(*result.error));
    if (!solving) return jsonResponse(json);
    const auto solution = solveLogged(*result.cube, options);
    json[solution ? "solution" : "error"] = solution ? toJson(*solution) : toJson(solution.error());
    return jsonResponse(json, solution ? 200 : statusOf(solution.error()));
}

Response frame(const Request& request) {
    Arguments arguments(request);
    auto options = sessionOptions(arguments);
    options.holdSeconds = SessionOptions::kLiveHoldSeconds;
    const auto name = arguments.text("scan");
    const auto time = arguments.number("ms", 0, INT32_MAX);
    if (arguments.fault()) return errorResponse(*arguments.fault());
    if (!name || !time)
        return errorResponse({ErrorCode::BadUsage,
                              "Give the frame's time as ms, and as scan a name that all this cube's frames share."});
    auto picture = decodePhoto(request.body, "The frame", limits::kPixels);
    if (!picture) return errorResponse(picture.error());
    picture->time = *time / 1000.0;

    const auto live = liveScan(*name, options);
    const std::scoped_lock lock(live->mutex);
    const auto glimpse = live->session.look(*picture);
    Json json{{"advice", inWords(glimpse.advice)}, {"sides", Json::array()}};
    for (const auto& side : glimpse.sides) {
        Json corners;
        for (const auto& corner : side.grid.scaled(picture->scale).corners())
            corners.push_back({cvRound(corner.x), cvRound(corner.y)});
        json["sides"].push_back({{"corners", corners}, {"progress", side.progress}});
    }
    if (!glimpse.added) return jsonResponse(json);
    const auto result = live->session.result();
    json["scan"] = describe(result);
    json["whole"] = result.isWhole();
    return jsonResponse(json);
}

}  // namespace cubelens::web::api
