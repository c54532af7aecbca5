#include <chrono>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "platform/media/recording.hpp"
#include "platform/store/files.hpp"
#include "platform/store/profiles.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/review/report.hpp"

namespace cubelens::cli {
namespace {

struct ReconstructArguments {
    std::string video, profile = "default", csTimer;
    std::vector<std::string> from;
    CubeFlags reading;
    bool mirror = false;
};

Result<RecordingOptions> recordingOptionsOf(const ReconstructArguments& arguments, const Reporter& reporter) {
    auto profile = loadProfile(arguments.profile);
    if (!profile) return fail(profile.error());
    if (arguments.mirror) profile->mirrored = true;
    if (arguments.from.empty()) return RecordingOptions{.profile = *profile};
    const auto read = arguments.reading.solvable(textOf(arguments.from));
    if (!read) return fail(read.error());
    if (read->cube.size() != 3)
        return fail(ErrorCode::BadUsage,
                    "Only the solve of a 3x3x3 can be written down. To follow moves that are known, use follow.");
    tellReadAs(read->readAs, reporter);
    return RecordingOptions{read->cube, *profile};
}

ExitStatus report(const Written& written, const Reporter& reporter) {
    const auto& [account, shortfall] = written;
    const auto analysis = analyse(account);
    auto json = toJson(account, analysis);
    auto text = fmt::format("{} s. {}\nScramble: {}\n", clockText((account.ended() - account.began()) / 10),
                            summaryOf(account, analysis), toText(account.scramble));
    for (const auto& split : analysis.splits) {
        text += fmt::format("\n{}: {}\n", titleOf(split), figuresOf(split));
        if (split.end > split.first) text += fmt::format("  {}\n", markedMoves(account, split));
    }
    const auto doubts = sentences({shortfall, doubtsOf(account)});
    if (!doubts.empty()) json["note"] = doubts;
    Text advice;
    if (const auto worst = analysis.worst()) {
        const auto [cube, options] = searchFor(account, analysis, *worst);
        const auto found = solve(cube, options);
        const auto shorter = found ? shorterWay(account, analysis, *worst, *found) : std::nullopt;
        advice = adviceOn(analysis.splits[*worst], shorter);
        json["worst"] = {{"stage", analysis.splits[*worst].name},
                         {"shorter", shorter ? Json(toText(*shorter)) : Json()}};
    }
    reporter.result(json, fmt::format("{}\n{}\n\n{}", text, sentences({doubts, verdictOn(account, analysis), advice}),
                                      twizzleLink(account, analysis)));
    return account.isSure() ? Done : Unsure;
}

ExitStatus reconstruct(const ReconstructArguments& arguments, const Reporter& reporter) {
    const auto options = recordingOptionsOf(arguments, reporter);
    if (!options) return reporter.failure(options.error());
    const auto written = reconstructVideo(arguments.video, *options);
    if (!written) {
        if (!reporter.json) return reporter.failure(written.error());
        reporter.result({{"status", "failed"}, {"error", toJson(written.error())}}, {});
        return statusOf(written.error());
    }
    const auto status = report(*written, reporter);
    if (arguments.csTimer.empty()) return status;
    const auto now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
    const auto saved =
        store::writeAtomically(arguments.csTimer, csTimerText(std::array{timingOf(written->account, now)}));
    return saved ? status : reporter.failure(saved.error());
}

}  // namespace

Action declareReconstruct(Options& declare) {
    const auto arguments = std::make_shared<ReconstructArguments>();
    declare.text("VIDEO", arguments->video, "A video of one solve of a 3x3x3");
    declare.words("--from", arguments->from, "The cube as the video begins (default: worked out from the video)");
    declare.text("--profile", arguments->profile, "A colour profile's name or file");
    declare.flag("--mirror", arguments->mirror, "The video is a mirror image");
    declare.text("--cstimer", arguments->csTimer, "Also write the solve to this file, for csTimer to import");
    arguments->reading.declare(declare);
    declare.require("VIDEO");
    return [arguments](const Reporter& reporter) { return reconstruct(*arguments, reporter); };
}

}  // namespace cubelens::cli
