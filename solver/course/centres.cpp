#include <algorithm>

#include "solver/course/reduction.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::course {
namespace {

using enum Face;

/// A way to bring centre pieces to the top, from the front or the bottom.
struct Lift {
    const Case* what;
    Face from;
    Moves moves;
    std::vector<int> sources;
};

/// Turns the columns from `first` to `last`, counted from 1 at the right, upwards. A side's own layer holds no centre
/// that matters, so it may come along.
Moves upwards(int quarters, int first, int last, int size) {
    if (2 * last > size + 1)
        return rangeTurn(L, 4 - quarters, last == size - 1 ? 1 : size + 1 - last, size + 1 - first);
    return rangeTurn(R, quarters, first == 2 ? 1 : first, last);
}

std::vector<Lift> liftsFor(int size) {
    std::vector<Lift> lifts;
    const auto add = [&](std::string_view id, Face from, const Moves& moves) {
        if (const auto entry = findCase(id, size))
            lifts.push_back({&entry->what, from, moves, stickerSources(moves, size)});
    };
    const int inner = size - 2;
    for (int number = 0; number < 2 * inner * inner; ++number) {
        const int quarters = 1 + number / (inner * inner);
        const auto from = quarters == 1 ? F : D;
        const int first = 2 + number / inner % inner;
        const int last = 2 + number % inner;
        if (first <= last && 2 * last <= size) {
            const auto up = upwards(quarters, first, last, size);
            add(from == F ? "centre-column" : "centre-below", from, up + turnOf(U, 2) + inverse(up));
            if (from == F) add("centre-piece", from, up + turnOf(U, 1) + inverse(up));
        }
        if (first == last) continue;
        const auto one = upwards(quarters, first, first, size);
        const auto other = upwards(quarters, last, last, size);
        for (const auto& top : {turnOf(U, 3), turnOf(U, 1)})
            add(from == F ? "centre-swap" : "centre-swap-below", from,
                one + top + other + inverse(top) + inverse(one) + top + inverse(other));
    }
    return lifts;
}

class Centres {
public:
    Centres(Cube& cube, Colour first) : cube_(cube), homes_(1, schemeOf(cube)), first_(first) {
        const int size = cube.size();
        for (int cell = 0; cell < size * size; ++cell) {
            if (std::min(cell / size, cell % size) > 0 && std::max(cell / size, cell % size) < size - 1)
                cells_.push_back(cell);
        }
        if (cube.puzzle().fixedCell()) return;
        // With no fixed centres, the colours go where most of them are already.
        homes_ *= std::ranges::max(grips(), {}, [&](const Moves& grip) {
            const auto homes = homes_ * grip;
            int total = 0;
            for (const auto face : kFaces) total += countOn(cube_, face, homes[index(face)]);
            return std::pair(countOn(cube_, faceOf(homes, first), first), total);
        });
    }

    std::vector<Stage> run() {
        const auto across = [&](Colour colour) { return homes_[index(opposite(faceOf(homes_, colour)))]; };
        std::vector stages{build(first_), build(across(first_))};
        while (done_.size() < kColourCount - 1) {
            // The last two must meet, so the fourth is beside the third.
            stages.push_back(build(std::ranges::max(kColours, {}, [&](Colour colour) {
                const bool barred =
                    std::ranges::count(done_, colour) > 0 || (done_.size() == 3 && colour == across(done_.back()));
                return barred ? -1 : countOn(cube_, faceOf(homes_, colour), colour);
            })));
        }
        stages.back().name = say("Last two centres");
        stages.back().note =
            say("Finish the {} centre. The last one is then whole too.", translated(name(done_.back())));
        return stages;
    }

private:
    struct Choice {
        float worth = 0;
        Moves rotation, setUp;
        const Lift* lift = nullptr;
    };

    static Face faceOf(const Cube& homes, Colour colour) {
        return kFaces[std::ranges::find(homes.stickers(), colour) - homes.stickers().begin()];
    }

    int countOn(const Cube& cube, Face face, Colour colour, const Lift* after = nullptr) const {
        return static_cast<int>(std::ranges::count(cells_, colour, [&](int cell) {
            const int facelet = index(face) * cube.stickersPerFace() + cell;
            return cube[after != nullptr ? after->sources[facelet] : facelet];
        }));
    }

    void consider(const Moves& rotation, const Moves& setUp, Face from, Choice& best) const {
        // Finding a piece and changing the grip take about as long as this many turns.
        constexpr float kLooking = 2;
        const auto homes = homes_ * rotation;
        const auto ready = cube_ * rotation * setUp;
        const auto colour = homes[index(U)];
        const int before = countOn(ready, U, colour);
        for (const auto& lift : lifts_) {
            const int gain = lift.from == from ? countOn(ready, U, colour, &lift) - before : 0;
            const float effort = kLooking + static_cast<float>(rotation.size() + setUp.size() + lift.moves.size());
            if (static_cast<float>(gain) / effort <= best.worth) continue;
            const auto staysWhole = [&](Colour done) {
                return countOn(ready, faceOf(homes, done), done, &lift) == std::ssize(cells_);
            };
            if (std::ranges::all_of(done_, staysWhole))
                best = {static_cast<float>(gain) / effort, rotation, setUp, &lift};
        }
    }

    Choice bestChoice(Colour colour) const {
        Choice best;
        for (const auto& rotation : grips()) {
            if ((homes_ * rotation)[index(U)] != colour) continue;
            for (int turns = 0; turns < 2 * 16; ++turns) {
                const auto from = turns < 16 ? F : D;
                consider(rotation, turnOf(U, turns % 4) + turnOf(from, turns / 4 % 4), from, best);
            }
        }
        return best;
    }

    /// Without fixed centres there is no centre to hold on top, until it has been built.
    Text placeFor(Colour colour) const {
        const auto named = translated(name(colour));
        if (cube_.puzzle().fixedCell()) return say("Hold the {} middle piece on top.", named);
        if (done_.empty())
            return say("The {} centre will be built on top, on the side that has most of its pieces.", named);
        if (done_.size() == 1)
            return say("The {} centre will be built on top, opposite the {} one.", named,
                       translated(name(done_.front())));
        return say("The {} centre will be built on top, on the side that the corners’ colours leave for it.", named);
    }

    Stage build(Colour colour) {
        const auto named = translated(name(colour));
        Stage stage{.name = say("Centre {}", done_.size() + 1),
                    .note = say("Gather the {} centre pieces on one face.", named)};
        while (countOn(cube_, faceOf(homes_, colour), colour) < std::ssize(cells_)) {
            // A swap always gains a piece.
            const auto choice = bestChoice(colour);
            if (choice.lift == nullptr) break;
            homes_ *= choice.rotation;
            const auto lead = stage.steps.empty() ? placeFor(colour) : say("Bring more {} to the top.", named);
            addStep(stage, *choice.lift->what, lead, choice.rotation + choice.setUp, choice.lift->moves, {colour},
                    cube_);
        }
        done_.push_back(colour);
        return stage;
    }

    Cube& cube_;
    Cube homes_;  ///< Of size 1: the colour that belongs on each face, as the cube is held now.
    Colour first_;
    std::vector<int> cells_;
    std::vector<Lift> lifts_ = liftsFor(cube_.size());
    std::vector<Colour> done_;
};

}  // namespace

std::vector<Stage> teachCentres(Cube& cube, Colour first) {
    return Centres(cube, first).run();
}

}  // namespace cubelens::course
