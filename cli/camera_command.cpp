#include <algorithm>

#include <nlohmann/json.hpp>

#include "calibration/profile.hpp"
#include "cli/commands.hpp"
#include "cli/live_scan.hpp"
#include "platform/camera/webcam.hpp"
#include "platform/media/clip.hpp"

namespace cubelens::cli {
namespace {

struct CameraArguments {
    std::string record;
    std::optional<int> camera;
    int seconds = 20;
    bool wholeRoom = false;
};

struct Trial {
    CameraMode mode;
    double rate;  ///< As measured.
};

Result<Trial> tryCamera(const CameraInfo& node) {
    constexpr double kTrialSeconds = 0.8;
    const auto camera = openCamera(node.number, node.opened);
    if (!camera) return fail(camera.error());
    std::vector<double> times;
    while (times.empty() || times.back() - times.front() < kTrialSeconds) {
        const auto frame = (*camera)->next();
        if (!frame) return fail(frame.error());
        times.push_back(*frame->value().time);
    }
    return Trial{(*camera)->mode(), static_cast<double>(times.size() - 1) / (times.back() - times.front())};
}

/// A line for each format.
std::string describeModes(const std::vector<CameraMode>& modes) {
    std::string text;
    std::uint32_t format = 0;
    for (const auto& mode : modes) {
        const bool first = std::exchange(format, mode.format) != mode.format;
        text += (first ? "\n    " + formatName(format) + " " : ", ") + describeSize(mode);
    }
    return text;
}

/// True when it works.
bool report(const CameraInfo& node, const Reporter& reporter) {
    const auto trial = tryCamera(node);
    Json json{{"device", node.path()}, {"name", node.name}, {"modes", Json::array()}, {"works", trial.has_value()}};
    for (const auto& mode : node.modes) json["modes"].push_back(toJson(mode));
    if (trial) {
        json["mode"] = toJson(trial->mode);
        json["fps"] = std::round(trial->rate * 10) / 10;
    } else {
        json["error"] = toJson(trial.error());
    }
    const auto verdict = trial ? fmt::format("Works, in {} {}. It gave {:.0f} frames a second.",
                                             formatName(trial->mode.format), describeSize(trial->mode), trial->rate)
                               : trial.error().message.str();
    reporter.result(json, fmt::format("{}  {}\n  {}{}", node.path(), node.name, verdict, describeModes(node.modes)));
    return trial.has_value();
}

ExitStatus list(const CameraArguments& arguments, const Reporter& reporter) {
    auto nodes = listVideoNodes();
    std::erase_if(nodes, [&](const auto& node) { return node.number != arguments.camera.value_or(node.number); });
    if (nodes.empty()) return reporter.failure(noCamera(arguments.camera));
    bool anyWorks = false;
    for (const auto& node : nodes) anyWorks = report(node, reporter) || anyWorks;
    return anyWorks ? Done : NoAnswer;
}

ExitStatus record(const CameraArguments& arguments, const Reporter& reporter) {
    constexpr std::size_t kMostBytes = std::size_t{1} << 30;
    if (const auto named = Clip::checkName(arguments.record); !named) return reporter.failure(named.error());
    Clip clip(kMostBytes);
    std::string name;
    // The scan runs too, so that the exposure is the one that a scan would have had.
    ScanSession session({defaultProfile()});
    const auto watched = scanByCamera(arguments.camera, arguments.seconds, session, [&](const Frame& frame, auto&) {
        if (std::exchange(name, frame.source).empty())
            notice(fmt::format("Recording {} for {} s. Ctrl-C ends it sooner.", name, arguments.seconds));
        clip.add(frame);
        return true;
    });
    if (!watched && clip.frameCount() == 0) return reporter.failure(watched.error());
    const auto saved = clip.save(arguments.record, arguments.wholeRoom);
    if (!saved) return reporter.failure(saved.error());
    reporter.result({{"file", arguments.record}, {"name", name}, {"frames", clip.frameCount()}},
                    fmt::format("Saved {} frames as {}. {}", clip.frameCount(), arguments.record, *saved));
    return watched ? Done : reporter.failure(watched.error());
}

}  // namespace

Action declareCamera(Options& declare) {
    const auto arguments = std::make_shared<CameraArguments>();
    declare.text("--record", arguments->record, "Record a clip into this .mkv, .mp4, .mov or .avi file");
    declare.number(
        "--camera", {0, 255}, [arguments](auto number) { arguments->camera = number; },
        "Only the camera of this number");
    declare.number("--seconds", {1, 120}, arguments->seconds, "How long to record (default 20, at most 120)");
    declare.flag("--whole-room", arguments->wholeRoom, "Do not blur what lies around the cube");
    return [arguments, declare](const Reporter& reporter) {
        if (arguments->record.empty()) declare.noteUnused({"--seconds", "--whole-room"}, "without --record");
        return arguments->record.empty() ? list(*arguments, reporter) : record(*arguments, reporter);
    };
}

}  // namespace cubelens::cli
