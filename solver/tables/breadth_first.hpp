#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace cubelens {

/// States in rows and columns, where a turn takes a whole row onto one other.
struct PairSpace {
    /// Where one turn leads. The neighbour's column `c` comes from our column `undo[c ^ mask]`.
    struct Link {
        int row;
        unsigned mask;
        const std::uint16_t* undo;
    };

    int rows, columns, turns;
    /// Fills one link for each turn. Each turn's inverse must be among them.
    std::function<void(int row, std::span<Link> links)> linksOf;
    std::vector<std::pair<int, int>> goals{{0, 0}};  ///< Each a row and a column.
};

/// Told the columns of a row that are exactly `depth` turns from the goal.
/// It is called from several threads, but for each row from one at a time.
using DepthRecorder = std::function<void(int row, std::span<const std::uint16_t> columns, int depth)>;

/// Finds the distance from the goal of every state that is at most `deepest` turns away.
void searchBreadthFirst(const PairSpace& space, int deepest, const DepthRecorder& record);

/// For a table that is too large to list a frontier of, or has no rows: for each depth from 1, `deepen` is given every
/// run of the numbers below `count`, and marks in the table itself what lies that deep. `report` hears the share that
/// is done, if each depth takes `growth` times as long as the last.
void sweepByDepth(int count, int deepest, const std::function<void(int first, int last, int depth)>& deepen,
                  const std::function<void(double)>& report = {}, double growth = 1);

/// Shares out the numbers below `count` among all cores, in runs from `first` up to `last`.
void inParallel(int count, const std::function<void(int first, int last)>& work);

}  // namespace cubelens
