#include "scanner/session/veil.hpp"

#include "scanner/locate/cube_search.hpp"
#include "scanner/maths/geometry.hpp"

namespace cubelens {
namespace {

// In seconds: between two looks, between two thorough searches, and how long before and after it a sighting counts.
constexpr double kBetweenLooks = 0.12;
constexpr double kBetweenThoroughLooks = 1;
constexpr double kSightingLasts = 0.6;

}  // namespace

bool Veil::wants(double time) const {
    return time - studiedAt_ >= kBetweenLooks;
}

void Veil::study(const Frame& frame) {
    // The finger tips and a little of the room tell a reader where the cube ends.
    constexpr float kMargin = 0.3F;
    // A faint cube is the one that gets reported, and what is fainter than this may be a person.
    constexpr float kLeastChance = 0.3F;
    studiedAt_ = *frame.time;
    const bool thorough = !pose_ && studiedAt_ - searchedAt_ >= kBetweenThoroughLooks;
    if (thorough) searchedAt_ = studiedAt_;
    const auto cube = locate(Pyramid(frame.picture), {.previous = pose_, .thorough = thorough}).cube;
    pose_.reset();
    if (!cube || (!cube->isConvincing() && cube->faces.front().sighting.chance < kLeastChance)) return;
    pose_ = cube->pose;
    std::vector<cv::Point> corners;
    for (const auto face : kFaces) {
        const auto grid = pose_->grid(face);
        if (grid.frontality() < 0) continue;
        for (const auto& corner : grid.corners()) corners.emplace_back(corner + (corner - pose_->centre) * kMargin);
    }
    cv::convexHull(corners, spots_.emplace_back(Spot{studiedAt_}).outline);
}

cv::Mat3b Veil::blurred(const Frame& frame) const {
    // So few pixels keep the room's light, and nobody's face.
    const cv::Size coarse(16, 9);
    cv::Mat3b picture;
    cv::resize(frame.picture, picture, coarse, 0, 0, cv::INTER_AREA);
    cv::resize(picture, picture, frame.picture.size(), 0, 0, cv::INTER_LINEAR);
    cv::Mat1b kept(picture.size(), 0);
    for (const auto& [time, outline] : spots_) {
        if (std::abs(time - *frame.time) <= kSightingLasts) cv::fillConvexPoly(kept, outline, 255);
    }
    frame.picture.copyTo(picture, kept);
    return picture;
}

}  // namespace cubelens
