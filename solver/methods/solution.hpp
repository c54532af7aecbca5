#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "data/error.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

class LastLayer;

/// How far an optimal search has come.
struct Progress {
    Moves best;
    int ruledOut;  ///< No solution is this short.
};

constexpr int kMostThreads = 256;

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

    /// For "beginner" and "cfop": the colour to start with.
    std::optional<Colour> cross;
    /// For "cfop": one's own algorithms.
    std::shared_ptr<const LastLayer> algorithms;
    /// For "thistlethwaite": whether its tables may be read from the cache and written to it.
    bool storedTables = true;
    /// For "fast" and "optimal": the memory for tables. Unset, the large table is used if it has been built.
    std::optional<int> megabytes;
    /// For "fast": makes do with tables that are built in a tenth of the time, for answers about a move longer.
    bool smallTables = false;
    /// For "optimal": finds every shortest solution. For "cfop": finds a shortest cross on each colour.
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
    std::string caseName;     ///< Of an OLL or a PLL.
    Text note;                ///< What the stage achieves.
    std::vector<Step> steps;  ///< When there are any, `moves` is their moves joined.
};

/// One of the shortest solutions, and how long after the start it was found.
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

    /// All the stages' moves, in order.
    Moves moves() const;
    int length() const;
};

/// A cube in face letters, with its faces taken from its centres.
std::string toFacelets(const Cube& cube);

/// What is said of a cube that has been found solvable.
Json describeSolvable(const Cube& cube, const std::string& readAs);

/// `readAs` tells how the cube was read, where it was given as text.
Json toJson(const Solution& solution, const std::string& readAs = {});

}  // namespace cubelens
