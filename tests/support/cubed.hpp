#pragma once

#include "samples/renderer/cuber.hpp"
#include "solver/methods/solve.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "tests/support/hand_held.hpp"
#include "workflow/reconstruction.hpp"

namespace cubelens::test {

/// As a smart cube would log them, whatever the grip, with those about one axis merged and in one order.
inline Moves loggedTurns(const Moves& moves) {
    auto turns = merged(FaceTurnWriter().rewrite(moves));
    for (std::size_t k = 1; k < turns.size(); ++k) {
        if (index(turns[k - 1].face) == index(turns[k].face) + 3) std::swap(turns[k - 1], turns[k]);
    }
    return turns;
}

/// A random cube of a random make, solved by CFOP, Roux or ZZ after a look at it, with a short pause before each stage.
struct Cubed {
    Solution solution;
    render::Cuber cuber;

    Cubed(int seed, cv::Size picture, render::Cuber::Manner manner)
        : solution(solutionFor(seed)),
          cuber(solution.cube, lookFor(3, seed / 3), {.size = picture, .seed = static_cast<std::uint64_t>(seed)},
                manner) {}

    void film() {
        cuber.hold(0.8);
        for (const auto& stage : solution.stages) cuber.hold(0.2), cuber.make(stage.moves);
        cuber.hold(0.6);
    }
    bool isExact(const Account& account) const { return loggedTurns(account.moves()) == loggedTurns(solution.moves()); }

private:
    static Solution solutionFor(int seed) {
        constexpr std::array kMethods{"cfop", "roux", "zz"};
        std::mt19937_64 random(seed);
        return solve(randomCube(random, 3), {.method = kMethods[seed % kMethods.size()]}).value();
    }
};

}  // namespace cubelens::test
