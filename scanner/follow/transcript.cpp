#include "scanner/follow/transcript.hpp"

#include <algorithm>
#include <ranges>

#include "solver/review/account.hpp"

namespace cubelens {

using namespace following;

namespace {

// The credit that a true trail may lose in a few bad frames.
constexpr double kBadLuck = 40;

/// How well a trail explains each look.
class Audit {
public:
    Audit(const Tape& tape, Trail trail)
        : trail_(std::move(trail)), layouts_(trail_.layouts()), centres_(tape.start.centres()) {
        sign_ = tape.looks.empty() || tape.looks.front()->time <= tape.looks.back()->time ? 1 : -1;
        std::optional<Stance> held;
        double heldAt = 0;
        std::size_t made = 0;
        for (const auto& look : tape.looks) {
            while (made < trail_.treads.size() && sign_ * trail_.treads[made].time <= sign_ * look->time) ++made;
            const Readings readings(*look, centres_, held);
            auto support = readings.supportOf(layouts_[made]);
            auto& mark = marks_.emplace_back(Mark{look->time, made, look->weight(), Readings::misfitOf(support)});
            if (made > 0) mark.lead = Readings::misfitOf(readings.supportOf(layouts_[made - 1])) - mark.misfit;
            if (made == trail_.treads.size())
                leadOverSolved_ += mark.weight * (Readings::misfitOf(readings.supportOf(Layout())) - mark.misfit);
            if (held)
                support -= readings.regripsFrom(held->rotation, static_cast<float>(std::abs(look->time - heldAt)));
            const auto lane = Readings::bestOf(support);
            if (!lane || !mark.isExplained()) continue;
            held = readings.stances()[*lane];
            heldAt = look->time;
            mark.rotation = held->rotation;
        }
    }

    const Trail& trail() const { return trail_; }
    const Layout& layoutAt(std::size_t made) const { return layouts_[made]; }
    std::size_t madeBy(std::size_t look) const { return marks_[look].made; }

    /// For each look, how much those before it speak for the trail. It rises while that is true, and falls once it is
    /// lost: a lattice that is lost still finds stories, but they suit the frames far worse.
    std::vector<double> credits() const {
        std::vector<double> sums{0};
        for (const auto& mark : marks_) sums.push_back(sums.back() + mark.weight * Readings::creditFor(mark.misfit));
        return sums;
    }

    /// No later turn bears out the last ones of a trail, so the looks alone must.
    std::size_t borneOut(std::size_t made) const {
        const auto isBorneOut = [&] {
            double lead = 0;
            for (const auto& mark : marks_)
                lead += mark.made == made && mark.misfit < kLostMisfit ? mark.weight * mark.lead : 0;
            return lead >= kLeastLead;
        };
        while (made > 0 && !isBorneOut()) --made;
        return made;
    }

    /// What is still unsolved at its end was not seen, and so some turns may have been missed.
    bool mayEndSolved() const { return leadOverSolved_ < kLeastLead; }

    /// The cube went out of sight before it had come to rest, and so may have been turned further.
    bool breaksOff() const {
        constexpr double kRest = 0.5;  // Seconds.
        const auto seen =
            std::find_if(marks_.rbegin(), marks_.rend(), [](const Mark& mark) { return mark.isExplained(); });
        if (seen == marks_.rend() || trail_.treads.empty()) return false;
        return sign_ * (seen->time - trail_.treads.back().time) < kRest &&
               sign_ * (marks_.back().time - seen->time) > longestUnseen();
    }

    /// The turns before `end`. Those from `guessed` up to `known` are not sure, whatever the looks say.
    Transcript transcript(std::size_t end, std::size_t guessed = 0, std::size_t known = 0) const {
        Transcript written{layouts_.front().cube(centres_)};
        const auto doubted = doubts();
        for (std::size_t number = 0; number < end; ++number) {
            const auto& [turn, time] = trail_.treads[number];
            written.turns.push_back(
                {Layout::turnOf(turn), time, !doubted[number] && (number < guessed || number >= known)});
        }
        for (const auto& mark : marks_) {
            if (mark.rotation && mark.made <= end) written.poses.push_back({mark.time, *mark.rotation});
        }
        return written;
    }

private:
    static constexpr float kLostMisfit = 4, kLeastLead = 20;
    struct Mark {
        double time;
        std::size_t made;
        float weight, misfit;
        float lead = 0;  ///< Over the cube before the last turn.
        std::optional<cv::Matx33f> rotation;

        bool isExplained() const { return weight > 0 && misfit < 1.5F * kLostMisfit; }
    };

    /// The seconds in which these hands make some five turns.
    double longestUnseen() const {
        constexpr double kTurns = 5, kAtMost = 1.5;
        std::vector<double> gaps;
        for (std::size_t next = 1; next < trail_.treads.size(); ++next)
            gaps.push_back(std::abs(trail_.treads[next].time - trail_.treads[next - 1].time));
        std::ranges::sort(gaps);
        return gaps.empty() ? kAtMost : std::min(kTurns * gaps[gaps.size() / 2], kAtMost);
    }

    /// Between two cubes that were seen, a few turns can be made in only one way. Many can be made in several, and in a
    /// long while any may have been made and undone.
    std::vector<bool> doubts() const {
        constexpr std::size_t kMostUnseenTurns = 4;
        const double longest = longestUnseen();
        std::vector<bool> doubted(trail_.treads.size());
        std::size_t made = 0;
        std::optional<double> seen;
        const auto weigh = [&](std::size_t until, double seconds) {
            const bool isLong = seconds > longest && until > made;
            for (auto number = made; number < until; ++number)
                doubted[number] = isLong || until - made > kMostUnseenTurns;
            made = until;
        };
        for (const auto& mark : marks_) {
            if (!mark.isExplained()) continue;
            weigh(mark.made, std::abs(mark.time - seen.value_or(mark.time)));
            seen = mark.time;
        }
        weigh(doubted.size(), 0);
        // A lattice may lose the cube and come upon it again by another way.
        const auto sums = credits();
        for (std::size_t peak = 0, look = 0; look < marks_.size(); ++look) {
            if (sums[look] > sums[peak]) peak = look;
            if (sums[peak] - sums[look] <= kBadLuck) continue;
            for (auto number = marks_[peak].made; number < marks_[look].made; ++number) doubted[number] = true;
            peak = look;
        }
        return doubted;
    }

    Trail trail_;
    std::vector<Layout> layouts_;
    Scheme centres_;
    double sign_;
    float leadOverSolved_ = 0;
    std::vector<Mark> marks_;
};

/// The trail to the goal as of when that was likeliest, or else the last leader's.
Trail readAgain(const Layout& from, const Layout& goal, const Scheme& centres, auto&& looks) {
    constexpr int kWidth = 8000;
    Lattice lattice(from, centres, kWidth);
    std::optional<Trail> arrived;
    float best = -HUGE_VALF;
    for (const auto& look : looks) {
        lattice.take(*look);
        const auto* const story = lattice.find(goal);
        if (story == nullptr || story->score < best || (story->node < 0 && from == goal)) continue;
        best = story->score;
        arrived = lattice.trailOf(*story);
    }
    return arrived.value_or(lattice.trailOf(lattice.stories().front()));
}

/// The first part of one trail and the last part of another, with a way between them.
Transcript joined(const Tape& tape, const Audit& early, const Audit& late) {
    // How many turns before and after the likeliest place each may have gone astray.
    constexpr std::size_t kSlack = 5;
    const auto before = early.credits();
    const auto after = late.credits();
    // Each is believed up to its peak, or else up to where the other becomes the better.
    std::size_t lost = 0, found = 0;
    for (std::size_t peak = 0, look = 0; look < tape.looks.size(); ++look) {
        if (before[look] > before[peak]) peak = look;
        if (before[peak] - after[look] > before[lost] - after[found]) lost = peak, found = look;
    }
    const auto centres = tape.start.centres();
    const auto around = [&](const Audit& audit, std::size_t look) {
        const auto first = audit.madeBy(look) - std::min(audit.madeBy(look), kSlack);
        std::vector<Cube> cubes;
        for (auto made = first; made <= std::min(audit.madeBy(look) + kSlack, audit.trail().treads.size()); ++made)
            cubes.push_back(audit.layoutAt(made).cube(centres));
        return std::pair(first, cubes);
    };
    const auto [firstEarly, from] = around(early, lost);
    const auto [firstLate, to] = around(late, found);
    const auto bridge = shortestBridge(from, to);
    const auto head = std::span(early.trail().treads).first(firstEarly + bridge.from);
    const auto tail = std::span(late.trail().treads).subspan(firstLate + bridge.to);

    Trail trail{late.trail().end, {head.begin(), head.end()}};
    const double began = head.empty() ? tape.looks[lost]->time : head.back().time;
    const double ended = std::max(began, tail.empty() ? tape.looks[found]->time : tail.front().time);
    const auto step = (ended - began) / (quarterTurnLength(bridge.moves) + 1);
    for (double time = began; const auto move : bridge.moves) {
        const int turn = 2 * index(move.face) + (move.quarters == 3 ? 1 : 0);
        for (int count = move.quarters == 2 ? 2 : 1; count > 0; --count) trail.treads.push_back({turn, time += step});
    }
    const auto known = trail.treads.size();
    for (const auto& [turn, time] : tail) trail.treads.push_back({turn, std::max(time, ended)});
    return Audit(tape, trail).transcript(trail.treads.size(), head.size(), known);
}

/// The trail as far as it can be believed.
Transcript believed(const Audit& audit) {
    constexpr int kBearing = 16;  // Turns.
    const auto credits = audit.credits();
    const auto peak = std::ranges::max_element(credits);
    const bool isLost = *peak - credits.back() > kBadLuck;
    const auto all = audit.trail().treads.size();
    const auto made = audit.borneOut(isLost ? audit.madeBy(peak - credits.begin()) : all);
    auto written = audit.transcript(made);
    // Nothing after a guess bears it out, if the cube was then lost.
    if (const auto guess = std::ranges::find(written.turns, false, &Transcript::Turn::sure);
        isLost && written.turns.end() - guess < kBearing)
        written.turns.erase(guess, written.turns.end());
    written.isCutShort = isLost || made + 1 < all || audit.breaksOff() || audit.mayEndSolved();
    return written;
}

}  // namespace

Transcript Transcript::reversed() const {
    Transcript back{start, {turns.rbegin(), turns.rend()}, {poses.rbegin(), poses.rend()}, isCutShort};
    for (const auto& turn : turns) back.start *= turn.move;
    for (auto& turn : back.turns) turn.move = inverse(turn.move);
    return back;
}

Transcript transcribe(const Tape& tape) {
    // What the looks at the end must speak for a solved cube, if the scribe has not said so.
    constexpr double kSolvedSeen = 30;
    const auto& looks = tape.looks;
    const auto whole = [&](const Trail& trail) { return Audit(tape, trail).transcript(trail.treads.size()); };
    const auto goal = tape.end.value_or(Layout());
    const Layout start(tape.start);
    const auto centres = tape.start.centres();
    if (looks.empty()) return {tape.start};
    if (!tape.trail.isBroken && tape.trail.end == goal) return whole(tape.trail);
    if (!tape.trail.isBroken && !tape.end) {
        auto written = believed(Audit(tape, tape.trail));
        if (!written.isCutShort || looks.front()->time > looks.back()->time) return written;
    }

    const auto backwards = readAgain(goal, start, centres, looks | std::views::reverse);
    if (backwards.end == start) return whole(backwards.reversed());
    const auto forwards = readAgain(start, goal, centres, looks);
    if (forwards.end == goal) return whole(forwards);
    const Audit early(tape, forwards);
    const Audit late(tape, backwards.reversed());
    const auto credits = late.credits();
    const bool endsAtGoal = tape.end || credits.back() - std::ranges::min(credits) > kSolvedSeen;
    return endsAtGoal ? joined(tape, early, late) : believed(early);
}

}  // namespace cubelens
