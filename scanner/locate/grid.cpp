#include "scanner/locate/grid.hpp"

#include <algorithm>

#include "scanner/maths/geometry.hpp"

namespace cubelens {

Grid Grid::through(const std::array<cv::Point2f, 4>& corners, int size) {
    const auto square = Grid{size}.corners();
    return {size, cv::Matx33f(cv::getPerspectiveTransform(square.data(), corners.data()))};
}

cv::Point2f Grid::cellCentre(int cell) const {
    const int row = cell / size;
    return at(static_cast<float>(cell % size) + 0.5F, static_cast<float>(row) + 0.5F);
}

cv::Point2f Grid::centre() const {
    return at(static_cast<float>(size) / 2, static_cast<float>(size) / 2);
}

std::array<cv::Point2f, 4> Grid::corners() const {
    const auto side = static_cast<float>(size);
    return {at(0, 0), at(side, 0), at(side, side), at(0, side)};
}

float Grid::pitch() const {
    const auto [a, b, c, d] = corners();
    return std::sqrt(std::abs((c - a).cross(d - b)) / 2) / size;
}

float Grid::frontality() const {
    const auto [a, b, c, d] = corners();
    const auto across = b - a + c - d;
    const auto down = d - a + c - b;
    // The ratio of the singular values of [across down].
    const auto conformal = std::hypot(across.x + down.y, across.y - down.x);
    const auto shearing = std::hypot(across.x - down.y, across.y + down.x);
    return (conformal - shearing) / (conformal + shearing);
}

Grid Grid::turned(int turns) const {
    Grid grid = *this;
    for (int turn = 0; turn < turns; ++turn) {
        grid.toPicture = grid.toPicture * cv::Matx33f(0, -1, static_cast<float>(size), 1, 0, 0, 0, 0, 1);
        const auto [left, right, top, bottom] = grid.bend.widths.val;
        grid.bend.widths = {top, bottom, right, left};
    }
    return grid;
}

int Grid::turnsToUpright() const {
    return std::ranges::max({0, 1, 2, 3}, {}, [&](int turns) {
        const auto [a, b, c, d] = turned(turns).corners();
        return (b - a + c - d).x + (d - a + c - b).y;
    });
}

Grid Grid::scaled(float factor) const {
    return {size, cv::Matx33f(factor, 0, 0, 0, factor, 0, 0, 0, 1) * toPicture, bend};
}

}  // namespace cubelens
