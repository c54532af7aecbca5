#include "solver/big/costs.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "solver/tables/breadth_first.hpp"
#include "solver/tables/table_store.hpp"

namespace cubelens::big {
namespace {

using Chances = std::vector<float>;
using MovesByTurn = std::vector<std::vector<std::uint32_t>>;

/// Gives each entry this share of the sum of its neighbours' chances. With no `columns`, a row is one entry.
void spread(const Coordinate& rows, const MovesByTurn& columns, std::span<const std::size_t> turns, float share,
            const Chances& from, Chances& to) {
    const auto width = from.size() / rows.count();
    inParallel(static_cast<int>(rows.count()), [&](int first, int last) {
        for (int row = first; row < last; ++row) {
            const auto after = rows.after(row);
            const auto sums = std::span(to).subspan(row * width, width);
            std::ranges::fill(sums, 0);
            for (const auto turn : turns) {
                const auto* const near = &from[after[turn] * width];
                if (columns.empty()) {
                    sums[0] += share * *near;
                    continue;
                }
                const auto* const moved = columns[turn].data();
                for (std::size_t column = 0; column < width; ++column) sums[column] += share * near[moved[column]];
            }
        }
    });
}

}  // namespace

int Costs::Entries::costOf(int entry) const {
    constexpr int kToATurn = 14;
    return packed != 0 ? kToATurn * entry : entry;
}

Costs::Costs(const std::string& name, const Coordinate& first, const Coordinate* second, Turns kept)
    : Costs(name, first, second, first.turns(), {std::move(kept)}) {}

Costs::Costs(const std::string& name, const Coordinate& first, const Coordinate* second, Turns made,
             std::vector<Turns> later)
    : name_("big-" + name), first_(first), second_(second), made_(std::move(made)), later_(std::move(later)) {}

std::vector<std::size_t> Costs::columnsOf(const Turns& turns) const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < first_.turns().size(); ++column) {
        if (std::ranges::count(turns, first_.turns()[column]) > 0) columns.push_back(column);
    }
    return columns;
}

bool Costs::isLarge() const {
    constexpr std::size_t kLargestWeighed = 4'000'000;
    return size() > kLargestWeighed;
}

std::vector<Costs::Place> Costs::goals() const {
    const auto solved = State::solved();
    std::vector<Place> found{{first_.of(solved).value_or(0), second_ != nullptr ? second_->of(solved).value_or(0) : 0}};
    std::set known{found.front()};
    for (auto stage = later_.size(); stage-- > 0;) {
        const auto turns = columnsOf(later_[stage]);
        for (std::size_t at = 0; at < found.size(); ++at) {
            const auto rows = first_.after(found[at].first);
            const auto columns = second_ != nullptr ? second_->after(found[at].second) : Coordinate::Row{};
            for (const auto turn : turns) {
                if (const Place next(rows[turn], columns[turn]); known.insert(next).second) found.push_back(next);
            }
        }
    }
    return found;
}

void Costs::weighWalks(std::uint8_t* bytes) const {
    constexpr float kChanceOfGoingOn = 0.5F;
    constexpr float kCostsToALogarithm = 6;
    const auto columns = second_ != nullptr ? second_->movesByTurn() : MovesByTurn();
    const auto reached = goals();
    Chances chances(size());
    Chances next(size());
    // Each round allows walks of one more turn, until that reaches nothing new.
    for (auto unreached = std::ssize(chances), before = unreached + 1; unreached < before;) {
        spread(first_, columns, columnsOf(made_), kChanceOfGoingOn / static_cast<float>(made_.size()), chances, next);
        chances.swap(next);
        for (const auto& [row, column] : reached) chances[std::size_t{width()} * row + column] = 1;
        before = std::exchange(unreached, std::ranges::count(chances, 0.0F));
    }
    std::ranges::transform(chances, bytes, [](float chance) {
        return std::lround(std::min<float>(-kCostsToALogarithm * std::log(chance), UINT8_MAX));
    });
}

void Costs::countTurns(std::uint8_t* bytes) const {
    // Most entries lie deeper, and nearly all of those by one turn.
    constexpr int kDeepest = 11;
    std::fill_n(bytes, size() / 2, 0x11 * (kDeepest + 1));
    std::vector<std::vector<std::uint16_t>> undo;
    for (const auto& moves : second_->movesByTurn()) {
        auto& before = undo.emplace_back(width());
        for (std::size_t column = 0; column < before.size(); ++column) before[moves[column]] = column;
    }
    const auto linksOf = [&](int row, std::span<PairSpace::Link> links) {
        const auto after = first_.after(row);
        for (std::size_t turn = 0; turn < links.size(); ++turn)
            links[turn] = {static_cast<int>(after[turn]), 0, undo[turn].data()};
    };
    searchBreadthFirst(
        {static_cast<int>(first_.count()), static_cast<int>(width()), static_cast<int>(undo.size()), linksOf, goals()},
        kDeepest, [&](int row, std::span<const std::uint16_t> columns, int depth) {
            auto* const line = bytes + std::size_t{width()} / 2 * row;
            for (const int column : columns) line[column / 2] -= (kDeepest + 1 - depth) << 4 * (column % 2);
        });
}

bool Costs::isMissing() const {
    return !ready_ && !tableStore().has(name_);
}

Costs::Entries Costs::entries() const {
    std::call_once(prepared_, [&] {
        first_.prepare();
        if (second_ != nullptr) second_->prepare();
        memory_ = tableStore().load({name_, kTablesVersion}, size() / (isLarge() ? 2 : 1), [&](void* memory) {
            (this->*(isLarge() ? &Costs::countTurns : &Costs::weighWalks))(static_cast<std::uint8_t*>(memory));
        });
        ready_ = true;
    });
    return {static_cast<const std::uint8_t*>(memory_.get()), width(), isLarge() ? 1U : 0U};
}

}  // namespace cubelens::big
