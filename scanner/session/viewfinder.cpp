#include "scanner/session/viewfinder.hpp"

#include <algorithm>

#include "scanner/locate/sampling.hpp"
#include "scanner/session/likeness.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

constexpr float kDarkExposure = 0.16F;     // Of the full range.
constexpr float kSmallestPitch = 14;       // Pixels.
constexpr float kLeastFrontality = 0.68F;  // A tilt of about 47°.
// Beside another face the cube is placed surely, and a steeper one can be read.
constexpr float kLeastJoinedFrontality = 0.45F;
// In radians. A cube that turns further between two frames may have its faces mistaken for each other.
constexpr float kLargestSwing = 0.55F;
constexpr double kFastestDrift = 5;  // Cells of a 3x3x3 a second.
// A corner's place is measured no better than this, in cells.
constexpr double kJitter = 0.12;
// A face may be lost for this long, in seconds, without starting the count again.
constexpr double kLongestBlink = 0.25;
constexpr double kLongestFollowedGap = 0.15;
// A search of the whole picture is dear, so an empty room gets one this seldom.
constexpr double kBetweenSearches = 0.095;
// A cube whose edges are clear is followed by them alone for this long, before the network sees it again.
constexpr double kBetweenChecks = 0.5;
// A cube in mid-turn may look like another puzzle for a moment, but not for this long.
constexpr double kStrangeSeconds = 1.5;
constexpr int kFewestFrames = 3;
// The median of the best few frames drops a passing glint. In the dark it takes many to quieten the noise.
constexpr std::size_t kFramesCombined = 5;
constexpr std::size_t kFramesCombinedInDark = 15;
// Under glare or in the dark the user, and the camera's exposure, get this much longer to mend it. Then the face is
// taken as it is.
constexpr double kPatience = 3;

FaceView medianOf(const std::vector<FaceView>& frames) {
    auto view = frames.front();
    for (std::size_t cell = 0; cell < view.samples.size(); ++cell) {
        for (int channel = 0; channel < 3; ++channel) {
            std::vector<float> values;
            for (const auto& frame : frames) {
                if (frame.samples[cell].seen) values.push_back(frame.samples[cell].rgb[channel]);
            }
            std::ranges::sort(values);
            if (!values.empty()) view.samples[cell].rgb[channel] = values[values.size() / 2];
        }
    }
    return view;
}

bool hasGlare(const FaceView& view) {
    constexpr float kUneven = 0.18F;  // The standard deviation over a sticker, of the full range.
    for (int cell = 0; cell < std::ssize(view.samples); ++cell) {
        const bool mayBeLogo = cell == Puzzle::of(view.size).fixedCell();
        if (!mayBeLogo && cv::trace(view.samples[cell].spread) > kUneven * kUneven) return true;
    }
    return false;
}

Reading readFrame(const Frame& frame, const Aim& aim, const LocateOptions& search) {
    return read(ImageView::of(frame.picture), {aim.masks, search, aim.guide, frame.source, frame.scale});
}

Glimpse lookAtPhoto(const Frame& frame, const Aim& aim) {
    const auto reading = readFrame(frame, aim, {aim.size});
    Glimpse glimpse{.advice = reading.convincing    ? Advice::Captured
                              : reading.otherPuzzle ? Advice::OtherPuzzle
                                                    : Advice::NoCube,
                    .kind = Glimpse::Kind::Photo,
                    .source = frame.source,
                    .startsRun = true};
    for (const auto& [sighting, view, colours] : reading.faces) {
        glimpse.shots.push_back(
            {view, reading.convincing, reading.otherSize, reading.pose && !glimpse.shots.empty(), reading.otherPuzzle});
        if (reading.convincing) glimpse.faces.push_back({sighting.grid, colours, 1});
    }
    return glimpse;
}

Glimpse lookThroughGuide(const Frame& frame, const Aim& aim) {
    const auto reading = readFrame(frame, aim, {});
    const auto& [sighting, view, colours] = reading.faces.front();
    Glimpse glimpse{Advice::HoldStill, {{sighting.grid, colours}}, reading.light, Glimpse::Kind::Guided};
    glimpse.inView = view;
    if (!frame.time) glimpse.shots.push_back({view});
    return glimpse;
}

/// For a face that is in place, but has not been so for long enough.
Advice whileWaiting(const Lighting& light, const FaceView& best) {
    if (light.isDark()) return light.isBacklit() ? Advice::Backlit : Advice::TooDark;
    return hasGlare(best) ? Advice::Glare : Advice::HoldStill;
}

Advice whyNoCube(const Reading& reading, double strangeFor) {
    if (strangeFor >= kStrangeSeconds) return Advice::OtherPuzzle;
    if (reading.light.isBacklit()) return Advice::Backlit;
    return reading.exposure < kDarkExposure ? Advice::TooDark : Advice::NoCube;
}

}  // namespace

Text inWords(Advice advice) {
    constexpr std::array<std::string_view, 10> kWords{
        phrase("Show one side of the cube to the camera."),
        phrase("That is another kind of puzzle. Cubelens reads cubes with six colours, from 2x2x2 to 9x9x9."),
        phrase("It is too dark. Turn on a light, or face a window."),
        phrase("The light is behind the cube. Turn round, so that you face it."),
        phrase("Bring the cube closer."),
        phrase("Turn that side to face the camera."),
        phrase("The cube is moving. Hold it still."),
        phrase("There is glare on the cube. Tip it a little."),
        phrase("Hold still…"),
        phrase("Got it. Show another side.")};
    return translated(kWords[static_cast<int>(advice)]);
}

Glimpse Viewfinder::look(const Frame& frame, const Aim& aim) {
    if (frame.saved) return {.advice = Advice::Captured, .source = frame.source, .saved = frame.saved};
    if (aim.guide) return lookThroughGuide(frame, aim);
    return frame.time ? follow(frame, aim) : lookAtPhoto(frame, aim);
}

/// Gives HoldStill when there is none.
Advice Viewfinder::objection(const Reading& reading, const SeenFace& face, const Spell& spell, double time) {
    const auto grid = face.sighting.grid.turned((4 - face.view.placings.front().turns) % 4);
    if (reading.faces.front().sighting.grid.pitch() < kSmallestPitch) return Advice::TooFar;
    if (grid.frontality() < (reading.faces.size() > 1 ? kLeastJoinedFrontality : kLeastFrontality))
        return Advice::Tilted;
    if (!face.sighting.isConvincing()) return Advice::Tilted;
    if (!spell.grid) return Advice::HoldStill;
    double drift = 0;
    for (int corner = 0; corner < 4; ++corner)
        drift += cv::norm(grid.corners()[corner] - spell.grid->corners()[corner]) / (4 * reading.pose->scale);
    return drift > kJitter + kFastestDrift * finenessOf(grid.size) * (time - spell.lastSeen) ? Advice::Moving
                                                                                             : Advice::HoldStill;
}

/// Adds a frame to the spell, or begins another with it. Gives the progress towards capture.
float Viewfinder::extend(Spell& spell, const FaceView& view, bool dark, double time, double holdSeconds) {
    if (spell.best.empty() || !looksUnchanged(spell.best.front(), view)) {
        spell.best.clear();
        spell.since = time;
        spell.frames = 0;
    }
    spell.best.insert(std::ranges::upper_bound(spell.best, view.quality, std::greater(), &FaceView::quality), view);
    spell.best.resize(std::min(spell.best.size(), dark ? kFramesCombinedInDark : kFramesCombined));
    const double held = (time - spell.since) / (holdSeconds * (dark || hasGlare(spell.best.front()) ? kPatience : 1));
    return static_cast<float>(std::min({1.0, held, 1.0 * ++spell.frames / kFewestFrames}));
}

LocateOptions Viewfinder::searchAt(double time, const Aim& aim) {
    const bool vouched = lastPose_ && time - checkedAt_ < kBetweenChecks;
    if (!vouched) checkedAt_ = time;
    return {aim.size ? aim.size : aim.settledSize, lastPose_, false, vouched};
}

Glimpse Viewfinder::follow(const Frame& frame, const Aim& aim) {
    const double time = *frame.time;
    const auto isStale = [&](double seen) {
        return time < seen || time - seen > std::max(kLongestBlink, aim.holdSeconds);
    };
    if (missed_ && time >= missedAt_ && time - missedAt_ < kBetweenSearches) return *missed_;
    if (isStale(lastSeen_)) {
        lastPose_.reset();
        missed_.reset();
        spells_ = {};
    }

    auto reading = readFrame(frame, aim, searchAt(time, aim));
    Glimpse glimpse{.light = reading.light};
    strangeSince_ = reading.otherPuzzle ? std::min(strangeSince_, time) : HUGE_VAL;
    if (!reading.pose) {
        glimpse.advice = whyNoCube(reading, time - strangeSince_);
        if (!lastPose_) std::tie(missed_, missedAt_) = std::pair(glimpse, time);
        return glimpse;
    }
    glimpse.startsRun = !lastPose_ || time - lastSeen_ > kLongestFollowedGap ||
                        angleBetween(lastPose_->rotation, reading.pose->rotation) > kLargestSwing;

    for (auto& face : reading.faces) {
        const auto [run, name, upright] = face.view.placings.front();
        auto& spell = spells_[index(name)];
        if (isStale(spell.lastSeen)) spell = {};
        auto advice = objection(reading, face, spell, time);
        if (advice != Advice::HoldStill) spell.best.clear();
        // A face keeps its way up through a spell, so that its frames can be combined.
        if (spell.best.empty()) spell.turns = upright;
        spell.grid = face.sighting.grid.turned((4 - upright) % 4);
        spell.lastSeen = time;
        face.turn((4 + spell.turns - upright) % 4);

        auto combined = face.view;
        float progress = 0;
        if (advice == Advice::HoldStill) {
            const bool dark = reading.light.isDark();
            progress = extend(spell, face.view, dark, time, aim.holdSeconds);
            combined = dark ? averagedFace(spell.best, face.sighting.reach) : medianOf(spell.best);
            combined.placings = face.view.placings;
            advice = progress >= 1 ? Advice::Captured : whileWaiting(reading.light, spell.best.front());
        }
        if (glimpse.faces.empty()) std::tie(glimpse.advice, glimpse.inView) = std::pair(advice, combined);
        glimpse.faces.push_back({face.sighting.grid, face.colours, progress});
        if (progress >= 1) glimpse.shots.push_back({combined});
    }
    lastPose_ = reading.pose;
    lastSeen_ = time;
    return glimpse;
}

}  // namespace cubelens
