#pragma once

#include <opencv2/core.hpp>

#include "scanner/follow/lineup.hpp"
#include "scanner/follow/stance_search.hpp"

namespace cubelens::following {

/// Keeps the cube in sight from frame to frame, finds it again by itself, and learns its colours. It looks for the
/// cubes that are believed in, and so needs far fewer pixels than a scan, which must find any.
class Tracker {
public:
    /// What one frame shows.
    struct Sight {
        ColourMap map;
        std::vector<Glance> glances;
        std::vector<Match> matches;  ///< For each of the lineup's guesses.
        Match best;
        Texture texture;
        float merit = -HUGE_VALF;  ///< The best support, for a cube of the map's scale.
        float trust = 1;           ///< From 0 to 1.

        /// A view of three sides has more to fall short in than one of a side and some fingers.
        float scaled(float shortfall) const {
            constexpr float kModestMerit = 22;
            return shortfall * std::min(1.0F, kModestMerit / merit);
        }
    };
    /// A guess explains a frame with less of a shortfall than this. A wrong sticker costs about 4.
    static constexpr float kExplained = 5;
    /// The seconds that a frame stands for, at most: the first, a photo, or one after a gap.
    static constexpr float kLongestFrame = 0.15F;

    Tracker(int size, const Profile& profile) : tiling_(size), palette_(profile) {}

    /// Nothing, where there is no cube to read. The frame stands for so many seconds.
    std::optional<Sight> look(const Pyramid& pyramid, const Lineup& lineup, float seconds);
    /// The sight was of this cube.
    void learn(const Sight& sight, const Guess& guess, float seconds);

private:
    Sight sightAt(const Pyramid& pyramid, const Lineup& lineup, const Spot& spot, std::vector<Stance> starts);
    Sight sightAround(const Pyramid& pyramid, const Lineup& lineup, const Spot& spot);
    std::vector<Spot> placesToSearch(const Pyramid& pyramid);
    bool isPlain(const Sight& sight) const;

    Tiling tiling_;
    Palette palette_;
    cv::RNG random_;
    std::optional<Spot> spot_;
    std::vector<Stance> stances_;  ///< The best of the last frame.
    float usualMerit_ = 0;
    float secondsFaint_ = 0, secondsKept_ = 0, sinceSearch_ = 0;
    bool wasVaried_ = false;  ///< What is kept in sight has shown more than one colour.
    std::size_t searches_ = 0;
};

}  // namespace cubelens::following
