#pragma once

#include <atomic>

#include "solver/big/coordinate.hpp"

namespace cubelens::big {

/// How far each value of a coordinate, or of two together, is from a phase's goal.
///
/// In a small table, a cost is the negative logarithm of the chance that random turns reach the goal before they give
/// up. Unlike a distance, that tells a value with many short ways from one with few. A large table would take too long
/// to build so, and holds distances, two to a byte.
class Costs {
public:
    /// The entries of a built table.
    struct Entries {
        const std::uint8_t* bytes;
        std::uint32_t width;   ///< The second coordinate's count, or 1.
        std::uint32_t packed;  ///< 1 when there are two to a byte.

        std::uint32_t placeOf(std::uint32_t first, std::uint32_t second) const { return first * width + second; }
        int at(std::uint32_t place) const { return bytes[place >> packed] >> 4 * (place & packed) & 255 >> 4 * packed; }
        void prefetch(std::uint32_t place) const { __builtin_prefetch(&bytes[place >> packed]); }
        /// In sixths of a natural logarithm, of which a turn is worth about 14. The goal costs 0.
        int costOf(int entry) const;
    };

    /// The goal is all that the turns of `kept` reach from the solved cube. `second` may be null, and otherwise has
    /// the turns of the first.
    Costs(const std::string& name, const Coordinate& first, const Coordinate* second, Turns kept);
    /// For a small table whose phase makes only some of those turns. The goal is all that each later phase's turns,
    /// from the last one back, reach from the solved cube.
    Costs(const std::string& name, const Coordinate& first, const Coordinate* second, Turns made,
          std::vector<Turns> later);

    const Coordinate& first() const { return first_; }
    const Coordinate* second() const { return second_; }
    std::size_t size() const { return std::size_t{first_.count()} * width(); }
    /// Whether `entries` would have to build them.
    bool isMissing() const;
    Entries entries() const;

private:
    using Place = std::pair<int, int>;

    std::uint32_t width() const { return second_ != nullptr ? second_->count() : 1; }
    bool isLarge() const;
    /// Their numbers among the first coordinate's.
    std::vector<std::size_t> columnsOf(const Turns& turns) const;
    std::vector<Place> goals() const;
    void weighWalks(std::uint8_t* bytes) const;
    void countTurns(std::uint8_t* bytes) const;

    std::string name_;
    const Coordinate& first_;
    const Coordinate* second_;
    Turns made_;
    std::vector<Turns> later_;
    mutable std::once_flag prepared_;
    mutable std::atomic<bool> ready_ = false;
    mutable std::shared_ptr<const void> memory_;
};

}  // namespace cubelens::big
