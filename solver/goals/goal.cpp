#include "solver/goals/goal.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/notation/move_text.hpp"
#include "solver/tables/breadth_first.hpp"
#include "solver/tables/table_store.hpp"

namespace cubelens::goals {
namespace {

constexpr std::size_t kLargestTable = 6'000'000, kLargestQuickTable = 1'200'000;
// A smaller one is built sooner than its file is opened and checked.
constexpr std::size_t kSmallestStored = 100'000;

/// All that a table's bytes depend on. FNV-1a makes the same name of it on every platform.
std::string nameOf(const Goal& goal, const Part& first, const Part& second) {
    std::string text;
    for (const auto* const part : {&first, &second}) {
        for (const auto& [stickers, places] : *part) text += fmt::format("{} {},", stickers, places);
        text += ';';
    }
    for (const auto* const list : {&goal.turns, &goal.free, &goal.grips}) {
        for (const auto& moves : *list) text += toText(moves) + ',';
        text += ';';
    }
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const unsigned char byte : text) hash = (hash ^ byte) * 0x100000001B3;
    return fmt::format("goal-{:012x}", hash >> 16);
}

}  // namespace

GoalTables::GoalTables(Goal goal, Keeping keeping) : goal_(std::move(goal)) {
    for (const auto& moves : goal_.turns) effects_.emplace_back(moves);
    findFollowers();
    for (const auto& part : goal_.mask) parts_.push_back(numbered(part));
    const auto largest = keeping == Keeping::ForOnce ? kLargestQuickTable : kLargestTable;
    for (std::size_t first = 0; first < parts_.size(); ++first) {
        for (auto second = first + 1; second < parts_.size(); ++second) {
            if (parts_[first].values.size() * parts_[second].values.size() <= largest) addTable(first, second, keeping);
        }
        if (std::ranges::count(tables_, first, &Table::rows) + std::ranges::count(tables_, first, &Table::columns) == 0)
            addTable(first, first, keeping);
    }
}

/// Two turns that come to one or none never follow each other, and two that commute come in one order only.
void GoalTables::findFollowers() {
    const Arrangement none;
    followers_.resize(effects_.size() + 1);
    for (int next = 0; next < std::ssize(effects_); ++next) {
        followers_[0].push_back(next);
        for (int last = 0; last < std::ssize(effects_); ++last) {
            const auto both = effects_[last] * effects_[next];
            const bool repeats = next < last && both == effects_[next] * effects_[last];
            if (!repeats && both != none && std::ranges::count(effects_, both) == 0)
                followers_[last + 1].push_back(next);
        }
    }
}

GoalTables::Numbering GoalTables::numbered(const Part& part) const {
    Numbering numbering;
    std::vector<Arrangement> reached;
    const auto valueOf = [&](const Arrangement& cube) {
        const auto [known, isNew] = numbering.values.try_emplace(keyOf(part, cube), reached.size());
        if (isNew) reached.push_back(cube);
        if (isNew && isMet(part, cube)) numbering.met.push_back(known->second);
        return known->second;
    };
    for (const auto& grip : goal_.grips) valueOf(Arrangement(grip));
    for (std::size_t value = 0; value < reached.size(); ++value) {
        if (value >= UINT16_MAX) throw std::logic_error("a part of a goal has too many ways to lie");
        for (const auto& effect : effects_) numbering.moves.push_back(valueOf(reached[value] * effect));
    }
    return numbering;
}

void GoalTables::addTable(std::size_t first, std::size_t second, Keeping keeping) {
    // Long rows are filled sooner.
    if (parts_[first].values.size() > parts_[second].values.size()) std::swap(first, second);
    const auto columns = parts_[second].values.size();
    auto& table =
        tables_.emplace_back(first == second ? Table{first, first, 0, columns}
                                             : Table{first, second, columns, parts_[first].values.size() * columns});
    TableStore inMemory;
    const bool stored = keeping == Keeping::Stored && table.size >= kSmallestStored;
    const auto name = stored ? nameOf(goal_, goal_.mask[first], goal_.mask[second]) : "";
    table.bytes = std::static_pointer_cast<const std::uint8_t>(
        (stored ? tableStore() : inMemory).load({name, 1}, table.size, [&](void* memory) {
            fill(table, static_cast<std::uint8_t*>(memory));
        }));
}

std::vector<std::pair<int, int>> GoalTables::goalsIn(const Table& table) const {
    std::vector<std::pair<int, int>> found;
    for (const int row : table.width == 0 ? std::vector<std::uint16_t>{0} : parts_[table.rows].met) {
        for (const int column : parts_[table.columns].met) found.emplace_back(row, column);
    }
    if (goal_.free.empty()) return found;
    std::set known(found.begin(), found.end());
    for (std::size_t at = 0; at < found.size(); ++at) {
        for (const auto& moves : goal_.free) {
            const auto turn = std::ranges::find(goal_.turns, moves) - goal_.turns.begin();
            const auto after = [&](std::size_t part, int value) -> int {
                return parts_[part].moves[value * effects_.size() + turn];
            };
            const std::pair next(table.width == 0 ? 0 : after(table.rows, found[at].first),
                                 after(table.columns, found[at].second));
            if (known.insert(next).second) found.push_back(next);
        }
    }
    return found;
}

void GoalTables::fill(const Table& table, std::uint8_t* bytes) const {
    const auto turns = effects_.size();
    const auto& rows = parts_[table.rows];
    const auto& columns = parts_[table.columns];
    const auto width = columns.values.size();
    std::vector undo(turns, std::vector<std::uint16_t>(width));
    for (std::size_t at = 0; at < columns.moves.size(); ++at) undo[at % turns][columns.moves[at]] = at / turns;
    const auto linksOf = [&](int row, std::span<PairSpace::Link> links) {
        for (std::size_t turn = 0; turn < turns; ++turn)
            links[turn] = {table.width == 0 ? 0 : rows.moves[row * turns + turn], 0, undo[turn].data()};
    };
    std::fill_n(bytes, table.size, kUnreachable);
    searchBreadthFirst({static_cast<int>(table.size / width), static_cast<int>(width), static_cast<int>(turns), linksOf,
                        goalsIn(table)},
                       kUnreachable - 1, [&](int row, std::span<const std::uint16_t> reached, int depth) {
                           for (const auto column : reached) bytes[row * width + column] = depth;
                       });
}

std::optional<GoalTables::Values> GoalTables::valuesOf(const Arrangement& cube) const {
    Values values{};
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        const auto found = parts_[part].values.find(keyOf(goal_.mask[part], cube));
        if (found == parts_[part].values.end()) return std::nullopt;
        values[part] = found->second;
    }
    return bound(values) < kUnreachable ? std::optional(values) : std::nullopt;
}

std::vector<std::size_t> GoalTables::census() const {
    std::vector<std::size_t> counts;
    for (const std::size_t distance : std::span(tables_.front().bytes.get(), tables_.front().size)) {
        if (distance == kUnreachable) continue;
        counts.resize(std::max(counts.size(), distance + 1));
        ++counts[distance];
    }
    return counts;
}

const GoalTables& LastingGoal::tables(bool stored) const {
    using enum GoalTables::Keeping;
    std::call_once(shared_->built,
                   [&] { shared_->tables = std::make_unique<GoalTables>(shared_->goal, stored ? Stored : InMemory); });
    return *shared_->tables;
}

}  // namespace cubelens::goals
