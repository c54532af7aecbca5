#include "web/session.hpp"

#include <list>

#include <nlohmann/json.hpp>

#include "web/page_json.hpp"
#include "web/server/limits.hpp"

namespace cubelens::web {

std::shared_ptr<Session> Session::named(const std::string& name, const WorkflowOptions& options) {
    using Entry = std::pair<std::string, std::shared_ptr<Session>>;
    static std::mutex listMutex;
    static std::list<Entry> sessions;
    const std::scoped_lock lock(listMutex);
    if (const auto known = std::ranges::find(sessions, name, &Entry::first); known != sessions.end()) {
        sessions.splice(sessions.begin(), sessions, known);
    } else {
        sessions.emplace_front(name, std::make_shared<Session>(options));
    }
    if (sessions.size() > limits::kSessions) sessions.pop_back();
    return sessions.front().second;
}

Result<void> Session::lookAtPhotos(const std::vector<api::Photo>& photos) {
    if (photos.size() > limits::kPhotos)
        return fail(ErrorCode::TooLarge,
                    say("That is {} photos, and the limit is {}. Six are enough.", photos.size(), limits::kPhotos));
    for (const auto& [file, read] : photos) {
        const auto photo = read(file);
        photo ? look(*photo).added : send(event::Skipped{photo.error()});
    }
    return {};
}

Result<Json> Session::lookAtFrame(const api::Call& call, int milliseconds) {
    return call.picture(say("Camera")).map([&](Frame frame) {
        frame.time = milliseconds / 1000.0;
        const int before = workflow.revision();
        const bool added = look(frame).added;
        const auto& overlay = workflow.desk().overlay;
        return Json{{"advice", overlay.advice},
                    {"sides", sidesOf(overlay.faces, frame.scale)},
                    {"arrows", linesOf(overlay.arrows, frame.scale)},
                    {"caption", overlay.caption},
                    {"mirrored", overlay.mirrored},
                    {"news", added || workflow.revision() != before}};
    });
}

Result<Json> Session::readVideo(const std::string& event, const api::Call& call, int milliseconds) {
    if (event == "video") {
        send(event::VideoBegan{});
        reconstruction.emplace(std::nullopt, workflow.desk().tuning.profile());
    }
    if (!workflow.screen().isReading || !reconstruction) return reconstruction.reset(), Json::object();
    if (event == "video-frame") {
        return call.picture(say("Camera")).map([&](Frame frame) {
            frame.time = milliseconds / 1000.0;
            const bool isNews = std::exchange(secondsRead, milliseconds / 1000) != milliseconds / 1000;
            if (isNews) send(event::VideoProgressed{*frame.time});
            return Json{{"more", reconstruction->look(frame)}, {"news", isNews}};
        });
    }
    if (event == "video-shown") reconstruction->endShowing();
    if (const auto order = reconstruction->wanted())
        return Json{{"order", order == Reconstruction::Order::FirstToLast ? "forwards" : "backwards"}};
    send(event::VideoEnded{reconstruction->result()});
    return reconstruction.reset(), Json::object();
}

}  // namespace cubelens::web
