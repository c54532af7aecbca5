#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

namespace cubelens::big {

/// A node of a search: the value of each coordinate that is tracked.
using Values = std::array<std::uint32_t, 24>;

/// Where a node came from: its parent's place in the last beam and a turn, or else the number of a way.
struct Link {
    std::uint32_t from : 24, turn : 8;
};
constexpr int kNoTurn = 255;

/// The best nodes of one length. They are offered in any order, and the bar falls as it fills.
class Pool {
public:
    explicit Pool(int tracks) : tracks_(tracks) {}

    void open(int width) {
        values_.clear();
        links_.clear();
        costs_.clear();
        std::fill_n(counts_.begin(), kCostLimit, 0);
        width_ = width;
        // Costs fall from length to length, or rise slowly, so most children need not be offered at all.
        bar_ = bar_ == opened_ ? kCostLimit : std::min(kCostLimit, bar_ + bar_ / 64 + 2);
        opened_ = bar_;
        below_ = 0;
    }

    /// Only what costs less is worth offering.
    int bar() const { return bar_; }

    void add(const Values& values, Link link, int cost) {
        for (int track = 0; track < tracks_; ++track) values_.push_back(values[track]);
        links_.push_back(link);
        costs_.push_back(cost);
        ++counts_[cost];
        for (++below_; below_ >= width_;) below_ -= counts_[--bar_];
    }

    /// Moves the best over, cheapest first.
    void close(std::vector<std::uint32_t>& values, std::vector<Link>& links, std::vector<int>& costs) {
        const int kept = std::min(width_, static_cast<int>(links_.size()));
        std::exclusive_scan(counts_.begin(), counts_.end(), counts_.begin(), 0);
        values.resize(std::size_t{1} * kept * tracks_);
        links.resize(kept);
        costs.resize(kept);
        for (std::size_t node = 0; node < links_.size(); ++node) {
            const std::size_t place = counts_[costs_[node]]++;
            if (place >= links.size()) continue;
            std::copy_n(&values_[node * tracks_], tracks_, &values[place * tracks_]);
            links[place] = links_[node];
            costs[place] = costs_[node];
        }
    }

private:
    static constexpr int kCostLimit = 1 << 14;

    int tracks_, width_ = 0, bar_ = 0, opened_ = 0, below_ = 0;
    std::vector<std::uint32_t> values_;
    std::vector<Link> links_;
    std::vector<int> costs_, counts_ = std::vector<int>(kCostLimit);
};

}  // namespace cubelens::big
