#include "workflow/holder.hpp"

#include <algorithm>
#include <utility>

#include <opencv2/core.hpp>

namespace cubelens {
namespace {

/// In `fit`, of a grip that is about 16° nearer than the present one.
constexpr float kLead = 0.4F;

cv::Matx33f turnOf(Seat seat) {
    return rotationInSpace(Moves(static_cast<std::size_t>(seat), {Face::U, 1, Move::Kind::Rotation}));
}

}  // namespace

void Holder::sit(Seat seat) {
    // How far a camera looks down on the cube, in radians.
    const float pitch = seat == Seat::Behind ? 0.5F : 0.2F;
    lean_ = {1, 0, 0, 0, -std::cos(pitch), std::sin(pitch), 0, -std::sin(pitch), -std::cos(pitch)};
    seat_ = seat;
    proofs_ = 0;
    if (grip_) adopt(nearestGrip());
}

void Holder::forgetGrip() {
    grip_.reset();
    pose_.reset();
    rivalSeconds_ = 0;
}

float Holder::fit(int grip, Seat seat) const {
    return pose_->dot(lean_ * turnOf(seat) * gripRotations()[grip]);
}

int Holder::nearestGrip() const {
    const cv::Matx33f held = (lean_ * turnOf(seat_)).t() * *pose_;
    const auto& all = gripRotations();
    return static_cast<int>(std::ranges::max_element(all, {}, [&](const auto& grip) { return held.dot(grip); }) -
                            all.begin());
}

void Holder::adopt(int grip) {
    grip_ = grip;
    rivalSeconds_ = 0;
}

void Holder::learnLean(float share) {
    lean_ += (*pose_ * (turnOf(seat_) * gripRotations()[*grip_]).t() - lean_) * share;
}

void Holder::look(const cv::Matx33f& rotation, float seconds) {
    constexpr float kSecondsToFind = 0.25F;
    constexpr float kSecondsToRest = 0.7F;
    pose_ = rotation;
    const int nearest = nearestGrip();
    const bool leads = !grip_ || fit(nearest, seat_) > fit(*grip_, seat_) + kLead;
    rivalSeconds_ = std::exchange(rival_, nearest) == nearest && leads ? rivalSeconds_ + seconds : 0;
    if (rivalSeconds_ > (grip_ ? kSecondsToRest : kSecondsToFind)) adopt(nearest);
}

void Holder::noteTurn() {
    if (pose_ && (!grip_ || fit(rival_, seat_) > fit(*grip_, seat_) + kLead)) adopt(rival_);
}

void Holder::tell(const Cube& cube, Move move) {
    constexpr std::size_t kMostRemembered = 3;
    if (move.kind == Move::Kind::Rotation) return;
    const bool isRepeated =
        std::ranges::any_of(told_, [&](const Told& told) { return told.move == move && told.cube == cube; });
    if (told_.size() == kMostRemembered) told_.erase(told_.begin());
    told_.push_back({cube, move, isRepeated});
}

void Holder::noteProgress() {
    // The top and the bottom are the same from every seat.
    if (!told_.empty() && told_.back().move.face != Face::U && told_.back().move.face != Face::D) {
        ++proofs_;
        suspect_.reset();
    }
    told_.clear();
}

std::vector<int> Holder::gripsAfterObeying(const Told& told, const Cube& made) {
    std::vector<int> found;
    for (auto move = Move{told.move.face, 1, told.move.kind, told.move.depth}; move.quarters < 4; ++move.quarters) {
        // A half turn is made as two, either way round.
        if (move != told.move && told.move.quarters != 2 && !told.isRepeated) continue;
        for (const auto& before : grips()) {
            const auto after = told.cube * before * Moves{move};
            if (!isSameCube(after, made)) continue;
            const auto grip = std::ranges::find(grips(), after, [&](const Moves& turns) { return made * turns; });
            found.push_back(static_cast<int>(grip - grips().begin()));
        }
    }
    return found;
}

/// One for each seat from which the pose is near that grip.
void Holder::addAccounts(int grip, bool isLatest, std::vector<Account>& accounts) const {
    // A fit of about 65°, and what speaks against another seat.
    constexpr float kLeastFit = 1.85F;
    constexpr float kChangeOfSeat = 0.5F;
    constexpr float kSideSeat = 1.5F;
    for (const auto seat : {Seat::Behind, Seat::Right, Seat::Across, Seat::Left}) {
        if (!pose_ || fit(grip, seat) < kLeastFit) continue;
        const bool isSide = (seat == Seat::Right || seat == Seat::Left) && seat != suspect_;
        const float doubt = seat == seat_ ? 0 : isSide ? kSideSeat : kChangeOfSeat;
        accounts.push_back({fit(grip, seat) - doubt, grip, seat, isLatest});
    }
}

Holder::Finding Holder::judge(const Cube& made) {
    constexpr int kProofsOfSeat = 2;
    std::vector<Account> accounts;
    bool isPossible = false;
    for (const auto& told : told_) {
        for (const int grip : gripsAfterObeying(told, made)) {
            isPossible = true;
            addAccounts(grip, &told == &told_.back(), accounts);
        }
    }
    if (accounts.empty()) return isPossible ? Finding::Unclear : Finding::Slip;
    const auto best =
        std::ranges::max(accounts, {}, [](const Account& one) { return std::pair(one.worth, one.isLatest); });
    if (best.seat == seat_ && best.grip == grip_) return best.isLatest ? Finding::Obeyed : Finding::Misjudged;
    if (best.seat != seat_) {
        const bool isLikely = proofs_ < kProofsOfSeat && (best.seat == Seat::Behind || best.seat == Seat::Across);
        if (std::exchange(suspect_, best.seat) != best.seat && !isLikely) return Finding::Unclear;
        seat_ = best.seat;
        proofs_ = 0;
        suspect_.reset();
    }
    adopt(best.grip);
    learnLean(0.5F);
    return Finding::Misjudged;
}

}  // namespace cubelens
