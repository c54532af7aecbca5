#include "samples/renderer/wild.hpp"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "samples/renderer/backdrops.hpp"
#include "samples/renderer/renderer.hpp"
#include "samples/renderer/sensor.hpp"

namespace cubelens::render {
namespace {

constexpr int kSceneSide = 200;

/// Half of all cubes show one face nearly straight on. `half` is half the cube's width, in pixels.
Placement placed(Point centre, float half, float frontal, const Dice& dice) {
    Placement place{.centre = centre};
    const float kind = dice.between(0, 1);
    const float tilt = dice.factor(2, 18);
    const cv::Vec2f angles = kind < frontal ? cv::Vec2f{dice.normal(tilt), dice.normal(tilt)}
                                            : cv::Vec2f{dice.between(-8, 48), dice.between(-50, 50)};
    const float roll = dice.chance(0.65F) ? dice.normal(dice.factor(1, 12)) : dice.between(0, 360);
    place.rotation = about(2, roll) * about(0, angles[0]) * about(1, angles[1]);
    const float distance = dice.factor(4, 24);
    place.eye = {dice.normal(0.12F * distance), dice.normal(0.12F * distance), -distance};
    const float stretch = dice.normal(dice.chance(0.1F) ? 0.12F : 0.015F);
    place.toPixels = cv::Matx22f(1 + stretch, 0, 0, 1 - stretch) * (half * (1 - 1 / distance));
    return place;
}

/// A finger, a palm or a robot's arm.
struct Limb {
    Point tip, way;
    float radius, length;
};

void drawLimb(const Limb& limb, const Rgb& skin, float roundness, bool inFront, const Dice& dice, Canvas& canvas) {
    const float shadow = inFront ? dice.between(0, 0.6F) : 0;
    const float reach = 1.5F * limb.radius;
    const Point end = limb.tip + limb.way * limb.length;
    const Point lit = dice.direction() * (0.3F / limb.radius);
    const float nail = dice.chance(0.3F) ? 0.4F * limb.radius * limb.radius : 0;
    const auto box = cv::Rect(cv::Rect2f(limb.tip, end) + cv::Size2f(2 * reach, 2 * reach) - Point(reach, reach)) &
                     cv::Rect({}, canvas.light.size());
    for (int y = box.y; y < box.br().y; ++y) {
        for (int x = box.x; x < box.br().x; ++x) {
            const Point fromTip = Point(cv::Point(x, y)) - limb.tip;
            const Point offset = fromTip - limb.way * std::clamp(limb.way.dot(fromTip), 0.0F, limb.length);
            if (offset.dot(offset) > reach * reach) continue;
            const float out = std::sqrt(offset.dot(offset)) / limb.radius;
            const float cover = past(1 - out, 1 / limb.radius);
            const float shade =
                1 + roundness * (lit.dot(offset) - 0.6F * out * out * out + 0.05F * clouds()(y & 255, x & 255));
            const Rgb surface = fromTip.dot(fromTip) < nail ? mixed(skin, Rgb::all(skin[0]), 0.3F) : skin;
            auto& light = canvas.light(y, x);
            light =
                mixed(light * (1 - 2 * shadow * (1.5F - std::max(1.0F, out))), surface * std::max(0.1F, shade), cover);
            if (cover > 0.5F) (inFront ? canvas.covered : canvas.owners)(y, x) = inFront ? 255 : 0;
        }
    }
}

/// Draws a palm and fingers, then calls `between`, and then draws the fingers that lie over what it drew.
void hold(Point centre, float half, const Dice& dice, Canvas& canvas, const auto& between) {
    const bool robot = dice.chance(0.12F);
    const Rgb skin = robot ? dullPaint(dice) : skinPaint(dice) * dice.factor(0.3F, 1.2F);
    const float roundness = dice.chance(0.15F) ? 0 : dice.between(0.4F, 1.1F);
    const float radius = half * dice.between(0.2F, 0.52F);
    const Point wrist = dice.direction();
    if (dice.chance(0.7F))
        drawLimb({centre + wrist * (1.2F * half), wrist, half * dice.between(0.8F, 1.4F), 3 * half}, skin, roundness,
                 false, dice, canvas);
    const auto fingers = [&](int count, bool inFront) {
        Point out = dice.direction();
        Point tip;
        for (int k = 0; k < count; ++k) {
            if (k == 0 || dice.chance(0.5F)) {
                out = dice.direction();
                const float deepest = inFront ? (dice.chance(0.3F) ? 0.85F : 0.3F) * half : half / 2;
                tip = centre + out * (half / std::max(std::abs(out.x), std::abs(out.y)) + radius -
                                      dice.between(0, deepest) - (dice.chance(0.3F) ? radius / 2 : 0));
                if (dice.chance(0.5F)) out = Point(cv::normalize(cv::Vec2f(out + dice.direction() * 0.8F)));
            } else {
                tip += Point(-out.y, out.x) * (2 * radius);
            }
            drawLimb({tip, out, radius * dice.between(0.85F, 1.1F), 2.5F * half}, skin * dice.between(0.85F, 1.1F),
                     roundness, inFront, dice, canvas);
        }
    };
    fingers(dice.whole(0, 4), false);
    between();
    fingers(dice.whole(0, 4), true);
}

int someSize(int largest, const Dice& dice) {
    return dice.chance(0.25F) ? 3 : dice.whole(2, dice.chance(0.4F) ? largest : 7);
}

void addPuzzle(int size, Point centre, float half, bool held, const Dice& dice, Canvas& canvas) {
    const auto shape = size > 0 ? cubeShape(size, dice) : otherPuzzleShape(dice);
    auto place = placed(centre, half, size > 0 ? 0.5F : 0.2F, dice);
    if (dice.chance(0.25F)) place.twist = dice.chance(0.8F) ? dice.normal(0.04F) : dice.between(-0.8F, 0.8F);
    const auto finish = puzzleFinish(shape, dice);
    const auto draw = [&] {
        trace(shape, finish, place, size > 0 ? Mark::Kind::Face : Mark::Kind::OtherPuzzle, dice, canvas);
    };
    if (held) return hold(centre, half, dice, canvas, draw);
    if (dice.chance(0.4F)) {
        const Point way = dice.direction();
        drawLimb({centre + way * (half / 3), way, half, half / 2}, canvas.light(0, 0) * 0.4F, 0, true, dice, canvas);
        canvas.covered = 0;
    }
    draw();
}

void addBoard(Point centre, float half, const Dice& dice, Canvas& canvas) {
    const int columns = dice.whole(2, dice.chance(0.5F) ? 5 : 14);
    const int rows = dice.chance(0.2F) ? columns : dice.whole(1, 8);
    const float aspect = dice.chance(0.7F) ? 1 : dice.factor(0.4F, 2.5F);
    const auto finish = boardFinish(rows != columns, dice);
    trace(boardShape(columns, rows, aspect), finish, placed(centre, half, 0.8F, dice), Mark::Kind::Nothing, dice,
          canvas);
}

/// One face, a cube in perspective, or an unfolded net that goes on beyond the picture.
void addDrawing(int size, const Dice& dice, Canvas& canvas) {
    const auto finish = drawnFinish(dice);
    auto shape = cubeShape(size, dice);
    while (shape.pillow > 0 || (shape.outerRows != 1 && dice.chance(0.9F))) shape = cubeShape(size, dice);
    const Point middle = Point(kSceneSide, kSceneSide) / 2;
    if (dice.chance(0.35F)) {
        auto place = placed(middle, dice.between(30, 60), 0.6F, dice);
        place.flat = true;
        return trace(shape, finish, place, Mark::Kind::Face, dice, canvas);
    }
    const float half = dice.between(22, 42);
    const float step = 2 * half * (1 + (dice.chance(0.4F) ? 0 : dice.factor(0.02F, 0.2F)));
    std::vector<cv::Point> faces{{0, 1}, {1, 1}, {2, 1}, {3, 1}, {1, 0}, {1, 2}};
    const Point chosen = faces[dice.whole(0, 5)];
    for (const Point face : faces) {
        trace(shape, finish,
              {.centre = middle + (face - chosen) * step, .toPixels = cv::Matx22f::eye() * half, .flat = true},
              Mark::Kind::Face, dice, canvas);
    }
}

/// Uneven light and shadows, and a haze over the lens.
void relight(cv::Mat3f& light, bool backlit, const Dice& dice) {
    cv::Mat1f field;
    cv::resize(someClouds(light.size() / 8, 0.8F, dice), field, light.size());
    const float depth = dice.factor(0.02F, 0.3F);
    const Point way = dice.direction();
    const float edge = way.dot(dice.within(light.size()));
    const float softness = dice.factor(3, 200);
    const float shadow = dice.chance(0.35F) ? dice.between(0.2F, 0.85F) : 0;
    const Rgb veil = dice.tint(0.2F, -0.2F) * (backlit             ? dice.factor(0.01F, 0.4F)
                                               : dice.chance(0.2F) ? dice.factor(0.003F, 0.1F)
                                                                   : 0);
    for (int y = 0; y < light.rows; ++y) {
        for (int x = 0; x < light.cols; ++x) {
            const float side = past(way.dot(cv::Point(x, y)) - edge, softness);
            light(y, x) = light(y, x) * (std::max(0.2F, 1 + depth * field(y, x)) * (1 - shadow * side)) +
                          veil * (1 - 0.6F * side);
        }
    }
}

cv::Mat3b shot(const cv::Mat3f& light, bool backlit, const Dice& dice) {
    auto picture = Sensor(dice, 0.9F, backlit).develop(light);
    if (dice.chance(0.06F)) {
        cv::blur(picture, picture, {dice.whole(0, 3) * 2 + 1, dice.whole(0, 1) * 2 + 1});
    } else if (dice.chance(0.6F)) {
        cv::GaussianBlur(picture, picture, {}, dice.factor(0.35F, 1.3F));
    }
    if (dice.chance(0.25F)) {
        cv::Mat3b soft;
        cv::GaussianBlur(picture, soft, {5, 5}, 1.3);
        const float sharpening = dice.between(0.3F, 1.5F);
        cv::addWeighted(picture, 1 + sharpening, soft, -sharpening, 0, picture);
    }
    if (dice.chance(0.6F)) return picture;
    std::vector<std::uint8_t> jpeg;
    cv::imencode(".jpg", picture, jpeg, {cv::IMWRITE_JPEG_QUALITY, dice.whole(40, 95)});
    return cv::imdecode(jpeg, cv::IMREAD_COLOR);
}

}  // namespace

WildScene wildScene(int largestCube, cv::RNG& random) {
    const Dice dice{random};
    const cv::Size size(kSceneSide, kSceneSide);
    const float kind = dice.between(0, 1);
    const bool drawn = kind < 0.05F;
    const bool plain = kind < 0.17F;
    const bool backlit = kind > 0.9F;
    Canvas canvas{plain ? cv::Mat3f(size, dice.chance(0.7F) ? Rgb::all(dice.between(0.9F, 2)) : dullPaint(dice))
                        : backdrop(size, dice),
                  cv::Mat1b(size, 0), cv::Mat1b(size, 0)};
    if (backlit) canvas.light *= dice.factor(3, 100);
    const Point middle = Point(size.width, size.height) / 2 + dice.direction() * dice.between(0, 20);
    const float half = dice.factor(24, 62);
    if (!plain && dice.chance(0.15F)) addBoard(dice.within(size), dice.factor(20, 100), dice, canvas);
    if (!drawn && dice.chance(0.06F))
        addPuzzle(someSize(largestCube, dice), middle + dice.direction() * (2 * half), half * dice.between(0.5F, 1),
                  false, dice, canvas);
    if (const float subject = dice.between(0, 1); drawn) {
        addDrawing(someSize(largestCube, dice), dice, canvas);
    } else if (subject < 0.8F) {
        addPuzzle(subject < 0.66F ? someSize(largestCube, dice) : 0, middle, half, !plain && dice.chance(0.6F), dice,
                  canvas);
    } else if (subject < 0.91F) {
        addBoard(middle, half * dice.factor(1, 2), dice, canvas);
    }
    if (!plain) relight(canvas.light, backlit, dice);
    WildScene scene{shot(canvas.light, backlit, dice), std::move(canvas)};
    scene.truth.light.release();
    // A photo may be cropped to the cube, or cut through it.
    if (dice.chance(0.2F)) {
        const auto reach = [&] {
            return half * (dice.chance(0.7F) ? dice.between(0.85F, 1.3F) : dice.between(1.3F, 2));
        };
        const auto crop =
            cv::Rect(middle - Point{reach(), reach()}, middle + Point{reach(), reach()}) & cv::Rect({}, size);
        scene.picture = scene.picture(crop);
        scene.truth.owners = scene.truth.owners(crop);
        scene.truth.covered = scene.truth.covered(crop);
        for (auto& mark : scene.truth.marks) {
            for (auto& corner : mark.corners) corner -= Point(crop.tl());
        }
    }
    return scene;
}

}  // namespace cubelens::render
