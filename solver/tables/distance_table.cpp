#include "solver/tables/distance_table.hpp"

#include <deque>

#include "solver/tables/table_store.hpp"

namespace cubelens {

DistanceTable::DistanceTable(Goal goal, bool stored) : goal_(std::move(goal)) {
    const auto build = [this](void* memory) { fill(static_cast<std::uint8_t*>(memory)); };
    TableStore inMemory;
    entries_ = std::static_pointer_cast<const std::uint8_t>(
        (stored ? tableStore() : inMemory).load({goal_.name, 2}, goal_.keys, build));
}

void DistanceTable::fill(std::uint8_t* entries) const {
    const auto& turnPieces = faceTurnPieces();
    entries[goal_.keyOf({})] = 1;
    for (std::deque<Pieces> queue(1); !queue.empty(); queue.pop_front()) {
        const int next = entries[goal_.keyOf(queue.front())] + 1;
        for (const auto turn : goal_.turns) {
            const auto neighbour = queue.front() * turnPieces[turn];
            auto& entry = entries[goal_.keyOf(neighbour)];
            if (entry != 0) continue;
            entry = next;
            queue.push_back(neighbour);
        }
    }
}

std::vector<std::size_t> DistanceTable::census() const {
    std::vector<std::size_t> counts;
    for (const auto entry : std::span(entries_.get(), goal_.keys)) {
        if (entry > counts.size()) counts.resize(entry);
        if (entry > 0) ++counts[entry - 1];
    }
    return counts;
}

std::vector<DistanceTable::Path> DistanceTable::shortestPaths(const Pieces& cube, std::size_t most) const {
    std::vector<Path> paths;
    Path path{{}, cube};
    descend(path, most, paths);
    return paths;
}

void DistanceTable::descend(Path& path, std::size_t most, std::vector<Path>& paths) const {
    const auto here = path.end;
    const int left = distance(here);
    if (left == 0) paths.push_back(path);
    for (const auto turn : goal_.turns) {
        if (left == 0 || paths.size() >= most) return;
        // Opposite faces commute, so one order of them is enough.
        if (!path.moves.empty() && index(path.moves.back().face) == turn / 3 + 3) continue;
        path.end = here * faceTurnPieces()[turn];
        if (distance(path.end) != left - 1) continue;
        path.moves.push_back(faceTurn(turn));
        descend(path, most, paths);
        path.moves.pop_back();
    }
}

}  // namespace cubelens
