#pragma once

#include "scanner/decode/observations.hpp"

namespace cubelens::decoding {

/// Six colours, and the light on each view, that together explain the samples.
///
/// A sample is its colour times its view's gain, which has three channels and a slope across the face. The gains
/// scatter about one light for the room. The colours scatter about the profile's, and drift from them together. Every
/// scatter has heavy tails, so that one odd colour or one finger bends nothing else.
class ColourModel {
public:
    /// How much each sticker belongs to each colour.
    using Shares = PerSticker<PerColour<float>>;

    enum Drift : std::uint8_t {
        Wash,   ///< A camera makes all colours paler.
        Amber,  ///< Many stickerless cubes have an amber orange, and a red that is nearly another cube's orange.
        Age     ///< An old red sticker turns brown, and a fluorescent orange one looks pink.
    };

    /// Starts from the profile's colours, under these gains. The observations must outlive the model.
    ColourModel(const Observations& observations, const std::vector<Rgb>& gains);

    /// Sorts the stickers into colours freely, but with equal numbers of each when there are six views.
    void cluster(bool fewColoursToAFace);

    /// Fits to these labels, and gives the cost of the pictures if they are true: the misfit, how unusual the
    /// colours and light must be, and how finely they must be tuned.
    Cost fit(const Labels& labels);

    /// The cost of each colour for each sticker, less that of its likeliest.
    CostTable costs() const;
    Labels likeliestLabels() const;

    /// The noise levels and the glare that the misfit under these labels suggests.
    std::pair<NoiseLevels, GlareShares> measureNoise(const Labels& labels) const;

    /// How far orange lies from red, in the direction in which the profile's does.
    float orangeBeyondRed() const;

    void swapColours(Colour a, Colour b);
    /// Starts from colours that have clearly drifted so.
    void startWith(Drift drift);
    /// Starts a colour from one sticker.
    void takeColourFrom(Colour colour, int sticker);

private:
    struct Light {
        Rgb logGain;
        cv::Vec2f slope;
    };

    Rgb gainAt(const Observation& seen) const;
    Rgb residual(const Observation& seen, const Rgb& gain, int colour) const;
    Rgb expectedColour(int colour) const;
    GlareShares glaredDensities(const Observation& seen, const Rgb& gain, int colour) const;
    PerColour<float> densities(const Observation& seen, float blur) const;
    Shares sharesOf(const Labels& labels) const;
    Cost improve(const Shares& shares);
    Cost misfit(const Labels& labels) const;
    Cost oddness() const;

    const Observations* observations_;
    std::vector<Light> lights_;
    Rgb roomLogGain_;
    cv::Vec3f drifts_;
    PerColour<Rgb> colours_;
    PerColour<cv::Matx33f> colourPrecisions_;
    /// How many stickers each colour rests on.
    PerColour<float> support_{};
};

}  // namespace cubelens::decoding
