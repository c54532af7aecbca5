#include <map>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "platform/media/work_text.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "web/api.hpp"
#include "web/page_json.hpp"
#include "web/session.hpp"
#include "web/tuning.hpp"

namespace cubelens::web::api {
namespace {

using namespace event;

std::optional<Draft> draftOf(const std::string& letters) {
    const auto net = netOfLetters(letters);
    for (int size = Puzzle::kSmallest; net && size <= Puzzle::kLargest; ++size) {
        if (std::ssize(*net) == Puzzle::of(size).stickerCount()) return Draft(size, *net);
    }
    return std::nullopt;
}

/// The page has no step for checking: a cube that nobody doubts goes straight on to its moves.
void goOnUnlessDoubted(ScanSession& work) {
    work.finish(Job::Kind::Reconsider);
    if (work.state().draft().doubts().empty()) work.send(WentTo{Activity::Solve, true});
}

Result<void> open(ScanSession& work, const std::string& text, int size) {
    const auto read = readSolvableCube(text, {.usual = size});
    const auto draft = read ? Draft(read->cube) : draftOf(text);
    if (!draft) {
        // The user has turned to another cube, and must not be left with the last one's moves.
        if (work.state().activity == Activity::Solve) work.send(WentTo{Activity::Check});
        return fail(read.error());
    }
    work.send(Entered{*draft, read ? read->readAs : ""});
    goOnUnlessDoubted(work);
    return {};
}

Result<void> paint(ScanSession& work, Arguments& arguments) {
    const auto& state = work.state();
    const int size = state.newcomer ? state.newcomer->size : state.draft().size();
    const auto facelet = arguments.number("facelet", 0, Puzzle::of(size).stickerCount() - 1);
    const auto colour = arguments.colour("colour");
    if (!facelet || !colour)
        return fail(ErrorCode::BadUsage, "Give a sticker's number as facelet, and one of W R G Y O B as colour.");
    work.send(Painted{*facelet, *colour});
    if (!state.solving) goOnUnlessDoubted(work);
    return {};
}

Result<void> addPhotos(Session& session, const Request& request) {
    auto uploads = photosIn(request);
    if (!uploads) return fail(uploads.error());
    // A phone gives every photo that it takes the same name.
    auto names = session.work.state().pictures();
    for (auto& upload : *uploads) {
        const auto given = upload.name;
        for (int number = 2; std::ranges::count(names, upload.name) > 0; ++number)
            upload.name = fmt::format("{} ({})", given, number);
        names.push_back(upload.name);
    }
    session.work.send(InputBegan{});
    auto seen = session.lookAtPhotos(*uploads);
    session.work.send(InputEnded{});
    return seen;
}

Result<void> choose(ScanSession& work, const Arguments& arguments) {
    const auto cross = arguments.text("cross").value_or("");
    const Approach approach{arguments.text("method").value_or("fast"),
                            cross.empty() ? kBlank : colourOfLetter(cross[0])};
    return checkMethod(approach.method).map([&] { work.send(MethodChosen{approach}); });
}

Result<void> apply(const std::string& name, Session& session, Arguments& arguments, const Request& request) {
    auto& work = session.work;
    const int size = sizeOf(arguments).value_or(3);
    const bool on = arguments.flag("on").value_or(true);
    const int done = arguments.number("done", 0, INT32_MAX).value_or(0);
    if (arguments.fault()) return fail(*arguments.fault());
    // What it has learnt is of one cube in one light.
    if (name == "camera" || name == "photos" || name == "open" || name == "clear" || name == "unfollow")
        session.watcher = {};
    if (name == "open") return open(work, arguments.text("cube").value_or(""), size);
    if (name == "clear") return open(work, lettersOf(Draft(size).net()), size);
    if (name == "paint") return paint(work, arguments);
    if (name == "photos") return addPhotos(session, request);
    if (name == "method") return choose(work, arguments);
    if (name == "resume") {
        const auto kept = arguments.text("kept");
        return kept ? parseWork(*kept).map([&](const Kept& all) { work.send(Resumed{all}); }) : Result<void>();
    }
    if (name == "tune")
        return tuned(work.state(), arguments, request).map([&](const Profile& all) { work.send(ProfileChanged{all}); });
    if (name == "look" || name == "moves" || name == "frame" || name == "watch") return {};
    const std::map<std::string, Event> plain{{"camera", InputBegan{.live = true}},
                                             {"remove", Removed{arguments.text("picture").value_or("")}},
                                             {"new", Answered{true}},
                                             {"old", Answered{false}},
                                             {"rival", ChoseRival{1}},
                                             {"repair", Repaired{}},
                                             {"confirm", WentTo{Activity::Solve}},
                                             {"step", Stepped{done}},
                                             {"back", WentBack{}},
                                             {"again", Replanned{}},
                                             {"unfollow", Unwatched{}},
                                             {"lost", GotLost{}},
                                             {"practise", Practised{on}},
                                             {"hint", HintAsked{}},
                                             {"undo", Undid{}}};
    const auto event = plain.find(name);
    if (event == plain.end())
        return fail(ErrorCode::BadUsage, "There is no such event. The manual's web page lists them.");
    work.send(event->second);
    return {};
}

/// The session is free meanwhile, so that an edit can call the search off.
void search(Session& session, std::unique_lock<std::mutex>& lock, const Request& request) {
    auto job = session.takeSearch();
    if (!job) return;
    allowTimeFor(job->search->cube, request);
    const std::stop_callback deadline(request.stop, [&] { job->stop.request_stop(); });
    lock.unlock();
    job->run([&](Event event) {
        const std::scoped_lock whileApplying(session.mutex);
        session.work.send(std::move(event));
    });
    lock.lock();
}

/// A solution is long, so the events that come often bring it only when it is new.
Json report(Session& session, const std::string& event) {
    const auto& state = session.work.state();
    auto json = describe(session.work);
    json["cue"] = describe(session.narrator.cueFor(state));
    if (!state.playback || state.activity != Activity::Solve || event == "step") return json;
    const auto& solution = state.playback->solution;
    if (std::exchange(session.lastSent, solution) == solution && event == "watch") return json;
    json["solution"] = toJson(*solution);
    json["solution"]["playback"] = playbackOf(*solution);
    json["solution"]["done"] = state.playback->done;
    return json;
}

}  // namespace

Response workflow(const Request& request) {
    Arguments arguments(request);
    const auto name = arguments.text("session");
    const auto what = arguments.text("event").value_or("");
    const int time = arguments.number("ms", 0, INT32_MAX).value_or(0);
    if (!name)
        return errorResponse({ErrorCode::BadUsage, "Give as session a name that is hard to guess, and keep to it."});

    const auto session = Session::ofPage(*name);
    std::unique_lock lock(session->mutex);
    auto& work = session->work;
    // The server has been restarted, or has forgotten an idle page, which still has what was kept.
    if (session->isNew && what != "resume")
        return errorResponse({ErrorCode::BadUsage, "This session is not known. Begin it with the event resume."}, 410);
    session->isNew = false;
    auto json = apply(what, *session, arguments, request).and_then([&] {
        if (what == "watch") return session->watchFrame(request, time);
        return what == "frame" ? session->lookAtFrame(request, time) : Result<Json>(Json::object());
    });
    if (!json) return errorResponse(json.error());
    work.finish(Job::Kind::Decode);
    work.finish(Job::Kind::Reconsider);
    if (what == "moves") search(*session, lock, request);

    if (what == "moves" && work.state().failure) return errorResponse(*work.state().failure);
    if (json->value("news", true)) json->update(report(*session, what));
    return jsonResponse(*json);
}

}  // namespace cubelens::web::api
