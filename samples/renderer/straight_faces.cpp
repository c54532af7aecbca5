#include "samples/renderer/straight_faces.hpp"

#include <algorithm>

#include <opencv2/imgproc.hpp>

#include "samples/renderer/sensor.hpp"

// The numbers here are the ends of ranges to draw from. Colours are linear RGB, and lengths are in cells.
namespace cubelens::render {
namespace {

struct Make {
    std::array<Rgb, kColourCount> paints;
    Rgb body, skin;
    bool stickerless;
    float reach, rounding, innerRounding, seam;

    explicit Make(const Dice& dice) : stickerless(dice.chance(0.42F)) {
        paints = cubePaints(dice);
        body = !stickerless && dice.chance(0.18F) ? paints[0] * dice.between(0.6F, 1.1F)
                                                  : Rgb::all(dice.factor(0.002F, 0.035F));
        skin = skinPaint(dice);
        reach = stickerless ? dice.between(0.47F, 0.5F) : dice.between(0.35F, 0.46F);
        rounding = dice.between(0.02F, 0.15F);
        innerRounding = dice.chance(stickerless ? 0.85F : 0.3F) ? dice.between(0.15F, reach) : rounding;
        seam = dice.between(0.1F, 0.8F);
    }
};

/// What falls on one face, and what its gloss and the lens add.
struct Light {
    Rgb main, fill, sheen, veil, glint;
    Point slope, shadowWay, sheenWay, veilFrom, glintAt;
    float shadowAt, shadowWidth, sheenAt, sheenWidth, veilWidth, glintWidth;

    Light(const Dice& dice, const Make& make, bool backlit) {
        const float level = dice.chance(0.65F) ? dice.factor(dice.chance(0.35F) ? 0.06F : 0.25F, 1) : 1;
        // The less of the room's light a face gets, the more of it comes by way of the hand or the table.
        Rgb bounce = dice.tint(0.25F, 0.1F);
        if (dice.chance(0.65F))
            bounce = mixed(make.skin, make.skin.mul(make.skin) / make.skin[0], dice.between(0, 0.7F));
        bounce *= 3 / (bounce[0] + bounce[1] + bounce[2]);
        const float bounced = std::min(1.0F, dice.between(0, 1.25F) * (1 - level));
        main = mixed(Rgb::all(1), bounce, bounced).mul(dice.tint(0.09F)) * level;
        fill = mixed(main, bounce * level, dice.between(0, 1)) * dice.factor(0.12F, 0.8F);
        slope = dice.direction() * dice.normal(dice.chance(0.3F) ? 0.4F : 0.12F);
        shadowWay = dice.direction();
        shadowAt = dice.chance(0.4F) ? dice.between(-1.6F, 1.2F) : -9;
        shadowWidth = dice.factor(0.15F, 2.5F);
        const bool mirrorsHand = dice.chance(0.45F);
        sheen = mirrorsHand ? bounce * (level * dice.factor(0.01F, 0.2F + 0.35F * (1 - level)))
                            : dice.tint(0.2F, -0.1F) * (level * dice.factor(0.002F, dice.chance(0.4F) ? 0.2F : 0.03F));
        sheenWay = dice.direction();
        sheenAt = dice.between(-2, 1);
        sheenWidth = dice.factor(0.3F, 8);
        glint = dice.tint(0.12F, -0.05F) * (dice.chance(0.25F) ? level * dice.factor(0.1F, 3) : 0);
        glintAt = dice.within({3, 3}) - Point(1.5F, 1.5F);
        glintWidth = dice.factor(0.08F, 0.55F) / std::max(1.0F, std::sqrt(glint[1] / level));
        veil = dice.tint(0.18F, -0.35F) * (dice.chance(backlit ? 0.8F : 0.04F) ? level * dice.factor(0.1F, 2) : 0);
        veilFrom = dice.direction() * 2;
        veilWidth = dice.between(0.3F, 0.9F);
    }

    Rgb falling(const Point& at) const {
        return mixed(fill, main, past(shadowWay.dot(at) - shadowAt, shadowWidth)) * std::exp(slope.dot(at));
    }
    Rgb gloss(const Point& at) const {
        const auto offset = (at - glintAt) / glintWidth;
        return sheen * (0.2F + 1.3F * past(sheenWay.dot(at) - sheenAt, sheenWidth)) +
               glint * std::exp(-std::min(30.0F, offset.dot(offset)));
    }
    Rgb haze(const Point& at) const {
        return veil * (0.01F + std::exp(-static_cast<float>(cv::norm(at - veilFrom)) / veilWidth));
    }
};

/// A finger or a stroke of a logo.
struct Stroke {
    Point from, way;
    float length, radius;
    Rgb paint;

    float inside(const Point& at) const {
        const auto offset = at - from - way * std::clamp(way.dot(at - from), 0.0F, length);
        return radius - std::sqrt(offset.dot(offset));
    }
};

std::vector<Stroke> strokesOn(Colour centre, const Make& make, const Dice& dice) {
    std::vector<Stroke> strokes;
    if (dice.chance(centre == Colour::White ? 0.6F : 0.02F)) {
        const float extent = make.reach * dice.between(0.45F, 1);
        const bool motley = dice.chance(0.3F);
        const Rgb ink = dice.chance(0.45F) ? paint(dice.between(200, 235), 0.85F, 0.7F) : anyPaint(dice);
        for (int count = dice.random.uniform(2, 12); count > 0; --count) {
            const auto way = dice.direction();
            strokes.push_back({way * (-extent * dice.between(0.3F, 0.8F)) + dice.direction() * (0.3F * extent), way,
                               extent * dice.between(0.5F, 1.4F), dice.between(0.02F, 0.1F),
                               motley ? anyPaint(dice) : ink});
        }
    }
    for (float odds = 0.25F; dice.chance(odds); odds *= 0.8F) {
        const auto out = dice.direction();
        const float radius = dice.between(0.3F, 0.5F);
        const float rim = 1.5F / std::max(std::abs(out.x), std::abs(out.y));
        strokes.push_back({out * (rim + radius - dice.between(-0.1F, 0.95F)), out, 3, radius, make.skin});
    }
    return strokes;
}

/// Lays a logo's stroke, or a finger with its shadow, over one point of a face.
void draw(const Stroke& stroke, const Point& at, float pixel, Rgb& surface, Rgb& gloss) {
    const float inside = stroke.inside(at);
    const bool finger = stroke.length > 2;
    if (finger) {
        surface = mixed(surface, surface.mul(stroke.paint) * (0.55F / stroke.paint[0]), past(inside + 0.2F, 0.7F));
        gloss *= 1 - past(inside, pixel);
    }
    surface = mixed(surface, stroke.paint * (finger ? 0.55F + std::min(0.5F, 2 * inside) : 1), past(inside, pixel));
}

/// The light that reaches the sensor from one face.
cv::Mat3f radiance(std::span<const Colour> stickers, const Make& make, bool backlit, int side, const Dice& dice) {
    const Light light(dice, make, backlit);
    const auto strokes = strokesOn(stickers[4], make, dice);
    // The grid is never quite on the face.
    const float slip = dice.factor(0.015F, 0.1F);
    const cv::Matx23f toFace(1 + dice.normal(slip / 2), dice.normal(slip / 3), dice.normal(slip),  //
                             dice.normal(slip / 3), 1 + dice.normal(slip / 2), dice.normal(slip));
    std::array<Rgb, 4> beyond;
    for (auto& behind : beyond) {
        behind = dice.chance(0.3F) ? make.skin : anyPaint(dice) * dice.factor(0.1F, 3);
        if (dice.chance(backlit ? 0.6F : 0.08F)) behind = Rgb::all(dice.factor(1, backlit ? 60 : 6));
    }
    const float outline = dice.between(make.stickerless ? 1.48F : 1.03F + make.reach, 1.58F);
    std::array<Rgb, 9> paints;
    std::array<float, 9> glossiness{};
    const float unevenness = dice.factor(0.02F, 0.12F);
    // Light of another spectrum moves each paint in its own way.
    auto lit = make.paints;
    for (auto& one : lit) one = one.mul({1, std::exp(dice.normal(0.09F)), std::exp(dice.normal(0.12F))});
    for (int cell = 0; cell < 9; ++cell) {
        paints[cell] = lit[index(stickers[cell])].mul(dice.tint(0.03F)) * std::exp(dice.normal(unevenness));
        glossiness[cell] = std::exp(dice.normal(0.35F));
    }
    const float pixel = 3.0F / static_cast<float>(side);
    cv::Mat3f face(side, side);
    for (int number = 0; number < side * side; ++number) {
        const Point inGrid = (Point(cv::Point(number % side, number / side)) + Point(0.5F, 0.5F)) * pixel;
        const Point at(toFace * cv::Vec3f(inGrid.x - 1.5F, inGrid.y - 1.5F, 1));
        const cv::Point place(std::clamp(cvRound(at.x), -1, 1), std::clamp(cvRound(at.y), -1, 1));
        const int cell = 3 * place.y + place.x + 4;
        const Point local = at - Point(place);
        const bool inner = place.x * local.x <= 0 && place.y * local.y <= 0 && cell % 2 == 1;
        const float rounding = inner || cell == 4 ? make.innerRounding : make.rounding;
        const Point over(std::abs(local.x) - make.reach + rounding, std::abs(local.y) - make.reach + rounding);
        const float depth = rounding - std::min(0.0F, std::max(over.x, over.y)) -
                            std::hypot(std::max(0.0F, over.x), std::max(0.0F, over.y));
        // A sharp edge is averaged after the camera's curve, which darkens the pixels that it crosses.
        const float cover = past(depth, pixel);
        const Rgb body = make.stickerless ? paints[cell] * (make.seam * past(depth + 0.05F, 0.1F)) : make.body;
        Rgb surface = mixed(body, paints[cell], cover * cover);
        Rgb gloss = light.gloss(at) * glossiness[cell];
        const float outside = past(std::max(std::abs(at.x), std::abs(at.y)) - outline, pixel);
        const auto& behind = beyond[(at.x > at.y ? 2 : 0) + (at.x > -at.y ? 1 : 0)];
        surface = mixed(surface, behind, outside * outside * outside);
        for (const auto& stroke : strokes) draw(stroke, at, pixel, surface, gloss);
        face(number) = surface.mul(light.falling(at)) + gloss + light.haze(at);
    }
    if (!backlit && dice.chance(0.25F)) cv::GaussianBlur(face, face, {5, 5}, dice.between(0.4F, 0.9F));
    return face;
}

}  // namespace

std::vector<cv::Mat3b> straightFaces(const Cube& cube, int count, int pixelsPerCell, cv::RNG& random) {
    const Dice dice{random};
    const Make make(dice);
    const bool backlit = dice.chance(0.04F);
    std::vector<cv::Mat3f> faces;
    float brightest = 0;
    for (int face = 0; face < count; ++face) {
        faces.push_back(radiance(cube.stickers().subspan(9 * face, 9), make, backlit, 3 * pixelsPerCell, dice));
        const auto mean = cv::mean(faces.back()(cv::Rect(2, 2, 3 * pixelsPerCell - 4, 3 * pixelsPerCell - 4)));
        brightest = std::max(brightest, 0.3F + 0.9F * strongest(cv::Vec3d(mean.val)));
    }
    const Sensor camera(dice, brightest, backlit);
    std::vector<cv::Mat3b> pictures;
    pictures.reserve(count);
    for (const auto& face : faces) pictures.push_back(camera.develop(face));
    return pictures;
}

}  // namespace cubelens::render
