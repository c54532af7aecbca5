#pragma once

#include <algorithm>
#include <span>

#include "calibration/profile.hpp"
#include "scanner/locate/face_view.hpp"
#include "scanner/locate/grid.hpp"

namespace cubelens::decoding {

/// Costs are negative natural logarithms of likelihood: a cost that is higher by 4.6 is 100 times less likely.
using Cost = float;
constexpr Cost kImpossible = 1000;

/// One value for each sticker of each view, the views one after another.
template <class T>
using PerSticker = std::vector<T>;

/// A colour for each sticker; none where it may be any.
using Labels = PerSticker<std::optional<Colour>>;
using CostTable = PerSticker<PerColour<Cost>>;

inline Colour likeliest(const PerColour<Cost>& costs) {
    return kColours[std::ranges::min_element(costs) - costs.begin()];
}

/// The ways in which stickers of one colour differ within one picture: noise in every channel, more of it in the
/// weak channels, shade, and a white sheen.
constexpr int kNoiseKinds = 4;
constexpr int kShade = 2;
using NoiseLevels = std::array<float, kNoiseKinds>;

/// The shares of the stickers in which a lamp is mirrored, and in which a screen or the sky is.
constexpr int kGlareKinds = 2;
using GlareShares = cv::Vec<float, kGlareKinds>;

/// A bell curve in colour space, with heavy tails.
struct Scatter {
    cv::Matx33f precision;
    float peak = 0;  ///< Its density in the middle.

    Scatter() = default;
    explicit Scatter(const cv::Matx33f& covariance);
};

/// A sample, with what follows from it whatever its colour is.
struct Observation {
    Sample sample;
    int view;
    cv::Vec2f place;  ///< From the face's middle, in cells that are a third of it at least.
    std::array<cv::Matx33f, kNoiseKinds> noiseShapes;
    cv::Matx33f fixedNoise;
    PerColour<Cost> bias{};  ///< From the user's correction, the profile's masks, or the network.

    // These follow from the noise levels.
    cv::Matx33f covariance;
    Scatter usual;
    Scatter shaded;          ///< Of a sticker that a shadow or a lamp has to itself.
    float strayDensity = 0;  ///< Of something that is no sticker at all, such as a finger.
};

/// Everything that the pictures say.
class Observations {
public:
    Observations(std::span<const FaceView> views, const Profile& profile);

    const Profile& profile() const { return *profile_; }
    const PerColour<Rgb>& typical() const { return typical_; }
    int viewCount() const { return static_cast<int>(levels_.size()); }
    int size() const { return size_; }
    int cellCount() const { return size_ * size_; }
    const PerSticker<Observation>& all() const { return all_; }
    /// How bright a view's stickers are in their strongest channels.
    float level(int view) const { return levels_[view]; }

    const NoiseLevels& noise() const { return noise_; }
    static GlareShares usualGlare();
    const GlareShares& glare() const { return glare_; }
    void setNoise(const NoiseLevels& variances, const GlareShares& glare);
    /// Of the views that the first one's picture gave: their places on the cube, which tell how they join.
    const std::vector<Face>& names() const { return names_; }
    static NoiseLevels usualNoise();

private:
    const Profile* profile_;
    PerColour<Rgb> typical_;
    int size_;
    std::vector<float> levels_;
    PerSticker<Observation> all_;
    NoiseLevels noise_{};
    GlareShares glare_;
    std::vector<Face> names_;
};

}  // namespace cubelens::decoding
