#pragma once

#include <span>

#include "scanner/follow/colour_map.hpp"

namespace cubelens::following {

/// Looks for the stances that fit a map, by climbing from many starts and dropping the worse as it goes.
class StanceSearch {
public:
    explicit StanceSearch(const ColourMap& map) : map_(&map) {}

    /// The best few that differ, from these starts and from where a hand may have moved them.
    std::vector<Stance> near(std::span<const Stance> starts, const Expectation& expected, cv::RNG& random) const;
    /// The same from so many starts, held any way at all.
    std::vector<Stance> anyhow(int starts, const Cube& likeliest, const Expectation& expected, cv::RNG& random) const;
    /// The best stance of this very cube that is close by.
    Stance polished(const Stance& start, const Cube& cube) const;
    /// With what is unlikely about the stance taken off its shape.
    Glance glance(const Stance& stance) const;

private:
    struct Trial {
        Stance stance;
        float fit;
    };

    Stance named(const Stance& stance, const Cube& cube) const;
    float oddity(const Stance& stance) const;
    Trial tried(const Stance& stance, const Expectation& expected) const;
    void climb(Trial& trial, const Expectation& expected, std::initializer_list<float> steps) const;
    Trial bestTwist(const Trial& trial, const Expectation& expected) const;
    static void keepBest(std::vector<Trial>& trials, std::size_t count);

    const ColourMap* map_;
};

/// A place in a picture where stickers seem to crowd together.
struct Spot {
    cv::Point2f centre;
    float scale;  ///< Pixels to a cell.
};

/// Likeliest first.
std::vector<Spot> spotsIn(const Pyramid& pyramid, const Palette& palette, int size);

}  // namespace cubelens::following
