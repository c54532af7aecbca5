#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include <opencv2/core/mat.hpp>

#include "solver/puzzle/cube.hpp"

/// Draws photographs of cubes whose true state is known, for tests and samples.
namespace cubelens::render {

enum class Body : std::uint8_t { Black, White, Stickerless };

/// What the cube is made of.
struct Look {
    Body body = Body::Black;
    bool logo = false;  ///< On a white centre.
    /// RGB under white light, by `index(Colour)`.
    std::array<cv::Vec3b, kColourCount> paints{
        {{232, 232, 226}, {196, 30, 42}, {24, 168, 84}, {240, 216, 40}, {250, 118, 26}, {18, 84, 190}}};
    float outerRows = 1;  ///< Their width, in inner ones.
    float pillow = 0;     ///< How far the corners are drawn in, as a share of their distance from the centre.
};

/// Where the cube is. With no rotation its front faces the camera, top up.
struct Pose {
    cv::Matx33f rotation = cv::Matx33f::eye();
    cv::Point2f centre{0.5F, 0.5F};  ///< As fractions of the picture.
    float width = 0.5F;              ///< Of the nearest face, as a fraction of the picture's shorter side.
    float distance = 5;              ///< From the camera, in widths of the cube. A wide lens is near.
    /// Layers that are on their way, and the share of the move that is done.
    std::optional<Move> turning;
    float turned = 0;
};

/// The room and the camera.
struct Scene {
    cv::Size size{640, 480};
    cv::Vec3f light{1, 1, 1};              ///< Linear RGB.
    float falloff = 1;                     ///< The light at the right edge over that at the left.
    std::optional<int> glareOn, fingerOn;  ///< Facelets.
    float blur = 0.6F;                     ///< In pixels.
    float noise = 0.006F;
    int clutter = 14;  ///< Objects in the background.
    std::uint64_t seed = 1;
};

/// A rotation about the x, y or z axis (0, 1 or 2), anticlockwise as seen from its positive end.
cv::Matx33f about(int axis, float degrees);

/// The rotation that shows a face to the camera the way up that it has in the net.
cv::Matx33f showing(Face face);

inline const cv::Scalar kSkin(122, 146, 196);

/// The scene with no cube in it.
cv::Mat3b paintRoom(const Scene& scene);
/// The cube, with a finger on each of these facelets that faces the camera.
void drawOnto(cv::Mat3b& picture, const Cube& cube, const Look& look, const Pose& pose,
              const std::vector<int>& fingers);

/// A BGR picture.
cv::Mat3b photograph(const Cube& cube, const Look& look, const Pose& pose, const Scene& scene);

/// The same with the scene's blur, but without its light, glare and noise.
cv::Mat3b drawing(const Cube& cube, const Look& look, const Pose& pose, const Scene& scene);

/// The six faces as a person would take them: in any order, at any quarter turn, none quite straight.
/// Glare and a finger go where the scene says, on whichever photo shows that facelet.
std::vector<cv::Mat3b> photographFaces(const Cube& cube, const Look& look, const Scene& scene);

}  // namespace cubelens::render
