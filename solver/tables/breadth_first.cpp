#include "solver/tables/breadth_first.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>
#include <thread>

namespace cubelens {
namespace {

using ColumnMap = std::vector<std::uint16_t>;

/// Each row gathers from its neighbours' frontiers. So its writes stay in the first-level cache, threads share
/// nothing that changes, and a class with symmetries of its own needs no special care.
class Search {
public:
    Search(const PairSpace& space, const DepthRecorder& record)
        : space_(space),
          record_(record),
          rows_(static_cast<int>(space.rowMoves.size() / space.turns.size())),
          words_((space.columns.count + 63) / 64),
          seen_(rows_ * words_),
          frontier_(rows_),
          next_(rows_) {
        const auto undoingMaps = [&](int count, const auto& undo) {
            std::vector<ColumnMap> maps(count, ColumnMap(space.columns.count));
            for (int column = 0; column < space.columns.count; ++column) {
                const auto pieces = space.columns.example(column);
                for (int k = 0; k < count; ++k) maps[k][space.columns.of(undo(pieces, k))] = column;
            }
            return maps;
        };
        undoTurn_ = undoingMaps(static_cast<int>(space.turns.size()),
                                [&](const Pieces& pieces, int k) { return pieces * faceTurnPieces()[space.turns[k]]; });
        undoSymmetry_ = undoingMaps(Symmetries::kCount,
                                    [](const Pieces& pieces, int k) { return Symmetries::get().apply(pieces, k); });
    }

    void run(int deepest) {
        seen_[0] = 1;
        frontier_[0] = {0};
        record_(0, std::span(seen_).first(words_), 0);
        const auto hasColumns = [](const auto& row) { return !row.empty(); };
        for (int depth = 1; depth <= deepest && std::ranges::any_of(frontier_, hasColumns); ++depth) {
            std::atomic<int> nextRow = 0;
            {
                std::vector<std::jthread> helpers;
                const auto work = [&] { expandRows(nextRow, depth, depth < deepest); };
                for (unsigned k = 1; k < std::thread::hardware_concurrency(); ++k) helpers.emplace_back(work);
                work();
            }
            frontier_.swap(next_);
        }
    }

private:
    void expandRows(std::atomic<int>& nextRow, int depth, bool keepFrontier) {
        constexpr int kRowsAtOnce = 64;
        std::vector<std::uint8_t> reached(words_ * 64);
        std::vector<std::uint64_t> fresh(words_);
        for (int first = nextRow.fetch_add(kRowsAtOnce); first < rows_; first = nextRow.fetch_add(kRowsAtOnce)) {
            for (int row = first; row < std::min(rows_, first + kRowsAtOnce); ++row) {
                next_[row].clear();
                if (!gather(row, reached.data())) continue;
                keepFresh(row, reached, fresh);
                record_(row, fresh, depth);
                if (keepFrontier) list(fresh, next_[row]);
            }
        }
    }

    bool gather(int row, std::uint8_t* reached) const {
        const auto neighbours = space_.rowMoves.subspan(row * space_.turns.size(), space_.turns.size());
        for (const auto neighbour : neighbours) __builtin_prefetch(frontier_[neighbour.group()].data());
        bool any = false;
        for (std::size_t k = 0; k < neighbours.size(); ++k) {
            const auto& columns = frontier_[neighbours[k].group()];
            const auto* const undoTurn = undoTurn_[k].data();
            const auto* const undoSymmetry = undoSymmetry_[neighbours[k].symmetry()].data();
            for (const auto column : columns) reached[undoTurn[undoSymmetry[column]]] = 1;
            any = any || !columns.empty();
        }
        return any;
    }

    /// Packs `reached` into bits, less those seen before, and clears it.
    void keepFresh(int row, std::vector<std::uint8_t>& reached, std::vector<std::uint64_t>& fresh) {
        static_assert(std::endian::native == std::endian::little);
        constexpr std::uint64_t kLowBitsToTopByte = 0x0102040810204080;
        for (std::size_t word = 0; word < words_; ++word) {
            std::uint64_t bits = 0;
            for (std::size_t part = 0; part < 8; ++part) {
                std::uint64_t eight = 0;
                std::memcpy(&eight, &reached[word * 64 + part * 8], sizeof eight);
                bits |= (eight * kLowBitsToTopByte >> 56) << (part * 8);
            }
            auto& seen = seen_[row * words_ + word];
            fresh[word] = bits & ~seen;
            seen |= bits;
        }
        std::ranges::fill(reached, 0);
    }

    static void list(const std::vector<std::uint64_t>& fresh, ColumnMap& columns) {
        std::size_t count = 0;
        for (const auto bits : fresh) count += std::popcount(bits);
        columns.reserve(count);
        for (std::size_t word = 0; word < fresh.size(); ++word) {
            for (auto bits = fresh[word]; bits != 0; bits &= bits - 1)
                columns.push_back(word * 64 + std::countr_zero(bits));
        }
    }

    const PairSpace& space_;
    const DepthRecorder& record_;
    int rows_;
    std::size_t words_;
    std::vector<std::uint64_t> seen_;
    std::vector<ColumnMap> frontier_, next_, undoTurn_, undoSymmetry_;
};

}  // namespace

void searchBreadthFirst(const PairSpace& space, int deepest, const DepthRecorder& record) {
    Search(space, record).run(deepest);
}

}  // namespace cubelens
