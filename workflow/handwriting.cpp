#include "workflow/handwriting.hpp"

#include <algorithm>
#include <cmath>

#include "workflow/holder.hpp"

namespace cubelens {
namespace {

using Turns = std::vector<Transcript::Turn>;

/// A layer that is twisted half way and back is no turn, and nor is fidgeting before the first or after the last.
Turns withoutWobbles(const Turns& turns) {
    constexpr double kWobble = 0.25;  // Seconds.
    // A guess stays, or its mark would go with it.
    const auto undoes = [](const Transcript::Turn& turn, const Transcript::Turn& last) {
        return turn.move == inverse(last.move) && turn.sure && last.sure;
    };
    constexpr std::size_t kLongestFidget = 12;
    Turns kept;
    std::size_t first = 0;
    for (std::size_t number = 0; number < std::min(turns.size(), kLongestFidget); ++number) {
        !kept.empty() && undoes(turns[number], kept.back()) ? kept.pop_back() : kept.push_back(turns[number]);
        if (kept.empty()) first = number + 1;
    }
    kept.clear();
    for (const auto& turn : std::span(turns).subspan(first)) {
        const bool isWobble = !kept.empty() && undoes(turn, kept.back()) && turn.time - kept.back().time < kWobble;
        isWobble ? kept.pop_back() : kept.push_back(turn);
    }
    while (kept.size() > 1 && undoes(kept.back(), kept[kept.size() - 2])) kept.resize(kept.size() - 2);
    return kept;
}

/// One movement of the hands, as the centres see it.
struct Stroke {
    Transcript::Turn turn;
    double began;
    /// The centres went round with it. It is then `Wide`, where the layer stayed, or a `Slice`, where two did.
    Move::Kind kind = Move::Kind::Layer;

    /// What it does to the grip.
    Moves rotation() const {
        return kind == Move::Kind::Layer
                   ? Moves()
                   : Moves{inverse(Move{turn.move.face, turn.move.quarters, Move::Kind::Rotation})};
    }
};

class Hands {
public:
    explicit Hands(const Transcript& transcript) : poses_(transcript.poses) {
        constexpr double kTogether = 0.15;  // Seconds.
        const auto turns = withoutWobbles(transcript.turns);
        for (std::size_t k = 0; k < turns.size(); ++k) {
            const auto& turn = turns[k];
            const auto timeOf = [&](std::size_t other, double otherwise) {
                return other < turns.size() ? turns[other].time : otherwise;
            };
            const double last = timeOf(k - 1, -HUGE_VAL);
            const Move twin{opposite(turn.move.face), inverse(turn.move).quarters};
            if (timeOf(k + 1, HUGE_VAL) - turn.time < kTogether && turns[k + 1].move == twin &&
                layerStays(turn.move, last, turn.time, turns[k + 1].time, timeOf(k + 2, HUGE_VAL))) {
                strokes_.push_back(
                    {{turn.move, turns[k + 1].time, turn.sure && turns[k + 1].sure}, turn.time, Move::Kind::Slice});
                ++k;
                continue;
            }
            const bool isWide = turn.sure && layerStays(turn.move, last, turn.time, turn.time, timeOf(k + 1, HUGE_VAL));
            strokes_.push_back({turn, turn.time, isWide ? Move::Kind::Wide : Move::Kind::Layer});
        }
    }

    std::vector<Account::Turn> from(Seat seat) const {
        // A turn has moved the cube little until so many seconds before it is half made.
        constexpr double kOnset = 0.06;
        Holder holder(seat);
        std::vector<Account::Turn> written;
        int grip = 0;
        auto pose = poses_.begin();
        double last = poses_.empty() ? 0 : pose->time;
        for (const auto& stroke : strokes_) {
            const auto seen = pose;
            for (; pose != poses_.end() && pose->time < stroke.began - kOnset; ++pose)
                holder.look(pose->rotation,
                            static_cast<float>(pose == poses_.begin() ? 0 : pose->time - (pose - 1)->time));
            holder.noteTurn();
            // A pose from the middle of a wide turn tells nothing of the grip after it.
            const bool isKnown = pose != seen && (written.empty() || written.back().move.kind == Move::Kind::Layer ||
                                                  (pose - 1)->time > last + 2 * kOnset);
            const int next = isKnown ? holder.grip().value_or(grip) : grip;
            for (const auto rotation : grips()[gripAfter(inverse(grips()[grip]) + grips()[next])])
                written.push_back({rotation, msOf((last + stroke.began) / 2), stroke.turn.sure});
            written.push_back({named(stroke, grips()[next]), msOf(stroke.turn.time), stroke.turn.sure});
            grip = gripAfter(grips()[next] + inGrip(stroke.rotation(), grips()[next]));
            last = stroke.turn.time;
        }
        return written;
    }

private:
    static int msOf(double seconds) { return static_cast<int>(std::lround(1000 * seconds)); }

    static Move named(const Stroke& stroke, const Moves& grip) {
        const auto [face, quarters, kind, depth] = inGrip(stroke.turn.move, grip);
        if (stroke.kind == Move::Kind::Layer) return {face, quarters};
        if (stroke.kind == Move::Kind::Wide) return blockTurn(opposite(face), quarters, 2);
        const bool isLeading = face == Face::L || face == Face::D || face == Face::F;
        return isLeading ? inverse(Move{face, quarters, Move::Kind::Slice})
                         : Move{opposite(face), quarters, Move::Kind::Slice};
    }

    /// Whether it was the rest of the cube that moved, between `began` and `ended`. The turns around it are at `last`
    /// and `next`.
    bool layerStays(Move move, double last, double began, double ended, double next) const {
        // How long before and after it the poses are best taken, in seconds, and by how many radians the layer must be
        // the stiller.
        constexpr double kAway = 0.13;
        constexpr float kStiller = 0.6F;
        const auto nearest = [&](double from, double to, double time) {
            const auto first = std::ranges::lower_bound(poses_, from, {}, &Transcript::Pose::time);
            const auto end = std::ranges::lower_bound(poses_, to, {}, &Transcript::Pose::time);
            const auto found =
                std::ranges::min_element(first, end, {}, [&](const auto& pose) { return std::abs(pose.time - time); });
            return found == end ? std::nullopt : std::optional(found->rotation);
        };
        const auto before =
            nearest(std::max(last, began - 2 * kAway), began, std::max((last + began) / 2, began - kAway));
        const auto after =
            nearest(ended, std::min(next, ended + 2 * kAway), std::min((ended + next) / 2, ended + kAway));
        if (!before || !after) return false;
        const auto layer = *after * rotationInSpace({{move.face, move.quarters, Move::Kind::Rotation}});
        return angleBetween(*before, layer) + kStiller < angleBetween(*before, *after);
    }

    const std::vector<Transcript::Pose>& poses_;
    std::vector<Stroke> strokes_;
};

/// A layer that faces the camera is easily taken for the cube. So among moves about one axis, rotations and wide turns
/// that undo each other were not made.
std::vector<Account::Turn> withoutFalseRotations(const std::vector<Account::Turn>& turns) {
    const auto axisOf = [](const Account::Turn& turn) { return index(turn.move.face) % 3; };
    std::vector<Account::Turn> kept;
    for (auto first = turns.begin(), end = first; first != turns.end(); first = end) {
        end =
            std::find_if(first, turns.end(), [&](const Account::Turn& turn) { return axisOf(turn) != axisOf(*first); });
        Cube centres(3);
        for (const auto& turn : std::span(first, end)) centres *= turn.move;
        const bool isFalse =
            centres.centres() == kWesternScheme &&
            std::none_of(first, end, [](const Account::Turn& turn) { return turn.move.kind == Move::Kind::Slice; });
        for (auto turn : std::span(first, end)) {
            if (isFalse && turn.move.kind == Move::Kind::Wide)
                turn.move = {opposite(turn.move.face), turn.move.quarters};
            if (!isFalse || !turn.isRotation()) kept.push_back(turn);
        }
    }
    return kept;
}

/// People turn the right and the front far more than the left and the back.
int awkwardnessOf(const std::vector<Account::Turn>& turns) {
    constexpr std::array<int, kFaceCount> kAwkwardness{0, -1, -2, 0, 1, 2};
    int sum = 0;
    for (const auto& turn : turns) sum += turn.move.kind <= Move::Kind::Wide ? kAwkwardness[index(turn.move.face)] : 0;
    return sum;
}

std::vector<Account::Turn> withHalfTurns(const std::vector<Account::Turn>& turns) {
    constexpr int kInOneGo = 450;  // Milliseconds.
    std::vector<Account::Turn> joined;
    bool hasBegun = false;
    for (const auto& turn : turns) {
        const bool repeats = !joined.empty() && joined.back().move == turn.move && joined.back().sure == turn.sure;
        if (repeats && (turn.ms - joined.back().ms < kInOneGo || !turn.sure)) {
            joined.back().move.quarters = 2;
            // The first turn starts the clock.
            if (hasBegun) joined.back().ms = turn.ms;
            continue;
        }
        hasBegun = hasBegun || (!joined.empty() && !joined.back().isRotation());
        joined.push_back(turn);
    }
    return joined;
}

}  // namespace

Account accountOf(const Transcript& transcript, const Moves& scramble) {
    const Hands hands(transcript);
    const auto turns = std::ranges::min({hands.from(Seat::Behind), hands.from(Seat::Across)}, {}, awkwardnessOf);
    return {transcript.start, withHalfTurns(withoutFalseRotations(turns)), scrambleFor(transcript.start, scramble)};
}

}  // namespace cubelens
