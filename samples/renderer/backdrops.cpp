#include "samples/renderer/backdrops.hpp"

#include <string>

#include <opencv2/imgproc.hpp>

namespace cubelens::render {
namespace {

/// Draws things that lie along two directions, as those of a room do. Its picture holds the root of the light.
class Heap {
public:
    Heap(cv::Size size, const Dice& dice) : dice_(dice), picture_(size), vivid_(dice.chance(0.25F) ? 0.7F : 0.12F) {
        picture_.setTo(ink());
        const float angle = dice.chance(0.6F) ? dice.normal(0.08F) : dice.between(0, CV_PI);
        across_ = {std::cos(angle), std::sin(angle)};
        down_ = Point(-across_.y, across_.x) + across_ * dice.normal(0.15F);
    }

    const cv::Mat3b& picture() const { return picture_; }

    void addThing() {
        constexpr std::array kThings{&Heap::box,  &Heap::box,  &Heap::box,  &Heap::blot,  &Heap::blot,    &Heap::shard,
                                     &Heap::beam, &Heap::wire, &Heap::word, &Heap::panes, &Heap::stripes, &Heap::dots};
        (this->*kThings[dice_.whole(0, plain_ ? 3 : std::ssize(kThings) - 1)])(dice_.within(picture_.size()),
                                                                               dice_.factor(plain_ ? 25 : 5, 150));
    }

private:
    cv::Scalar ink() const {
        const Rgb rgb = dice_.chance(vivid_) ? anyPaint(dice_) : dullPaint(dice_);
        return cv::Scalar(std::sqrt(rgb[0]), std::sqrt(rgb[1]), std::sqrt(rgb[2])) * 255;
    }

    void fill(Point corner, Point across, Point down, const cv::Scalar& colour) {
        const std::array<cv::Point, 4> corners{corner * 4, (corner + across) * 4, (corner + across + down) * 4,
                                               (corner + down) * 4};
        cv::fillConvexPoly(picture_, corners.data(), 4, colour, cv::LINE_AA, 2);
    }

    void box(Point at, float size) {
        const Point across = across_ * size;
        const Point down = down_ * (size * dice_.factor(0.15F, 4));
        fill(at - (across + down) / 2, across, down, ink());
        if (dice_.chance(0.3F)) fill(at - (across + down) * 0.42F, across * 0.84F, down * 0.84F, ink());
    }

    void blot(Point at, float size) {
        const cv::Size2f radii(size / 2, size * dice_.factor(0.15F, 0.6F));
        cv::ellipse(picture_, at, radii, dice_.between(0, 180), 0, 360, ink(), cv::FILLED);
    }

    void shard(Point at, float size) {
        const Point across = dice_.direction() * size;
        const Point down = dice_.direction() * (size * dice_.factor(0.2F, 1));
        fill(at, across, down, ink());
    }

    void beam(Point at, float size) {
        const Point way = dice_.chance(0.5F) ? dice_.direction() : across_;
        const float width = dice_.factor(3, 20);
        const auto [bar, hole] = std::pair{ink(), ink()};
        fill(at - Point(-way.y, way.x) * (width / 2), way * (2 * size), Point(-way.y, way.x) * width, bar);
        for (int k = 1; k < cvRound(2 * size / width); ++k)
            cv::circle(picture_, at + way * (width * static_cast<float>(k)), cvRound(width / 3), hole, cv::FILLED);
    }

    void wire(Point at, float size) {
        const int thickness = dice_.whole(1, 4);
        cv::ellipse(picture_, at, cv::Size2f(size, 2 * size), dice_.between(0, 360), 0, 90, ink(), thickness);
    }

    void word(Point at, float size) {
        const auto colour = ink();
        for (int line = dice_.whole(0, 3); line >= 0; --line) {
            std::string text(dice_.whole(1, 12), ' ');
            for (auto& letter : text) letter = static_cast<char>(dice_.whole('#', 'z'));
            cv::putText(picture_, text, at + Point(-40, static_cast<float>(line) * (size / 3 + 6)),
                        cv::FONT_HERSHEY_SIMPLEX, 0.2 + size / 90, colour, 1 + cvRound(size / 40));
        }
    }

    /// Shelves, windows and pictures on a wall: a few rows of boxes that are no squares.
    void panes(Point at, float size) {
        const cv::Size count{dice_.whole(1, 6), dice_.whole(1, 6)};
        const Point across = across_ * (size / 3 + 3);
        const Point down =
            down_ * ((size / 3 + 3) * (dice_.chance(0.5F) ? dice_.factor(1.5F, 4) : dice_.factor(0.2F, 0.65F)));
        const float filled = dice_.between(0.6F, 0.97F);
        const bool alike = dice_.chance(0.5F);
        auto colour = ink();
        for (int k = 0; k < count.area(); ++k) {
            const cv::Point cell(k % count.width, k / count.width);
            fill(at + across * (cell.x - count.width / 2) + down * (cell.y - count.height / 2), across * filled,
                 down * filled, colour);
            if (!alike) colour = ink();
        }
    }

    /// Ruled paper, tiles and plaid.
    void stripes(Point at, float size) {
        const float pitch = dice_.factor(4, 45);
        const float width = dice_.factor(0.04F, 0.5F) * pitch;
        const int count = std::min(12, cvRound(size / pitch) + 1);
        const float length = 2 * pitch * static_cast<float>(count) * dice_.between(1, 2);
        const auto colour = ink();
        const bool crossed = dice_.chance(0.6F);
        for (int k = -count; k <= count; ++k) {
            const float offset = pitch * static_cast<float>(k);
            fill(at + down_ * offset - across_ * (length / 2), across_ * length, down_ * width, colour);
            if (crossed) fill(at + across_ * offset - down_ * (length / 2), across_ * width, down_ * length, colour);
        }
    }

    /// Sweets, beads and bricks.
    void dots(Point at, float size) {
        const float radius = dice_.factor(2, 12);
        const bool square = dice_.chance(0.4F);
        for (int count = dice_.whole(3, 25); count > 0; --count) {
            const Point centre = at + dice_.direction() * dice_.between(0, size / 2 + 3 * radius);
            const Rgb rgb = paint(dice_.between(0, 360), dice_.between(0.2F, 0.7F), 1);
            const cv::Scalar colour = cv::Vec3d(rgb) * 240;
            if (square) {
                const Point way = (dice_.chance(0.5F) ? across_ : dice_.direction()) * (2 * radius);
                fill(centre, way, {-way.y, way.x}, colour);
            } else {
                cv::circle(picture_, centre, cvRound(radius), colour, cv::FILLED);
            }
        }
    }

    Dice dice_;
    cv::Mat3b picture_;
    float vivid_;
    bool plain_ = dice_.chance(0.25F);  ///< Large boxes and blots alone.
    Point across_, down_;
};

}  // namespace

cv::Mat1f someClouds(cv::Size size, float finest, const Dice& dice) {
    const Point way = dice.direction();
    const float across = dice.factor(finest / 12, finest);
    const float down = across * (dice.chance(0.4F) ? dice.factor(0.03F, 1) : 1);
    const cv::Matx23f toClouds(way.x * across, way.y * across, dice.between(0, 255), -way.y * down, way.x * down,
                               dice.between(0, 255));
    cv::Mat1f some;
    cv::warpAffine(clouds(), some, toClouds, size, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_WRAP);
    return some;
}

cv::Mat3f backdrop(cv::Size size, const Dice& dice) {
    Heap heap(size, dice);
    for (int count = cvRound(dice.factor(1, 70)) - 1; count > 0; --count) heap.addThing();
    auto stored = heap.picture();
    if (dice.chance(0.6F)) cv::GaussianBlur(stored, stored, {}, dice.factor(0.5F, 3));
    const auto grain = someClouds(size, 1.2F, dice);
    const float depth = dice.factor(0.005F, 0.2F);
    const Rgb dim = Rgb::all((dice.chance(0.2F) ? dice.factor(0.15F, 1) : 1) / 255);
    cv::Mat3f light(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Rgb root = Rgb(stored(y, x)).mul(dim) * (1 + depth * grain(y, x));
            light(y, x) = root.mul(root);
        }
    }
    return light;
}

}  // namespace cubelens::render
