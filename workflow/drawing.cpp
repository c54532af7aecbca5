#include "workflow/drawing.hpp"

#include <algorithm>
#include <cctype>
#include <numbers>

#include <opencv2/core.hpp>

namespace cubelens {
namespace {

using course::View;

cv::Vec3f inSpace(const Vector& vector) {
    return cv::Vec3i(vector.data());
}

/// Lengths are in half stickers, from the cube's centre.
class Easel {
public:
    Easel(int size, View view) : size_(size) {
        constexpr std::array<std::pair<float, float>, 4> kYawsAndPitches{{{-36, 35}, {36, 35}, {-30, -44}, {0, 90}}};
        const auto [yaw, pitch] = kYawsAndPitches[static_cast<int>(view)];
        constexpr float kDegree = std::numbers::pi_v<float> / 180;
        across_ = {std::cos(yaw * kDegree), 0, std::sin(yaw * kDegree)};
        const cv::Vec3f level(-across_[2], 0, across_[0]);
        eye_ = level * std::cos(pitch * kDegree) + cv::Vec3f(0, std::sin(pitch * kDegree), 0);
    }

    void addSticker(int facelet, Drawing::Tile tile, bool foldsOut) {
        const auto& axes = kFaceAxes[facelet / (size_ * size_)];
        const auto centre = inSpace(stickerPosition(facelet, size_));
        const auto outward = inSpace(axes.outward);
        if (faces(outward)) return addTile(centre, inSpace(axes.right), inSpace(axes.down), std::move(tile));
        for (const auto& other : kFaceAxes) {
            const auto beside = inSpace(other.outward);
            if (foldsOut && faces(beside) && cvRound(centre.dot(beside)) == size_ - 1)
                return addTile(centre + beside + outward * 0.7F, outward.cross(beside), outward * 0.55F,
                               std::move(tile));
        }
    }

    /// The front gets an arc on itself, and any other layer a line across the front or the top.
    void addArrows(Move move) {
        const auto size = static_cast<float>(size_);
        const auto axis = inSpace(kFaceAxes[index(move.face)].outward);
        const cv::Vec3f outward = axis[2] == 0 ? cv::Vec3f(0, 0, 1) : cv::Vec3f(0, 1, 0);
        const float way = move.quarters == 3 ? -1 : 1;
        if (move == Move{Face::F, move.quarters}) {
            return addArrow(move, [&](float along, float aside) {
                const float angle = 1.7F * way * along;
                return (axis + cv::Vec3f(std::sin(angle), std::cos(angle), 0) * (0.62F + 0.28F * aside)) * size;
            });
        }
        for (int layer = layers(move, size_).first; layer <= layers(move, size_).second; ++layer) {
            const auto centre = outward * size + axis * (size_ - 1 - 2 * layer);
            addArrow(move, [&](float along, float aside) {
                return centre + outward.cross(axis) * (0.9F * way * size * along) + axis * aside;
            });
        }
    }

    /// As large as fits, with room for the outlines.
    Drawing finish() {
        constexpr float kMargin = 4;
        float reach = 0;
        for (const auto& point : corners_) reach = std::max({reach, std::abs(point.x), std::abs(point.y)});
        const auto fitted = [&](std::span<const cv::Point2f> points) {
            Drawing::Shape shape;
            for (const auto& point : points)
                shape.emplace_back(point * (Drawing::kSide / 2.0F - kMargin) / reach +
                                   cv::Point2f(1, 1) * (Drawing::kSide / 2));
            return shape;
        };
        for (std::size_t at = 0; auto& tile : drawing_.tiles) {
            const auto& shape = tile.shape = fitted(std::span(corners_).subspan(4 * at++, 4));
            tile.letterHeight = cvRound(0.46 * std::sqrt(std::abs((shape[2] - shape[0]).cross(shape[3] - shape[1]))));
        }
        for (const auto& arrow : arrows_) drawing_.arrows.push_back(fitted(arrow));
        return drawing_;
    }

private:
    bool faces(const cv::Vec3f& outward) const { return outward.dot(eye_) > 0.1F; }
    /// With a little perspective, or a cube seen from below would look like the inside of a box.
    cv::Point2f flat(const cv::Vec3f& point) const {
        const float distance = 6 - point.dot(eye_) / static_cast<float>(size_);
        return cv::Point2f(point.dot(across_), point.dot(across_.cross(eye_))) * (6 / distance);
    }

    /// `place` takes a distance along the arrow, from -1 to 1, and one to its side.
    void addArrow(Move move, const auto& place) {
        constexpr float kHead = 0.45F;
        constexpr int kBends = 8;
        const float neck = 1 - kHead * (move.quarters == 2 ? 2 : 1);
        std::vector<cv::Vec2f> half{{1 - kHead, 1.2F}, {1 - kHead, 0.4F}};
        if (move.quarters == 2) half.emplace_back(neck, 1.2F);
        for (int bend = 0; bend <= kBends; ++bend)
            half.emplace_back(neck - (neck + 1) * static_cast<float>(bend) / kBends, 0.4F);
        auto& points = arrows_.emplace_back(1, flat(place(1, 0)));
        for (const auto& point : half) {
            points.insert(points.begin(), flat(place(point[0], point[1])));
            points.push_back(flat(place(point[0], -point[1])));
        }
    }

    void addTile(const cv::Vec3f& centre, const cv::Vec3f& right, const cv::Vec3f& down, Drawing::Tile tile) {
        for (const auto& corner : {-right - down, right - down, right + down, down - right})
            corners_.push_back(flat(centre + corner));
        drawing_.tiles.push_back(std::move(tile));
    }

    int size_;
    cv::Vec3f across_, eye_;
    Drawing drawing_;
    std::vector<cv::Point2f> corners_;  ///< Four for each tile.
    std::vector<std::vector<cv::Point2f>> arrows_;
};

}  // namespace

std::vector<std::optional<Colour>> coloursOf(const course::Picture& picture, const Scheme& scheme) {
    std::vector<std::optional<Colour>> colours;
    for (const char sign : picture.signs(true)) {
        const auto face =
            std::isdigit(sign) != 0 ? colours.size() / picture.drawnAt / picture.drawnAt : kFaceLetters.find(sign);
        colours.push_back(face < scheme.size() ? std::optional(scheme[face]) : std::nullopt);
    }
    return colours;
}

Drawing drawingOf(const course::Picture& picture, bool isGoal, const Scheme& scheme) {
    Easel easel(picture.drawnAt, picture.view);
    const auto own = picture.signs(false);
    const auto colours = coloursOf(picture, scheme);
    for (int facelet = 0; facelet < std::ssize(own); ++facelet) {
        const bool matters = own[facelet] != '.' && !isGoal;
        easel.addSticker(facelet, {{}, colours[facelet], std::islower(own[facelet]) != 0},
                         matters || picture.view == View::Top);
    }
    return easel.finish();
}

Drawing drawingOf(const Cube& cube, std::optional<Move> move) {
    Easel easel(cube.size(), View::Right);
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet)
        easel.addSticker(facelet, {{}, cube[facelet]}, false);
    if (move) easel.addArrows(*move);
    return easel.finish();
}

}  // namespace cubelens
