#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "data/error.hpp"
#include "solver/methods/turn_costs.hpp"
#include "solver/puzzle/net.hpp"
#include "solver/puzzle/twists.hpp"

namespace cubelens {

class Algorithms;

/// How far an optimal search has come.
struct Progress {
    Moves best;
    int ruledOut;  ///< No solution is this short.
};

constexpr int kMostThreads = 256;
/// The highest limit on moves that may be asked for. The largest cube's lesson is shorter.
constexpr int kHighestLimit = 20'000;
/// How many solutions `SolveOptions::all` lists, where it cannot list every one.
constexpr int kMostListed = 10;

struct SolveOptions {
    std::string method = "fast";
    /// No longer solution is accepted.
    std::optional<int> maxMoves;
    /// How long to look for shorter solutions; zero takes the first. Unset leaves it to the method.
    std::optional<std::chrono::milliseconds> time;
    /// 0 leaves it to the method: every core for "optimal", else one.
    int threads = 0;
    /// The cube to reach, in place of the solved one. How either is held does not matter.
    std::optional<Cube> target;
    /// In place of a target: a 3x3x3's moves, which lead from the solved cube to the one to reach, at any size.
    std::optional<Moves> pattern;
    /// In place of a target, for "fast" and "optimal": the stickers that matter of a 2x2x2 or a 3x3x3.
    std::optional<Net> goal;
    /// In place of that: one of `goalNames`, on the colour `cross` or else on white.
    std::optional<std::string> goalName;
    /// Of a 3x3x3 that is a picture cube. The answer leaves them upright.
    Twists centres;
    /// A search that is stopped gives the best that it has.
    std::stop_token stop;
    /// The stage after which to stop, in any letter case. Empty for none.
    std::string lastStage;
    /// Rewrites the answer as the 18 face turns, with no rotations, slices or wide turns.
    bool faceTurns = false;
    /// For "fast": the letters of the faces that may be turned. Empty for all.
    std::string faces;
    /// Counts a half turn as two, in the length and in `maxMoves`. "fast" also searches so.
    bool quarterTurns = false;
    /// The answer is in face turns, and tells its cost. "fast" looks for the cheapest.
    std::optional<TurnCosts> costs;

    /// For the methods that people use: the colour to start with.
    std::optional<Colour> cross;
    /// One's own, for the methods that have cases.
    std::shared_ptr<const Algorithms> algorithms;
    /// For the methods that are a table of goals: whether their tables may be read from the cache and written to it.
    bool storedTables = true;
    /// For "fast" and "optimal": the memory for tables. Unset, the large table is used if it has been built.
    std::optional<int> megabytes;
    /// For "fast": makes do with tables that are built in a tenth of the time, for answers about a move longer.
    /// A cube of size 5 or more also does without its two largest tables.
    bool smallTables = false;
    /// For "optimal": finds every shortest solution. For "fast": the best few. For "cfop": a shortest cross on each
    /// colour.
    bool all = false;
    /// For "optimal": called on the searching thread before each new length.
    std::function<void(const Progress&)> onProgress;
    /// For big cubes: hears the share that is built of their tables, when any must be. It may be called on any thread.
    std::function<void(double)> onTables;
};

/// Moves that a learner makes again and again, and knows by name.
struct Sequence {
    Text name;
    Moves moves;
};

/// A part of a stage, explained.
struct Step {
    Text text;
    Moves moves;
    std::vector<std::vector<Colour>> pieces;  ///< That it is about, each by its colours.
    std::optional<Sequence> sequence;         ///< That its moves end with.
    std::string caseId;                       ///< In the course.
};

/// Its moves, with those of its sequence in brackets.
std::string toText(const Step& step, int size);

struct Stage {
    Text name;
    Moves moves;
    std::string caseName;     ///< Of an OLL, a PLL or a CMLL.
    Text note;                ///< What the stage achieves.
    std::vector<Step> steps;  ///< When there are any, `moves` is their moves joined.
};

/// One of several solutions, and how long after the start it was found.
struct Finding {
    Moves moves;
    double milliseconds;
};

/// A shortest way to one colour's cross, from the starting grip.
struct BestCross {
    Colour colour;
    Moves moves;
};

struct Solution {
    Cube cube;  ///< As it is held before the first move.
    std::string method;
    std::vector<Stage> stages;
    bool optimal = false;  ///< It is proven that none is shorter.
    double milliseconds = 0;
    std::vector<Finding> all;
    std::vector<BestCross> crosses;  ///< The shortest first.
    bool quarterTurns = false;       ///< A half turn counts as two.
    std::optional<TurnCosts> costs;

    /// All the stages' moves, in order.
    Moves moves() const;
    int length() const;
    /// Whether the moves leave each face in one colour.
    bool endsSolved() const { return (cube * moves()).isSolved(); }
};

/// A cube in face letters, with its faces taken from its centres.
std::string toFacelets(const Cube& cube);

/// What is said of a cube that has been found solvable.
Json describeSolvable(const Cube& cube, const std::string& readAs);

/// `readAs` tells how the cube was read, where it was given as text.
Json toJson(const Solution& solution, const std::string& readAs = {});

}  // namespace cubelens
