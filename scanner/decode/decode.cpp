#include "scanner/decode/decode.hpp"

#include <algorithm>

#include "scanner/decode/first_guesses.hpp"
#include "scanner/decode/opinions.hpp"
#include "scanner/decode/verdict.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {

using namespace decoding;

ScanResult decode(std::span<const FaceView> views, const Profile& profile, const DecodeOptions& options) {
    // The centres of a big cube's last face could lie in many orders.
    const bool isBig = !views.empty() && views.front().size >= Puzzle::kSmallestBig;
    if (views.size() < kFaceCount - (isBig ? 0U : 1U)) return tooFewFaces(readFaces(views, profile));
    auto settled = options;
    if (!settled.mirrored) settled.mirrored = profile.mirrored;
    const auto asked = opinionOf(views, profile, settled);
    auto better = despiteProfile(views, profile, asked, settled);
    if (!better) better = despitePixelOrder(views, asked, settled);
    if (options.stop.stop_requested()) return {.error = Error{ErrorCode::Cancelled, say("The scan was cancelled.")}};
    return better.value_or(asked.result);
}

std::vector<FaceReading> readFaces(std::span<const FaceView> views, const Profile& profile) {
    if (views.empty()) return {};
    const Observations observations(views, profile);
    const auto reading = readFreely(observations);
    auto faces = readingsOf(views, reading.model, reading.labels);
    std::size_t sticker = 0;
    for (auto& face : faces) {
        for (auto& confidence : face.confidence)
            confidence *= reading.nameChances[index(reading.labels[sticker++].value_or(Colour::White))];
    }
    return faces;
}

PerColour<std::vector<Rgb>> samplesByColour(std::span<const FaceReading> faces) {
    constexpr float kConfident = 0.9F;
    PerColour<std::vector<Rgb>> samples;
    for (const auto& face : faces) {
        for (std::size_t cell = 0; cell < face.colours.size(); ++cell) {
            const auto& sample = face.view.samples[cell];
            if (sample.seen && face.confidence[cell] > kConfident)
                samples[index(face.colours[cell])].push_back(sample.rgb);
        }
    }
    return samples;
}

}  // namespace cubelens
