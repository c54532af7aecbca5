#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "calibration/learning.hpp"
#include "cli/commands.hpp"
#include "platform/media/files.hpp"
#include "platform/store/profiles.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::cli {
namespace {

ExitStatus report(const Result<Profile>& profile, const Reporter& reporter) {
    if (!profile) return reporter.failure(profile.error());
    auto text = fmt::format("{}\n         hue      saturation  value", profile->name);
    for (const auto colour : profile->precedence) {
        const auto& [low, high] = profile->ranges[index(colour)];
        text += fmt::format("\n{:7}{:4}–{:<4}{:4}–{:<7}{:4}–{}", name(colour), low[0], high[0], low[1], high[1], low[2],
                            high[2]);
    }
    if (profile->mirrored) text += *profile->mirrored ? "\nPictures are mirrored." : "\nPictures are not mirrored.";
    reporter.result(toJson(*profile), text);
    return Done;
}

struct Calibration {
    std::vector<std::string> inputs;
    std::string name, start = "default";
    bool mirror = false, noMirror = false, replace = false;
};

/// The terminal does not ask, so it refuses where the window would.
Result<void> checkReplacing(const Calibration& arguments) {
    if (arguments.replace) return {};
    const auto saved = loadProfiles();
    const auto there = saved.find(arguments.name);
    const auto question = questionBeforeReplacing(
        arguments.name, there == saved.end() ? std::nullopt : std::optional(there->second), arguments.start);
    if (!question) return fail(question.error());
    if (question->empty()) return {};
    return fail(ErrorCode::BadProfile, *question + " Add --replace to do so, or save under another name.");
}

Result<Profile> calibrate(const Calibration& arguments) {
    auto start = checkReplacing(arguments).and_then([&] { return loadProfile(arguments.start); });
    if (!start) return start;
    if (arguments.mirror || arguments.noMirror) start->mirrored = arguments.mirror;
    ScanSession session({*start});
    session.lookAtAll(*openFiles({arguments.inputs.begin(), arguments.inputs.end()}));
    const auto result = session.result();
    if (!result.cube) return fail(*result.error);
    if (result.mirrorInDoubt) notice(kSettleTheMirror);

    auto profile = learnt(*start, samplesByColour(result.faces));
    if (!profile.measured) return fail(ErrorCode::NoCube, kColoursNotToldApart);
    const std::filesystem::path file = arguments.name;
    const bool toFile = file.extension() == ".json";
    profile.name = toFile ? file.stem().string() : arguments.name;
    return (toFile ? exportProfile(profile, file) : saveProfile(profile)).map([&] { return profile; });
}

}  // namespace

Action declareCalibrate(Options& declare) {
    const auto arguments = std::make_shared<Calibration>();
    declare.words("INPUT", arguments->inputs, "Photos or a video of all six faces");
    declare.text("--save", arguments->name, "The profile's name, or a file that ends in .json");
    declare.flag("--replace", arguments->replace, "Replace the profile of that name, if there is one");
    declare.text("--profile", arguments->start, "The profile to start from");
    declare.flag("--mirror", arguments->mirror, "Remember that this camera mirrors its pictures");
    declare.flag("--no-mirror", arguments->noMirror, "Remember that it does not");
    declare.require("INPUT");
    declare.require("--save");
    declare.exclude("--no-mirror", "--mirror");
    return [arguments](const Reporter& reporter) { return report(calibrate(*arguments), reporter); };
}

Action declareProfile(Options& declare) {
    const auto words = std::make_shared<std::vector<std::string>>();
    declare.words("ACTION", *words, "list, show PROFILE or delete PROFILE");
    return [words](const Reporter& reporter) {
        if (*words == std::vector<std::string>{"list"}) {
            for (const auto& name : profileNames()) reporter.result({{"name", name}}, printable(name));
            return Done;
        }
        if (words->size() == 2 && words->front() == "show") return report(loadProfile(words->back()), reporter);
        if (words->size() != 2 || words->front() != "delete") {
            return reporter.failure(
                {ErrorCode::BadUsage, R"(Use "profile list", "profile show NAME" or "profile delete NAME".)"});
        }
        if (const auto deleted = deleteProfile(words->back()); !deleted) return reporter.failure(deleted.error());
        reporter.result({{"deleted", words->back()}}, fmt::format("Deleted {}.", words->back()));
        return Done;
    };
}

}  // namespace cubelens::cli
