#include "solver/tables/breadth_first.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstring>
#include <future>
#include <vector>

namespace cubelens {
namespace {

using Columns = std::vector<std::uint16_t>;

/// Each row gathers from its neighbours' frontiers. So its writes stay in the first-level cache, threads share
/// nothing that changes, and a class with symmetries of its own needs no special care.
class Search {
public:
    Search(const PairSpace& space, const DepthRecorder& record)
        : space_(space),
          record_(record),
          words_((space.columns + 63) / 64),
          seen_(space.rows * words_),
          frontier_(space.rows),
          next_(space.rows) {}

    void run(int deepest) {
        for (const auto& [row, column] : space_.goals) {
            seen_[row * words_ + column / 64] |= std::uint64_t{1} << column % 64;
            record_(row, {&frontier_[row].emplace_back(column), 1}, 0);
        }
        for (int depth = 1; depth <= deepest && !std::ranges::all_of(frontier_, &Columns::empty); ++depth) {
            inParallel(space_.rows, [&](int first, int last) { expandRows(first, last, depth, depth < deepest); });
            frontier_.swap(next_);
        }
    }

private:
    void expandRows(int first, int last, int depth, bool keepFrontier) {
        std::vector<std::uint8_t> reached(words_ * 64);
        std::vector<PairSpace::Link> links(space_.turns);
        Columns fresh(space_.columns);
        for (int row = first; row < last; ++row) {
            next_[row].clear();
            space_.linksOf(row, links);
            if (!gather(links, reached.data())) continue;
            const auto columns = std::span(fresh).first(listFresh(row, reached, fresh.data()));
            record_(row, columns, depth);
            if (keepFrontier) next_[row].assign(columns.begin(), columns.end());
        }
    }

    bool gather(std::span<const PairSpace::Link> links, std::uint8_t* reached) const {
        for (const auto& link : links) __builtin_prefetch(frontier_[link.row].data());
        bool any = false;
        for (const auto [row, mask, undo] : links) {
#pragma GCC unroll 4
            for (const auto column : std::span(frontier_[row])) reached[undo[column ^ mask]] = 1;
            any = any || !frontier_[row].empty();
        }
        return any;
    }

    /// Lists the columns that were reached for the first time, and clears `reached`.
    std::size_t listFresh(int row, std::vector<std::uint8_t>& reached, std::uint16_t* fresh) {
        static_assert(std::endian::native == std::endian::little);
        constexpr std::uint64_t kLowBitsToTopByte = 0x0102040810204080;
        std::size_t count = 0;
        for (std::size_t word = 0; word < words_; ++word) {
            std::uint64_t bits = 0;
            for (std::size_t part = 0; part < 8; ++part) {
                std::uint64_t eight = 0;
                std::memcpy(&eight, &reached[word * 64 + part * 8], sizeof eight);
                bits |= (eight * kLowBitsToTopByte >> 56) << (part * 8);
            }
            auto& seen = seen_[row * words_ + word];
            bits &= ~seen;
            seen |= bits;
            for (; bits != 0; bits &= bits - 1) fresh[count++] = word * 64 + std::countr_zero(bits);
        }
        std::ranges::fill(reached, 0);
        return count;
    }

    const PairSpace& space_;
    const DepthRecorder& record_;
    std::size_t words_;
    std::vector<std::uint64_t> seen_;
    std::vector<Columns> frontier_, next_;
};

}  // namespace

void searchBreadthFirst(const PairSpace& space, int deepest, const DepthRecorder& record) {
    Search(space, record).run(deepest);
}

void sweepByDepth(int count, int deepest, const std::function<void(int first, int last, int depth)>& deepen,
                  const std::function<void(double)>& report, double growth) {
    constexpr int kReportsEach = 64;
    for (int depth = 1; depth <= deepest; ++depth) {
        inParallel(count, [&](int first, int last) {
            const int step = count / kReportsEach + 1;
            if (report && first / step != last / step)
                report(std::pow(growth, depth - 1 - deepest) * (1 + (growth - 1) * first / count));
            deepen(first, last, depth);
        });
    }
}

void inParallel(int count, const std::function<void(int first, int last)>& work) {
    constexpr int kRun = 128;
    std::atomic<int> next = 0;
    const auto share = [&] {
        for (int first = next.fetch_add(kRun); first < count; first = next.fetch_add(kRun))
            work(first, std::min(count, first + kRun));
    };
    // Futures, unlike threads, hand on a lack of memory; and where no thread can start, they run here.
    std::vector<std::future<void>> helpers;
    for (unsigned k = 1; k < std::thread::hardware_concurrency() && count > kRun; ++k)
        helpers.push_back(std::async(share));
    share();
    for (auto& helper : helpers) helper.get();
}

}  // namespace cubelens
