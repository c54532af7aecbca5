#include "scanner/follow/lattice.hpp"

#include <algorithm>
#include <bit>

#include "scanner/follow/lineup.hpp"
#include "scanner/locate/cells.hpp"

namespace cubelens::following {
namespace {

using Lanes = Readings::Lanes;

constexpr int kNoTurn = -1;
// What it costs to suppose a turn; more for one that comes on the heels of another, and less for each of the two frames
// around it that shows its layer twisted.
constexpr float kAnyTurn = 3.5F;
constexpr float kHaste = 1;
constexpr float kTwistSeen = 1;
// How far a cube that is hoped for starts behind.
constexpr float kLeap = 50;

/// The turn of the opposite face that makes a slice with this one.
constexpr int twinOf(int turn) {
    return Layout::undoing(turn + Layout::kTurns / 2);
}

/// A slow turn of the side that faces the camera looks much like a slice behind it, which people hardly ever make.
bool liesAcross(const Stance& stance, int turn) {
    constexpr float kMostTowardsCamera = 0.5F;
    return std::abs((stance.rotation * outwardOf(kFaces[turn / 2]))[2]) < kMostTowardsCamera;
}

/// From -1 to 1: how plainly the stance has the layer of this turn twisted in its direction.
float twistTowards(const Stance& stance, int turn) {
    constexpr float kLeast = 0.1F, kPlain = 0.4F;  // Radians.
    if (index(stance.twisted) != turn / 2) return 0;
    return std::copysign(ramp(std::abs(stance.twist), kLeast, kPlain), turn % 2 == 0 ? stance.twist : -stance.twist);
}

}  // namespace

std::vector<Layout> Trail::layouts() const {
    std::vector<Layout> all(treads.size() + 1, end);
    for (auto count = treads.size(); count-- > 0;)
        all[count] = all[count + 1].turned(Layout::undoing(treads[count].turn));
    return all;
}

Trail Trail::reversed() const {
    Trail back{layouts().front(), {treads.rbegin(), treads.rend()}};
    for (auto& tread : back.treads) tread.turn = Layout::undoing(tread.turn);
    return back;
}

/// Holds stories against one look.
class Lattice::Judge {
public:
    Judge(const Readings& readings, const Look& look, const std::vector<Pose>& poses, float heed)
        : readings_(readings), poses_(poses), time_(look.time), weight_(heed * look.weight()), regrips_(poses.size()) {
        constexpr float kLeastWeight = 0.03F;
        const float unit = Readings::kUnit / std::max(weight_, kLeastWeight);
        for (int turn = 0; turn < Layout::kTurns; ++turn) {
            for (int lane = 0; const auto& stance : readings.stances())
                arrivals_[turn][lane++] =
                    static_cast<std::int16_t>(kTwistSeen * unit * std::max(0.0F, -twistTowards(stance, turn)));
        }
    }

    double time() const { return time_; }

    /// For each reading, the support of the story as it is.
    Lanes supportOf(const Story& story) {
        auto lanes = readings_.supportOf(story.layout);
        if (story.pose < 0) return lanes;
        auto& regrips = regrips_[story.pose];
        const auto& [stance, time] = poses_[story.pose];
        if (!regrips) regrips = readings_.regripsFrom(stance.rotation, static_cast<float>(std::abs(time_ - time)));
        return lanes -= *regrips;
    }
    Lanes afterTurn(Lanes lanes, const Layout& layout, int turn) const {
        for (const auto& shift : Layout::shiftsOf(turn)) {
            lanes -= readings_.at(shift.from, layout[shift.from]);
            lanes += readings_.at(shift.to, shift.values[layout[shift.from]]);
        }
        return lanes += arrivals_[turn];
    }
    float gainOf(const Lanes& lanes) const { return -weight_ * Readings::misfitOf(lanes); }
    float creditOf(const Lanes& lanes) const { return weight_ * Readings::creditFor(Readings::misfitOf(lanes)); }
    /// The poses of this look are to follow those that there are.
    void notePose(Story& story, const Lanes& lanes) const {
        if (const auto lane = Readings::bestOf(lanes)) story.pose = static_cast<int>(poses_.size()) + *lane;
    }

private:
    const Readings& readings_;
    const std::vector<Pose>& poses_;
    double time_;
    float weight_;
    std::array<Lanes, Layout::kTurns> arrivals_{};
    std::vector<std::optional<Lanes>> regrips_;
};

Lattice::Lattice(const Layout& start, const Scheme& centres, int width, float heed)
    : centres_(centres), width_(width), heed_(heed), stories_{{start}} {}

void Lattice::hopeFor(const std::vector<Layout>& layouts) {
    hopes_.clear();
    for (const auto& layout : layouts) hopes_.push_back({layout, -kLeap, kBreak});
}

const Lattice::Story* Lattice::find(const Layout& layout) const {
    const auto found = std::ranges::find(stories_, layout, &Story::layout);
    return found == stories_.end() ? nullptr : &*found;
}

std::optional<Stance> Lattice::stanceOf(const Story& story) const {
    return story.pose < 0 ? std::nullopt : std::optional(poses_[story.pose].stance);
}

Trail Lattice::trailOf(const Story& story) const {
    Trail trail{story.layout};
    int node = story.node;
    for (; node >= 0; node = nodes_[node].before) trail.treads.push_back(nodes_[node].tread);
    std::ranges::reverse(trail.treads);
    trail.isBroken = node == kBreak;
    return trail;
}

/// Each story as it is and after each turn or slice, the best first.
std::vector<Lattice::Offer> Lattice::offersFor(Judge& judge, std::span<const Lanes> supports) const {
    constexpr float kHopeless = 60;
    constexpr float kAtOnce = 0.02F, kUnhurried = 0.12F;  // Seconds.
    std::vector<Offer> offers;
    offers.reserve(2 * width_);
    for (int parent = 0; parent < std::ssize(stories_); ++parent)
        offers.push_back({stories_[parent].score + judge.gainOf(supports[parent]), parent, kNoTurn});
    const float worst = stories_.size() < width_ ? -HUGE_VALF : std::ranges::min(offers, {}, &Offer::score).score;
    const float bar = std::max(worst, offers.front().score - kHopeless);
    for (int parent = 0; parent < std::ssize(stories_); ++parent) {
        const auto& story = stories_[parent];
        if (story.score - kAnyTurn + 2 * kTwistSeen < bar) continue;
        const auto since = story.node < 0 ? 1 : std::abs(judge.time() - nodes_[story.node].tread.time);
        const float paid = story.score - kAnyTurn - kHaste * (1 - ramp(static_cast<float>(since), kAtOnce, kUnhurried));
        for (int turn = 0; turn < Layout::kTurns; ++turn) {
            const float begun = story.pose < 0 ? 0 : std::max(0.0F, twistTowards(poses_[story.pose].stance, turn));
            const auto turned = judge.afterTurn(supports[parent], story.layout, turn);
            const float score = paid + kTwistSeen * begun + judge.gainOf(turned);
            if (score > bar) offers.push_back({score, parent, turn});
            // The centres see a slice as two turns, and no frame shows the cube between them.
            if (turn >= Layout::kTurns / 2 || paid - kAnyTurn < bar) continue;
            if (story.pose < 0 || !liesAcross(poses_[story.pose].stance, turn)) continue;
            const float sliced = paid - kAnyTurn + judge.gainOf(judge.afterTurn(turned, story.layout, twinOf(turn)));
            if (sliced > bar) offers.push_back({sliced, parent, turn, true});
        }
    }
    // The rest would not be kept, even if half of these were of the same cubes.
    const auto most = offers.begin() + static_cast<std::ptrdiff_t>(std::min(offers.size(), 2 * width_));
    std::ranges::nth_element(offers, most, std::greater(), &Offer::score);
    offers.erase(most, offers.end());
    std::ranges::sort(offers, std::greater(), &Offer::score);
    return offers;
}

Lattice::Story Lattice::storyOf(const Offer& offer, const Judge& judge, Lanes support) {
    auto story = stories_[offer.parent];
    const auto make = [&](int turn) {
        support = judge.afterTurn(support, story.layout, turn);
        story.layout = story.layout.turned(turn);
        nodes_.push_back({story.node, {turn, judge.time()}});
        story.node = static_cast<int>(nodes_.size()) - 1;
    };
    if (offer.turn != kNoTurn) make(offer.turn);
    if (offer.isSlice) make(twinOf(offer.turn));
    judge.notePose(story, support);
    story.score = offer.score;
    return story;
}

/// Each keeps Page's cumulative sum against the leader, and takes its place once that is large enough. A leader that is
/// lost is beaten by any cube that is somewhat like the true one, so a hope must also suit the frames in itself.
void Lattice::keepHopes(Judge& judge, float best) {
    constexpr float kKeenness = 3;
    for (auto& hope : hopes_) {
        const auto support = judge.supportOf(hope);
        hope.score =
            std::max(-kLeap, hope.score + std::min(judge.gainOf(support) - best, kKeenness * judge.creditOf(support)));
        judge.notePose(hope, support);
    }
    const auto hope = std::ranges::max_element(hopes_, {}, &Story::score);
    if (hope == hopes_.end() || hope->score <= 0) return;
    if (hope->layout != stories_.front().layout) stories_ = {{hope->layout, 0, kBreak, hope->pose}};
    for (auto& other : hopes_) other.score = -kLeap;
}

float Lattice::take(const Look& look) {
    constexpr float kFavour = 1;
    const Readings readings(look, centres_, stanceOf(stories_.front()));
    if (const auto end = std::ranges::find(stories_, favoured_, &Story::layout); end != stories_.end())
        end->score += kFavour * look.weight();
    Judge judge(readings, look, poses_, heed_);
    std::vector<Lanes> supports;
    supports.reserve(stories_.size());
    for (const auto& story : stories_) supports.push_back(judge.supportOf(story));
    const auto offers = offersFor(judge, supports);

    std::vector<Story> next;
    next.reserve(width_);
    std::vector<int> known(std::bit_ceil(4 * width_), -1);
    for (const auto& offer : offers) {
        const auto& before = stories_[offer.parent].layout;
        auto layout = offer.turn == kNoTurn ? before : before.turned(offer.turn);
        if (offer.isSlice) layout = layout.turned(twinOf(offer.turn));
        auto slot = layout.hash() >> 32 & (known.size() - 1);
        while (known[slot] >= 0 && next[known[slot]].layout != layout) slot = (slot + 1) & (known.size() - 1);
        if (known[slot] >= 0) continue;
        known[slot] = static_cast<int>(next.size());
        next.push_back(storyOf(offer, judge, supports[offer.parent]));
        next.back().score -= offers.front().score;
        if (next.size() == width_) break;
    }
    stories_ = std::move(next);
    keepHopes(judge, offers.front().score);
    for (const auto& stance : readings.stances()) poses_.push_back({stance, look.time});
    forgetPoses();
    if (nodes_.size() > 2 * liveNodes_ + 8 * width_) forgetDeadEnds();
    return -offers.front().score;
}

void Lattice::forgetPoses() {
    std::vector<int> places(poses_.size(), -1);
    std::vector<Pose> kept;
    for (auto* const some : {&stories_, &hopes_}) {
        for (auto& story : *some) {
            if (story.pose < 0) continue;
            auto& place = places[story.pose];
            if (place < 0) place = static_cast<int>(kept.size()), kept.push_back(poses_[story.pose]);
            story.pose = place;
        }
    }
    poses_ = std::move(kept);
}

void Lattice::forgetDeadEnds() {
    constexpr int kDead = -1;
    std::vector<int> places(nodes_.size(), kDead);
    for (const auto& story : stories_) {
        for (int node = story.node; node >= 0 && places[node] == kDead; node = nodes_[node].before) places[node] = 0;
    }
    const auto placeOf = [&](int node) { return node < 0 ? node : places[node]; };
    liveNodes_ = 0;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        if (places[node] == kDead) continue;
        nodes_[liveNodes_] = {placeOf(nodes_[node].before), nodes_[node].tread};
        places[node] = static_cast<int>(liveNodes_++);
    }
    nodes_.resize(liveNodes_);
    for (auto& story : stories_) story.node = placeOf(story.node);
}

}  // namespace cubelens::following
