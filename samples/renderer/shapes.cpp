#include "samples/renderer/shapes.hpp"

#include <numbers>

namespace cubelens::render {
namespace {

using Ways = std::vector<cv::Vec3f>;

const Ways kCubeWays{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
const Ways kDiagonals{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
constexpr float kGolden = std::numbers::phi_v<float>;
const Ways kDodecahedronWays{{0, 1, kGolden},  {0, -1, kGolden}, {1, kGolden, 0},
                             {-1, kGolden, 0}, {kGolden, 0, 1},  {kGolden, 0, -1}};
// A cut out here bounds nothing.
constexpr float kFar = 9;

std::vector<float> evenCuts(int layers, float half, float outerRows = 1) {
    const float inner = 2 * half / (static_cast<float>(layers) + 2 * (outerRows - 1));
    std::vector<float> cuts{-half};
    for (int cut = 1; cut < layers; ++cut) cuts.push_back(inner * (outerRows + static_cast<float>(cut - 1)) - half);
    cuts.push_back(half);
    return cuts;
}

Shape cutAlong(Shape shape, const Ways& ways, const std::vector<float>& cuts) {
    for (const auto& way : ways) shape.axes.push_back({cv::normalize(way), cuts});
    return shape;
}

Shape block() {
    return cutAlong({.cell = 0.7F}, kCubeWays, {-1, 1});
}

Shape cuboid(const Dice& dice) {
    const int base = dice.whole(2, dice.chance(0.7F) ? 3 : 5);
    const int odd = base + (dice.chance(0.4F) ? -1 : dice.whole(1, 2));
    Shape shape{.cell = 2.0F / static_cast<float>(std::max(base, odd))};
    const int oddAxis = dice.whole(0, 2);
    for (int axis = 0; axis < 3; ++axis) {
        const int layers = axis == oddAxis ? odd : base;
        shape.axes.push_back({kCubeWays[axis], evenCuts(layers, shape.cell * static_cast<float>(layers) / 2)});
    }
    return shape;
}

Shape mirrorCube(const Dice& dice) {
    Shape shape{.cell = 0.67F, .metal = dice.chance(0.9F)};
    const bool pocket = dice.chance(0.1F);
    for (const auto& way : kCubeWays) {
        const float shift = dice.between(pocket ? 0.15F : 0.06F, 0.38F) * (dice.chance(0.5F) ? 1.0F : -1.0F);
        shape.axes.push_back(
            {way, pocket ? std::vector{-1.0F, shift, 1.0F} : std::vector{-1.0F, shift - 0.33F, shift + 0.33F, 1.0F}});
    }
    return shape;
}

Shape gearCube(const Dice& dice) {
    const float middle = dice.between(0.3F, 0.45F);
    return cutAlong({.cell = 0.67F, .teeth = dice.between(0.1F, 0.3F)}, kCubeWays, {-1, -middle, middle, 1});
}

Shape skewb(const Dice& dice) {
    const float depth = dice.between(0.25F, 0.6F);
    return cutAlong(block(), kDiagonals,
                    dice.chance(0.7F) ? std::vector{-kFar, 0.0F, kFar} : std::vector{-kFar, -depth, depth, kFar});
}

/// A 3x3x3 whose cuts lie askew, as in the Fisher, windmill and axis cubes.
Shape skewedCube(const Dice& dice) {
    const float angle = dice.between(0.4F, 0.8F);
    const cv::Vec3f first =
        dice.chance(0.6F) ? cv::Vec3f(std::cos(angle), 0, std::sin(angle)) : cv::Vec3f(2, 2, -1) / 3;
    const cv::Vec3f second = first[1] == 0 ? cv::Vec3f(0, 1, 0) : cv::Vec3f(-1, 2, 2) / 3;
    return cutAlong(block(), {first, second, first.cross(second)}, {-kFar, -0.37F, 0.37F, kFar});
}

Shape squareOne(const Dice& /*dice*/) {
    return cutAlong(cutAlong(block(), {{0, 1, 0}}, {-kFar, -0.27F, 0.27F, kFar}),
                    {{1, 0, 0.268F}, {1, 0, -0.268F}, {0.268F, 0, 1}, {-0.268F, 0, 1}}, {-kFar, 0, kFar});
}

Shape pyraminx(const Dice& dice) {
    auto cuts = evenCuts(dice.chance(0.8F) ? 3 : dice.whole(2, 4), 1.2F);
    for (auto& cut : cuts) cut -= 0.6F;
    return cutAlong({.cell = 0.6F}, kDiagonals, cuts);
}

Shape mastermorphix(const Dice& dice) {
    return cutAlong(cutAlong({.cell = 0.6F, .pillow = dice.between(0.05F, 0.3F)}, kDiagonals, {-kFar, 0.55F}),
                    kCubeWays, {-kFar, -0.3F, 0.3F, kFar});
}

Shape megaminx(const Dice& dice) {
    const float depth = dice.between(0.6F, 0.75F);
    return cutAlong({.cell = 0.4F}, kDodecahedronWays,
                    dice.chance(0.8F) ? std::vector{-1.0F, -depth, depth, 1.0F}
                                      : std::vector{-1.0F, -0.82F, -0.64F, 0.64F, 0.82F, 1.0F});
}

Shape octahedron(const Dice& /*dice*/) {
    return cutAlong({.cell = 0.5F}, kDiagonals, evenCuts(3, 0.85F));
}

}  // namespace

Shape cubeShape(int size, const Dice& dice) {
    Shape shape{.size = size};
    if (size > 3 && dice.chance(0.75F))
        shape.outerRows = dice.between(0.97F, std::min(1.6F, 1.2F + 0.13F * static_cast<float>(size - 4)));
    if (size == 3 && dice.chance(0.3F)) shape.outerRows = dice.between(0.95F, 1.1F);
    if (dice.chance(size > 4 ? 0.25F : 0.04F)) shape.pillow = dice.between(0.02F, 0.11F);
    shape.cell = 2 / (static_cast<float>(size) + 2 * (shape.outerRows - 1));
    return cutAlong(shape, kCubeWays, evenCuts(size, 1, shape.outerRows));
}

Shape otherPuzzleShape(const Dice& dice) {
    constexpr std::array kMakers{cuboid,     cuboid,        cuboid,   mirrorCube, mirrorCube,
                                 mirrorCube, gearCube,      skewb,    skewedCube, squareOne,
                                 pyraminx,   mastermorphix, megaminx, megaminx,   octahedron};
    return kMakers[dice.whole(1, std::ssize(kMakers)) - 1](dice);
}

Shape boardShape(int columns, int rows, float aspect) {
    const float width = aspect * static_cast<float>(columns);
    const float cell = 2 / std::max(width, static_cast<float>(rows));
    return {{{kCubeWays[0], evenCuts(columns, cell * width / 2)},
             {kCubeWays[1], evenCuts(rows, cell * static_cast<float>(rows) / 2)},
             {kCubeWays[2], {-0.03F, 0.03F}}},
            cell * std::min(aspect, 1.0F)};
}

}  // namespace cubelens::render
