#pragma once

#include "scanner/follow/lattice.hpp"
#include "scanner/follow/lineup.hpp"

namespace cubelens::following {

/// What has probably been done to the cube so far. This is a hidden Markov model, decoded by Viterbi's method with a
/// beam: each frame, `spread` lets the likely guesses make one more turn, at a cost that is low for the plan's next
/// move and high for any other, and `update` lowers the score of each guess by how badly it explains the stickers.
/// On a 3x3x3, a `Lattice` adds the guesses that are many quick turns off the plan.
/// Scores, costs and supports are all natural logarithms of chances, so 2.3 is a factor of ten.
class Belief {
public:
    /// Someone who is `improvising` is about as likely to make any turn as the plan's.
    Belief(const Cube& start, Moves moves, int done, bool improvising);

    const Plan& plan() const { return plan_; }
    /// Likeliest first.
    const std::vector<Guess>& guesses() const { return guesses_; }
    const Guess& leader() const { return guesses_.front(); }
    /// The score of the best guess of which this holds.
    template <class Predicate>
    float bestScore(const Predicate& holds) const {
        const auto guess = std::ranges::find_if(guesses_, holds);
        return guess == guesses_.end() ? -HUGE_VALF : guess->score;
    }

    /// How much the latest frames speak against every cube on the plan: Page's cumulative sum. The scores cannot say,
    /// since each frame gives a wrong guess a new chance to have been mended.
    float doubt() const { return doubt_; }

    /// Adds the states one step on from the likely ones, and the plan's at `hint`. `unseen` is the seconds since a
    /// frame was explained. Call it once a frame, before the rest.
    void spread(float unseen, std::optional<int> hint);
    Lineup lineup() const { return {guesses_, unseen_}; }
    /// Of the glance and the grip that suit this cube best, however far it would have had to be turned for that.
    float supportFor(const Cube& cube, std::span<const Glance> glances) const;
    /// Takes the evidence of a frame that stands for so many seconds.
    void update(std::span<const Match> matches, float seconds);

    /// Shows the same frame to the lattice.
    void wander(const Look& look);

    /// Drops the stories that have not come this far.
    void commit(int done);
    /// The leader has been seen plainly.
    void vouchForLeader();
    /// The rotation at this position has been made.
    void passRotation(int position);

private:
    /// The plan's cube after `done` moves.
    Guess onPlan(int done, const Guess& from, float cost) const;
    void prune();
    void addAhead(const Guess& from, int reach);
    Guess turned(const Guess& from, Move turn) const;
    void addTurned(const Guess& from, Move turn);
    void addWandering();
    void rank();

    float costOfTurn(const Guess& from, const Guess& to, Move turn) const;

    Turning turning_;
    bool improvising_;
    Plan plan_;
    std::vector<Guess> guesses_;
    /// What may have been done since a guess was last seen plainly. It ends when it has lost the cube.
    struct Wandering {
        Guess from;
        Lattice lattice;
        float doubt = 0;
    };
    std::optional<Wandering> wandering_;
    int committed_;
    float doubt_ = 0;
    float unseen_ = 0, offPlan_ = 0;  ///< For how many seconds.
};

}  // namespace cubelens::following
