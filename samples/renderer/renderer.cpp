#include "samples/renderer/renderer.hpp"

#include <algorithm>

#include "scanner/maths/geometry.hpp"

namespace cubelens::render {
namespace {

constexpr int kCell = 72;
constexpr double kGamma = 2.2;

cv::Scalar bgr(const cv::Vec3b& rgb) {
    return cv::Vec3d(rgb[2], rgb[1], rgb[0]);
}

cv::Vec3f toFloat(const Vector& vector) {
    return cv::Vec3i(vector[0], vector[1], vector[2]);
}

void fillRounded(cv::Mat3b& picture, const cv::Rect& box, int radius, const cv::Scalar& colour) {
    std::vector<cv::Point> outline;
    const cv::Rect inner(box.x + radius, box.y + radius, box.width - 2 * radius - 1, box.height - 2 * radius - 1);
    const std::array<cv::Point, 4> centres{inner.br(), {inner.x, inner.br().y}, inner.tl(), {inner.br().x, inner.y}};
    for (int corner = 0; corner < 4; ++corner) {
        std::vector<cv::Point> arc;
        cv::ellipse2Poly(centres[corner], {radius, radius}, 0, 90 * corner, 90 * corner + 90, 10, arc);
        outline.insert(outline.end(), arc.begin(), arc.end());
    }
    cv::fillConvexPoly(picture, outline, colour, cv::LINE_AA);
}

/// How far across the cube a line between its layers is, from 0 to 1.
float lineAt(int line, int size, const Look& look) {
    const float extra = look.outerRows - 1;
    return (static_cast<float>(line) + (line > 0 ? extra : 0) + (line == size ? extra : 0)) /
           (static_cast<float>(size) + 2 * extra);
}

cv::Mat3b paintFace(const Cube& cube, int face, const Look& look) {
    const int size = cube.size();
    cv::Mat3b texture(size * kCell, size * kCell, cv::Vec3b::all(look.body == Body::White ? 150 : 22));
    for (int cell = 0; cell < size * size; ++cell) {
        const auto colour = cube[face * size * size + cell];
        const auto paint = bgr(look.paints[index(colour)]);
        const bool centre = size % 2 == 1 && cell == size * size / 2;
        const auto cornerAt = [&](int column, int row) {
            return cv::Point(cv::Point2f(lineAt(column, size, look), lineAt(row, size, look)) * texture.cols);
        };
        const auto corner = cornerAt(cell % size, cell / size);
        const auto inset = [&](int by) {
            return cv::Rect(corner + cv::Point(by, by), cornerAt(cell % size + 1, cell / size + 1) - cv::Point(by, by));
        };
        if (look.body == Body::Stickerless) {
            fillRounded(texture, inset(0), 8, paint * 0.6);
            fillRounded(texture, inset(2), centre ? 24 : 9, paint);
        } else {
            fillRounded(texture, inset(1), 6, cv::Scalar::all(look.body == Body::White ? 222 : 34));
            fillRounded(texture, inset(7), 8, paint);
        }
        if (look.logo && size > 2 && cell == size / 2 * (size + 1) && colour == Colour::White) {
            cv::circle(texture, corner + cv::Point(kCell, kCell) / 2, 15, {170, 70, 20}, 3, cv::LINE_AA);
            cv::putText(texture, "3", corner + cv::Point(28, 44), cv::FONT_HERSHEY_DUPLEX, 0.8, {40, 30, 200}, 2,
                        cv::LINE_AA);
        }
    }
    return texture;
}

}  // namespace

cv::Mat3b paintRoom(const Scene& scene) {
    cv::RNG random(scene.seed);
    const auto anyColour = [&] {
        const int grey = random.uniform(50, 170);
        // One at a time, since the order of arguments differs between processors.
        const int red = grey + random.uniform(-20, 35);
        const int green = grey + random.uniform(-15, 15);
        return cv::Scalar(grey + random.uniform(-30, 20), green, red);
    };
    cv::Mat3b room(scene.size);
    room.setTo(anyColour());
    const int longest = scene.size.width / 3;
    for (int object = 0; object < scene.clutter; ++object) {
        const cv::Point at{random.uniform(0, scene.size.width), random.uniform(0, scene.size.height)};
        const cv::Size extent{random.uniform(longest / 12, longest), random.uniform(longest / 12, longest)};
        if (object % 3 == 0) {
            cv::ellipse(room, at, extent / 2, 0, 0, 360, anyColour(), cv::FILLED, cv::LINE_AA);
        } else {
            cv::rectangle(room, cv::Rect(at - cv::Point(extent) / 2, extent), anyColour(), cv::FILLED);
        }
    }
    cv::GaussianBlur(room, room, {}, 2);
    return room;
}

namespace {

/// A pinhole camera that looks at a cube two units wide.
class Camera {
public:
    Camera(const Pose& pose, cv::Size size)
        : pose_(pose),
          depth_(2 * pose.distance),
          focal_(pose.width * static_cast<float>(std::min(size.width, size.height)) * (depth_ - 1) / 2),
          centre_(pose.centre.x * static_cast<float>(size.width), pose.centre.y * static_cast<float>(size.height)) {}

    cv::Point2f project(const cv::Vec3f& onCube) const {
        const cv::Vec3f point = pose_.rotation * onCube;
        return centre_ + cv::Point2f(point[0], -point[1]) * (focal_ / (depth_ - point[2]));
    }

    /// How squarely a face is seen; not at all below 0.
    float facing(int face, float height = 1) const {
        return (pose_.rotation * toFloat(kFaceAxes[face].outward))[2] - height / depth_;
    }

    /// Where a sticker is seen, and how wide, if its face is towards the camera.
    std::optional<std::pair<cv::Point2f, float>> spot(std::optional<int> facelet, int size) const {
        if (!facelet || facing(*facelet / (size * size)) < 0.5F) return std::nullopt;
        const auto cells = static_cast<float>(size);
        return std::pair(project(toFloat(stickerPosition(*facelet, size)) / cells), 2 * focal_ / (depth_ - 1) / cells);
    }

private:
    Pose pose_;
    float depth_, focal_;
    cv::Point2f centre_;
};

/// Neighbouring layers that move as one: the part of the cube between two heights along an axis.
struct Block {
    cv::Vec3f axis{0, 0, 1};
    float low = -1, high = 1;
    float degrees = 0;

    cv::Vec3f clamped(const cv::Vec3f& point) const {
        return point + axis * (std::clamp(point.dot(axis), low, high) - point.dot(axis));
    }
};

/// Furthest from the camera first.
std::vector<Block> blocksOf(const Pose& pose, int size, const Look& look) {
    if (!pose.turning) return {{}};
    const auto [first, last] = layers(*pose.turning, size);
    const auto axis = toFloat(kFaceAxes[index(pose.turning->face)].outward);
    const auto heightOf = [&](int layer) { return 1 - 2 * lineAt(layer, size, look); };
    const float degrees = pose.turned * (pose.turning->quarters == 3 ? 90.0F : -90.0F * pose.turning->quarters);
    std::vector<Block> blocks{{axis, heightOf(first), 1},
                              {axis, heightOf(last + 1), heightOf(first), degrees},
                              {axis, -1, heightOf(last + 1)}};
    std::erase_if(blocks, [](const Block& block) { return block.high - block.low < 0.01F; });
    const float eye = 2 * pose.distance * (pose.rotation * axis)[2];
    std::ranges::sort(blocks, std::greater(),
                      [&](const Block& block) { return std::abs(std::clamp(eye, block.low, block.high) - eye); });
    return blocks;
}

/// Lays a texture on a curved surface, in small flat patches. `place` takes a point of the texture to the picture.
void drawCurved(cv::Mat3b& picture, const cv::Mat3b& texture, const cv::Rect& part, const auto& place) {
    constexpr int kPatches = 12;
    for (int patch = 0; patch < kPatches * kPatches; ++patch) {
        std::array<cv::Point2f, 4> from;
        std::array<cv::Point2f, 4> to;
        for (int k = 0; k < 4; ++k) {
            const cv::Point step(patch % kPatches + (k + 1) / 2 % 2, patch / kPatches + k / 2);
            from[k] =
                cv::Point2f(part.tl()) + cv::Point2f(cv::Point(step.x * part.width, step.y * part.height)) / kPatches;
            to[k] = place(from[k]);
        }
        const auto box = cv::boundingRect(to) & cv::Rect({}, picture.size());
        if (box.empty() || (to[2] - to[0]).cross(to[3] - to[1]) <= 1) continue;
        for (auto& corner : to) corner -= cv::Point2f(box.tl());
        cv::Mat3b warped;
        cv::warpPerspective(texture, warped, cv::getPerspectiveTransform(from.data(), to.data()), box.size(),
                            cv::INTER_LINEAR, cv::BORDER_REPLICATE);
        cv::Mat1b inside(box.size(), 0);
        cv::fillConvexPoly(inside, std::vector<cv::Point>(to.begin(), to.end()), 1);
        warped.copyTo(picture(box), inside);
    }
}

void drawBlock(cv::Mat3b& picture, const Cube& cube, const Look& look, Pose pose, const Block& block) {
    const int axis = block.axis[0] != 0 ? 0 : block.axis[1] != 0 ? 1 : 2;
    pose.rotation = pose.rotation * about(axis, block.degrees * block.axis[axis]);
    const Camera camera(pose, picture.size());
    for (int face = 0; face < kFaceCount; ++face) {
        const auto outward = toFloat(kFaceAxes[face].outward);
        const auto right = toFloat(kFaceAxes[face].right);
        const auto down = toFloat(kFaceAxes[face].down);
        const float height = block.axis.dot(outward) == 0 ? 1 : block.clamped(outward).dot(outward);
        const float facing = camera.facing(face, height);
        if (facing <= 0.02F - look.pillow) continue;

        cv::Mat3b shaded = paintFace(cube, face, look) * (height < 0.99F ? 0.1 : 0.6 + 0.44 * facing);
        const std::array<cv::Point2f, 4> unit{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
        std::array<cv::Point2f, 4> from;
        std::array<cv::Point2f, 4> to;
        for (int k = 0; k < 4; ++k) {
            const auto corner = block.clamped(outward + right * unit[k].x + down * unit[k].y);
            from[k] = cv::Point2f(corner.dot(right) + 1, corner.dot(down) + 1) * (shaded.cols / 2.0);
            to[k] = camera.project(corner);
        }
        const double shrink = cv::norm(from[2] - from[0]) / std::max(1.0, cv::norm(to[2] - to[0]));
        if (shrink > 1) cv::GaussianBlur(shaded, shaded, {}, 0.4 * shrink);
        const cv::Rect part{cv::Point(from[0]), cv::Point(from[2])};
        if (look.pillow > 0) {
            drawCurved(picture, shaded, part, [&](const cv::Point2f& at) {
                const auto flat = at * (2.0 / shaded.cols) - cv::Point2f(1, 1);
                const auto point = block.clamped(outward + right * flat.x + down * flat.y);
                return camera.project(point * (1 + look.pillow * (2 - point.dot(point)) / 2));
            });
            continue;
        }
        for (auto& corner : from) corner -= cv::Point2f(part.tl());
        cv::warpPerspective(shaded(part), picture, cv::getPerspectiveTransform(from.data(), to.data()), picture.size(),
                            cv::INTER_LINEAR, cv::BORDER_TRANSPARENT);
    }
}

cv::Mat3b expose(const cv::Mat3b& picture, const Scene& scene,
                 const std::optional<std::pair<cv::Point2f, float>>& glare) {
    cv::Mat1f toLinear(1, 256);
    for (int value = 0; value < 256; ++value) toLinear(value) = static_cast<float>(std::pow(value / 255.0, kGamma));
    cv::Mat3f linear;
    cv::LUT(picture, toLinear, linear);
    const cv::Vec3f light(scene.light[2], scene.light[1], scene.light[0]);
    for (int x = 0; x < linear.cols; ++x) {
        const auto here = light * std::pow(scene.falloff, 1.0 * x / linear.cols - 0.5);
        for (int y = 0; y < linear.rows; ++y) {
            linear(y, x) = linear(y, x).mul(here);
            if (!glare) continue;
            const auto offset = (cv::Point2f(cv::Point(x, y)) - glare->first) / (0.3F * glare->second);
            if (offset.dot(offset) < 9) linear(y, x) += cv::Vec3f::all(0.9F * std::exp(-offset.dot(offset)));
        }
    }
    if (scene.blur > 0) cv::GaussianBlur(linear, linear, {}, scene.blur);
    cv::pow(linear + cv::Scalar::all(1e-6), 1 / kGamma, linear);
    cv::Mat3f noise(linear.size());
    cv::RNG(scene.seed).fill(noise, cv::RNG::NORMAL, 0, scene.noise);
    cv::Mat3b exposed;
    cv::Mat(linear + noise).convertTo(exposed, CV_8U, 255);
    return exposed;
}

cv::Mat3b draw(const Cube& cube, const Look& look, const Pose& pose, const Scene& scene) {
    auto picture = paintRoom(scene);
    drawOnto(picture, cube, look, pose, scene.fingerOn ? std::vector{*scene.fingerOn} : std::vector<int>());
    return picture;
}

}  // namespace

void drawOnto(cv::Mat3b& picture, const Cube& cube, const Look& look, const Pose& pose,
              const std::vector<int>& fingers) {
    const Camera camera(pose, picture.size());
    for (const auto& block : blocksOf(pose, cube.size(), look)) drawBlock(picture, cube, look, pose, block);
    for (const int facelet : fingers) {
        const auto finger = camera.spot(facelet, cube.size());
        if (!finger) continue;
        const auto& [tip, width] = *finger;
        const auto outward = tip - camera.project({}) + cv::Point2f(0, 1);
        cv::line(picture, tip, tip + outward * (3 * width / cv::norm(outward)), kSkin, cvRound(width), cv::LINE_AA);
    }
}

cv::Matx33f about(int axis, float degrees) {
    const auto angle = static_cast<float>(degrees * CV_PI / 180);
    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    auto rotation = cv::Matx33f::eye();
    rotation(a, a) = rotation(b, b) = std::cos(angle);
    rotation(b, a) = std::sin(angle);
    rotation(a, b) = -std::sin(angle);
    return rotation;
}

cv::Matx33f showing(Face face) {
    const auto& axes = kFaceAxes[index(face)];
    const auto right = toFloat(axes.right);
    const cv::Vec3f up = -toFloat(axes.down);
    const auto out = toFloat(axes.outward);
    return {right[0], right[1], right[2], up[0], up[1], up[2], out[0], out[1], out[2]};
}

cv::Mat3b photograph(const Cube& cube, const Look& look, const Pose& pose, const Scene& scene) {
    return expose(draw(cube, look, pose, scene), scene, Camera(pose, scene.size).spot(scene.glareOn, cube.size()));
}

cv::Mat3b drawing(const Cube& cube, const Look& look, const Pose& pose, const Scene& scene) {
    auto picture = draw(cube, look, pose, scene);
    cv::GaussianBlur(picture, picture, {}, scene.blur);
    return picture;
}

std::vector<cv::Mat3b> photographFaces(const Cube& cube, const Look& look, const Scene& scene) {
    cv::RNG random(scene.seed);
    const auto within = [&](float extent) { return random.uniform(-extent, extent); };
    auto order = kFaces;
    for (int k = kFaceCount - 1; k > 0; --k) std::swap(order[k], order[random.uniform(0, k + 1)]);
    std::vector<cv::Mat3b> photos;
    for (const auto face : order) {
        const std::array angles{90.0F * static_cast<float>(random.uniform(0, 4)), within(14), within(14), within(14)};
        const Pose pose{about(2, angles[0] + angles[1]) * about(0, angles[2]) * about(1, angles[3]) * showing(face),
                        {0.5F + within(0.12F), 0.5F + within(0.08F)},
                        0.52F + within(0.1F)};
        // The camera sets its exposure and white balance afresh for each photo.
        auto shot = scene;
        const cv::Vec4f drift{within(0.2F), within(0.08F), 0, within(0.08F)};
        for (int k = 0; k < 3; ++k) shot.light[k] *= 1 + drift[0] + drift[k + 1];
        photos.push_back(photograph(cube, look, pose, shot));
    }
    return photos;
}

}  // namespace cubelens::render
