#pragma once

#include "scanner/follow/palette.hpp"
#include "scanner/follow/plan.hpp"

namespace cubelens::following {

/// One story of what has been done to the cube.
struct Guess {
    Cube cube;  ///< Held as the plan holds it at `done`.
    CubeKey key;
    int done = 0;
    Moves astray;  ///< Face turns made since then.
    bool wrong = false;
    /// From the cube's space to the camera's, when it was last seen.
    std::optional<cv::Matx33f> facing;
    float score = 0;    ///< The logarithm of its chance, over the leader's.
    bool fits = false;  ///< No other explained the last frame much better.
};

/// How well a cube explains a frame, in its best grip.
struct Match {
    float support = -HUGE_VALF;
    float shortfall = 0;  ///< What it loses against reading each sticker as it looks.
    int grip = 0;
    cv::Matx33f facing;
};

/// What has probably been done to the cube so far. This is a hidden Markov model, decoded by Viterbi's method with a
/// beam: each frame, `spread` lets the likely guesses make one more turn, at a cost that is low for the plan's next
/// move and high for any other, and `update` lowers the score of each guess by how badly it explains the stickers.
/// Scores, costs and supports are all natural logarithms of chances, so 2.3 is a factor of ten.
class Belief {
public:
    Belief(const Cube& start, Moves moves, int done);

    const Plan& plan() const { return plan_; }
    const Guess& leader() const { return guesses_.front(); }
    /// The score of the best guess of which this holds.
    template <class Predicate>
    float bestScore(const Predicate& holds) const {
        const auto guess = std::ranges::find_if(guesses_, holds);
        return guess == guesses_.end() ? -HUGE_VALF : guess->score;
    }

    /// Adds the states one step on from the likely ones, and the plan's at `hint`. Call it once a frame, before the
    /// rest.
    void spread(std::optional<int> hint);
    /// The best match among the likely guesses, to choose between poses.
    Match plausibility(const std::vector<Clue>& clues, const CubePose& pose) const;
    /// Takes a frame's evidence, with a weight from 0 to 1. Gives the leader's match, unless no guess explains the
    /// frame.
    std::optional<Match> update(const std::vector<Clue>& clues, const CubePose& pose, float weight);
    Colour expected(const Clue& clue, const Match& match) const;

    /// Drops the stories that have not come this far.
    void commit(int done);
    /// The rotation at this position has been made.
    void regrip(int position, const cv::Matx33f& rotation);

private:
    Match match(const Guess& guess, const std::vector<Clue>& clues, const CubePose& pose) const;
    /// The plan's cube after `done` moves.
    Guess onPlan(int done, const Guess& from, float cost) const;
    void prune();
    void addAhead(const Guess& from, int reach);
    void addTurned(const Guess& from);
    void rank();

    Turning turning_;
    Plan plan_;
    std::vector<Guess> guesses_;  ///< Likeliest first.
};

}  // namespace cubelens::following
