#pragma once

#include "solver/methods/solution.hpp"
#include "solver/puzzle/pieces.hpp"

/// The solving methods, one to a file. Call them through `solve`, which validates first and replays after.
namespace cubelens::method {

struct Problem {
    Pieces cube;
    Scheme scheme;
};

struct Answer {
    std::vector<Stage> stages;
    bool optimal = false;
    std::vector<Finding> all;
    std::vector<BestCross> crosses;
};

/// Kociemba's two-phase search, on three axes and the inverse.
Result<Answer> fast(const Problem& problem, const SolveOptions& options);

/// A shortest solution, proven so unless the search is stopped.
Result<Answer> optimal(const Problem& problem, const SolveOptions& options);

/// Four phases, each of which gives up the quarter turns of one more axis.
Result<Answer> thistlethwaite(const Problem& problem, const SolveOptions& options);

/// Cross, four pairs, OLL and PLL.
Result<Answer> cfop(const Problem& problem, const SolveOptions& options);
/// The same, with the first pair made along with the cross.
Result<Answer> xCross(const Problem& problem, const SolveOptions& options);

/// Two blocks, the top corners, and the last six edges.
Result<Answer> roux(const Problem& problem, const SolveOptions& options);

/// Turns the edges the right way round first, so that two layers need no turn of the front or the back.
Result<Answer> zz(const Problem& problem, const SolveOptions& options);

/// To a net with blanks that is held as the cube is. The way is a shortest one, if that is found in time.
Result<Answer> partial(const Problem& problem, const Net& goal, const SolveOptions& options);

/// By the course's table, a case at a time. A big cube is first reduced as people do it.
Result<Answer> beginnerAtAnySize(const Cube& cube, const SolveOptions& options);
Result<Answer> beginner(const Problem& problem, const SolveOptions& options);
Result<Answer> pocketBeginner(const Problem& problem, const SolveOptions& options);

/// A shortest solution of a 2x2x2 whose anchor corner is solved.
Result<Answer> pocket(const Problem& problem, const SolveOptions& options);

/// Reduces a solvable cube of size 4 or more in several ways, finishes each as a 3x3x3, and keeps the shortest.
Result<Answer> bigFast(const Cube& cube, const SolveOptions& options);

/// Builds what `bigFast` needs for this size, if it is a big one, until it is stopped.
void prepareBigTables(int size, const SolveOptions& options);

/// Leads a big cube to `options.target`, which has its colour scheme. Centres of one colour cannot be told apart, so no
/// one solve can put them in a pattern: unless the target is near, `solveBy` solves the cube, and the way on is the
/// target's solution backwards.
Result<Answer> bigTowards(const Cube& cube, const SolveOptions& options,
                          Result<Answer> (*solveBy)(const Cube&, const SolveOptions&));

}  // namespace cubelens::method
