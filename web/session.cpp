#include "web/session.hpp"

#include <list>

#include <nlohmann/json.hpp>

#include "web/page_json.hpp"
#include "web/server/limits.hpp"

namespace cubelens::web {
namespace {

Result<Frame> timedFrame(const Request& request, int milliseconds) {
    auto frame = frameIn(request, say("Camera"));
    if (frame) frame->time = milliseconds / 1000.0;
    return frame;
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

std::optional<Job> Session::takeSearch() {
    auto job = work.take(Job::Kind::Solve);
    return job || !work.hasSearch(Job::Kind::Review) ? job : work.take(Job::Kind::Review);
}

Result<void> checkCount(const std::vector<Photo>& photos) {
    if (photos.size() <= limits::kPhotos) return {};
    return fail(ErrorCode::TooLarge,
                say("That is {} photos, and the limit is {}. Six are enough.", photos.size(), limits::kPhotos));
}

Result<void> Session::lookAtPhotos(const std::vector<Photo>& photos) {
    return checkCount(photos).map([&] {
        for (const auto& [file, read] : photos) {
            if (const auto photo = read(file)) {
                work.look(*photo);
            } else {
                work.send(event::Skipped{photo.error()});
            }
        }
    });
}

Result<Json> Session::lookAtFrame(const Request& request, int milliseconds) {
    return timedFrame(request, milliseconds).map([&](const Frame& frame) {
        const auto look = work.look(frame);
        return Json{{"advice", inWords(look.advice)}, {"sides", sidesOf(look, frame.scale)}, {"news", look.added}};
    });
}

Result<Json> Session::watchFrame(const Request& request, int milliseconds) {
    return timedFrame(request, milliseconds).map([&](const Frame& frame) {
        const int before = work.state().revision;
        const auto [arrows, glimpse, advice] = watcher.look(frame, work);
        return Json{{"advice", advice},
                    {"sides", sidesOf(glimpse, frame.scale)},
                    {"arrows", linesOf(arrows, frame.scale)},
                    {"news", work.state().revision != before}};
    });
}

}  // namespace cubelens::web
