#include "scanner/follow/scribe.hpp"

#include <algorithm>
#include <utility>

namespace cubelens {

using namespace following;

namespace {

Lattice latticeFor(const Dictation& dictation) {
    constexpr int kWidth = 2000;
    Lattice lattice(Layout(dictation.start), dictation.start.centres(), kWidth, dictation.heed);
    lattice.hopeFor({dictation.hopes.begin(), dictation.hopes.end()});
    if (dictation.hopes.size() == 1 && dictation.hopes.front() != dictation.start)
        lattice.favour(Layout(dictation.hopes.front()));
    return lattice;
}

/// A whole solve's are kept, so the worse are dropped.
std::vector<Glance> bestOf(std::vector<Glance> glances) {
    constexpr std::size_t kKept = 14;
    std::ranges::stable_sort(glances, std::greater(), [](const Glance& one) { return one.shape + one.ideal(); });
    glances.resize(std::min(glances.size(), kKept));
    glances.shrink_to_fit();
    return glances;
}

}  // namespace

Scribe::Scribe(const Dictation& dictation, const Profile& profile)
    : tracker_(3, profile),
      dictation_(dictation),
      lattice_(latticeFor(dictation)),
      mirrored_(profile.mirrored.value_or(false)) {}

void Scribe::restart(const Dictation& dictation) {
    lattice_ = latticeFor(dictation_ = dictation);
}

/// The likeliest stories, and every turn of the first few.
std::vector<Guess> Scribe::guesses() const {
    constexpr std::size_t kLikely = 24, kTurned = 2;
    constexpr float kTurn = 4;
    const std::span stories = lattice_.stories();
    std::vector<Guess> all;
    const auto add = [&](const Lattice::Story& story, const Layout& layout, float cost, bool isAside) {
        all.push_back({.cube = layout.cube(lattice_.centres()),
                       .wrong = isAside,
                       .stance = lattice_.stanceOf(story),
                       .score = story.score - cost});
    };
    for (const auto& story : stories.first(std::min(kLikely, stories.size())))
        add(story, story.layout, 0, all.size() % 2 == 1);
    for (const auto& story : stories.first(std::min(kTurned, stories.size()))) {
        for (int turn = 0; turn < Layout::kTurns; ++turn) add(story, story.layout.turned(turn), kTurn, false);
    }
    return all;
}

void Scribe::learn(const Tracker::Sight& sight, std::span<const Guess> guesses, float seconds) {
    const auto leader =
        std::ranges::find(guesses, lattice_.stories().front().layout.cube(lattice_.centres()), &Guess::cube);
    if (leader == guesses.end()) return;
    const auto& match = sight.matches[leader - guesses.begin()];
    if (sight.scaled(std::max(match.shortfall, sight.best.support - match.support)) >= Tracker::kExplained) return;
    tracker_.learn(sight, {.cube = leader->cube, .stance = match.stance}, seconds);
    unseen_ = 0;
}

Jotting Scribe::look(const Frame& frame) {
    // Frames that come sooner add little, and one that comes later may have missed a turn for each such time.
    constexpr float kShortest = 1 / 70.0F, kQuickestTurn = 0.055F;
    constexpr int kMostMissed = 3;
    // A turn may show in no other frame, and a misplaced one costs all stories alike.
    constexpr float kLeastTrust = 0.6F;
    constexpr float kNearlyAsLikely = -8;
    const double time = frame.time.value_or(0);
    const auto passed = lastTime_ ? static_cast<float>(std::abs(time - *lastTime_)) : Tracker::kLongestFrame;
    Jotting jotting{.number = dictation_.number};
    if (passed >= kShortest) {
        lastTime_ = time;
        unseen_ += passed;
        const float seconds = std::min(passed, Tracker::kLongestFrame);
        cv::Mat3b picture = frame.picture;
        if (mirrored_) cv::flip(frame.picture, picture = cv::Mat3b(), 1);
        const auto likely = guesses();
        const auto sight = tracker_.look(Pyramid(picture), {likely, unseen_}, seconds);
        jotting.look = std::make_shared<Look>(
            sight ? Look{time, seconds * std::max(sight->trust, kLeastTrust), bestOf(sight->glances)} : Look{time});
        for (int missed = std::min(kMostMissed, static_cast<int>(passed / kQuickestTurn)); missed > 0; --missed)
            lattice_.take({time});
        lattice_.take(*jotting.look);
        if (sight) learn(*sight, likely, seconds);
    }
    jotting.trail = lattice_.trailOf(lattice_.stories().front());
    jotting.unseen = unseen_;
    const auto* const hoped = dictation_.hopes.empty() ? nullptr : lattice_.find(Layout(dictation_.hopes.front()));
    if (hoped != nullptr && hoped->score > kNearlyAsLikely) jotting.hoped = lattice_.trailOf(*hoped);
    return jotting;
}

}  // namespace cubelens
