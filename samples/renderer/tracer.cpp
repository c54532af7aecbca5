#include "samples/renderer/tracer.hpp"

#include <optional>

#include "scanner/maths/geometry.hpp"

namespace cubelens::render {
namespace {

using Vec = cv::Vec3f;

float cloudAt(float x, float y) {
    return clouds()(cvRound(y) & 255, cvRound(x) & 255);
}

/// How deep a point lies in a rounded corner, from its distances to the two sides.
float depthIn(float first, float second, float radius) {
    const float a = std::max(0.0F, radius - first);
    const float b = std::max(0.0F, radius - second);
    return b == 0 ? first : radius - std::sqrt(a * a + b * b);
}

/// Layers that lie as one.
struct Part {
    cv::Matx33f rotation;
    int axis = 0;
    float low = -99, high = 99;
};

/// One plane, or one pillowed patch, of a part.
struct Side {
    Vec outward;
    float height;
    int number;  ///< Of the face. A cut that a twist lays bare has -1.
    int mark = 0;
    Vec right, down;
    Rgb falling;
    /// For each axis: one over the sine of its angle to the side, and the cells that a pixel spans along it.
    std::vector<std::pair<float, float>> slopes;
};

/// A point of a side, among the cuts. Lengths are in cells.
struct Spot {
    struct Border {
        float distance = 99, pixel = 1;
        bool outer = true;
        Vec way;
    };

    Border nearest, next;
    std::uint64_t piece = 0;
    int row = 0, parity = 0;
    bool onCorner = true, central = true;
    Vec offset;  ///< From the middle of the sticker.
};

struct Sticker {
    std::uint64_t piece = 0;
    Rgb paint, ink;
    Vec lean;
    float logo = 0, logoGrain = 0;
    bool missing = false;
};

class Tracer {
public:
    Tracer(const Shape& shape, const Finish& finish, const Placement& place, const Dice& dice)
        : shape_(shape), finish_(finish), place_(place), dice_(dice), seed_(dice.random.next()) {
        for (auto& [way, light, sharpness] : lamps_) {
            way = cv::normalize(dice.directionInSpace() - Vec(0, 0, dice.between(0, 3)));
            sharpness = dice.factor(1.5F, 150);
            light = dice.tint(0.12F) * (finish.gloss * dice.factor(0.01F, 0.08F) * std::pow(sharpness, 0.7F));
        }
        const float dimmest = dice.chance(0.35F) ? 0.85F : dice.factor(0.1F, 0.7F);
        for (auto& light : falling_) light = place.flat ? Rgb::all(1) : dice.tint(0.07F) * dice.between(dimmest, 1);
    }

    void draw(const Part& part, Mark::Kind kind, Canvas& canvas) {
        auto sides = sidesOf(part);
        for (auto& side : sides) mark(side, part, kind, canvas);
        const auto toShape = part.rotation.t();
        const Vec eye = toShape * place_.eye;
        const auto fromPixels = place_.toPixels.inv();
        // Real corners are blunt.
        const float bound = shape_.size > 0 && !place_.flat ? 1.68F + finish_.rim * shape_.cell : 2.4F;
        const auto box = boxOf(part) & cv::Rect({}, canvas.light.size());
        for (int y = box.y; y < box.br().y; ++y) {
            for (int x = box.x; x < box.br().x; ++x) {
                const auto onPlane = fromPixels * (Point(cv::Point(x, y)) + Point(0.5F, 0.5F) - place_.centre);
                const Vec through = toShape * Vec(onPlane.x, onPlane.y, 0);
                const Vec ray = (through - eye) * (1 / std::sqrt((through - eye).dot(through - eye)));
                const Vec start = through - ray * through.dot(ray);
                if (start.dot(start) > bound * bound) continue;
                const auto [side, point] = hit(sides, start, ray);
                if (side == nullptr) continue;
                canvas.light(y, x) = side->number < 0 ? finish_.inside : shade(*side, point, ray, part.rotation);
                canvas.owners(y, x) = static_cast<std::uint8_t>(side->mark);
                canvas.covered(y, x) = side->number >= 0 && sticker_.missing ? 255 : 0;
            }
        }
    }

private:
    struct Lamp {
        Vec way;
        Rgb light;
        float sharpness;
    };

    Point project(const Vec& point, const Part& part) const {
        const Vec ray = part.rotation * point - place_.eye;
        const Vec onPlane = place_.eye - ray * (place_.eye[2] / ray[2]);
        return place_.centre + place_.toPixels * Point(onPlane[0], onPlane[1]);
    }

    cv::Rect boxOf(const Part& part) const {
        std::vector<Point> points;
        for (int corner = 0; corner < 8; ++corner) {
            Vec point;
            for (int k = 0; k < 3; ++k) {
                const float half =
                    shape_.axes.size() == 3 ? shape_.axes[k].cuts.back() + finish_.rim * shape_.cell : 1.3F;
                point[k] = (half + shape_.pillow) * ((corner >> k & 1) != 0 ? 1.0F : -1.0F);
            }
            points.push_back(project(point, part));
        }
        return cv::boundingRect(points);
    }

    std::vector<Side> sidesOf(const Part& part) const {
        std::vector<Side> sides;
        const float pixel = 1 / (std::sqrt(static_cast<float>(cv::determinant(place_.toPixels))) * shape_.cell);
        for (int number = 0; number < 2 * std::ssize(shape_.axes); ++number) {
            const auto& [way, cuts] = shape_.axes[number / 2];
            const bool high = number % 2 == 1;
            Side side{high ? way : -way, (high ? cuts.back() : -cuts.front()) + finish_.rim * shape_.cell, number};
            if (const float limit = high ? part.high : -part.low; number / 2 == part.axis && limit < side.height)
                std::tie(side.height, side.number) = std::pair(limit, -1);
            if (side.height > 5) continue;
            side.right = cv::normalize(side.outward.cross(shape_.axes[(number / 2 + 1) % shape_.axes.size()].way));
            side.down = side.right.cross(side.outward);
            side.falling = falling_[number % falling_.size()];
            const Vec view = cv::normalize(part.rotation.t() * place_.eye - side.outward * side.height);
            for (const auto& axis : shape_.axes) {
                const float sine = static_cast<float>(cv::norm(axis.way.cross(side.outward)));
                const Vec slope =
                    axis.way - side.outward * (axis.way.dot(view) / std::max(0.05F, side.outward.dot(view)));
                side.slopes.emplace_back(sine < 0.05F ? 0 : 1 / sine, pixel * cv::norm(slope) / std::max(sine, 0.05F));
            }
            sides.push_back(side);
        }
        return sides;
    }

    void mark(Side& side, const Part& part, Mark::Kind kind, Canvas& canvas) const {
        if (side.number < 0) return;
        Mark mark{kind, {}, shape_.size, shape_.outerRows, shape_.pillow};
        const bool boxy = shape_.axes.size() == 3;
        const auto reach = [&](const Vec& way) {
            float half = boxy ? 0 : 0.7F;
            for (const auto& axis : shape_.axes) half += boxy ? std::abs(axis.way.dot(way)) * axis.cuts.back() : 0;
            return way * (half * (1 - 0.87F * shape_.pillow / (1 + 2 * shape_.pillow)));
        };
        const Vec middle = side.outward * (side.height * (1 - 0.87F * shape_.pillow / (1 + 2 * shape_.pillow)));
        const Vec right = reach(side.right);
        const Vec down = reach(side.down);
        mark.corners = {project(middle - right - down, part), project(middle + right - down, part),
                        project(middle + right + down, part), project(middle - right + down, part)};
        if (const float twist = std::abs(place_.twist); kind == Mark::Kind::Face && side.number / 2 != part.axis) {
            if (twist > 0.12F) mark.kind = twist > 0.3F ? Mark::Kind::Nothing : Mark::Kind::Doubtful;
        }
        side.mark = static_cast<int>(canvas.marks.size());
        canvas.marks.push_back(mark);
    }

    /// A pillowed side is part of a large sphere. The point is given as on the flat shape.
    std::pair<const Side*, Vec> hit(const std::vector<Side>& sides, const Vec& start, const Vec& ray) const {
        float enter = -99;
        float leave = 99;
        const Side* entered = nullptr;
        for (const auto& side : sides) {
            const float bulge = side.number < 0 ? 0 : side.height * shape_.pillow / 2;
            const float slope = side.outward.dot(ray);
            const float excess = side.outward.dot(start) + bulge * (start.dot(start) - 2) - side.height;
            float in = slope < 0 ? -excess / slope : -99;
            float out = slope < 0 ? 99 : -excess / (slope + 1e-9F);
            if (bulge > 0) {
                const float square = slope * slope - 4 * bulge * excess;
                if (square < 0) return {};
                in = (-slope - std::sqrt(square)) / (2 * bulge);
                out = (-slope + std::sqrt(square)) / (2 * bulge);
            }
            if (in > enter) std::tie(enter, entered) = std::pair(in, &side);
            leave = std::min(leave, out);
        }
        const Vec point = start + ray * enter;
        return {enter < leave ? entered : nullptr, point * (1 / (1 + shape_.pillow * (2 - point.dot(point)) / 2))};
    }

    Spot spotOf(const Side& side, const Vec& point) const {
        Spot spot{.piece = static_cast<std::uint64_t>(side.number) + 1};
        for (std::size_t k = 0; k < shape_.axes.size(); ++k) {
            const auto [stretch, pixel] = side.slopes[k];
            if (stretch == 0) continue;
            const auto& [way, cuts] = shape_.axes[k];
            float along = way.dot(point);
            if (shape_.teeth > 0 && std::abs(along) < 0.8F)
                along += shape_.teeth * shape_.cell *
                         (std::abs(std::remainder(4 * side.outward.cross(way).dot(point), 2.0F)) - 0.5F);
            const int last = static_cast<int>(cuts.size()) - 2;
            int layer = 0;
            while (layer < last && along > cuts[layer + 1]) ++layer;
            const float fromMiddle = along - (cuts[layer] + cuts[layer + 1]) / 2;
            const bool up = fromMiddle > 0;
            const Spot::Border border{(up ? cuts[layer + 1] - along : along - cuts[layer]) * stretch / shape_.cell,
                                      pixel, layer == (up ? last : 0), up ? way : -way};
            if (border.distance < spot.next.distance) spot.next = border;
            if (spot.next.distance < spot.nearest.distance) std::swap(spot.nearest, spot.next);
            spot.piece = 16 * spot.piece + layer;
            spot.row = layer;
            spot.parity += layer;
            spot.onCorner &= layer == 0 || layer == last;
            spot.central &= 2 * layer == last;
            spot.offset += way * (fromMiddle / shape_.cell);
        }
        return spot;
    }

    Sticker stickerOn(const Side& side, const Spot& spot) const {
        const auto diceFor = [&](std::uint64_t key) {
            key = (key + seed_) * 0x9E3779B97F4A7C15U;
            return cv::RNG((key ^ key >> 31U) * 0xBF58476D1CE4E5B9U);
        };
        auto random = diceFor(spot.piece);
        const Dice dice{random};
        std::uint64_t colour = side.number + seed_;
        if (finish_.layout == Finish::Layout::Chequered) {
            colour += spot.parity % 2;
        } else if (finish_.layout == Finish::Layout::Rows) {
            colour = diceFor(1000 + 16 * side.number + spot.row).next();
        } else if (dice.chance(finish_.scrambled)) {
            colour = random.next();
        }
        colour %= finish_.paints.size();
        Sticker sticker{spot.piece, finish_.paints[colour] * std::exp(dice.normal(finish_.unevenness))};
        sticker.lean = dice.directionInSpace() * 0.025F;
        sticker.missing = dice.chance(finish_.missing);
        if (!place_.flat && dice.chance(spot.central && colour == 0 ? 0.6F : finish_.logos)) {
            sticker.ink = dice.chance(0.5F) ? anyPaint(dice) : Rgb::all(sticker.paint[1] < 0.1F ? 0.8F : 0.02F);
            sticker.logo = dice.between(0.12F, 0.4F);
            sticker.logoGrain = dice.factor(6, 40);
        }
        return sticker;
    }

    Rgb shade(const Side& side, const Vec& point, const Vec& ray, const cv::Matx33f& rotation) {
        const auto spot = spotOf(side, point);
        if (spot.piece != sticker_.piece) sticker_ = stickerOn(side, spot);
        const auto& [near, next] = std::pair(spot.nearest, spot.next);
        const float rounding = near.outer || next.outer ? finish_.rounding
                               : spot.onCorner          ? finish_.cornerRounding
                                                        : finish_.innerRounding;
        const auto inBand = [&](float depth, float half) {
            return past(half - depth, near.pixel) - (near.outer ? 0 : past(-half - near.distance, near.pixel));
        };
        const float u = side.right.dot(point) / shape_.cell;
        const float v = side.down.dot(point) / shape_.cell + 7 * static_cast<float>(side.number);
        const float cloud = cloudAt(9 * u, 9 * v);
        Rgb surface = sticker_.missing ? finish_.body : sticker_.paint * (1 + finish_.unevenness * cloud / 3);
        if (const float radius = sticker_.logo; spot.offset.dot(spot.offset) < radius * radius &&
                                                cloudAt(sticker_.logoGrain * u, sticker_.logoGrain * v) > cloud / 2)
            surface = sticker_.ink;
        const float depth = depthIn(near.distance, next.distance, rounding);
        if (finish_.inlay > 0)
            surface = mixed(surface, Rgb::all(0.03F + 0.008F * cloud), past(depth - finish_.inlay, near.pixel));
        if (finish_.gap > 0) {
            const float inSticker =
                depthIn(near.distance, next.distance, std::max(rounding, finish_.gap + finish_.stickerRounding));
            const float bare = inBand(inSticker - finish_.wear * std::max(0.0F, cloud), finish_.gap);
            surface = mixed(surface, finish_.body, bare * (2 - bare));
        }
        if (place_.flat) return surface;
        // The solid's own edges are no cuts.
        const float toCut = !near.outer  ? depth
                            : next.outer ? 1
                                         : std::min(next.distance, depth + 2 * finish_.seam + near.pixel + finish_.rim);
        const float open = past(finish_.seam - toCut, near.pixel) -
                           past(-finish_.seam - (near.outer ? next.distance : near.distance), near.pixel);
        const Vec normal =
            rotation * (side.outward + sticker_.lean + point * shape_.pillow - side.outward * shape_.pillow +
                        near.way * (0.7F * past(finish_.bevel - depth - (near.outer ? finish_.rim : 0),
                                                finish_.bevel + near.pixel)));
        const Vec inSeam = mixed(finish_.inside, surface.mul(surface) * (1 / (strongest(surface) + 0.01F)),
                                 finish_.seamTint * past(toCut + 0.04F, 0.08F));
        const float slant = 1 + 0.4F * lamps_[0].way.dot(normal - rotation * side.outward);
        return mixed(surface * slant + glossOn(normal, rotation * ray), inSeam, open).mul(side.falling);
    }

    Rgb glossOn(const Vec& normal, const Vec& ray) const {
        const Vec mirrored = ray - normal * (2 * ray.dot(normal) / normal.dot(normal));
        Rgb gloss = Rgb::all(0.01F * finish_.gloss);
        for (const auto& [way, light, sharpness] : lamps_) {
            const float near = std::max(0.0F, 1 + sharpness * (way.dot(mirrored) - 1) / 2);
            gloss += light * (near * near);
        }
        return gloss;
    }

    const Shape& shape_;
    const Finish& finish_;
    const Placement& place_;
    Dice dice_;
    std::uint64_t seed_;
    std::array<Lamp, 3> lamps_;
    std::array<Rgb, 12> falling_;
    Sticker sticker_;  ///< The last pixel's, which is mostly the next one's too.
};

}  // namespace

void trace(const Shape& shape, const Finish& finish, const Placement& place, Mark::Kind kind, const Dice& dice,
           Canvas& canvas) {
    Tracer tracer(shape, finish, place, dice);
    const int axis = dice.whole(0, 2);
    const auto& [way, cuts] = shape.axes[axis];
    if (place.twist == 0 || cuts.size() < 3) return tracer.draw({place.rotation}, kind, canvas);
    const bool high = dice.chance(0.5F);
    const float cut = high ? cuts[cuts.size() - 2] : cuts[1];
    const cv::Matx33f cross(0, -way[2], way[1], way[2], 0, -way[0], -way[1], way[0], 0);
    const cv::Matx33f twisted = place.rotation * (cv::Matx33f::eye() + cross * std::sin(place.twist) +
                                                  cross * cross * (1 - std::cos(place.twist)));
    std::array parts{Part{high ? place.rotation : twisted, axis, -99, cut},
                     Part{high ? twisted : place.rotation, axis, cut, 99}};
    if (way.dot(place.rotation.t() * place.eye) < cut) std::swap(parts[0], parts[1]);
    for (const auto& part : parts) tracer.draw(part, kind, canvas);
}

}  // namespace cubelens::render
