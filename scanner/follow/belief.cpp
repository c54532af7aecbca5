#include "scanner/follow/belief.hpp"

#include <algorithm>
#include <set>

namespace cubelens::following {
namespace {

// What it costs a guess to suppose each thing between two frames.
constexpr float kPlannedTurn = 2.5F;
constexpr float kWrongTurn = 8;
constexpr float kFurtherWrongTurn = 5.5F;
constexpr float kMendingTurn = 4.5F;
constexpr float kExtraForHalfTurn = 1;
constexpr float kExtraForEachTurnAhead = 0.1F;
constexpr float kSkippingAhead = 14;
constexpr float kUsersWord = 6;
constexpr float kSuddenRegrip = 2.5F;

// How many turns along the plan a guess looks, and how many the leader does, for when the cube was out of sight.
constexpr int kTurnsAhead = 3;
constexpr int kTurnsSkipped = 12;
// How many guesses off the plan are kept.
constexpr std::size_t kBeam = 16;

/// The cost of a face turn that leads from one guess to another.
float costOfTurn(const Guess& from, const Guess& to) {
    if (!from.wrong) return to.wrong ? kWrongTurn : kPlannedTurn;
    return !to.wrong || to.astray.size() < from.astray.size() ? kMendingTurn : kFurtherWrongTurn;
}

}  // namespace

Belief::Belief(const Cube& start, Moves moves, int done)
    : turning_(start.size()),
      plan_(start, std::move(moves), turning_),
      guesses_{{plan_.cubeAt(done), plan_.keyAt(done), done}} {}

Guess Belief::onPlan(int done, const Guess& from, float cost) const {
    return {.cube = plan_.cubeAt(done),
            .key = plan_.keyAt(done),
            .done = done,
            .facing = from.facing,
            .score = from.score - cost};
}

/// Supposes that the plan's next turns were made, up to `reach` of them.
void Belief::addAhead(const Guess& from, int reach) {
    auto position = plan_.afterNextTurn(from.done);
    for (int turns = 1; position && turns <= reach; ++turns, position = plan_.afterNextTurn(*position)) {
        const float cost = std::min(kSkippingAhead, kPlannedTurn * turns) + kExtraForEachTurnAhead * turns;
        guesses_.push_back(onPlan(*position, from, from.wrong ? kSkippingAhead : cost));
    }
}

/// Supposes each of the 18 face turns.
void Belief::addTurned(const Guess& from) {
    for (int number = 0; number < kFaceTurnCount; ++number) {
        const auto turn = faceTurn(number);
        auto next = from;
        next.cube = turning_.turned(from.cube, number);
        next.key = turning_.keyOf(next.cube);
        next.astray.push_back(turn);
        next.astray = merged(next.astray);
        next.wrong = !plan_.isUnderWay(from.done, next.astray);
        // A detour may come out on the plan.
        std::optional position = from.done;
        for (int turns = 0; position && turns <= kTurnsAhead; ++turns, position = plan_.afterNextTurn(*position)) {
            if (plan_.keyAt(*position) != next.key) continue;
            next = onPlan(*position, from, 0);
            break;
        }
        next.score -= costOfTurn(from, next) + (turn.quarters == 2 ? kExtraForHalfTurn : 0);
        guesses_.push_back(std::move(next));
    }
}

/// Sorts the guesses, keeps the best way to each state, and gives the leader a score of 0.
void Belief::rank() {
    std::ranges::stable_sort(guesses_, std::greater(), &Guess::score);
    // A cube that is on the plan at two positions is two stories; one that is off it is one.
    std::set<std::pair<CubeKey, int>> known;
    std::erase_if(guesses_,
                  [&](const Guess& guess) { return !known.emplace(guess.key, guess.wrong ? -1 : guess.done).second; });
    const float best = guesses_.front().score;
    for (auto& guess : guesses_) guess.score -= best;
}

/// Guesses on the plan are kept beyond the beam, and so are a few unlikely ones while they fit what is seen.
void Belief::prune() {
    constexpr float kHopeless = -30;
    std::size_t likely = 0;
    std::size_t fitting = 0;
    std::erase_if(guesses_, [&](const Guess& guess) {
        if (guess.score < kHopeless) return true;
        const bool kept = guess.astray.empty() || ++likely <= kBeam || (guess.fits && ++fitting <= kBeam / 2);
        return !kept;
    });
}

void Belief::spread(std::optional<int> hint) {
    // This many of the likeliest guesses may make any turn.
    constexpr std::size_t kSpreading = 5;
    prune();
    const auto parents = guesses_;
    addAhead(parents.front(), kTurnsSkipped);
    for (std::size_t k = 0; k < parents.size(); ++k) {
        const auto& parent = parents[k];
        const bool nearLeader =
            !parent.wrong && parent.score > -kSkippingAhead && parent.done <= leader().done + kTurnsAhead;
        if (k > 0 && nearLeader) addAhead(parent, kTurnsAhead);
        if (k < kSpreading || (k < kBeam && parent.fits)) addTurned(parent);
    }
    if (hint) guesses_.push_back(onPlan(*hint, parents.front(), kUsersWord + parents.front().score));
    rank();
}

/// The pose does not tell which face is which, so the guess is tried in each of the 24 grips.
Match Belief::match(const Guess& guess, const std::vector<Clue>& clues, const CubePose& pose) const {
    // The trace of a rotation by 50 degrees. A grip that needs a larger one since the last frame is a sudden one.
    constexpr float kNearby = 2.29F;
    float ideal = 0;
    for (const auto& clue : clues) ideal += std::max(0.0F, std::ranges::max(clue.support));
    const cv::Matx33f held = guess.facing ? pose.rotation.t() * *guess.facing : cv::Matx33f();
    Match best;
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
        // With several wrong turns allowed, some guess would suit any misplaced pose.
        if (guess.wrong && guess.score < -kWrongTurn - kExtraForHalfTurn) continue;
        auto found = match(guess, clues, pose);
        found.support += kWeightOfScore * guess.score;
        if (found.support > best.support) best = found;
    }
    return best;
}

std::optional<Match> Belief::update(const std::vector<Clue>& clues, const CubePose& pose, float weight) {
    // One sticker can be misread in frame after frame, so a wrong move must show by more than that.
    constexpr float kBenefitOfDoubt = 2.25F;
    std::vector<Match> matches;
    matches.reserve(guesses_.size());
    for (const auto& guess : guesses_) {
        const bool believed = leader().wrong && guess.key == leader().key;
        matches.push_back(match(guess, clues, pose));
        if (guess.wrong) matches.back().support -= believed ? kBenefitOfDoubt / 2 : kBenefitOfDoubt;
    }

    // A frame that every guess misses by more shows a layer in mid-turn, or is misplaced.
    constexpr float kLargestShortfall = 9;
    constexpr float kLeastSupport = 4;
    const auto best = std::ranges::max(matches, {}, &Match::support);
    if (best.shortfall > kLargestShortfall || best.support < kLeastSupport) return std::nullopt;

    // Neighbouring frames share their mistakes, so each counts for less than it seems to, and never for more than a
    // cap. The cap shrinks once the best guess itself falls short by more than a misread sticker.
    constexpr float kFrameWeight = 0.6F;
    constexpr float kMostPerFrame = 3.5F;
    constexpr float kOneSticker = 2.7F;
    constexpr float kFittingLoss = 1;
    const float cap = kMostPerFrame * (1 - ramp(best.shortfall, kOneSticker, kOneSticker + kLargestShortfall));
    for (std::size_t k = 0; k < guesses_.size(); ++k) {
        const float loss = kFrameWeight * (best.support - matches[k].support);
        guesses_[k].score -= weight * std::min(loss, cap);
        guesses_[k].fits = loss < kFittingLoss;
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
