#include "workflow/inks.hpp"

#include <algorithm>

#include <opencv2/core.hpp>

#include "scanner/session/gathering.hpp"

namespace cubelens {
namespace {

/// How a colour can look on an ordinary cube, through ordinary cameras, once white is made white.
constexpr std::array<std::array<int, 3>, kColourCount> kOrdinary{{
    // The lowest and highest hue, and the lowest saturation.
    {0, 179, 0},
    {167, 12, 105},
    {38, 100, 50},
    {12, 48, 50},
    {176, 24, 75},
    {94, 122, 70},
}};

Rgb medianOf(std::vector<Rgb> samples) {
    Rgb median;
    for (int channel = 0; channel < 3; ++channel) {
        const auto middle = samples.begin() + std::ssize(samples) / 2;
        std::ranges::nth_element(samples, middle, {}, [=](const Rgb& sample) { return sample[channel]; });
        median[channel] = (*middle)[channel];
    }
    return median;
}

std::uint32_t inkOf(const Rgb& colour) {
    const cv::Vec3b bytes = colour * 255;
    return bytes[0] << 16 | bytes[1] << 8 | bytes[2];
}

bool areAlike(std::uint32_t a, std::uint32_t b) {
    constexpr int kNearest = 70;
    const auto spread = [](std::uint32_t ink) { return cv::Vec3f(cv::Vec3b(ink >> 16, ink >> 8, ink)); };
    return cv::norm(spread(a) - spread(b)) < kNearest;
}

}  // namespace

Inks inksOf(const Draft& draft) {
    constexpr std::size_t kFewestSamples = 3;
    constexpr float kBlack = 0.35F;
    constexpr std::uint32_t kBlackInk = 0x4A4D55;
    const auto samples = draft.samples();
    auto inks = kUsualInks;
    // Without white, the colour of the light cannot be told from that of the stickers.
    if (samples[index(Colour::White)].size() < kFewestSamples) return inks;
    PerColour<Rgb> seen;
    for (int at = 0; at < kColourCount; ++at) seen[at] = samples[at].empty() ? Rgb() : medianOf(samples[at]);
    auto white = seen[index(Colour::White)];
    if (const float brightest = strongest(std::ranges::max(seen, {}, strongest));
        strongest(white) < kBlack * brightest) {
        inks[index(Colour::White)] = kBlackInk;
        white = Rgb::all(brightest);
    }
    for (int at = 0; at < kColourCount; ++at) {
        if (kColours[at] == Colour::White || samples[at].size() < kFewestSamples) continue;
        const Rgb balanced(seen[at].div(white + Rgb::all(0.01F)).val);
        const auto look = toHsv(balanced / std::max(strongest(balanced), 0.01F));
        const auto [low, high, palest] = kOrdinary[at];
        if (HsvRange{cv::Vec3i(low, palest, 0), cv::Vec3i(high, 255, 255)}.contains(look)) continue;
        // A camera takes some of the life out of every colour.
        const auto own = inkOf(toRgb(cv::Vec3f(look[0], 1.15F * static_cast<float>(look[1]),
                                               255 * std::clamp(1.2F * strongest(balanced), 0.6F, 1.0F))));
        const auto isTaken = [&](const std::uint32_t& other) { return &other != &inks[at] && areAlike(own, other); };
        if (std::ranges::none_of(inks, isTaken)) inks[at] = own;
    }
    return inks;
}

std::string markOf(Colour colour) {
    //: One character each for white, red, green, yellow, orange and blue. Latin letters are also the keys.
    auto marks = say("W R G Y O B").str();
    for (int skipped = 0; skipped < index(colour); ++skipped) marks.erase(0, marks.find(' ') + 1);
    return marks.substr(0, marks.find(' '));
}

cv::Mat3b photoOf(const Draft& draft, Face face) {
    const int size = draft.size();
    const int first = index(face) * size * size;
    const auto corner = draft.evidence(first);
    if (!corner || isPainted(corner->first->view)) return {};
    const auto& view = corner->first->view;
    auto picture = view.crop;
    if (picture.empty()) {
        constexpr int kCell = 16;
        picture = cv::Mat3b::zeros(kCell * size, kCell * size);
        for (int cell = 0; cell < size * size; ++cell) {
            const cv::Vec3b rgb = view.samples[cell].rgb * 255;
            picture(cv::Rect(cell % size * kCell + 1, cell / size * kCell + 1, kCell - 2, kCell - 2)) =
                cv::Vec3b(rgb[2], rgb[1], rgb[0]);
        }
    }
    // Where the first two stickers lie in the picture tells how it is turned.
    const auto beside = draft.evidence(first + 1);
    int turns = 0;
    while (beside && turns < 4 &&
           (cellBeforeTurning(0, turns, size) != corner->second || cellBeforeTurning(1, turns, size) != beside->second))
        ++turns;
    for (int turn = 0; turn < turns; ++turn) {
        cv::Mat3b turned;
        cv::rotate(picture, turned, cv::ROTATE_90_CLOCKWISE);
        picture = turned;
    }
    return picture;
}

}  // namespace cubelens
