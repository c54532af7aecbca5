#include "scanner/follow/follower.hpp"

#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "data/language.hpp"
#include "scanner/follow/guidance.hpp"
#include "scanner/locate/cube_search.hpp"
#include "scanner/locate/pose_tracker.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {

using namespace following;

namespace {

using Kind = FollowEvent::Kind;

// How far behind the leader all other guesses must be, for a move to be confirmed.
constexpr float kConfirming = 4.5F;

/// How well a frame is explained.
struct Standard {
    float largestShortfall, leastSupport;

    bool isMetBy(const Match& match) const {
        return match.shortfall < largestShortfall && match.support > leastSupport;
    }
};
constexpr Standard kClear{4, 16};  // No better pose need be looked for.
constexpr Standard kFair{6, 10};   // The cube has not slipped away.

}  // namespace

Json toJson(const FollowEvent& event) {
    constexpr std::array kNames{"move", "wrong_move", "lost", "resumed", "finished"};
    Json json{{"frame", event.frame}, {"event", kNames[static_cast<int>(event.kind)]}, {"done", event.done}};
    if (!event.undo.empty()) {
        json["made"] = toText(inverse(event.undo));
        json["undo"] = toText(event.undo);
    }
    if (!event.message.empty()) json["message"] = event.message;
    return json;
}

Follower::Follower(const Cube& start, const Moves& moves, const Profile& profile, int done)
    : belief_(start, moves, done), mirrored_(profile.mirrored.value_or(false)), done_(done) {
    for (const auto& palette : Palette::firstGuesses(profile)) palettes_.emplace_back(0, palette);
}

float Follower::Placed::merit() const {
    constexpr float kSupportOfSticker = 2;
    return match.support + kSupportOfSticker * cube.evidence;
}

/// Tries ever further from the last pose, until the colours are explained.
std::optional<Follower::Placed> Follower::place(const Pyramid& pyramid) const {
    constexpr float kLeastEvidence = 0.45F;  // Stickers, for each layer of the cube.
    // A search of the whole picture takes as long as a frame lasts, so it is made only once in so many.
    constexpr int kFramesPerSearch = 3;
    std::optional<Placed> best;
    const auto consider = [&](std::span<const MeasuredCube> candidates) {
        for (const auto& cube : candidates) {
            if (cube.evidence <= kLeastEvidence * cube.pose.size) continue;
            for (const auto& [score, palette] : palettes_) {
                Placed placed{cube, cluesOf(cube)};
                palette.weigh(placed.clues);
                placed.match = belief_.plausibility(placed.clues, cube.pose);
                if (!best || placed.merit() > best->merit()) best = std::move(placed);
            }
        }
        return best && kClear.isMetBy(best->match);
    };

    bool clear = pose_ && trackPose(pyramid, *pose_, consider);
    if (!clear && (!pose_ || (framesUnexplained_ + 1) % kFramesPerSearch == 0))
        clear = consider(cubesBehind(pyramid, searchFaces(pyramid, belief_.leader().cube.size()).candidates, false));
    if (best && !clear) consider(alignedCubes(pyramid, posesOneCellOff(best->cube)));
    if (best) consider(alignedCubes(pyramid, {best->cube.pose}));
    return best;
}

/// A layer in mid-turn can look like some other cube for several frames, but it fits the lattice worse than usual.
float Follower::steadiness(const MeasuredCube& cube) const {
    constexpr float kSteepness = 3;
    constexpr float kLeastWeight = 0.3F;
    return std::clamp(std::pow(cube.evidence / std::max(usualEvidence_, 1.0F), kSteepness), kLeastWeight, 1.0F);
}

/// Teaches each palette the colours that the leader expects. The one that explains them best ends up alone.
void Follower::learn(const Placed& placed, const Match& match) {
    constexpr int kFramesToChooseLight = 20;
    for (auto& [score, palette] : palettes_) {
        auto clues = placed.clues;
        palette.weigh(clues);
        for (const auto& clue : clues) {
            const auto colour = belief_.expected(clue, match);
            score += clue.support[index(colour)];
            palette.learn(clue, colour);
        }
    }
    std::ranges::stable_sort(palettes_, std::greater(), [](const auto& entry) { return entry.first; });
    if (++framesExplained_ >= kFramesToChooseLight) palettes_.resize(1);
}

/// A rotation changes no sticker, so it is told by how the cube lies. Failing that, the next turn confirms it.
void Follower::confirmRotation() {
    constexpr float kNearEnough = 0.55F;  // Radians.
    const auto& leader = belief_.leader();
    if (leader.done != done_ || !leader.astray.empty() || !leader.facing) return;
    if (!facingWhenAsked_) facingWhenAsked_ = leader.facing;
    const auto& plan = belief_.plan();
    if (done_ == plan.length() || plan.moves()[done_].kind != Move::Kind::Rotation) return;
    const auto rotation = rotationInSpace({plan.moves()[done_]});
    if (angleBetween(*leader.facing, *facingWhenAsked_ * rotation) > kNearEnough) return;
    belief_.regrip(done_, rotation);
}

void Follower::announce(Kind kind, FollowStep& step, std::string message) const {
    step.events.push_back({kind, frame_, done_, undo_, std::move(message)});
}

void Follower::reportSight(double time, FollowStep& step) {
    constexpr double kSecondsUntilLost = 3;
    const bool lost = time - *lastExplained_ > kSecondsUntilLost;
    if (std::exchange(lost_, lost) == lost) return;
    announce(lost ? Kind::Lost : Kind::Resumed, step,
             lost ? say("I have lost sight of the cube. Hold it still, with two or three sides showing.") : "");
}

void Follower::reportProgress(FollowStep& step) {
    const auto isRuledOut = [&](const auto& holds) { return belief_.bestScore(holds) < -kConfirming; };
    if (!undo_.empty() && isRuledOut(std::mem_fn(&Guess::wrong))) {
        undo_.clear();
        announce(Kind::Resumed, step);
    }
    // The furthest position that every likely guess has reached.
    int reached = belief_.leader().done;
    while (reached > done_ && !isRuledOut([&](const Guess& guess) { return guess.done < reached; })) --reached;
    const bool wentBack = reached < done_ && isRuledOut([&](const Guess& guess) { return guess.done >= done_; });
    if (reached <= done_ && !wentBack) return;
    // After one rotation the cube lies as it did before, so the next is measured from the same facing.
    if (belief_.plan().keyAt(reached) != belief_.plan().keyAt(done_)) facingWhenAsked_.reset();
    done_ = reached;
    belief_.commit(done_);
    hint_.reset();
    announce(Kind::Move, step);
}

void Follower::reportMistake(FollowStep& step) {
    // How far behind the guesses on the plan must be, and those of any other mistake.
    constexpr float kAlarming = 7;
    constexpr float kNaming = 1.5F;
    const auto& leader = belief_.leader();
    if (!leader.wrong || leader.done != done_ || inverse(leader.astray) == undo_) return;
    if (belief_.bestScore([](const Guess& guess) { return !guess.wrong; }) >= -kAlarming) return;
    if (belief_.bestScore([&](const Guess& guess) { return guess.key != leader.key; }) >= -kNaming) return;
    undo_ = inverse(leader.astray);
    announce(Kind::WrongMove, step, mistakeInWords(leader.astray, belief_.plan().wanted(done_)));
}

/// Lays the next move's arrows on the cube.
void Follower::point(int width, FollowStep& step) const {
    const auto& leader = belief_.leader();
    const auto& plan = belief_.plan();
    if (!pose_ || !leader.facing || leader.done != done_ || (undo_.empty() && done_ == plan.length())) return;
    const auto move = undo_.empty() ? plan.moves()[done_] : undo_.front();
    const auto pose = pose_->namedLike(*leader.facing);
    step.arrows = arrowsFor(move, pose);
    step.outOfSight = !wouldShow(move, leader.cube, pose);
    for (auto& arrow : step.arrows) {
        for (auto& point : arrow) point.x = mirrored_ ? static_cast<float>(width) - point.x : point.x;
    }
}

FollowStep Follower::look(const Frame& frame) {
    constexpr int kFramesOfHabit = 20;
    constexpr double kSecondsOfArrows = 0.4;
    ++frame_;
    const double time = frame.time.value_or(frame_);
    if (!lastExplained_ || time < *lastExplained_) lastExplained_ = time;
    cv::Mat3b picture = frame.picture;
    if (mirrored_) cv::flip(frame.picture, picture = cv::Mat3b(), 1);

    FollowStep step;
    belief_.spread(hint_);
    const auto placed = place(Pyramid(picture));
    const auto match =
        placed ? belief_.update(placed->clues, placed->cube.pose, steadiness(placed->cube)) : std::nullopt;
    ++framesUnexplained_;
    if (match) {
        pose_ = placed->cube.pose;
        usualEvidence_ += (placed->cube.evidence - usualEvidence_) /
                          static_cast<float>(std::min(framesExplained_ + 1, kFramesOfHabit));
        lastExplained_ = time;
        if (match->shortfall < kFair.largestShortfall) learn(*placed, *match);
        if (kFair.isMetBy(*match)) framesUnexplained_ = 0;
        confirmRotation();
    }
    reportSight(time, step);
    reportProgress(step);
    reportMistake(step);
    if (!finished_ && undo_.empty() && !belief_.plan().afterNextTurn(done_) && framesExplained_ > 0) {
        finished_ = true;
        announce(Kind::Finished, step);
    }
    step.done = done_;
    if (time - *lastExplained_ < kSecondsOfArrows) point(picture.cols, step);
    return step;
}

}  // namespace cubelens
