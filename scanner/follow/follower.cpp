#include "scanner/follow/follower.hpp"

#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "data/language.hpp"
#include "scanner/follow/evenness.hpp"
#include "scanner/follow/guidance.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {

using namespace following;

namespace {

using Kind = FollowEvent::Kind;

// How far behind the leader all other guesses must be, for a move to be confirmed.
constexpr float kConfirming = 4.5F;
// The leader's shortfall in a frame that shows it plainly.
constexpr float kPlainly = 3.5F;
// For how long it must be shown plainly to be sure, in seconds.
constexpr float kSecondsUntilSure = 0.12F;

}  // namespace

Json toJson(const FollowEvent& event) {
    constexpr std::array kNames{"move", "wrong_move", "lost", "resumed", "finished", "paused"};
    Json json{{"frame", event.frame}, {"event", kNames[static_cast<int>(event.kind)]}, {"done", event.done}};
    if (!event.undo.empty()) {
        json["made"] = toText(inverse(event.undo), event.size);
        json["undo"] = toText(event.undo, event.size);
        json["sure"] = event.sure;
    }
    if (!event.message.empty()) json["message"] = event.message;
    return json;
}

Follower::Progress::Progress(const Route& route)
    : belief(route.start, route.moves, route.done, route.improvising),
      improvising(route.improvising),
      done(route.done) {}

Follower::Follower(const Route& route, const Profile& profile)
    : tracker_(route.start.size(), profile), progress_(route), mirrored_(profile.mirrored.value_or(false)) {}

/// Takes a frame's evidence. True when the leader explains it.
bool Follower::weigh(const cv::Mat3b& picture, float seconds) {
    auto& now = progress_;
    now.belief.spread(now.unseen, now.hint);
    const auto sight = tracker_.look(Pyramid(picture), now.belief.lineup(), seconds);
    now.belief.wander(sight ? Look{*lastTime_, seconds * sight->trust, sight->glances} : Look{*lastTime_});
    if (!sight) return false;
    now.belief.update(sight->matches, seconds * sight->trust);
    now.isTrusted = sight->trust > 0;
    const auto& leader = now.belief.leader();
    if (std::exchange(now.leader, leader.key) != leader.key) now.leading = now.plain = now.unmade = 0;
    const float shortfall = sight->scaled(leader.shortfall);
    // A wrong guess would teach wrong colours, and these would then bear it out.
    if (shortfall < Tracker::kExplained && (!leader.wrong || (now.sure && !now.undo.empty() && leader.unchecked == 0)))
        tracker_.learn(*sight, leader, seconds);
    // Among so many guesses and stances, one now and then suits a frame of a quite different cube.
    constexpr float kMisfitSeconds = 0.4F;
    constexpr float kMisfit = 3;
    constexpr float kMisfitWhenLost = 1.5F;
    constexpr float kWorstFit = 10;
    now.misfit += (std::min(shortfall, kWorstFit) - now.misfit) * seconds / kMisfitSeconds;
    const bool explains = shortfall <= Tracker::kExplained && now.misfit <= (now.lost ? kMisfitWhenLost : kMisfit);
    now.unmade = std::clamp(now.unmade + (explains && showsUnmade(sight->glances) ? seconds : -seconds), 0.0F, 1.0F);
    if (!explains) return false;
    now.unseen = 0;
    now.leading += seconds;
    if (shortfall < kPlainly) now.plain += seconds;
    if (now.plain > kSecondsUntilSure) now.belief.vouchForLeader();
    return true;
}

/// Whether the leader suits the frame better than it would after the turn that is wanted of it.
bool Follower::showsUnmade(std::span<const Glance> glances) const {
    // By about one sticker.
    constexpr float kTelling = 3;
    const auto& belief = progress_.belief;
    const auto& leader = belief.leader();
    const auto next = belief.plan().afterNextTurn(leader.done);
    if (!leader.wrong && !next) return false;
    const auto made = leader.wrong ? leader.cube * Moves{inverse(leader.astray.back())} : belief.plan().cubeAt(*next);
    return belief.supportFor(leader.cube, glances) > belief.supportFor(made, glances) + kTelling;
}

/// The leader's rotation, for the cube as it is named once the plan's rotations up to this position are made.
cv::Matx33f Follower::heldAt(int position) const {
    const auto& belief = progress_.belief;
    return belief.leader().stance->rotation * rotationInSpace(belief.plan().gripAt(position)).t();
}

/// A rotation changes no sticker, so it is told by how the cube lies. Failing that, the next turn confirms it.
void Follower::confirmRotation() {
    constexpr float kNearEnough = 0.55F;  // Radians.
    auto& now = progress_;
    const auto& leader = now.belief.leader();
    if (leader.done != now.done || !leader.astray.empty()) return;
    if (!now.heldWhenAsked) now.heldWhenAsked = heldAt(now.done);
    const auto& plan = now.belief.plan();
    if (now.done == plan.length() || plan.moves()[now.done].kind != Move::Kind::Rotation) return;
    if (angleBetween(heldAt(now.done + 1), *now.heldWhenAsked) < kNearEnough) now.belief.passRotation(now.done);
}

void Follower::announce(Kind kind, FollowStep& step, Text message) const {
    step.events.push_back({kind, frame_, progress_.done, progress_.undo, std::move(message), progress_.sure,
                           progress_.belief.leader().cube.size()});
}

void Follower::reportSight(FollowStep& step) {
    constexpr float kSecondsUntilLost = 3;
    const bool lost = progress_.unseen > kSecondsUntilLost;
    if (std::exchange(progress_.lost, lost) == lost) return;
    announce(
        lost ? Kind::Lost : Kind::Resumed, step,
        lost ? say("I have lost sight of the cube. Tilt it before the camera, so that two or three sides show.") : "");
}

void Follower::reportProgress(FollowStep& step) {
    auto& now = progress_;
    const auto isRuledOut = [&](const auto& holds) { return now.belief.bestScore(holds) < -kConfirming; };
    const auto isOffPlan = [&](const Guess& guess) { return guess.wrong && (!now.improvising || guess.loss <= 0); };
    // The furthest position that every likely guess has reached.
    int reached = now.belief.leader().done;
    while (reached > now.done && !isRuledOut([&](const Guess& guess) { return guess.done < reached; })) --reached;
    const bool wentBack = reached < now.done && isRuledOut([&](const Guess& guess) { return guess.done >= now.done; });
    const bool moved = reached > now.done || wentBack;
    if (!now.undo.empty() && (moved || (!now.belief.leader().wrong && isRuledOut(isOffPlan)))) {
        now.undo.clear();
        now.sure = true;
        announce(Kind::Resumed, step);
    }
    if (moved) {
        // After one rotation the cube lies as it did before, so the next is measured from the same facing.
        if (now.belief.plan().keyAt(reached) != now.belief.plan().keyAt(now.done)) now.heldWhenAsked.reset();
        now.done = reached;
        now.belief.commit(reached);
        now.hint.reset();
        announce(Kind::Move, step);
    }
    if (!now.finished && now.undo.empty() && !now.belief.plan().afterNextTurn(now.done)) {
        now.finished = true;
        announce(Kind::Finished, step);
    }
}

void Follower::reportMistake(float seconds, FollowStep& step) {
    // How much must speak against the plan, and how far behind the guesses of any other mistake must be.
    constexpr float kAlarming = 10;
    constexpr float kNaming = 1.5F;
    // How long an alarm waits for the turn to be made out, and how long a rest is a pause.
    constexpr float kSecondsToName = 0.5F;
    constexpr float kSecondsOfPause = 2;
    auto& now = progress_;
    const auto& leader = now.belief.leader();
    const auto& plan = now.belief.plan();
    const bool ruledOut = leader.wrong && leader.done == now.done && now.belief.doubt() > kAlarming;
    now.ruledOut = ruledOut ? now.ruledOut + seconds : 0;
    if (!ruledOut) return;
    const auto made = plan.asHeldAt(now.done, leader.astray);
    const bool sure = now.plain > kSecondsUntilSure &&
                      now.belief.bestScore([&](const Guess& guess) { return guess.key != leader.key; }) < -kNaming;
    const bool isNews =
        sure ? !now.sure || inverse(made) != now.undo : now.undo.empty() && now.ruledOut > kSecondsToName;
    if (isNews) {
        now.undo = inverse(made);
        now.sure = sure;
        now.paused = false;
        announce(Kind::WrongMove, step,
                 sure ? mistakeInWords(made, plan.asHeldAt(now.done, plan.wanted(now.done)), leader.cube.size())
                      : say("That is not the cube that I expected. Tilt it, so that two or three sides show."));
    }
    if (sure && now.leading > kSecondsOfPause && !std::exchange(now.paused, true)) announce(Kind::Paused, step);
}

void Follower::reportPose(FollowStep& step) const {
    const auto& now = progress_;
    const auto& leader = now.belief.leader();
    const auto& plan = now.belief.plan();
    if (!leader.stance) return;
    step.pose = leader.stance->rigid(leader.cube.size());
    const auto astray = plan.asHeldAt(now.done, leader.astray);
    if (!now.sure || plan.keyAt(leader.done) != plan.keyAt(now.done) ||
        now.undo != (leader.wrong ? inverse(astray) : Moves()))
        return;
    step.settled = now.leading;
    if (!leader.wrong) step.begun = astray;
    step.unmade = now.unmade;
}

FollowStep Follower::look(const Frame& frame) {
    constexpr float kSecondsOfPose = 0.3F;
    ++frame_;
    const double time = frame.time.value_or(frame_);
    const auto passed = static_cast<float>(lastTime_ && time > *lastTime_ ? time - *lastTime_ : Tracker::kLongestFrame);
    const float seconds = std::min(passed, Tracker::kLongestFrame);
    lastTime_ = time;
    progress_.unseen += passed;
    cv::Mat3b picture = frame.picture;
    if (mirrored_) cv::flip(frame.picture, picture = cv::Mat3b(), 1);

    FollowStep step;
    const bool explained = weigh(picture, seconds);
    reportSight(step);
    if (explained) {
        confirmRotation();
        reportProgress(step);
    }
    reportMistake(seconds, step);
    step.done = progress_.done;
    step.undo = progress_.undo;
    step.mirroredIn = mirrored_ ? picture.cols : 0;
    if (progress_.unseen < kSecondsOfPose && progress_.leading > 0) reportPose(step);
    const bool isEven = progress_.finished && progress_.isTrusted && step.pose && hasEvenSides(picture, *step.pose);
    step.even = progress_.even = isEven ? progress_.even + seconds : 0;
    return step;
}

}  // namespace cubelens
