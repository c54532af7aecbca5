#include "scanner/session/tracker.hpp"

#include <algorithm>

#include "scanner/locate/sampling.hpp"
#include "scanner/session/likeness.hpp"

namespace cubelens {
namespace {

constexpr float kDarkExposure = 0.16F;
constexpr float kSmallestPitch = 14;       // Pixels.
constexpr float kLeastFrontality = 0.68F;  // A tilt of about 47°.
constexpr double kFastestDrift = 5;        // Cells a second.
// A corner's place is measured no better than this, in cells.
constexpr double kJitter = 0.12;
// A face may be lost for this long, in seconds, without starting the count again.
constexpr double kLongestBlink = 0.25;
constexpr int kFewestFrames = 3;
constexpr std::size_t kFramesCombined = 5;
// With glare on the face the user gets this much longer to tip it away, and then it is taken as it is.
constexpr double kGlarePatience = 3;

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
    constexpr std::array<std::string_view, 8> kWords{phrase("Show one side of the cube to the camera."),
                                                     phrase("It is too dark. Turn on a light, or face a window."),
                                                     phrase("Bring the cube closer."),
                                                     phrase("Turn that side to face the camera."),
                                                     phrase("The cube is moving. Hold it still."),
                                                     phrase("There is glare on the cube. Tip it a little."),
                                                     phrase("Hold still…"),
                                                     phrase("Got it. Show another side.")};
    return translated(kWords[static_cast<int>(advice)]);
}

Advice Tracker::objection(const Sighting& sighting, double time) const {
    const auto& grid = sighting.grid;
    if (grid.pitch() < kSmallestPitch) return Advice::TooFar;
    if (grid.frontality() < kLeastFrontality) return Advice::Tilted;
    if (!lastGrid_) return Advice::HoldStill;
    double drift = 0;
    for (int corner = 0; corner < 4; ++corner) {
        drift += cv::norm(grid.corners()[corner] - lastGrid_->corners()[corner]) / (4 * grid.pitch());
    }
    return drift > kJitter + kFastestDrift * (time - lastSeen_) ? Advice::Moving : Advice::HoldStill;
}

Tracker::Step Tracker::follow(const Frame& frame, std::optional<int> size) {
    const double time = frame.time.value_or(0);
    if (time < lastSeen_ || time - lastSeen_ > std::max(kLongestBlink, holdSeconds_)) *this = Tracker(holdSeconds_);

    const Pyramid pyramid(frame.picture);
    Step step{.sighting = locateFace(pyramid, {size, lastGrid_})};
    if (!step.sighting || !step.sighting->isConvincing()) {
        return {pyramid.exposure() < kDarkExposure ? Advice::TooDark : Advice::NoCube};
    }
    step.view = sampleFace(pyramid, *step.sighting, frame.source, frame.scale);
    step.advice = objection(*step.sighting, time);
    const bool steady = step.advice == Advice::HoldStill;
    if (!steady || best_.empty() || !looksUnchanged(best_.front(), *step.view)) {
        best_.clear();
        steadySince_ = time;
        steadyFrames_ = 0;
    }
    lastGrid_ = step.sighting->grid;
    lastView_ = step.view;
    lastSeen_ = time;
    if (!steady) return step;

    best_.insert(std::ranges::upper_bound(best_, step.view->quality, std::greater(), &FaceView::quality), *step.view);
    if (best_.size() > kFramesCombined) best_.pop_back();
    const bool glare = hasGlare(best_.front());
    const double held = (time - steadySince_) / (holdSeconds_ * (glare ? kGlarePatience : 1));
    step.progress = static_cast<float>(std::min({1.0, held, 1.0 * ++steadyFrames_ / kFewestFrames}));
    if (glare) step.advice = Advice::Glare;
    if (step.progress >= 1) step.advice = Advice::Captured;
    return step;
}

std::optional<FaceView> Tracker::combined() const {
    if (best_.empty()) return lastView_;
    auto view = best_.front();
    for (std::size_t cell = 0; cell < view.samples.size(); ++cell) {
        for (int channel = 0; channel < 3; ++channel) {
            std::vector<float> values;
            for (const auto& frame : best_) {
                if (frame.samples[cell].seen) values.push_back(frame.samples[cell].rgb[channel]);
            }
            std::ranges::sort(values);
            if (!values.empty()) view.samples[cell].rgb[channel] = values[values.size() / 2];
        }
    }
    return view;
}

}  // namespace cubelens
