#include "solver/methods/relay.hpp"

#include <algorithm>

#include "solver/methods/views.hpp"

namespace cubelens::method {
namespace {

template <class Table>
class Relay : TwoPhaseSearch<Table>::Client {
public:
    Relay(const Table& table, std::span<const Runner> runners, std::optional<int> longest,
          std::chrono::milliseconds time, std::stop_token stop)
        : table_(table),
          runners_(runners),
          entries_(runners.size()),
          longest_(longest),
          end_(std::chrono::steady_clock::now() + time),
          stop_(std::move(stop)) {}

    std::optional<Finish> run(const PhaseTwoTables& phaseTwo) && {
        Search search(table_, phaseTwo, *this);
        const int first = std::ranges::min(runners_, {}, &Runner::spent).spent;
        for (int total = first; total <= longest_.value_or(first + kGodsNumber); ++total) {
            for (current_ = 0; current_ < runners_.size(); ++current_) {
                const int length = total - runners_[current_].spent;
                if (length < 0 || total > longest_.value_or(total)) continue;
                for (int preMoves = 0; preMoves <= std::max(0, length - kShortestAfterPreMoves<Table>); ++preMoves) {
                    for (const auto& start : entered().starts) search.add(start, preMoves, length - preMoves);
                }
                if (!search.finish()) return best_;
            }
        }
        return best_;
    }

private:
    using Search = TwoPhaseSearch<Table>;
    struct Entry {
        std::vector<View> views;
        std::vector<typename Search::Start> starts;
    };

    const Entry& entered() {
        auto& entry = entries_[current_];
        if (!entry.views.empty()) return entry;
        entry.views = viewsOf(runners_[current_].cube, false);
        for (const auto& view : entry.views)
            entry.starts.push_back({packed::pack(view.cube), static_cast<int>(entry.starts.size()),
                                    Search::distanceOf(table_, view.cube), view.symmetries});
        return entry;
    }

    std::pair<int, int> limits() override {
        if (stop_.stop_requested() || (longest_ && std::chrono::steady_clock::now() >= end_)) return {-1, 0};
        const int longest = longest_ ? std::clamp(*longest_ - runners_[current_].spent, 0, kLongestPath) : kLongestPath;
        return {longest, longest >= kGodsNumber ? kHastyPhaseTwo : kLongestPath};
    }

    void found(int view, const Moves& moves) override {
        const int total = runners_[current_].spent + static_cast<int>(moves.size());
        if (total > longest_.value_or(total)) return;
        longest_ = total - 1;
        best_ = {current_, entries_[current_].views[view].toOriginal(moves)};
    }

    const Table& table_;
    std::span<const Runner> runners_;
    std::vector<Entry> entries_;
    std::size_t current_ = 0;
    std::optional<int> longest_;
    std::chrono::steady_clock::time_point end_;
    std::stop_token stop_;
    std::optional<Finish> best_;
};

}  // namespace

std::optional<Finish> finishAny(std::span<const Runner> runners, std::optional<int> longest,
                                std::chrono::milliseconds time, const SolveOptions& options) {
    if (runners.empty()) return std::nullopt;
    return withTwoPhaseTables(options, [&]<class Table>(const Table& table, const PhaseTwoTables& phaseTwo) {
        return Relay<Table>(table, runners, longest, time, options.stop).run(phaseTwo);
    });
}

}  // namespace cubelens::method
