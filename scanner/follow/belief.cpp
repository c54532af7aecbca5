#include "scanner/follow/belief.hpp"

#include <algorithm>
#include <set>

#include "scanner/locate/cells.hpp"

namespace cubelens::following {
namespace {

// What it costs a guess to suppose each thing between two frames.
constexpr float kPlannedTurn = 2.0F;
constexpr float kWrongTurn = 8;
constexpr float kFurtherWrongTurn = 6;
constexpr float kMendingTurn = 4;
constexpr float kGoingOn = 3;
constexpr float kImprovisedTurn = 4;
constexpr float kExtraForHalfTurn = 1;
constexpr float kExtraForEachTurnAhead = 0.3F;
constexpr float kSkippingAhead = 14;
constexpr float kUsersWord = 6;

// How many turns along the plan a guess looks, and how many more for each second that the cube was out of sight.
constexpr int kTurnsAhead = 3;
constexpr float kTurnsPerSecond = 4;
// Given more turns than this that nobody saw, some guess would suit any cube.
constexpr int kMostUnchecked = 3;
// How many guesses off the plan are kept.
constexpr std::size_t kBeam = 16;

/// A guess that lost less in the last frame is worth keeping, whatever its score.
bool fits(const Guess& guess) {
    constexpr float kFittingLoss = 1;
    return guess.loss < kFittingLoss;
}

}  // namespace

Belief::Belief(const Cube& start, Moves moves, int done, bool improvising)
    : turning_(start.size()),
      improvising_(improvising),
      plan_(start, std::move(moves), turning_),
      guesses_{{.cube = plan_.cubeAt(done), .key = plan_.keyAt(done), .done = done, .meant = done}},
      committed_(done) {}

Guess Belief::onPlan(int done, const Guess& from, float cost) const {
    return {.cube = plan_.cubeAt(done),
            .key = plan_.keyAt(done),
            .done = done,
            .meant = done,
            .stance = from.stance,
            .score = from.score - cost};
}

/// Supposes that the plan's next turns were made, up to `reach` of them.
void Belief::addAhead(const Guess& from, int reach) {
    auto position = plan_.afterNextTurn(from.done);
    for (int turns = 1; position && turns <= reach; ++turns, position = plan_.afterNextTurn(*position)) {
        const auto count = static_cast<float>(turns);
        const float cost = from.wrong ? kSkippingAhead : std::min(kSkippingAhead, kPlannedTurn * count);
        guesses_.push_back(onPlan(*position, from, cost + kExtraForEachTurnAhead * (count - 1)));
    }
}

float Belief::costOfTurn(const Guess& from, const Guess& to, Move turn) const {
    if (!from.wrong && !to.wrong) return kPlannedTurn;
    if (improvising_) return kImprovisedTurn;
    if (!from.wrong) return kWrongTurn;
    if (to.wrong && to.meant > from.meant && plan_.wanted(from.meant).front() == turn) return kGoingOn;
    return !to.wrong || to.astray.size() < from.astray.size() ? kMendingTurn : kFurtherWrongTurn;
}

Guess Belief::turned(const Guess& from, Move turn) const {
    auto next = from;
    next.cube = turning_.turned(from.cube, turn);
    next.key = turning_.keyOf(next.cube);
    next.astray.push_back(turn);
    next.astray = merged(next.astray);
    next.wrong = !plan_.isUnderWay(from.done, next.astray);
    // A detour may come out on the plan. Half of the U2 in U2 U is no detour, though it looks like the end of both.
    const int reach = next.wrong ? kTurnsAhead : static_cast<int>(plan_.wanted(from.done).size());
    std::optional position = from.done;
    for (int turns = 0; position && turns <= reach; ++turns, position = plan_.afterNextTurn(*position)) {
        if (plan_.keyAt(*position) != next.key) continue;
        next = onPlan(*position, from, 0);
        break;
    }
    return next;
}

void Belief::addTurned(const Guess& from, Move turn) {
    auto next = turned(from, turn);
    if (next.wrong) {
        if (++next.unchecked > kMostUnchecked) return;
        // Whoever has not noticed a slip goes on with the moves.
        const auto& meant = plan_.wanted(from.meant);
        if (!meant.empty() && (!from.wrong || meant.front() == turn)) next.meant = *plan_.afterNextTurn(from.meant);
    }
    next.score -= costOfTurn(from, next, turn) + (turn.quarters == 2 ? kExtraForHalfTurn : 0);
    guesses_.push_back(std::move(next));
}

void Belief::vouchForLeader() {
    constexpr int kWidth = 200;
    guesses_.front().unchecked = 0;
    if (leader().cube.size() != 3) return;
    const Layout layout(leader().cube);
    // A lattice that agrees keeps its other stories.
    const bool agrees = wandering_ && wandering_->from.key == leader().key && wandering_->from.done == leader().done &&
                        wandering_->lattice.stories().front().layout == layout;
    if (!agrees) wandering_ = {leader(), Lattice(layout, leader().cube.centres(), kWidth)};
}

void Belief::wander(const Look& look) {
    // What a second costs a lattice that is lost, at least, and how much more shows that it is. Nor can it know what
    // was done in a long while out of sight.
    constexpr float kLostRate = 110, kLost = 60;
    constexpr float kLongestUnseen = 4;
    if (!wandering_) return;
    auto& [from, lattice, doubt] = *wandering_;
    doubt = std::max(0.0F, doubt + lattice.take(look) - kLostRate * look.seconds);
    if (doubt > kLost || from.done < committed_ || (look.glances.empty() && unseen_ > kLongestUnseen))
        wandering_.reset();
}

void Belief::addWandering() {
    constexpr std::size_t kStories = 3;
    const auto& [from, lattice, doubt] = *wandering_;
    for (const auto& story : std::span(lattice.stories()).first(std::min(kStories, lattice.stories().size()))) {
        auto guess = from;
        for (const auto& tread : lattice.trailOf(story).treads) guess = turned(guess, Layout::turnOf(tread.turn));
        if (guess.astray.size() < from.astray.size() + 2) continue;
        guess.stance = lattice.stanceOf(story);
        guess.score = story.score - kWrongTurn;
        guess.unchecked = kMostUnchecked;
        guesses_.push_back(std::move(guess));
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
        const bool kept = guess.astray.empty() || ++likely <= kBeam || (fits(guess) && ++fitting <= kBeam / 2);
        return !kept;
    });
}

void Belief::spread(float unseen, std::optional<int> hint) {
    // This many of the likeliest guesses may make any turn.
    constexpr std::size_t kSpreading = 5;
    constexpr float kMostSkipped = 40;
    unseen_ = unseen;
    offPlan_ = leader().wrong ? offPlan_ : 0;
    prune();
    const auto parents = guesses_;
    addAhead(parents.front(), kTurnsAhead);
    // However far the guesses have wandered, the cube may be where it was last confirmed, or further on from there.
    auto anchor = onPlan(committed_, parents.front(), kSkippingAhead);
    guesses_.push_back(anchor);
    anchor.score = 0;
    anchor.wrong = leader().wrong || leader().done > committed_;
    addAhead(anchor, kTurnsAhead + static_cast<int>(std::min(kTurnsPerSecond * (unseen + offPlan_), kMostSkipped)));
    for (std::size_t k = 0; k < parents.size(); ++k) {
        const auto& parent = parents[k];
        if (k > 0 && !parent.wrong && parent.score > -kSkippingAhead) addAhead(parent, kTurnsAhead);
        if (k < kSpreading || (k < kBeam && fits(parent))) {
            for (const auto turn : turning_.turns()) addTurned(parent, turn);
        } else if (const auto& meant = plan_.wanted(parent.meant); parent.wrong && !meant.empty()) {
            addTurned(parent, meant.front());
        }
    }
    if (wandering_) addWandering();
    if (hint) guesses_.push_back(onPlan(*hint, parents.front(), kUsersWord));
    rank();
}

float Belief::supportFor(const Cube& cube, std::span<const Glance> glances) const {
    float best = -HUGE_VALF;
    for (const auto& glance : glances) {
        for (int grip = 0; grip < std::ssize(gripRotations()); ++grip) {
            const auto& sources = turning_.gripSources(grip);
            float support = glance.shape;
            for (const auto& clue : glance.clues) support += clue.support[index(cube[sources[clue.facelet]])];
            best = std::max(best, support);
        }
    }
    return best;
}

void Belief::update(std::span<const Match> matches, float seconds) {
    // One sticker can be misread in frame after frame, so a wrong move must show by more than that.
    constexpr float kBenefitOfDoubt = 2;
    // Neighbouring frames share their mistakes, so a second of them counts as this many. One frame counts for less than
    // a whole, and no guess loses more in it than about two stickers.
    constexpr float kLooksPerSecond = 7;
    constexpr float kMostWeight = 0.8F;
    constexpr float kMostLoss = 8;
    const auto supportOf = [&](std::size_t k) {
        const bool believed = improvising_ || (leader().wrong && guesses_[k].key == leader().key);
        return matches[k].support - (guesses_[k].wrong ? kBenefitOfDoubt / (believed ? 2.0F : 1.0F) : 0);
    };
    std::size_t best = 0;
    for (std::size_t k = 0; k < guesses_.size(); ++k) best = supportOf(k) > supportOf(best) ? k : best;
    // A frame that even the best guess falls short in, or finds faint, is blurred or misplaced, and says less.
    constexpr float kShortFrom = 3;
    constexpr float kShortTo = 15;
    constexpr float kFaint = 6;
    constexpr float kPlain = 16;
    const float trust =
        (1 - ramp(matches[best].shortfall, kShortFrom, kShortTo)) * ramp(matches[best].support, kFaint, kPlain);
    const float weight = trust * std::min(kLooksPerSecond * seconds, kMostWeight);
    const float most = supportOf(best);
    offPlan_ += seconds;
    float lossOfPlan = kMostLoss;
    float lossOfRest = kMostLoss;
    for (std::size_t k = 0; k < guesses_.size(); ++k) {
        auto& guess = guesses_[k];
        guess.loss = most - supportOf(k);
        guess.shortfall = std::max(matches[k].shortfall, matches[best].support - matches[k].support);
        guess.score -= weight * std::min(guess.loss, kMostLoss);
        if (!guess.wrong && guess.score > -kSkippingAhead) lossOfPlan = std::min(lossOfPlan, guess.loss);
        if (guess.wrong) lossOfRest = std::min(lossOfRest, guess.loss);
        guess.stance = guess.loss < kMostLoss ? matches[k].stance : matches[best].stance;
    }
    constexpr float kMostDoubt = 20;
    doubt_ = std::clamp(doubt_ + weight * (lossOfPlan - lossOfRest), 0.0F, kMostDoubt);
    rank();
}

void Belief::commit(int done) {
    committed_ = done;
    std::erase_if(guesses_, [&](const Guess& guess) { return guess.done < done; });
}

void Belief::passRotation(int position) {
    for (auto& guess : guesses_) {
        if (guess.done == position) ++guess.done;
    }
}

}  // namespace cubelens::following
