#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "cli/live_scan.hpp"
#include "platform/media/files.hpp"
#include "platform/media/video.hpp"
#include "platform/store/profiles.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/validity.hpp"
#include "workflow/narrator.hpp"

namespace cubelens::cli {
namespace {

struct GuideArguments {
    std::string video, profile = "default", method = "fast", seat = "across";
    std::vector<std::string> from;
    std::optional<int> camera;
    CubeFlags reading;
    bool mirror = false, noMirror = false;
};

/// Prints what the window would say.
class Teller {
public:
    Teller(ScanSession& session, const Reporter& reporter) : session_(session), reporter_(reporter) {}

    bool isSolved() const { return screen().instruction && screen().instruction->kind == Instruction::Kind::Solved; }

    /// After a frame. It fails where no more frames could help.
    Result<void> tell() {
        session_.finishAll();
        const auto& work = session_.workflow.work();
        if (screen().failure) return fail(*screen().failure);
        Json json{{"frame", frame_++}, {"stage", stage()}, {"say", narrator_.cueFor(screen(), work).words}};
        if (const auto& told = screen().instruction) {
            json["done"] = work.playback->done;
            if (told->move) json["move"] = toText(*told->move, work.start.size());
            if (screen().seesGrip && screen().cube) json["colours"] = colourLetters(*screen().cube);
        }
        // There is no editor to go to, so the scan begins again.
        if (screen().page == Activity::Check) {
            if (work.scan->mirrorInDoubt)
                return fail(ErrorCode::BadUsage, "The pictures may be mirror images. Add --mirror or --no-mirror.");
            json["say"] = whyScanAgain(*work.scan);
            session_.send(event::StartedOver{});
        }
        const auto words = json["say"].get<std::string>();
        if (reporter_.json || !words.empty()) reporter_.result(json, words);
        return {};
    }

private:
    const Screen& screen() const { return session_.workflow.screen(); }
    const char* stage() const {
        if (screen().page == Activity::Solve) return isSolved() ? "solved" : "guide";
        return screen().page == Activity::Scan ? "scan" : "check";
    }

    ScanSession& session_;
    const Reporter& reporter_;
    Narrator narrator_;
    int frame_ = 0;
};

Result<void> watchVideo(const std::string& video, ScanSession& session, Teller& teller, bool toItsEnd) {
    auto source = video == "-" ? openStandardInput() : openFiles({video});
    if (!source) return fail(source.error());
    while (toItsEnd || !teller.isSolved()) {
        const auto frame = (*source)->next();
        if (!frame) return fail(frame.error());
        if (!*frame) break;
        if (!(*frame)->time)
            return fail(ErrorCode::BadUsage, video + " is not a video. For photos, use cubelens scan.");
        session.look(**frame);
        if (auto told = teller.tell(); !told) return told;
    }
    return {};
}

Result<void> begin(const GuideArguments& arguments, ScanSession& session, const Reporter& reporter) {
    if (auto known = checkMethod(arguments.method); !known) return known;
    const auto seat = seatNamed(arguments.seat);
    if (!seat) return fail(seat.error());
    session.send(event::Seated{*seat});
    session.send(event::MethodChosen{{arguments.method}});
    if (!arguments.from.empty()) {
        const auto read = arguments.reading.solvable(textOf(arguments.from));
        if (!read) return fail(read.error());
        if (const auto seeable = checkSeeable(read->cube.size()); !seeable) return fail(seeable.error());
        tellReadAs(read->readAs, reporter);
        session.send(event::Entered{Draft(read->cube), true});
    } else {
        session.send(event::InputBegan{.live = true});
    }
    session.send(event::FollowChosen{true});
    session.finishAll();
    return {};
}

ExitStatus guide(const GuideArguments& arguments, const Reporter& reporter) {
    if (arguments.video == "-" && arguments.from == std::vector<std::string>{"-"})
        return reporter.failure({ErrorCode::BadUsage, "Standard input has the video, so give --from the cube itself."});
    const auto profile = loadProfile(arguments.profile);
    if (!profile) return reporter.failure(profile.error());
    WorkflowOptions options{*profile, arguments.reading.size()};
    if (arguments.mirror || arguments.noMirror) options.mirrored = options.profile.mirrored = arguments.mirror;
    // A proof may take hours, and there is no key with which to stop it.
    if (arguments.method == "optimal") options.searchTime = std::chrono::seconds(3);
    ScanSession session(options);
    Teller teller(session, reporter);
    auto done = begin(arguments, session, reporter);
    if (done && !arguments.video.empty()) {
        done = watchVideo(arguments.video, session, teller, reporter.json);
    } else if (done) {
        const auto goesOn = [&](const Frame&, const ScanSession::Look&) {
            return (done = teller.tell()) && !teller.isSolved();
        };
        if (const auto watched = watchCamera(arguments.camera, session, goesOn); !watched) done = watched;
    }
    if (!done) return reporter.failure(done.error());
    if (!teller.isSolved()) notice("The pictures ended before the cube was solved.");
    return teller.isSolved() ? Done : NoAnswer;
}

}  // namespace

Action declareGuide(Options& declare) {
    const auto arguments = std::make_shared<GuideArguments>();
    declare.text("VIDEO", arguments->video, "A video, or - for YUV4MPEG2 on standard input (default: a camera)");
    declare.number(
        "--camera", {0, 255}, [arguments](std::int64_t number) { arguments->camera = static_cast<int>(number); },
        "The camera's number (default: the first that works)");
    declare.words("--from", arguments->from, "The cube, in place of a scan");
    declare.text("--method", arguments->method, "As for solve (default: fast)");
    declare.text("--seat", arguments->seat, kSeatHelp);
    declare.text("--profile", arguments->profile, "A colour profile's name or file");
    declare.flag("--mirror", arguments->mirror, "The pictures are mirror images");
    declare.flag("--no-mirror", arguments->noMirror, "They are not, whatever the colours suggest");
    arguments->reading.declare(declare);
    declare.exclude("--camera", "VIDEO");
    declare.exclude("--no-mirror", "--mirror");
    return [arguments](const Reporter& reporter) { return guide(*arguments, reporter); };
}

}  // namespace cubelens::cli
