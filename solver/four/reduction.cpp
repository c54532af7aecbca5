#include "solver/four/reduction.hpp"

#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

#include "solver/four/centre_tables.hpp"
#include "solver/four/pairing_table.hpp"
#include "solver/puzzle/validity.hpp"
#include "solver/tables/catalogue.hpp"

namespace cubelens::four {
namespace {

using Path = std::vector<std::uint8_t>;
using GoOn = std::function<bool(const std::optional<Moves>&)>;

int lastOf(const Path& path) {
    return path.empty() ? -1 : path.back();
}

Scheme rotated(const Scheme& scheme, const Moves& rotations) {
    return (Cube(1, scheme) * rotations).centres();
}

Moves rotationAbout(Face face) {
    return {{face, 1, Move::Kind::Rotation}};
}

/// The cube held with one axis from left to right, and one pair of colours meant for it.
struct View {
    Cube cube;
    Scheme scheme;
    Cube faces;  ///< Of size 1: the face that each was before.

    Moves toOriginal(const Path& path) const {
        Moves moves;
        for (const int turn : path)
            moves.emplace_back(turnOf(turn)).face = kFaces[index(faces[index(turnOf(turn).face)])];
        return moves;
    }
};

std::vector<View> viewsOf(const Cube& cube) {
    const std::array<Moves, 3> rotations{Moves(), rotationAbout(Face::U), rotationAbout(Face::F)};
    std::vector<View> views;
    for (const auto& grip : rotations) {
        for (const auto& colours : rotations)
            views.push_back({cube * grip, rotated(schemeOf(cube), colours), Cube(1) * grip});
    }
    return views;
}

struct Candidate {
    const View* view;
    Path path;
    State state;
    int bound;  ///< On the length at the end of the next phase.
};

State after(State state, std::span<const std::uint8_t> turns) {
    for (const int turn : turns) state = state.turned(turn);
    return state;
}

class Reduction {
public:
    Reduction(const Cube& cube, int effort, const GoOn& goOn) : views_(viewsOf(cube)), effort_(effort), goOn_(goOn) {}

    void run() {
        // How many ways through phase 1 are found, how many of them go on, and how many through phase 2.
        constexpr int kFirsts = 3000;
        constexpr int kFirstsKept = 500;
        constexpr int kSeconds = 100;
        wanted_ = kFirsts * effort_;
        for (length_ = 0; std::ssize(found_) < wanted_; ++length_) {
            for (const auto& view : views_) {
                const Candidate start{&view, {}, State::of(view.cube, view.scheme)};
                begin(start);
                phaseOne(start.state.centresOfAxis(Face::R), length_);
            }
        }
        auto firsts = takeFound();
        firsts.resize(kFirstsKept * effort_);
        wanted_ = kSeconds * effort_;
        inTurn(firsts, [&](const Candidate& first, int left) {
            phaseTwo(centres_.twoOf(first.state), left);
            return std::ssize(found_) < wanted_ && (going_ = goOn_(std::nullopt));
        });
        if (!going_) return;
        inTurn(takeFound(), [&](const Candidate& second, int left) {
            const auto pairing = pairingOf(second.state);
            phaseThree(centres_.threeOf(second.state), pairing, pairings_.distance(pairing), left);
            return going_ && goOn_(std::nullopt);
        });
    }

private:
    void begin(const Candidate& from) {
        from_ = &from;
        path_ = from.path;
    }

    std::span<const std::uint8_t> ownTurns() const { return std::span(path_).subspan(from_->path.size()); }

    std::vector<Candidate> takeFound() {
        std::ranges::stable_sort(found_, {}, &Candidate::bound);
        return std::exchange(found_, {});
    }

    /// Deepens the search from all the candidates together, by the length of the whole, while `search` says to go on.
    void inTurn(const std::vector<Candidate>& candidates, const auto& search) {
        for (length_ = candidates.front().bound;; ++length_) {
            for (const auto& candidate : candidates) {
                if (candidate.bound > length_) break;
                begin(candidate);
                if (!search(candidate, length_ - static_cast<int>(candidate.path.size()))) return;
            }
        }
    }

    void phaseOne(unsigned set, int left) {
        const int distance = centres_.distance(set);
        // Fewer turns than this from the goal to the goal only stir it, and belong to the next phase.
        constexpr int kShortestDetour = 5;
        if (distance > left || (distance == 0 && left > 0 && left < kShortestDetour) || std::ssize(found_) >= wanted_)
            return;
        if (left == 0) {
            const auto state = after(from_->state, path_);
            found_.push_back({from_->view, path_, state, length_ + centres_.distance(centres_.twoOf(state))});
            return;
        }
        for (int turn = 0, last = lastOf(path_); turn < kTurnCount; ++turn) {
            if (!mayFollow(last, turn)) continue;
            path_.push_back(turn);
            phaseOne(movers_[turn](set), left - 1);
            path_.pop_back();
        }
    }

    /// No table tells how far the wings are from being split, so the ways that suit the centres are tried until one
    /// does.
    void phaseTwo(const CentreTables::Two& at, int left) {
        if (left == 0) return endPhaseTwo();
        const int last = ownTurns().empty() ? -1 : path_.back();
        for (const int turn : left == 1 ? lastOfTwo_ : turnsOfTwo_) {
            if (!mayFollow(last, turn)) continue;
            const auto next = centres_.turned(at, turn);
            if (centres_.distance(next) >= left) continue;
            path_.push_back(turn);
            phaseTwo(next, left - 1);
            path_.pop_back();
        }
    }

    void endPhaseTwo() {
        constexpr unsigned kFirstHalf = (1 << kEdges) - 1;
        unsigned slots = kFirstHalf;
        const auto own = ownTurns();
        const auto undoing = [](int turn) { return turn + 2 - turn % 3 * 2; };
        for (const int turn : std::views::reverse(own)) slots = wingMovers_[undoing(turn)](slots);
        unsigned wings = 0;
        for (; slots != 0; slots &= slots - 1) wings |= 1U << from_->state.wings[std::countr_zero(slots)];
        // Each edge has one wing in each half, and an even number of edges will end flipped.
        if (((wings | wings >> kEdges) & kFirstHalf) != kFirstHalf || std::popcount(wings & kFirstHalf) % 2 != 0)
            return;

        auto state = after(from_->state, own);
        // The U and D colours have ended at the front and back, which then become their homes.
        if ((state.centresOfAxis(Face::U) & 1) == 0) {
            auto cube = from_->view->cube;
            for (const int turn : path_) cube *= turnOf(turn);
            state = State::of(cube, rotated(from_->view->scheme, rotationAbout(Face::R)));
        }
        const int distance = std::max(centres_.distance(centres_.threeOf(state)), pairings_.distance(pairingOf(state)));
        if (distance < CentreTables::kUnreachable) found_.push_back({from_->view, path_, state, length_ + distance});
    }

    void phaseThree(const CentreTables::Three& at, const Pairing& pairing, int distance, int left) {
        if (left == 0) {
            going_ = goOn_(from_->view->toOriginal(path_));
            return;
        }
        struct Child {
            int turn;
            CentreTables::Three at;
            Pairing pairing;
            unsigned rank;
        };
        std::array<Child, kTurnCount> children;
        int count = 0;
        const int last = ownTurns().empty() ? -1 : path_.back();
        for (const int turn : turnsOfThree_) {
            // A face turn at the end belongs to the 3x3x3.
            if (!mayFollow(last, turn) || (left == 1 && turn < kFaceTurnCount)) continue;
            const auto next = centres_.turned(at, turn);
            if (centres_.distance(next) >= left) continue;
            const auto paired = pairings_.turned(pairing, turn);
            children[count] = {turn, next, paired, PairingTable::rankOf(paired)};
            pairings_.prefetch(children[count++].rank);
        }
        for (const auto& child : std::span(children).first(count)) {
            const int further = pairings_.distance(child.rank, distance);
            if (further >= left || !going_) continue;
            path_.push_back(child.turn);
            phaseThree(child.at, child.pairing, further, left - 1);
            path_.pop_back();
        }
    }

    /// A turn of phase 3 at the end of phase 2 belongs to the former.
    static Path lastTurnsOfTwo() {
        Path turns;
        std::ranges::set_difference(turnsOfPhase(2), turnsOfPhase(3), std::back_inserter(turns));
        return turns;
    }

    const CentreTables& centres_ = storedTable<CentreTables>();
    const PairingTable& pairings_ = storedTable<PairingTable>();
    std::vector<SetMover> movers_{layout().centreSources.begin(), layout().centreSources.end()};
    std::vector<SetMover> wingMovers_{layout().wingSources.begin(), layout().wingSources.end()};
    Path turnsOfTwo_{turnsOfPhase(2).begin(), turnsOfPhase(2).end()}, lastOfTwo_ = lastTurnsOfTwo();
    std::span<const std::uint8_t> turnsOfThree_ = turnsOfPhase(3);
    std::vector<View> views_;
    int effort_;
    const GoOn& goOn_;

    const Candidate* from_ = nullptr;
    Path path_;
    int length_ = 0, wanted_ = 0;
    std::vector<Candidate> found_;
    bool going_ = true;
};

}  // namespace

void prepareTables(const ProgressReport& progress) {
    storedTable<PairingTable>(progress);
}

void reduce(const Cube& cube, int effort, const GoOn& goOn) {
    Reduction(cube, effort, goOn).run();
}

}  // namespace cubelens::four
