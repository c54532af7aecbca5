#include "scanner/session/tracker.hpp"

#include <algorithm>

#include "scanner/locate/sampling.hpp"
#include "scanner/session/likeness.hpp"

namespace cubelens {
namespace {

constexpr float kDarkExposure = 0.16F;
constexpr float kSmallestPitch = 14;       // Pixels.
constexpr float kLeastFrontality = 0.68F;  // A tilt of about 47°.
// Beside another face the cube is placed surely, and a steeper one can be read.
constexpr float kLeastJoinedFrontality = 0.45F;
// In radians. A cube that turns further between two frames may have its faces mistaken for each other.
constexpr float kLargestSwing = 0.55F;
constexpr double kFastestDrift = 5;  // Cells a second.
// A corner's place is measured no better than this, in cells.
constexpr double kJitter = 0.12;
// A face may be lost for this long, in seconds, without starting the count again.
constexpr double kLongestBlink = 0.25;
constexpr double kLongestFollowedGap = 0.15;
// A search of the whole picture takes most of the time between two frames, so an empty room gets one this seldom.
constexpr double kBetweenSearches = 0.05;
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
    constexpr float kUneven = 0.18F;
    int uneven = 0;
    for (int cell = 0; cell < std::ssize(view.samples); ++cell) {
        uneven += cell != 4 && cv::trace(view.samples[cell].spread) > kUneven * kUneven ? 1 : 0;
    }
    return uneven >= 1;
}

}  // namespace

std::string inWords(Advice advice) {
    constexpr std::array<std::string_view, 9> kWords{
        phrase("Show one side of the cube to the camera."),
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

Advice Tracker::objection(const CubeSighting& cube, const CubeSighting::Side& side, double time) const {
    const auto& grid = side.sighting.grid;
    if (cube.sides.front().sighting.grid.pitch() < kSmallestPitch) return Advice::TooFar;
    if (grid.frontality() < (cube.sides.size() > 1 ? kLeastJoinedFrontality : kLeastFrontality)) return Advice::Tilted;
    if (!side.sighting.isConvincing()) return Advice::Tilted;
    const auto& spell = spells_[index(side.face)];
    if (!spell.grid) return Advice::HoldStill;
    double drift = 0;
    for (int corner = 0; corner < 4; ++corner)
        drift += cv::norm(grid.corners()[corner] - spell.grid->corners()[corner]) / (4 * cube.pose.scale);
    return drift > kJitter + kFastestDrift * (time - spell.lastSeen) ? Advice::Moving : Advice::HoldStill;
}

Advice Tracker::extend(Spell& spell, Side& side, const Lighting& light, double time) const {
    if (spell.best.empty() || !looksUnchanged(spell.best.front(), side.view)) {
        spell.best.clear();
        spell.since = time;
        spell.frames = 0;
    }
    spell.best.insert(std::ranges::upper_bound(spell.best, side.view.quality, std::greater(), &FaceView::quality),
                      side.view);
    spell.best.resize(std::min(spell.best.size(), light.isDark() ? kFramesCombinedInDark : kFramesCombined));
    side.combined = light.isDark() ? averagedFace(spell.best, side.reach) : medianOf(spell.best);
    side.combined.placings = side.view.placings;

    const bool glare = hasGlare(spell.best.front());
    const double held = (time - spell.since) / (holdSeconds_ * (glare || light.isDark() ? kPatience : 1));
    side.progress = static_cast<float>(std::min({1.0, held, 1.0 * ++spell.frames / kFewestFrames}));
    if (side.progress >= 1) return Advice::Captured;
    if (light.isDark()) return light.isBacklit() ? Advice::Backlit : Advice::TooDark;
    return glare ? Advice::Glare : Advice::HoldStill;
}

Tracker::Step Tracker::follow(const Frame& frame, std::optional<int> size, int& run) {
    const double time = frame.time.value_or(0);
    const auto isStale = [&](double seen) {
        return time < seen || time - seen > std::max(kLongestBlink, holdSeconds_);
    };
    if (missed_ && time >= missedAt_ && time - missedAt_ < kBetweenSearches) return *missed_;
    if (isStale(lastSeen_)) *this = Tracker(holdSeconds_);

    const Pyramid pyramid(frame.picture);
    const auto cube = locateCube(pyramid, {size, lastPose_, false});
    if (!cube || !cube->isConvincing()) {
        const auto light = lightingOf(pyramid, nullptr);
        const auto unlit = pyramid.exposure() < kDarkExposure ? Advice::TooDark : Advice::NoCube;
        Step step{light.isBacklit() ? Advice::Backlit : unlit, {}, light};
        if (!lastPose_) std::tie(missed_, missedAt_) = std::pair(step, time);
        return step;
    }
    if (!lastPose_ || time - lastSeen_ > kLongestFollowedGap ||
        angleBetween(lastPose_->rotation, cube->pose.rotation) > kLargestSwing)
        ++run;

    Step step;
    for (const auto& seen : cube->sides) {
        auto& spell = spells_[index(seen.face)];
        if (isStale(spell.lastSeen)) spell = {};
        auto advice = objection(*cube, seen, time);
        if (advice != Advice::HoldStill) spell.best.clear();
        if (spell.best.empty()) spell.turns = seen.sighting.grid.turnsToUpright();
        spell.grid = seen.sighting.grid;
        spell.lastSeen = time;

        auto sighting = seen.sighting;
        sighting.grid = sighting.grid.turned(spell.turns);
        auto view = sampleFace(pyramid, sighting, frame.source, frame.scale);
        view.placings = {{run, seen.face, spell.turns}};
        auto& side = step.sides.emplace_back(Side{sighting.grid, sighting.reach, view, view});
        if (step.sides.size() == 1) step.light = lightingOf(pyramid, &view);
        if (advice == Advice::HoldStill) advice = extend(spell, side, step.light, time);
        if (step.sides.size() == 1) step.advice = advice;
    }
    lastPose_ = cube->pose;
    lastSeen_ = time;
    return step;
}

}  // namespace cubelens
