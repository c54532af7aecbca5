#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "web/api.hpp"
#include "web/session.hpp"

namespace cubelens::web::api {
namespace {

using namespace event;

/// The inverse of `lettersOf`.
std::optional<Draft> draftOf(const std::string& letters) {
    if (letters.find_first_not_of(std::string(kColourLetters) + '.') != std::string::npos) return std::nullopt;
    for (int size = Puzzle::kSmallest; size <= Puzzle::kLargestSolved; ++size) {
        if (std::ssize(letters) != Puzzle::of(size).stickerCount()) continue;
        Net net(letters.size());
        std::ranges::transform(letters, net.begin(), colourOfLetter);
        return Draft(size, net);
    }
    return std::nullopt;
}

Json describe(const State& state) {
    using enum Draft::Verdict::Kind;
    const auto& draft = state.draft();
    const auto& scan = *state.scan;
    const auto cube = draft.cube();
    auto [kind, message] = draft.verdict();
    if (state.isScanning() && scan.error) {
        message = scan.error->message;
        kind = scan.error->code == ErrorCode::MissingFace ? Unfinished : Impossible;
    } else if (kind == Unfinished) {
        message = "Choose a colour, and tap stickers. " + message;
    }
    for (const auto& input : scan.leftOut) {
        const bool matters = state.inputEnded && kind != Good && state.drafts.size() == 1;
        if (matters && input.message != message) message += " " + input.message;
    }
    constexpr std::array kTones{"note", "warning", "warning", "good"};
    return {{"net", lettersOf(draft.net())},
            {"marked", state.solving ? std::vector<int>()
                       : cube        ? draft.doubts()
                                     : cube.error().facelets},
            {"message", state.solving && kind == Doubtful ? "" : message},
            {"tone", kTones[static_cast<int>(kind)]},
            {"scanning", state.isScanning()},
            {"asking", state.activity == Activity::Check && cube},
            {"rivals", draft.rivals().size()},
            {"solving", state.solving.has_value()}};
}

/// The page has no step for checking: a cube that nobody doubts goes straight on to its moves.
void goOnUnlessDoubted(ScanSession& work) {
    if (work.state().draft().doubts().empty()) work.send(WentTo{Activity::Solve});
}

Result<void> open(ScanSession& work, const std::string& text, int size) {
    const auto cube = parseSolvableCube(text, size);
    const auto draft = cube ? Draft(cube->size(), netOf(*cube)) : draftOf(text);
    if (!draft) return fail(cube.error());
    work.send(StartedOver{});
    work.send(Entered{*draft});
    goOnUnlessDoubted(work);
    return {};
}

Result<void> paint(ScanSession& work, Arguments& arguments) {
    const auto facelet = arguments.number("facelet", 0, Puzzle::of(work.state().draft().size()).stickerCount() - 1);
    const auto letters = arguments.text("colour").value_or("");
    const auto colour = letters.size() == 1 ? colourOfLetter(letters[0]) : std::nullopt;
    if (!facelet || !colour)
        return fail(ErrorCode::BadUsage, "Give a sticker's number as facelet, and one of W R G Y O B as colour.");
    work.send(WentTo{Activity::Check});
    work.send(Painted{*facelet, *colour});
    if (work.state().draft().scan().cube) work.finish(Job::Kind::Reconsider);
    goOnUnlessDoubted(work);
    return {};
}

Result<void> addPhotos(Session& session, const Request& request) {
    return parseUploads(request.header("content-type"), request.body).and_then([&](const auto& uploads) {
        session.work.send(InputBegan{.single = uploads.size() == 1});
        return session.lookAtPhotos(uploads).map([&] { session.work.send(InputEnded{}); });
    });
}

Result<void> apply(const std::string& name, Session& session, Arguments& arguments, const Request& request) {
    auto& work = session.work;
    const int size = sizeOf(arguments).value_or(3);
    if (arguments.fault()) return fail(*arguments.fault());
    if (name == "open") return open(work, arguments.text("cube").value_or(""), size);
    if (name == "clear") return open(work, lettersOf(Draft(size).net()), size);
    if (name == "paint") return paint(work, arguments);
    if (name == "photos") return addPhotos(session, request);
    if (name == "camera") {
        if (work.state().scan->cube) work.send(StartedOver{});
        work.send(InputBegan{.live = true});
    } else if (name == "rival") {
        work.send(ChoseRival{1});
    } else if (name == "confirm") {
        work.send(WentTo{Activity::Solve});
    } else if (name != "method" && name != "moves" && name != "frame") {
        return fail(ErrorCode::BadUsage,
                    "event takes open, clear, paint, photos, camera, frame, rival, confirm, method or moves.");
    }
    return {};
}

/// The session is free meanwhile, so that an edit can call the search off.
void search(Session& session, std::unique_lock<std::mutex>& lock, const Request& request) {
    auto job = session.work.take(Job::Kind::Solve);
    if (!job) return;
    const std::stop_callback deadline(request.stop, [&] { job->stop.request_stop(); });
    lock.unlock();
    job->run([&](Event event) {
        const std::scoped_lock whileApplying(session.mutex);
        session.work.send(std::move(event));
    });
    lock.lock();
}

}  // namespace

Response workflow(const Request& request) {
    Arguments arguments(request);
    const auto name = arguments.text("session");
    const auto what = arguments.text("event").value_or("");
    const auto method = arguments.text("method").value_or("fast");
    const int time = arguments.number("ms", 0, INT32_MAX).value_or(0);
    if (!name)
        return errorResponse({ErrorCode::BadUsage, "Give as session a name that is hard to guess, and keep to it."});
    if (const auto known = checkMethod(method); !known) return errorResponse(known.error());

    const auto session = Session::named("workflow of " + *name, {.threads = 1});
    std::unique_lock lock(session->mutex);
    auto& work = session->work;
    if (std::exchange(session->isNew, false)) {
        // The server has been restarted, or has forgotten an idle page, which still knows its stickers.
        if (const auto net = arguments.text("net")) std::ignore = open(work, *net, 3);
        if (what == "frame") work.send(InputBegan{.live = true});
    }
    if (method != work.state().method) work.send(MethodChosen{method});
    auto json = apply(what, *session, arguments, request).and_then([&] {
        return what == "frame" ? session->lookAtFrame(request, time) : Result<Json>(Json::object());
    });
    if (!json) return errorResponse(json.error());
    work.finish(Job::Kind::Decode);
    if (what == "moves") search(*session, lock, request);

    const auto& state = work.state();
    if (what == "moves" && state.failure) return errorResponse(*state.failure);
    json->update(describe(state));
    if (what == "moves" && state.playback) {
        (*json)["solution"] = toJson(*state.playback->solution);
        (*json)["solution"]["playback"] = playbackOf(*state.playback->solution);
    }
    return jsonResponse(*json);
}

}  // namespace cubelens::web::api
