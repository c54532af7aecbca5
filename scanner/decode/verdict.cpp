#include "scanner/decode/verdict.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include <fmt/format.h>

#include "scanner/decode/mishaps.hpp"
#include "scanner/decode/piece_search.hpp"
#include "scanner/decode/schemes.hpp"
#include "solver/puzzle/mending.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens::decoding {
namespace {

using Status = ScanResult::Status;

constexpr float kSure = 0.99F;
constexpr float kSureOfFault = 0.9F;
constexpr float kWorthOffering = 1e-4F;
// A cube that overrules more than about three clear stickers is not trusted, even with no rival. A big one
// has more to misread, and more checks on them.
constexpr Cost kMostStrain = 32;
// A face that was never seen takes most of the checks with it, and the rest may fit by chance, with a stranger among
// them. So it is filled in only with no clear sticker overruled.
constexpr Cost kMostStrainWithGap = 3;
// A sticker that looks this much more like another colour was overruled, not read.
constexpr Cost kOverruled = 2;

// A cube whose misfit is this much less looks more like the pictures.
constexpr Cost kClearlyCloser = 0.5F;

struct Rival {
    const Assembly* assembly;
    float chance;
};

bool isRenaming(const Labels& a, const Labels& b) {
    std::set<std::pair<Labels::value_type, Labels::value_type>> pairs;
    for (std::size_t sticker = 0; sticker < a.size(); ++sticker) pairs.emplace(a[sticker], b[sticker]);
    return pairs.size() == std::set(a.begin(), a.end()).size();
}

/// Where the same stickers make a cube of a usual scheme and one of a rarer scheme, as those of a solved cube do,
/// the pictures cannot tell, and the usual is taken. Nor is it another cube when unusual colours take other names.
std::vector<Rival> rivalsOf(const Ranking& ranking) {
    const auto& best = ranking.cubes.front();
    const auto labels = best.labels();
    const Cost usual = schemeCost(schemeOf(best.cube));
    const bool namesAreFree = !isUsualScheme(schemeOf(best.cube));
    std::vector<Rival> rivals;
    float total = 0;
    for (const auto& cube : ranking.cubes) {
        if (schemeCost(schemeOf(cube.cube)) > usual && cube.labels() == labels) continue;
        if (&cube != &best && namesAreFree && isRenaming(cube.labels(), labels) && cube.labels() != labels) continue;
        rivals.push_back({&cube, std::exp(best.cost() - cube.cost())});
        total += rivals.back().chance;
    }
    for (auto& rival : rivals) rival.chance /= total;
    return rivals;
}

float chanceThat(const std::vector<Rival>& rivals, const auto& holds) {
    float chance = 0;
    for (const auto& rival : rivals) chance += holds(*rival.assembly) ? rival.chance : 0;
    return std::min(1.0F, chance);
}

/// Whether five faces fit no other cube as well. Mirrored pictures and Japanese cubes are rare, but far too common to
/// be ruled out by their rarity alone. A solved cube needs no moves under any scheme.
bool fillsGapClearly(const Ranking& ranking) {
    constexpr Cost kMargin = 4;
    const auto& best = ranking.cubes.front();
    return ranking.strain <= kMostStrainWithGap && !best.slip &&
           std::none_of(ranking.cubes.begin() + 1, ranking.cubes.end(), [&](const Assembly& rival) {
               return rival.solvable && isUsualScheme(schemeOf(rival.cube)) && rival.misfit < best.misfit + kMargin &&
                      rival.cost() < best.cost() + 2 * kMargin && !(rival.cube.isSolved() && best.cube.isSolved());
           });
}

/// Half of all cubes with two pieces swapped have five faces of a solvable one. Photos may be all that there is, but a
/// camera can wait for the sixth.
bool shouldSeeGap(const Ranking& ranking, const std::vector<FaceReading>& faces) {
    const auto fitsAsWell = [&](const Assembly& rival) {
        return !rival.solvable && rival.misfit < ranking.cubes.front().misfit + kClearlyCloser;
    };
    return faces.back().view.filmed && std::ranges::any_of(ranking.cubes, fitsAsWell);
}

/// Fills in the cube, and puts its colours and confidences on the faces.
void adopt(const Assembly& chosen, const std::vector<Rival>& rivals, const CostTable& table, ScanResult& result) {
    const int cells = chosen.cube.stickersPerFace();
    std::vector<Labels> labels;
    labels.reserve(rivals.size());
    for (const auto& rival : rivals) labels.push_back(rival.assembly->labels());
    result.cube = chosen.cube;
    std::vector<bool> read(chosen.cube.stickerCount());
    for (int sticker = 0; sticker < std::ssize(table); ++sticker) {
        const int facelet = chosen.facelets[sticker];
        if (facelet == kUnseen) continue;
        const auto colour = chosen.cube[facelet];
        const auto& costs = table[sticker];
        if (costs[index(colour)] <= kOverruled && std::ranges::max(costs) >= kOverruled) read[facelet] = true;
        float against = 0;
        for (std::size_t k = 0; k < rivals.size(); ++k)
            against += labels[k][sticker].value_or(colour) != colour ? rivals[k].chance : 0;
        auto& face = result.faces[sticker / cells];
        face.facelets.resize(cells);
        face.facelets[sticker % cells] = facelet;
        face.colours[sticker % cells] = colour;
        face.confidence[sticker % cells] = std::max(0.0F, 1 - against);
    }
    for (int facelet = 0; facelet < chosen.cube.stickerCount(); ++facelet) {
        const auto agrees = [&](const Assembly& other) { return other.cube[facelet] == chosen.cube[facelet]; };
        result.confidence.push_back(chanceThat(rivals, agrees));
        if (!read[facelet]) result.inferred.push_back(facelet);
    }
    for (const auto& face : result.faces) {
        // A video gives more views than it needs, as a matter of course.
        const auto contributes = [&](const FaceReading& other) {
            return other.view.source == face.view.source && !other.facelets.empty();
        };
        if (std::ranges::any_of(result.faces, contributes)) continue;
        result.leftOut.push_back(
            {ErrorCode::NoCube, say("{} repeats a face, or shows one of another cube.", face.view.source)});
    }
}

void ask(const Assembly& chosen, const std::vector<Rival>& rivals, ScanResult& result) {
    result.status = Status::Unsure;
    for (const auto& [assembly, chance] : rivals) {
        const bool offered = assembly != &chosen && assembly->solvable && chance >= kWorthOffering;
        if (offered && result.alternatives.size() < kMostAlternatives) result.alternatives.push_back(assembly->cube);
    }
    for (int facelet = 0; facelet < chosen.cube.stickerCount(); ++facelet) {
        if (result.confidence[facelet] < (1 + kSure) / 2) result.doubts.push_back(facelet);
    }
    if (result.doubts.empty()) result.doubts = result.inferred;
}

std::vector<Colour> missingCentres(const std::vector<FaceReading>& faces) {
    std::vector<Colour> missing;
    for (const auto colour : kColours) {
        const auto shows = [&](const FaceReading& face) {
            const auto centre = Puzzle::of(face.view.size).fixedCell();
            return !centre || face.colours[*centre] == colour;
        };
        if (std::ranges::none_of(faces, shows)) missing.push_back(colour);
    }
    return missing;
}

Text listed(const std::vector<Colour>& colours) {
    Text text;
    for (std::size_t k = 0; k < colours.size(); ++k) {
        if (k > 0) text += k + 1 < colours.size() ? ", " : say(" and ");
        text += translated(name(colours[k]));
    }
    return text;
}

ScanResult lacking(std::vector<FaceReading> faces, std::vector<Colour> missing, std::size_t seen) {
    ScanResult result{.size = faces.front().view.size, .missingFaces = std::move(missing), .faces = std::move(faces)};
    const auto& colours = result.missingFaces;
    auto advice = say("Show the other sides too.");
    if (colours.size() == 1) advice = say("Show the side with the {} centre too.", listed(colours));
    if (colours.size() > 1) advice = say("Show the sides with the {} centres too.", listed(colours));
    result.error = {ErrorCode::MissingFace, say("Faces seen: {} of 6. {}", seen, advice)};
    return result;
}

/// Five faces fit. The sixth is not known, or its picture was `ignored`.
ScanResult withGap(const Assembly& best, std::optional<int> ignored, std::vector<FaceReading> faces) {
    std::vector<Colour> missing;
    for (const int centre : best.cube.puzzle().landmarks()) {
        if (best.cube.puzzle().fixedCell() && !best.shows(centre)) missing.push_back(best.cube[centre]);
    }
    auto result = lacking(std::move(faces), missing, kFaceCount - 1);
    if (!ignored) return result;
    const auto& source = result.faces[*ignored].view.source;
    result.error->message =
        missing.empty() ? say("A side in {} does not fit the other five. Show that side again.", source)
                        : say("The side with the {} centre, in {}, does not fit the other five. Show that side again.",
                              listed(missing), source);
    result.error->message += " " + say("If the cube was turned meanwhile, start afresh. If it still does not fit, some "
                                       "stickers may have changed places.");
    return result;
}

ScanResult unassembled(std::vector<FaceReading> faces) {
    auto missing = missingCentres(faces);
    if (faces.size() < kFaceCount || !missing.empty()) return tooFewFaces(std::move(faces));
    ScanResult result{.size = faces.front().view.size, .faces = std::move(faces)};
    result.error = {ErrorCode::ImpossiblePiece,
                    say("These faces do not fit together as one cube. Show every side again without turning any layer, "
                        "and check that each shows a whole face in even light.")};
    return result;
}

}  // namespace

std::vector<FaceReading> readingsOf(std::span<const FaceView> views, const ColourModel& model, const Labels& labels) {
    const auto table = model.costs();
    std::vector<FaceReading> faces;
    std::size_t sticker = 0;
    for (const auto& view : views) {
        auto& face = faces.emplace_back(FaceReading{view});
        for (std::size_t cell = 0; cell < view.samples.size(); ++cell, ++sticker) {
            float total = 0;
            for (const Cost cost : table[sticker]) total += std::exp(-cost);
            face.colours.push_back(labels[sticker].value_or(Colour::White));
            face.confidence.push_back(std::exp(-table[sticker][index(face.colours.back())]) / total);
        }
    }
    return faces;
}

ScanResult tooFewFaces(std::vector<FaceReading> faces) {
    if (faces.empty()) {
        return {.error = Error{ErrorCode::NoCube,
                               say("No cube was found. Hold one face towards the camera, near enough to fill "
                                   "a third of the picture, in even light.")}};
    }
    auto missing = missingCentres(faces);
    const auto seen = std::min(faces.size(), kFaceCount - missing.size());
    return lacking(std::move(faces), std::move(missing), seen);
}

ScanResult decide(const Ranking& ranking, std::vector<FaceReading> faces) {
    if (ranking.cubes.empty()) return unassembled(std::move(faces));
    const auto table = ranking.model.costs();
    const auto rivals = rivalsOf(ranking);
    const auto& best = *rivals.front().assembly;
    // A clear picture is not dropped to make the rest fit.
    const auto ignored = viewOfLackingFace(best, table);
    // Plain faces fit at every turn, which may use up the search. But they make no other cube.
    const bool searched = ranking.complete || (best.cube.isSolved() && ranking.strain == 0);
    const bool trusted = searched && ranking.strain <= kMostStrain * finenessOf(best.cube.size()) &&
                         (!best.lacksFace || (fillsGapClearly(ranking) && !ignored && !shouldSeeGap(ranking, faces)));
    // However rare faulty cubes are, a solvable one is not forced on pictures that look more like a faulty one.
    const auto looksFaulty = [&](const Rival& rival) {
        return !rival.assembly->solvable && rival.assembly->misfit < best.misfit - kClearlyCloser &&
               rival.assembly->cost() < best.cost() + kFaultCost;
    };
    const bool sure =
        trusted && best.solvable && rivals.front().chance >= kSure && std::ranges::none_of(rivals, looksFaulty);

    if (!sure && (ignored || chanceThat(rivals, std::mem_fn(&Assembly::lacksFace)) > kSureOfFault))
        return withGap(best, ignored, std::move(faces));
    ScanResult result{.status = Status::Ok, .size = best.cube.size(), .faces = std::move(faces)};
    const auto solvable = std::ranges::find_if(rivals, [](const Rival& rival) { return rival.assembly->solvable; });
    if (solvable == rivals.end() || chanceThat(rivals, std::mem_fn(&Assembly::solvable)) < 1 - kSureOfFault) {
        // Many faulty cubes may together outweigh a solvable one that is likelier than each. Then no fault can be
        // named.
        if (!trusted || validate(best.cube)) return unassembled(std::move(result.faces));
        adopt(best, rivals, table, result);
        result.status = Status::Failed;
        result.error = faultOf(best.cube);
        // A 2x2x2 has so few stickers that its faces may make several cubes with two of them exchanged.
        if (!isAnywhere(result.error->code) && rivals.front().chance < kSureOfFault)
            result.note = say("The sides may also join in another way, so first compare them with the real cube.");
        return result;
    }
    adopt(*solvable->assembly, rivals, table, result);
    if (!sure) ask(*solvable->assembly, rivals, result);
    return result;
}

}  // namespace cubelens::decoding
