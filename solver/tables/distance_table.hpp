#pragma once

#include <memory>
#include <span>
#include <vector>

#include "solver/puzzle/pieces.hpp"

namespace cubelens {

/// A goal, and the face turns that may be used to reach it.
struct Goal {
    const char* name;
    std::size_t keys;
    /// Equal for cubes that the same turns take to the goal. The solved cube is at the goal.
    std::size_t (*keyOf)(const Pieces&);
    std::vector<std::uint8_t> turns;
};

/// The distance to a goal from every cube that can reach it, at a byte each.
class DistanceTable {
public:
    /// A table that is not `stored` is built in memory, and never read from the cache or written to it.
    DistanceTable(Goal goal, bool stored);

    int distance(const Pieces& cube) const { return entries_.get()[goal_.keyOf(cube)] - 1; }
    /// How many states lie at each distance.
    std::vector<std::size_t> census() const;

    struct Path {
        Moves moves;
        Pieces end;
    };
    /// Shortest ways to the goal, at most `most` of them.
    std::vector<Path> shortestPaths(const Pieces& cube, std::size_t most) const;

private:
    void fill(std::uint8_t* entries) const;
    void descend(Path& path, std::size_t most, std::vector<Path>& paths) const;

    Goal goal_;
    std::shared_ptr<const std::uint8_t> entries_;  ///< One more than the distance, or 0 for a key of no cube.
};

}  // namespace cubelens
