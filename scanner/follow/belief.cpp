#include "scanner/follow/belief.hpp"

#include <algorithm>
#include <set>

namespace cubelens::following {
namespace {

// Costs, as negative logarithms of chances.
constexpr float kPlannedTurn = 2.5F;
constexpr float kWrongTurn = 8;
constexpr float kFurtherWrongTurn = 5.5F;
constexpr float kMendingTurn = 4.5F;
constexpr float kSkippingAhead = 14;
constexpr float kSuddenRegrip = 2.5F;

// Neighbouring frames share their mistakes, so each counts for less than it seems to, and never for more than this.
constexpr float kFrameWeight = 0.6F;
constexpr float kMostPerFrame = 3.5F;
// One sticker can be misread in frame after frame, so a wrong move must show by more than that.
constexpr float kBenefitOfDoubt = 2;
// A frame that every guess misses by more shows a layer in mid-turn, or is misplaced.
constexpr float kLargestShortfall = 9;
constexpr float kLeastSupport = 4;

constexpr std::size_t kBeam = 16;
constexpr std::size_t kSpreading = 5;
constexpr float kHopeless = -30;
constexpr int kTurnsAhead = 3;
constexpr int kTurnsSkipped = 12;

}  // namespace

Belief::Belief(const Cube& start, Moves moves, int done)
    : turning_(start.size()),
      plan_(start, std::move(moves), turning_),
      guesses_{{plan_.cubeAt(done), plan_.keyAt(done), done}} {}

void Belief::addAhead(const Guess& from, int reach) {
    auto position = plan_.afterNextTurn(from.done);
    for (int turns = 1; position && turns <= reach; ++turns, position = plan_.afterNextTurn(*position)) {
        const float cost = from.wrong ? kSkippingAhead : std::min(kSkippingAhead, kPlannedTurn * turns) + 0.1F * turns;
        guesses_.push_back(
            {plan_.cubeAt(*position), plan_.keyAt(*position), *position, {}, false, from.facing, from.score - cost});
    }
}

void Belief::addTurned(const Guess& from) {
    for (int turn = 0; turn < kFaceTurnCount; ++turn) {
        auto next = from;
        next.cube = turning_.turned(from.cube, turn);
        next.key = turning_.keyOf(next.cube);
        next.astray.push_back(faceTurn(turn));
        next.astray = merged(next.astray);
        next.wrong = !plan_.isUnderWay(from.done, next.astray);
        // A detour may come out on the plan.
        std::optional position = from.done;
        for (int turns = 0; position && turns <= kTurnsAhead; ++turns, position = plan_.afterNextTurn(*position)) {
            if (plan_.keyAt(*position) != next.key) continue;
            next = {plan_.cubeAt(*position), next.key, *position, {}, false, from.facing, from.score};
            break;
        }
        const bool mends = !next.wrong || (from.wrong && next.astray.size() < from.astray.size());
        const float whenRight = mends ? kPlannedTurn + 0.5F : kWrongTurn;
        const float whenWrong = mends ? kMendingTurn : kFurtherWrongTurn;
        next.score -= (from.wrong ? whenWrong : whenRight) + (turn % 3 == 1 ? 1 : 0);
        guesses_.push_back(std::move(next));
    }
}

void Belief::rank() {
    std::ranges::stable_sort(guesses_, std::greater(), &Guess::score);
    // A cube that is on the plan at two positions is two stories; one that is off it is one.
    std::set<std::pair<CubeKey, int>> known;
    std::erase_if(guesses_,
                  [&](const Guess& guess) { return !known.emplace(guess.key, guess.wrong ? -1 : guess.done).second; });
    const float best = guesses_.front().score;
    for (auto& guess : guesses_) guess.score -= best;
}

void Belief::spread(std::optional<int> hint) {
    // The plan is never forgotten, and nor is an unlikely story while it fits what is seen.
    std::size_t likely = 0;
    std::size_t fitting = 0;
    std::erase_if(guesses_, [&](const Guess& guess) {
        if (guess.score < kHopeless) return true;
        const bool kept = guess.astray.empty() || ++likely <= kBeam || (guess.fits && ++fitting <= kBeam / 2);
        return !kept;
    });
    const auto parents = guesses_;
    for (std::size_t k = 0; k < parents.size(); ++k) {
        if (k == 0 ||
            (!parents[k].wrong && parents[k].score > -kSkippingAhead && parents[k].done <= leader().done + kTurnsAhead))
            addAhead(parents[k], k == 0 ? kTurnsSkipped : kTurnsAhead);
        if (k < kSpreading || (k < kBeam && parents[k].fits)) addTurned(parents[k]);
    }
    if (hint)
        guesses_.push_back(
            {plan_.cubeAt(*hint), plan_.keyAt(*hint), *hint, {}, false, leader().facing, -2 * kPlannedTurn - 1});
    rank();
}

Match Belief::match(const Guess& guess, const std::vector<Clue>& clues, const CubePose& pose) const {
    Match best;
    float ideal = 0;
    for (const auto& clue : clues) ideal += std::max(0.0F, std::ranges::max(clue.support));
    // The trace of the rotation from one facing to another that is 50 degrees away.
    constexpr float kNearby = 2.29F;
    const cv::Matx33f held = guess.facing ? pose.rotation.t() * *guess.facing : cv::Matx33f();
    for (int grip = 0; grip < std::ssize(gripRotations()); ++grip) {
        const auto& sources = turning_.gripSources(grip);
        float support = 0;
        for (const auto& clue : clues) support += clue.support[index(guess.cube[sources[clue.facelet]])];
        const float regrip = held.dot(gripRotations()[grip]) > kNearby ? 0 : kSuddenRegrip;
        if (support - regrip > best.support) best = {support - regrip, ideal - support, grip};
    }
    best.facing = pose.rotation * gripRotations()[best.grip];
    return best;
}

Match Belief::plausibility(const std::vector<Clue>& clues, const CubePose& pose) const {
    constexpr float kWeightOfScore = 0.4F;
    Match best;
    for (const auto& guess : guesses_) {
        if (guess.wrong && guess.score < -kWrongTurn - 1) continue;
        auto found = match(guess, clues, pose);
        found.support += kWeightOfScore * guess.score;
        if (found.support > best.support) best = found;
    }
    return best;
}

std::optional<Match> Belief::update(const std::vector<Clue>& clues, const CubePose& pose, float weight) {
    std::vector<Match> matches;
    matches.reserve(guesses_.size());
    for (const auto& guess : guesses_) {
        matches.push_back(match(guess, clues, pose));
        if (guess.wrong && !leader().wrong) matches.back().support -= kBenefitOfDoubt;
        if (guess.wrong && leader().wrong)
            matches.back().support -= guess.key == leader().key ? kBenefitOfDoubt / 2 : kBenefitOfDoubt;
    }
    const auto best = std::ranges::max(matches, {}, &Match::support);
    if (best.shortfall > kLargestShortfall || best.support < kLeastSupport) return std::nullopt;

    const float cap = kMostPerFrame * std::min(1.0F, 1.3F - best.shortfall / kLargestShortfall);
    for (std::size_t k = 0; k < guesses_.size(); ++k) {
        const float loss = kFrameWeight * (best.support - matches[k].support);
        guesses_[k].score -= weight * std::min(loss, cap);
        guesses_[k].fits = loss < 1;
        if (loss < kMostPerFrame) guesses_[k].facing = matches[k].facing;
    }
    rank();
    return match(leader(), clues, pose);
}

Colour Belief::expected(const Clue& clue, const Match& match) const {
    return leader().cube[turning_.gripSources(match.grip)[clue.facelet]];
}

void Belief::commit(int done) {
    std::erase_if(guesses_, [&](const Guess& guess) { return guess.done < done; });
}

void Belief::regrip(int position, const cv::Matx33f& rotation) {
    std::erase_if(guesses_, [&](const Guess& guess) { return guess.done == position && !guess.astray.empty(); });
    for (auto& guess : guesses_) {
        if (guess.done != position) continue;
        guess.cube = plan_.cubeAt(++guess.done);
        if (guess.facing) guess.facing = *guess.facing * rotation.t();
    }
}

}  // namespace cubelens::following
