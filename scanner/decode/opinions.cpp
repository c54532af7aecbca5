#include "scanner/decode/opinions.hpp"

#include <algorithm>

#include "scanner/decode/first_guesses.hpp"
#include "scanner/decode/mirror.hpp"
#include "scanner/decode/notes.hpp"
#include "scanner/decode/schemes.hpp"
#include "scanner/decode/verdict.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::decoding {
namespace {

using Status = ScanResult::Status;

bool hasMoves(const Opinion& opinion) {
    return opinion.result.status != Status::Failed;
}

/// As the pictures show it, unless they are known to be mirror images.
Scheme schemeIn(const Opinion& opinion) {
    const auto& result = opinion.result;
    return schemeOf(result.mirrorInDoubt ? result.alternatives.front() : *result.cube);
}

/// The colours of which most stickers have another name in the other reading.
std::vector<Colour> renamed(const ScanResult& a, const ScanResult& b) {
    PerColour<int> against{};
    for (std::size_t face = 0; face < a.faces.size(); ++face) {
        for (std::size_t cell = 0; cell < a.faces[face].colours.size(); ++cell) {
            const auto colour = a.faces[face].colours[cell];
            against[index(colour)] += colour == b.faces[face].colours[cell] ? -1 : 1;
        }
    }
    std::vector<Colour> colours;
    std::ranges::copy_if(kColours, std::back_inserter(colours),
                         [&](Colour colour) { return against[index(colour)] > 0; });
    return colours;
}

/// The `better` reading as a question, with the one that was asked for on offer beside it.
ScanResult doubted(ScanResult better, const Opinion& asked, const Text& why) {
    better.status = Status::Unsure;
    better.note = sentences({why, better.note});
    if (hasMoves(asked) && better.alternatives.size() < kMostAlternatives)
        better.alternatives.push_back(*asked.result.cube);
    const auto& marks = better.cube->puzzle().landmarks();
    for (int facelet = 0; facelet < better.cube->stickerCount(); ++facelet) {
        const bool differs = hasMoves(asked) ? (*asked.result.cube)[facelet] != (*better.cube)[facelet]
                                             : std::ranges::count(marks, facelet) > 0;
        if (differs && std::ranges::count(better.doubts, facelet) == 0) better.doubts.push_back(facelet);
    }
    std::ranges::sort(better.doubts);
    return better;
}

// One idea of the colours is in doubt where another explains the pictures for this much less. A measured profile's
// costs are not quite on the scale of the others.
constexpr Cost kPlainlyBetter = 5;
constexpr Cost kBetterThanAnyProfile = 20;

bool isAnotherAnswer(const Opinion& other, const Opinion& asked) {
    return hasMoves(other) && !renamed(other.result, asked.result).empty() &&
           !(hasMoves(asked) && isSameCube(*other.result.cube, *asked.result.cube));
}

}  // namespace

Opinion opinionOf(std::span<const FaceView> views, const Profile& profile, const DecodeOptions& options) {
    Observations observations(views, profile);
    const auto ranking = rankCubes(observations, views, options.inLayout, options.stop);
    Opinion opinion{decide(ranking, readingsOf(views, ranking.model, ranking.model.likeliestLabels())),
                    ranking.cubes.empty() ? kImpossible : ranking.cubes.front().cost()};
    auto& result = opinion.result;
    const auto chosen = std::ranges::find(ranking.cubes, result.cube, &Assembly::cube);
    if (!options.inLayout) settleMirror(result, options.mirrored);
    if (chosen != ranking.cubes.end() && chosen->solvable)
        result.note = noteOn(*chosen, views, result.mirrorInDoubt || options.mirrored.value_or(false));
    return opinion;
}

std::optional<ScanResult> despiteProfile(std::span<const FaceView> views, const Profile& profile, const Opinion& asked,
                                         const DecodeOptions& options) {
    if (profile.ranges == defaultProfile().ranges && profile.references == defaultProfile().references)
        return std::nullopt;
    const auto usual = opinionOf(views, defaultProfile(), options);
    if (!isAnotherAnswer(usual, asked)) return std::nullopt;
    // A cube of an unusual scheme may well have unusual colours, which only its profile can name.
    const bool isCommon = isUsualScheme(schemeIn(usual));
    const bool isAsCommon =
        isCommon && (!hasMoves(asked) || schemeCost(schemeIn(usual)) <= schemeCost(schemeIn(asked)));
    // A faded cube's red and orange can look each like the other, which is what a learnt profile is for.
    const bool isFaded =
        profile.measured && renamed(usual.result, asked.result) == std::vector{Colour::Red, Colour::Orange};
    if (!isAsCommon && usual.cost > asked.cost + (isCommon && !isFaded ? kPlainlyBetter : -kBetterThanAnyProfile))
        return std::nullopt;
    return doubted(
        usual.result, asked,
        say("The profile \"{}\" gives the colours other names than they seem to have, so it was not used. If "
            "this is your cube, reset the profile's colours or choose another.",
            profile.name));
}

std::optional<ScanResult> despitePixelOrder(std::span<const FaceView> views, const Opinion& asked,
                                            const DecodeOptions& options) {
    std::vector<FaceView> reversed(views.begin(), views.end());
    // The network would look at these in the old order.
    for (auto& view : reversed) view.crop.release();
    const Cost asGiven = roughCost(Observations(reversed, defaultProfile()));
    const cv::Matx33f reversal(0, 0, 1, 0, 1, 0, 1, 0, 0);
    for (auto& view : reversed) {
        for (auto& sample : view.samples)
            std::tie(sample.rgb, sample.spread) = std::pair(reversal * sample.rgb, reversal * sample.spread * reversal);
    }
    if (roughCost(Observations(reversed, defaultProfile())) > asGiven + kPlainlyBetter) return std::nullopt;
    auto other = opinionOf(reversed, defaultProfile(), options);
    if (other.cost > asked.cost - kPlainlyBetter || !isAnotherAnswer(other, asked)) return std::nullopt;
    for (std::size_t face = 0; face < views.size(); ++face) other.result.faces[face].view = views[face];
    return doubted(
        other.result, asked,
        say("Red and blue seem to have changed places in these pictures, as when RGB pixels are given as BGR, "
            "so they were changed back. If this is your cube, correct the order of the pixels."));
}

}  // namespace cubelens::decoding
