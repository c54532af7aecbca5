#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/cube_argument.hpp"
#include "cli/live_scan.hpp"
#include "platform/media/files.hpp"
#include "platform/store/profiles.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::cli {
namespace {

struct FollowArguments {
    std::string video, profile = "default", seat = "across";
    std::vector<std::string> from, moves;
    CubeFlags reading;
    bool mirror = false;
};

ExitStatus follow(const FollowArguments& arguments, const Reporter& reporter) {
    const auto read = arguments.reading.turned(arguments.from, arguments.moves, true);
    if (!read) return reporter.failure(read.error());
    const auto& [start, moves, readAs] = *read;
    if (const auto seeable = checkSeeable(start.size()); !seeable) return reporter.failure(seeable.error());
    tellReadAs(readAs, reporter);
    constexpr std::size_t kMostFollowed = 5000;
    if (moves.size() > kMostFollowed)
        return reporter.failure(
            {ErrorCode::TooLarge,
             fmt::format("At most {} moves can be followed. Cut the video into parts.", kMostFollowed)});
    const auto seat = seatNamed(arguments.seat);
    if (!seat) return reporter.failure(seat.error());
    auto profile = loadProfile(arguments.profile);
    if (!profile) return reporter.failure(profile.error());
    if (arguments.mirror) profile->mirrored = true;

    Gaze gaze;
    gaze.aim.masks = *profile;
    gaze.route = {start, moves};
    Eye eye;
    Holder holder(*seat);
    double lastTime = 0;
    int done = 0;
    const auto source = openFiles({arguments.video});
    bool finished = false;
    for (auto frame = source->next(); !frame || *frame; frame = source->next()) {
        if (!frame) return reporter.failure(frame.error());
        if (!(*frame)->time)
            return reporter.failure(
                {ErrorCode::BadUsage, (*frame)->source + " is not a video. Name a video of the cube being turned."});
        const auto step = eye.look(**frame, gaze).step;
        done = step.done;
        const auto seconds = static_cast<float>(*(*frame)->time - std::exchange(lastTime, *(*frame)->time));
        if (step.pose) holder.look(step.pose->rotation, seconds);
        for (const auto& event : step.events) {
            if (event.kind == FollowEvent::Kind::Paused) continue;
            auto json = toJson(event);
            if (event.kind == FollowEvent::Kind::Move) holder.noteTurn();
            if (holder.grip()) json["grip"] = toText(grips()[*holder.grip()]);
            reporter.result(json, fmt::format("{:6.1f} s  {}", *(*frame)->time, describe(event, moves)));
            finished = finished || event.kind == FollowEvent::Kind::Finished;
        }
    }
    if (!finished) notice(sayUnfinished(done, moves));
    return finished ? Done : NoAnswer;
}

}  // namespace

Action declareFollow(Options& declare) {
    const auto arguments = std::make_shared<FollowArguments>();
    declare.text("VIDEO", arguments->video, "A video of the cube being turned");
    declare.words("--from", arguments->from, "The cube as the video begins (default: solved)");
    declare.words("--moves", arguments->moves, "The moves that should be made");
    declare.text("--profile", arguments->profile, "A colour profile's name or file");
    declare.text("--seat", arguments->seat, kSeatHelp);
    declare.flag("--mirror", arguments->mirror, "The video is a mirror image");
    arguments->reading.declare(declare);
    declare.require("VIDEO");
    declare.require("--moves");
    return [arguments](const Reporter& reporter) { return follow(*arguments, reporter); };
}

}  // namespace cubelens::cli
