#include "web/session.hpp"

#include <list>
#include <semaphore>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "platform/media/photo.hpp"
#include "web/limits.hpp"

namespace cubelens::web {
namespace {

Result<Frame> decodeInTurn(std::string_view bytes, const std::string& source) {
    static std::counting_semaphore<limits::kDecodings> turns(limits::kDecodings);
    turns.acquire();
    const std::shared_ptr<void> turn(nullptr, [](void*) { turns.release(); });
    return decodePhoto(bytes, source, limits::kPixels);
}

}  // namespace

std::shared_ptr<Session> Session::named(const std::string& name, const WorkflowOptions& options) {
    static std::mutex listMutex;
    static std::list<std::shared_ptr<Session>> sessions;
    const std::scoped_lock lock(listMutex);
    if (const auto known = std::ranges::find(sessions, name, &Session::name); known != sessions.end()) {
        sessions.splice(sessions.begin(), sessions, known);
    } else {
        sessions.emplace_front(new Session{name, ScanSession(options)});
    }
    if (sessions.size() > limits::kSessions) sessions.pop_back();
    return sessions.front();
}

Result<void> Session::lookAtPhotos(const std::vector<Upload>& uploads) {
    if (uploads.size() > limits::kPhotos)
        return fail(ErrorCode::TooLarge, fmt::format("That is {} photos, and the limit is {}. Six are enough.",
                                                     uploads.size(), limits::kPhotos));
    for (const auto& [file, bytes] : uploads) {
        if (const auto photo = decodeInTurn(bytes, file)) {
            work.look(*photo);
        } else {
            work.send(event::Skipped{photo.error()});
        }
    }
    return {};
}

Result<Json> Session::lookAtFrame(const Request& request, int milliseconds) {
    auto picture = decodeInTurn(request.body, "The frame");
    if (!picture) return fail(picture.error());
    picture->time = milliseconds / 1000.0;
    const auto look = work.look(*picture);
    Json json{{"advice", inWords(look.advice)}, {"sides", Json::array()}, {"news", look.added}};
    for (const auto& face : look.faces) {
        Json corners;
        for (const auto& corner : face.grid.scaled(picture->scale).corners())
            corners.push_back({cvRound(corner.x), cvRound(corner.y)});
        json["sides"].push_back({{"corners", corners}, {"progress", face.progress}});
    }
    return json;
}

}  // namespace cubelens::web
