#include "scanner/follow/lineup.hpp"

#include <algorithm>

namespace cubelens::following {

float costOfRegrip(const cv::Matx33f& from, const cv::Matx33f& to, float unseen) {
    // How far a hand turns a cube between frames, in radians: at least, and for each second. A sudden regrip costs no
    // more than the last.
    constexpr float kWobble = 0.15F;
    constexpr float kSwing = 1.5F;
    constexpr float kSuddenRegrip = 6;
    // For a small rotation, three less its trace is the square of its angle.
    return std::min(kSuddenRegrip, std::sqrt(std::max(3 - to.dot(from), 0.0F)) / (kWobble + kSwing * unseen));
}

Expectation Lineup::expectation() const {
    // Any colour is allowed at this cost, so that a stance is found for a cube that no guess has yet.
    constexpr float kSurprise = 2;
    constexpr float kWeightOfScore = 0.2F;
    Expectation expected(leader().cube.size(), kSurprise);
    for (const auto& guess : guesses) {
        if (-kWeightOfScore * guess.score < kSurprise) expected.allow(guess.cube, -kWeightOfScore * guess.score);
    }
    return expected;
}

/// A stance does not tell which face is which, so each guess is tried in each of the 24 grips.
void Lineup::match(std::span<const Glance> glances, std::vector<Match>& matches) const {
    matches.resize(guesses.size());
    for (const auto& glance : glances) {
        const float ideal = glance.ideal();
        for (int grip = 0; grip < std::ssize(gripRotations()); ++grip) {
            const auto& sources = leader().cube.puzzle().gripSources()[grip];
            const auto stance = glance.stance.beforeGrip(grip);
            for (std::size_t k = 0; k < guesses.size(); ++k) {
                const auto& guess = guesses[k];
                const float shape =
                    glance.shape - (guess.stance ? costOfRegrip(guess.stance->rotation, stance.rotation, unseen) : 0);
                if (shape + ideal <= matches[k].support) continue;
                float colours = 0;
                for (const auto& clue : glance.clues) colours += clue.support[index(guess.cube[sources[clue.facelet]])];
                if (shape + colours > matches[k].support)
                    matches[k] = {shape + colours, ideal - colours, stance, glance.shape};
            }
        }
    }
}

}  // namespace cubelens::following
