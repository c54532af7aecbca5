#include "scanner/follow/follower.hpp"

#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "data/language.hpp"
#include "scanner/follow/guidance.hpp"
#include "scanner/locate/cube_search.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {

using namespace following;

namespace {

using Kind = FollowEvent::Kind;

// How far the other stories must have fallen behind, as logarithms of chances.
constexpr float kConfirming = 4.5F;
constexpr float kAlarming = 7;
constexpr double kSecondsUntilLost = 3;
constexpr float kLeastEvidence = 0.45F;  // For each layer.
constexpr double kSecondsOfArrows = 0.4;
constexpr int kFramesOfHabit = 20;
constexpr int kFramesToChooseLight = 20;

bool isClear(const Match& match) {
    return match.shortfall < 4 && match.support > 16;
}

/// The pose as it may be one frame later, in a quick hand.
std::vector<CubePose> jolted(const CubePose& pose) {
    std::vector<CubePose> poses;
    for (const auto& [freedom, amount] : {std::pair{0, 0.25F}, {1, 0.25F}, {2, 0.2F}, {3, 0.4F}, {4, 0.4F}}) {
        for (const float sign : {1.0F, -1.0F}) {
            CubePose::Change change;
            change[freedom] = sign * amount;
            poses.push_back(pose.changed(change));
        }
    }
    return poses;
}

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

/// Tries ever further from the last pose, until the frame is explained.
std::optional<Follower::Placed> Follower::place(const Pyramid& pyramid) const {
    std::optional<Placed> best;
    const auto consider = [&](const MeasuredCube& cube) {
        for (const auto& [score, palette] : palettes_) {
            Placed placed{cube, cluesOf(cube)};
            palette.weigh(placed.clues);
            placed.match = belief_.plausibility(placed.clues, cube.pose);
            if (cube.evidence > kLeastEvidence * cube.pose.size && (!best || placed.merit() > best->merit()))
                best = std::move(placed);
        }
    };
    const auto tryFrom = [&](const CubePose& pose) { consider(alignedCube(pyramid, measureCube(pyramid, pose), 3)); };
    const auto settled = [&] { return best && isClear(best->match); };

    if (pose_) tryFrom(*pose_);
    if (pose_ && !settled()) std::ranges::for_each(jolted(*pose_), tryFrom);
    // A search of the whole picture takes as long as a frame lasts, so it is not made every time.
    if (!settled() && (!pose_ || framesUnexplained_ % 3 == 2)) {
        const auto faces = searchFaces(pyramid, belief_.leader().cube.size()).candidates;
        std::ranges::for_each(cubesBehind(pyramid, faces, false), consider);
    }
    if (best && !settled()) std::ranges::for_each(posesOneCellOff(best->cube), tryFrom);
    if (best) tryFrom(CubePose(best->cube.pose));
    return best;
}

/// A layer in mid-turn can look like some other cube for several frames, but it fits the lattice worse than usual.
float Follower::steadiness(const MeasuredCube& cube) const {
    return std::clamp(std::pow(cube.evidence / std::max(usualEvidence_, 1.0F), 3.0F), 0.3F, 1.0F);
}

void Follower::learn(const Placed& placed, const Match& match) {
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

void Follower::report(double time, FollowStep& step) {
    const auto announce = [&](Kind kind, std::string message = {}) {
        step.events.push_back({kind, frame_, done_, undo_, std::move(message)});
    };
    const bool lost = time - *lastExplained_ > kSecondsUntilLost;
    if (std::exchange(lost_, lost) != lost) {
        announce(lost ? Kind::Lost : Kind::Resumed,
                 lost ? say("I have lost sight of the cube. Hold it still, with two or three sides showing.") : "");
    }

    int reached = belief_.leader().done;
    while (reached > done_ &&
           belief_.bestScore([&](const Guess& guess) { return guess.done < reached; }) > -kConfirming)
        --reached;
    const auto& leader = belief_.leader();
    const bool onPlan = !leader.wrong && belief_.bestScore(std::mem_fn(&Guess::wrong)) < -kConfirming;
    if (!undo_.empty() && onPlan) {
        undo_.clear();
        announce(Kind::Resumed);
    }
    const bool wentBack =
        reached < done_ && belief_.bestScore([&](const Guess& guess) { return guess.done >= done_; }) < -kConfirming;
    if (reached > done_ || wentBack) {
        // After one rotation the cube lies as it did before, so the next is measured from the same facing.
        if (belief_.plan().keyAt(reached) != belief_.plan().keyAt(done_)) facingWhenAsked_.reset();
        done_ = reached;
        belief_.commit(done_);
        hint_.reset();
        announce(Kind::Move);
    }

    const auto rivals = [&](const Guess& guess) { return guess.key != belief_.leader().key; };
    const auto& now = belief_.leader();
    if (now.wrong && now.done == done_ && inverse(now.astray) != undo_ && belief_.bestScore(rivals) < -1.5F &&
        belief_.bestScore([](const Guess& guess) { return !guess.wrong; }) < -kAlarming) {
        undo_ = inverse(now.astray);
        announce(Kind::WrongMove, mistakeInWords(now.astray, belief_.plan().wanted(done_)));
    }
    if (!finished_ && undo_.empty() && !belief_.plan().afterNextTurn(done_) && framesExplained_ > 0) {
        finished_ = true;
        announce(Kind::Finished);
    }
}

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
        if (match->shortfall < 6) learn(*placed, *match);
        if (match->shortfall < 6 && match->support > 10) framesUnexplained_ = 0;
        confirmRotation();
    }
    report(time, step);
    step.done = done_;
    if (time - *lastExplained_ < kSecondsOfArrows) point(picture.cols, step);
    return step;
}

}  // namespace cubelens
