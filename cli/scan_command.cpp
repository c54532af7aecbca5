#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "cli/drawing.hpp"
#include "cli/live_scan.hpp"
#include "cli/scan_report.hpp"
#include "cli/solve_options.hpp"
#include "platform/media/files.hpp"
#include "platform/media/photo.hpp"
#include "platform/store/profiles.hpp"
#include "platform/store/text_file.hpp"
#include "scanner/session/alone.hpp"
#include "scanner/session/annotate.hpp"
#include "scanner/session/readings.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::cli {
namespace {

namespace fs = std::filesystem;

struct ScanArguments {
    std::vector<std::string> inputs;
    std::string profile = "default", readings, order, annotations;
    std::optional<int> size, camera;
    int seconds = 60;
    bool eachFace = false, mirror = false, noMirror = false, noSolve = false;
    SolveFlags flags;
    SolveOptions solving;
};

class Scan {
public:
    Scan(const ScanArguments& arguments, Profile profile, const Reporter& reporter)
        : arguments_(arguments), profile_(std::move(profile)), reporter_(reporter) {}

    ExitStatus fromReadings() const {
        const auto& name = arguments_.readings;
        const auto views = (name == "-" ? textOf({"-"}) : readText(name, kLongestText)).and_then([&](const auto& text) {
            return parseReadings(text, name == "-" ? "Standard input" : name, arguments_.order);
        });
        return report(views ? decodeReadings(*views, profile_) : ScanResult{.error = views.error()});
    }

    ExitStatus fromCamera() {
        auto session = newSession();
        std::size_t told = 0;
        const auto goesOn = [&](const Frame& frame, const ScanSession::Look& glimpse) {
            if (!glimpse.added) return true;
            saveStages(frame);
            const auto result = session.result();
            if (session.workflow.page() != Activity::Scan) return false;
            if (std::exchange(told, result.faces.size()) != result.faces.size())
                notice(session.workflow.screen().lines.at("verdict").text);
            return true;
        };
        const auto watched = scanByCamera(arguments_.camera, arguments_.seconds, session, goesOn);
        return watched ? std::max(report(session.result()), status_) : reporter_.failure(watched.error());
    }

    ExitStatus wholeCube() {
        auto session = newSession();
        session.lookAtAll(*openInputs(), [&](const Frame& frame) { saveStages(frame); });
        return std::max(report(session.result()), status_);
    }

    ExitStatus eachFace() {
        const auto source = openInputs();
        for (auto frame = source->next(); !frame || *frame; frame = source->next()) {
            status_ = std::max(status_, frame ? reportFace(**frame) : reporter_.failure(frame.error()));
        }
        return status_;
    }

private:
    ScanSession newSession() const {
        WorkflowOptions options{profile_, arguments_.size};
        if (arguments_.mirror || arguments_.noMirror) options.mirrored = arguments_.mirror;
        return ScanSession(options);
    }

    std::unique_ptr<Source> openInputs() const {
        return openFiles({arguments_.inputs.begin(), arguments_.inputs.end()});
    }

    ExitStatus report(const ScanResult& result) const {
        return reportScan(result, arguments_.noSolve ? std::nullopt : std::optional(arguments_.solving),
                          arguments_.flags, reporter_);
    }

    ExitStatus reportFace(const Frame& frame) {
        saveStages(frame);
        Json json{{"source", frame.source}, {"faces", Json::array()}};
        const auto faces = readAlone(frame, profile_, arguments_.size);
        for (const auto& face : faces.value_or(std::vector<FaceReading>())) json["faces"].push_back(toJson(face));
        reporter_.drawing(json, faces ? describe(*faces, drawFace) : printable(faces.error().message.str()));
        return faces ? status_ : NoAnswer;
    }

    /// Pictures are numbered, since two inputs may share a name and a video gives several.
    void saveStages(const Frame& frame) {
        if (arguments_.annotations.empty()) return;
        const auto stem = fmt::format("{:02}-{}", ++annotated_, fs::path(frame.source).stem().string());
        for (const auto& [stage, picture] : annotate(frame, profile_, arguments_.size)) {
            const auto saved =
                savePicture(fs::path(arguments_.annotations) / fmt::format("{}-{}.png", stem, stage), picture);
            if (saved) continue;
            notice(saved.error().message);
            status_ = BadInput;
            return;
        }
    }

    const ScanArguments& arguments_;
    Profile profile_;
    const Reporter& reporter_;
    int annotated_ = 0;
    ExitStatus status_ = Done;
};

void noteUnused(const ScanArguments& arguments, const Options& given) {
    if (!arguments.camera) given.noteUnused({"--seconds"}, "without --camera");
    arguments.readings.empty() ? given.noteUnused({"--order"}, "without --rgb")
                               : given.noteUnused({"--size", "--no-mirror"}, "to --rgb");
    if (arguments.eachFace) given.noteUnused({"--mirror", "--no-mirror", "--text"}, "to --face");
    if (arguments.eachFace || arguments.noSolve) arguments.flags.noteAllUnused("when nothing is solved");
}

}  // namespace

Action declareScan(Options& declare) {
    const auto arguments = std::make_shared<ScanArguments>();
    declare.words("INPUT", arguments->inputs, "Photos, videos, or folders of them");
    declare.flag("--face", arguments->eachFace, "Read each picture on its own");
    declare.text("--rgb", arguments->readings,
                 "Read a robot's colour readings from this JSON file; - reads standard input");
    declare.text("--order", arguments->order, "The order of the faces in a list of readings (default URFDLB)");
    declare.number(
        "--camera", {0, 255}, [arguments](auto number) { arguments->camera = number; },
        "Read from the camera of this number, without a window");
    declare.number("--seconds", {1, INT32_MAX}, arguments->seconds, "How long to watch the camera (default 60)");
    declare.text("--profile", arguments->profile, "A colour profile's name or file");
    declare.number(
        "--size", {Puzzle::kSmallest, Puzzle::kLargestRead}, [arguments](auto size) { arguments->size = size; },
        "Layers of the cube (default: from the pictures)");
    declare.flag("--mirror", arguments->mirror, "The pictures are mirror images");
    declare.flag("--no-mirror", arguments->noMirror, "They are not, whatever the colours suggest");
    declare.flag("--no-solve", arguments->noSolve, "Only read the cube");
    declare.text("--annotate", arguments->annotations, "Draw each stage of each picture into this folder");
    declareSolveOptions(declare, arguments->flags);
    declare.exclude("--no-mirror", "--mirror");
    for (const char* other : {"INPUT", "--face", "--mirror", "--annotate"}) declare.exclude("--rgb", other);
    for (const char* other : {"INPUT", "--face", "--rgb"}) declare.exclude("--camera", other);

    return [arguments, declare](const Reporter& reporter) {
        if (arguments->inputs.empty() && arguments->readings.empty() && !arguments->camera) {
            return reporter.failure(
                {ErrorCode::BadUsage,
                 "Name the photos, the folder or the video to scan. See \"cubelens scan --help\"."});
        }
        noteUnused(*arguments, declare);
        const auto solving = arguments->flags.resolved();
        if (!solving) return reporter.failure(solving.error());
        arguments->solving = *solving;
        auto profile = loadProfile(arguments->profile);
        if (!profile) return reporter.failure(profile.error());
        Scan scan(*arguments, std::move(*profile), reporter);
        if (!arguments->readings.empty()) return scan.fromReadings();
        if (arguments->camera) return scan.fromCamera();
        return arguments->eachFace ? scan.eachFace() : scan.wholeCube();
    };
}

}  // namespace cubelens::cli
