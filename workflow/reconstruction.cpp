#include "workflow/reconstruction.hpp"

#include <algorithm>

#include "solver/review/analysis.hpp"
#include "workflow/handwriting.hpp"

namespace cubelens {
namespace {

/// Fewer turns than this may be a lattice's fancy.
constexpr std::ptrdiff_t kTellingTurns = 8;

std::ptrdiff_t sureTurnsOf(const Transcript& transcript) {
    return std::ranges::count(transcript.turns, true, &Transcript::Turn::sure);
}

Cube endOf(const Transcript& transcript) {
    auto cube = transcript.start;
    for (const auto& turn : transcript.turns) cube *= turn.move;
    return cube;
}

/// Few stop one turn from the end, so that turn has probably been missed.
bool isAlmostSolved(const Cube& cube) {
    for (int turn = 0; turn < kFaceTurnCount; ++turn) {
        if ((cube * Moves{faceTurn(turn)}).isSolved()) return true;
    }
    return false;
}

/// A recording may begin with the scramble. The inspection is then the longest rest.
Moves dropScramble(Transcript& transcript) {
    auto& turns = transcript.turns;
    if (!transcript.start.isSolved() || !endOf(transcript).isSolved() || std::ssize(turns) < 2 * kTellingTurns)
        return {};
    std::size_t first = kTellingTurns;
    const auto restBefore = [&](std::size_t turn) { return turns[turn].time - turns[turn - 1].time; };
    for (auto turn = first; turn < (turns.size() + 1) / 2 + kTellingTurns && turn < turns.size(); ++turn)
        first = restBefore(turn) > restBefore(first) ? turn : first;
    Moves scramble(first);
    std::ranges::transform(std::span(turns).first(first), scramble.begin(), &Transcript::Turn::move);
    transcript.start *= scramble;
    turns.erase(turns.begin(), turns.begin() + static_cast<std::ptrdiff_t>(first));
    return merged(scramble);
}

}  // namespace

Reconstruction::Reconstruction(const std::optional<Cube>& start, Profile profile)
    : profile_(std::move(profile)), isGiven_(start) {
    const bool isMirrored = profile_.mirrored.value_or(false);
    for (const bool mirrored : {isMirrored, !isMirrored})
        showings_.push_back({start.value_or(Cube()), start ? Order::FirstToLast : Order::LastToFirst, mirrored});
    if (!start) {
        // With no goal to hold it, a lattice is talked out of the truth by a misreading that lasts. So it first heeds
        // each frame less, which only the quickest hands leave too few frames for.
        constexpr float kWary = 0.35F;
        showings_.insert(showings_.begin() + 1, {std::nullopt, Order::FirstToLast, isMirrored});
        showings_.push_front({Cube(), Order::LastToFirst, isMirrored, kWary});
        showings_.back().heed = kWary;
    }
    begin();
}

Profile Reconstruction::profile() const {
    auto profile = profile_;
    profile.mirrored = showings_.front().isMirrored;
    return profile;
}

void Reconstruction::begin() {
    scribe_.reset();
    firstTime_ = solvedAt_ = std::nullopt;
    if (showings_.empty() || !showings_.front().start) return;
    const auto& start = *showings_.front().start;
    Dictation dictation{.start = start, .heed = showings_.front().heed};
    if (wanted() == Order::FirstToLast) dictation.hopes = {Cube(3, start.centres())};
    scribe_.emplace(dictation, profile());
    tape_ = {start, {}, {following::Layout(start)}};
}

std::optional<Reconstruction::Order> Reconstruction::wanted() const {
    return showings_.empty() ? std::nullopt : std::optional(showings_.front().order);
}

bool Reconstruction::inspect(const Frame& frame) {
    // After so many, the cube has surely been turned.
    constexpr int kMostSides = 12;
    constexpr double kLongestSeconds = 60;
    if (sides_.take(viewfinder_.look(frame, {.masks = profile_, .size = 3}))) {
        const auto scan = sides_.result(profile_);
        if (scan.status == ScanResult::Status::Ok && !scan.cube->isSolved()) {
            showings_.insert(showings_.begin() + 1, {scan.cube, Order::FirstToLast, profile_.mirrored.value_or(false)});
            return false;
        }
        if (std::ssize(scan.faces) > kMostSides) return false;
    }
    return frame.time.value_or(0) - *firstTime_ < kLongestSeconds;
}

bool Reconstruction::look(const Frame& frame) {
    // So long after the cube was solved, whatever comes is another solve.
    constexpr double kRest = 1.5;
    const double time = frame.time.value_or(0);
    firstTime_ = firstTime_.value_or(time);
    if (!scribe_) return inspect(frame);
    const auto jotting = scribe_->look(frame);
    if (!jotting.look) return true;
    tape_.looks.push_back(jotting.look);
    const auto& trail = tape_.trail = jotting.hoped.value_or(jotting.trail);
    const bool isSolved = trail.end == following::Layout() &&
                          (trail.isBroken || !tape_.start.isSolved() || std::ssize(trail.treads) >= kTellingTurns);
    solvedAt_ = isSolved ? std::optional(solvedAt_.value_or(time)) : std::nullopt;
    tape_.end = isSolved ? std::optional(trail.end) : std::nullopt;
    const bool isOver = solvedAt_ && std::abs(time - *solvedAt_) > kRest;
    return !isOver && std::abs(time - *firstTime_) < 60 * Tape::kLongestMinutes;
}

void Reconstruction::endShowing() {
    const bool isBackwards = wanted() == Order::LastToFirst;
    const bool isWary = showings_.front().heed < 1 && showings_.size() > 1;
    showings_.pop_front();
    if (scribe_) {
        auto written = transcribe(tape_);
        if (isBackwards) written = written.reversed();
        const auto guesses = std::ssize(written.turns) - sureTurnsOf(written);
        const bool isWhole = !written.isCutShort && sureTurnsOf(written) > guesses && (!isWary || guesses == 0);
        const bool isTelling = sureTurnsOf(written) >= kTellingTurns;
        if (isWhole || (isTelling && (!best_ || sureTurnsOf(written) > sureTurnsOf(*best_)))) {
            best_ = written;
            bestIsBackwards_ = isBackwards;
        }
        if (isWhole) showings_.clear();
        // What shows so many turns is no mirror image of itself.
        if (isTelling && !showings_.empty())
            std::erase_if(showings_,
                          [&](const Showing& one) { return one.isMirrored != profile_.mirrored.value_or(false); });
    }
    begin();
}

Result<Written> Reconstruction::result() const {
    if (!best_)
        return fail(ErrorCode::NoCube,
                    isGiven_
                        ? say("That cube was not seen being turned. Check the cube that the video starts with, and "
                              "that two of its sides are in view.")
                        : say("No solve could be made out. It needs a 3×3×3 with two sides in view, which is solved "
                              "at the end or is shown from all sides at the start."));
    auto transcript = *best_;
    const auto scramble = dropScramble(transcript);
    transcript.isCutShort = transcript.isCutShort || (!bestIsBackwards_ && isAlmostSolved(endOf(transcript)));
    if (transcript.isCutShort) (bestIsBackwards_ ? transcript.turns.front() : transcript.turns.back()).sure = false;
    const auto shortfall = bestIsBackwards_ ? say("The beginning of the solve could not be made out, and is left out.")
                                            : say("The end of the solve could not be made out, and is left out.");
    return Written{accountOf(transcript, scramble), transcript.isCutShort ? shortfall : Text()};
}

}  // namespace cubelens
