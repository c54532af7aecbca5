// Turns each event of the manual, and each of the page's, into the workflow's own.

#include <map>
#include <utility>

#include <nlohmann/json.hpp>

#include "platform/media/skills_text.hpp"
#include "platform/media/timing_text.hpp"
#include "platform/media/work_text.hpp"
#include "solver/methods/solve.hpp"
#include "solver/review/report.hpp"
#include "web/page_json.hpp"
#include "web/session.hpp"

namespace cubelens::web::api {
namespace {

using namespace event;

std::string textIn(const Call& call, const std::string& name) {
    return call.arguments.text(name).value_or("");
}

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) > 0;
}

/// What the browser holds, as JSON objects of texts by their names.
void takeStored(Session& session, const Call& call) {
    const auto stored = [&](const char* name) {
        const auto json = Json::parse(textIn(call, name), nullptr, false);
        return json.is_object() && std::ranges::all_of(json, &Json::is_string) ? json.get<Fields>() : Fields();
    };
    ProfilesListed profiles;
    for (const auto& [name, text] : stored("profiles")) profiles.saved.emplace(name, parseProfile(text, name));
    session.send(profiles);
    Listed shelf;
    for (const auto& [name, text] : stored("shelf")) shelf.records.push_back({name, parseWork(text)});
    if (call.arguments.text("shelf")) session.send(shelf);
    TimesListed times;
    for (const auto& [name, text] : stored("times"))
        times.stored.emplace(name, parseTiming(text, say("A stored time")));
    if (call.arguments.text("times")) session.send(times);
    if (const auto skills = call.arguments.text("skills")) session.send(SkillsRead{parseSkills(*skills)});
}

Result<void> resume(Session& session, Call& call) {
    takeStored(session, call);
    if (const auto profile = parseProfile(textIn(call, "profile"), {})) session.send(ProfileChanged{*profile});
    session.send(FollowChosen{textIn(call, "follow") == "true", false});
    session.send(TimerSet{.isStrict = textIn(call, "strict") == "true", .watches = textIn(call, "watches") != "false"});
    if (textIn(call, "seat") == "behind") session.send(Seated{Seat::Behind});
    const auto kept = call.arguments.text("kept");
    session.send(Resumed{kept ? std::optional(Record{textIn(call, "record"), parseWork(*kept)}) : std::nullopt});
    return {};
}

/// For a program, a cube that nobody doubts goes straight on to its moves. The page has a button for that.
Result<void> paint(Session& session, Call& call) {
    const auto& work = session.workflow.work();
    const auto last = std::ssize(session.workflow.screen().draft.net()) - 1;
    const auto facelet = call.arguments.number("facelet", 0, static_cast<int>(last));
    const auto colour = call.arguments.colour("colour");
    if (!facelet || (!colour && textIn(call, "colour") != "."))
        return fail(ErrorCode::BadUsage,
                    "Give a sticker's number as facelet, and one of W R G Y O B, or a full stop for none, as colour.");
    session.send(Painted{*facelet, colour});
    session.finishReading();
    if (!call.arguments.text("screen") && !work.solving && work.start.doubts().empty())
        session.send(WentTo{Activity::Solve, true});
    return {};
}

Result<void> addPhotos(Session& session, Call& call) {
    auto uploads = call.photos(true);
    if (!uploads) return fail(uploads.error());
    // A phone gives every photo that it takes the same name.
    auto names = picturesOf(*session.workflow.screen().scan);
    for (auto& upload : *uploads) {
        const auto given = upload.name;
        for (int number = 2; std::ranges::count(names, upload.name) > 0; ++number)
            upload.name = fmt::format("{} ({})", given, number);
        names.push_back(upload.name);
    }
    session.send(InputBegan{});
    auto seen = session.lookAtPhotos(*uploads);
    session.send(InputEnded{});
    return seen;
}

Result<void> tune(Session& session, Call& call) {
    auto profile = session.workflow.desk().tuning.profile();
    const auto change = textIn(call, "change");
    const auto name = call.arguments.text("name").value_or("default");
    const auto colour = call.arguments.colour("colour");
    const auto channel = call.arguments.number("channel", 0, 2);
    const auto value = call.arguments.number("value", 0, channel == 0 ? kHues - 1 : UINT8_MAX);
    if (call.arguments.fault()) return fail(*call.arguments.fault());
    if (colour) session.send(ColourChosen{*colour});
    if (change == "pick")
        return call.picture("The sticker").map([&](const Frame& patch) { session.send(Learnt{patch.picture}); });
    if (const auto text = call.arguments.text("profile"); text && change == "use")
        return parseProfile(*text, name).map([&](const Profile& given) { session.send(ProfileChanged{given}); });
    if (change == "use" && builtInProfile(name)) {
        session.send(ProfileChanged{*builtInProfile(name)});
    } else if (change == "learn") {
        session.send(Learnt{});
        if (!session.workflow.screen().scan->cube)
            return fail(ErrorCode::MissingFace, session.workflow.screen().lines.at("tuning").text);
    } else if (change == "lock") {
        session.send(Pressed{"locked", call.arguments.flag("on").value_or(true) ? "true" : "false"});
    } else if ((change == "low" || change == "high") && colour && channel && value) {
        session.send(
            Pressed{fmt::format("limit-{}", 2 * *channel + (change == "high" ? 1 : 0)), std::to_string(*value)});
    } else {
        return fail(ErrorCode::BadUsage, "There is no such change to a profile. The manual's web page lists them.");
    }
    return {};
}

Result<void> applyEvent(const std::string& name, Session& session, Call& call) {
    static const std::map<std::string, Result<void> (*)(Session&, Call&)> kHandlers{
        {"resume", resume}, {"paint", paint}, {"photos", addPhotos}, {"tune", tune}};
    auto& arguments = call.arguments;
    const int size = sizeOf(arguments).value_or(3);
    const bool on = arguments.flag("on").value_or(true);
    const int done = arguments.number("done", 0, INT32_MAX).value_or(0);
    const int number = arguments.number("number", 0, INT32_MAX).value_or(0);
    const Approach approach{arguments.text("method").value_or("fast"), colourOfLetter(textIn(call, "cross")[0])};
    const auto trouble =
        arguments.text("trouble") ? std::optional(Error{ErrorCode::Internal, textIn(call, "trouble")}) : std::nullopt;
    if (arguments.fault()) return fail(*arguments.fault());
    // The first screen lists the earlier cube, so that needs no notice.
    if (arguments.text("afresh")) session.send(StartedOver{}), session.send(Dismissed{});
    if (kHandlers.contains(name)) return kHandlers.at(name)(session, call);
    if (name == "list") takeStored(session, call);
    // A program that sends frames means them to be followed. The page has a switch for that.
    if (name == "watch" && !arguments.text("screen") && session.workflow.page() == Activity::Solve &&
        !session.workflow.gaze().camera)
        session.send(FollowChosen{true});
    if (isAmong(name, {"look", "list", "moves", "frame", "watch", "video", "video-frame", "video-shown"})) return {};
    if (auto known = checkMethod(approach.method); !known) return known;
    const std::map<std::string, Event> events{
        {"open", Pasted{textIn(call, "cube"), size}},
        {"clear", Entered{Draft(size)}},
        {"camera", InputBegan{.live = true}},
        {"remove", Removed{textIn(call, "picture")}},
        {"new", Answered{true}},
        {"old", Answered{false}},
        {"rival", ChoseRival{1}},
        {"repair", Repaired{}},
        {"confirm", WentTo{Activity::Solve}},
        {"method", MethodChosen{approach}},
        {"step", Stepped{done}},
        {"back", WentBack{}},
        {"again", Replanned{}},
        {"unfollow", FollowChosen{false}},
        {"seat", Seated{on ? Seat::Across : Seat::Behind}},
        {"lost", GotLost{}},
        {"practise", Practised{on}},
        {"hint", HintAsked{}},
        {"undo", Undid{}},
        {"press", Pressed{textIn(call, "control"), textIn(call, "value")}},
        {"link", Linked{parseForm(textIn(call, "address"))}},
        {"import", ProfileImported{textIn(call, "profile"), textIn(call, "name")}},
        {"stopped", CameraStopped{trouble}},
        {"troubled", CameraTroubled{trouble}},
        {"saved", Saved{number, trouble}},
        {"times-kept", TimesKept{trouble}},
        {"times-exported", TimesExported{}},
        {"video-failed", VideoEnded{fail(trouble.value_or(Error()))}},
        {"profile-saved", ProfileSaved{trouble}}};
    if (!events.contains(name))
        return fail(ErrorCode::BadUsage, "There is no such event. The manual's web page lists them.");
    session.send(events.at(name));
    return {};
}

/// The session is free meanwhile, so that an edit can call the search off.
void runSearch(Session& session, std::unique_lock<std::mutex>& lock, const Call& call) {
    auto job = session.takeSearch();
    if (!job) return;
    if (const auto& cube = session.workflow.work().solving) allowTimeFor(*cube, call);
    const std::stop_callback deadline(call.stop, [&] { job->stop.request_stop(); });
    lock.unlock();
    job->run([&](const Event& event) {
        const std::scoped_lock whileApplying(session.mutex);
        session.send(event);
    });
    lock.lock();
}

/// What the page draws only now and then, and so asks for apart from the state.
std::optional<Json> pictureAsked(const std::string& what, const Workflow& workflow, Call& call) {
    const auto size = [&] { return call.arguments.number("size", Puzzle::kSmallest, Puzzle::kLargest).value_or(3); };
    const auto& place = workflow.work().playback;
    if (what == "photo")
        return describe(
            photoOf(workflow.screen().draft, kFaces[call.arguments.number("face", 0, kFaceCount - 1).value_or(0)]));
    if (what == "export-times") return Json{{"text", csTimerText(workflow.desk().timer.logbook.all())}};
    if (what == "course") return describe(courseSheet(size()), kUsualInks);
    if (what == "sheet" && place) return describe(sheetOf(*place->solution), workflow.screen().inks);
    const auto shown =
        what == "case" ? demonstrate(textIn(call, "case"), size(), workflow.desk().skills) : std::nullopt;
    return shown ? std::optional(describe(*shown)) : std::nullopt;
}

/// With what the browser is to keep. A solution is long, so the events that come often bring it only when it is new.
Json report(Session& session, const std::string& event, bool withSolution) {
    auto& workflow = session.workflow;
    auto json = describe(session);
    json["cue"] = describe(session.narrator.cueFor(workflow.screen(), workflow.work()));
    if (const auto save = workflow.takeSave()) {
        json["save"] = {{"number", save->number}, {"writes", Json::object()}, {"removes", save->removes}};
        for (const auto& [name, kept] : save->writes) json["save"]["writes"][name] = workText(*kept, false);
    }
    for (const auto& [name, timing] : workflow.takeTimeOrders())
        json["time_orders"][name] = timing ? Json(timingText(*timing)) : Json();
    if (const auto order = workflow.takeProfileOrder()) {
        json["profile_order"] = {{"drops", order->drops}};
        if (order->profile) json["profile_order"]["profile"] = toJson(*order->profile);
    }
    if (!workflow.screen().instruction || !withSolution || event == "step") return json;
    const auto& place = *workflow.work().playback;
    if (std::exchange(session.lastSent, place.solution) == place.solution && event == "watch") return json;
    json["solution"] = toJson(*place.solution);
    json["solution"].update({{"playback", playbackOf(*place.solution)}, {"done", place.done}});
    return json;
}

}  // namespace

Result<Json> workflow(Call& call) {
    const auto name = call.arguments.text("session");
    const auto what = textIn(call, "event");
    const int time = call.arguments.number("ms", 0, INT32_MAX).value_or(0);
    // The page draws a refusal or a failure as a part of its screen.
    const bool draws = call.arguments.flag("screen").value_or(false);
    if (!name) return fail(ErrorCode::BadUsage, "Give as session a name that is hard to guess, and keep to it.");

    const auto session = Session::ofPage(*name);
    std::unique_lock lock(session->mutex);
    const auto& workflow = session->workflow;
    // The server has been restarted, or has forgotten an idle page, which still has what was kept.
    if (session->isNew && what != "resume") {
        const Error unknown{ErrorCode::BadUsage, "This session is not known. Begin it with the event resume."};
        return Json{{"error", toJson(unknown)}, {"forgotten", true}};
    }
    session->isNew = false;
    if (const auto picture = pictureAsked(what, workflow, call)) return *picture;
    if (const auto applied = applyEvent(what, *session, call); !applied) return fail(applied.error());
    if (!draws && (what == "open" || what == "resume") && workflow.desk().refusal)
        return fail(*workflow.desk().refusal);
    auto json = what == "watch" || what == "frame" ? session->lookAtFrame(call, time)
                : what.starts_with("video")        ? session->readVideo(what, call, time)
                                                   : Json::object();
    if (!json) return json;
    session->finishReading();
    if (what == "moves") runSearch(*session, lock, call);
    if (!draws && what == "moves" && workflow.screen().failure) return fail(*workflow.screen().failure);
    if (json->value("news", true)) json->update(report(*session, what, !draws));
    return json;
}

}  // namespace cubelens::web::api
