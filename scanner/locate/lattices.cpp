#include "scanner/locate/lattices.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "scanner/maths/least_squares.hpp"

namespace cubelens {
namespace {

// The distance between neighbouring stickers, in sticker widths: from a stickerless cube to small round stickers.
constexpr float kNearestPitch = 0.85F;
constexpr float kFarthestPitch = 1.9F;
// The same before foreshortening is allowed for, to rule most pairs out quickly.
constexpr float kFarthestStep = 3;
constexpr float kLargestSideRatio = 1.6F;
// How far from a lattice point a blob may lie, in cells.
constexpr float kTolerance = 0.27F;

bool alike(const Blob& a, const Blob& b) {
    return a.side < kLargestSideRatio * b.side && b.side < kLargestSideRatio * a.side;
}

struct Member {
    cv::Point cell;
    int blob;
};

/// Maps (column, row, 1) to the centre of that cell.
using Affine = cv::Matx23f;

std::optional<Affine> latticeOfPair(const Blob& a, const Blob& b) {
    const cv::Vec2f step = b.centre - a.centre;
    if (step.dot(step) > kFarthestStep * kFarthestStep * a.side * a.side || !alike(a, b)) return std::nullopt;
    const cv::Matx22f shape = (a.shape + b.shape) * 0.5F;
    const cv::Vec2f square = shape.inv() * step;
    if (const auto pitch = cv::norm(square); pitch < kNearestPitch || pitch > kFarthestPitch) return std::nullopt;
    const cv::Vec2f down = shape * cv::Vec2f(-square[1], square[0]);
    return Affine(step[0], down[0], a.centre.x, step[1], down[1], a.centre.y);
}

std::vector<Member> membersOf(const Affine& lattice, const std::vector<Blob>& blobs, const std::vector<int>& nearby,
                              int reach) {
    const auto toCells = lattice.get_minor<2, 2>(0, 0).inv();
    std::vector<Member> members;
    for (const int blob : nearby) {
        const cv::Vec2f at = toCells * cv::Vec2f(blobs[blob].centre - cv::Point2f(lattice(0, 2), lattice(1, 2)));
        const cv::Point cell(cvRound(at[0]), cvRound(at[1]));
        if (std::abs(cell.x) > reach || std::abs(cell.y) > reach) continue;
        if (cv::norm(at - cv::Vec2f(cv::Point2f(cell))) > kTolerance) continue;
        if (std::ranges::count(members, cell, &Member::cell) == 0) members.push_back({cell, blob});
    }
    return members;
}

/// Least squares, held lightly to `prior` for when the members lie in one line.
Affine fitted(const Affine& prior, const std::vector<Member>& members, const std::vector<Blob>& blobs) {
    constexpr float kPriorWeight = 0.02F;
    Affine lattice;
    for (int axis = 0; axis < 2; ++axis) {
        LeastSquares<float> problem(3);
        for (int k = 0; k < 3; ++k) problem.hold(k, prior(axis, k), kPriorWeight);
        for (const auto& [cell, blob] : members)
            problem.add(cv::Vec3f(cv::Vec3i(cell.x, cell.y, 1)), cv::Vec2f(blobs[blob].centre)[axis], 1);
        problem.solve();
        for (int k = 0; k < 3; ++k) lattice(axis, k) = problem[k];
    }
    return lattice;
}

class Proposer {
public:
    Proposer(const std::vector<Blob>& blobs, int size) : blobs_(blobs), size_(size) {}

    void growFrom(int seed) {
        const auto& origin = blobs_[seed];
        const float reach = 2 * kFarthestPitch * static_cast<float>(size_ - 1) * origin.side;
        std::vector<int> nearby;
        for (int blob = 0; blob < std::ssize(blobs_); ++blob) {
            const auto offset = blobs_[blob].centre - origin.centre;
            if (offset.dot(offset) < reach * reach && alike(origin, blobs_[blob])) nearby.push_back(blob);
        }
        for (const int neighbour : nearby) {
            auto lattice = neighbour > seed ? latticeOfPair(origin, blobs_[neighbour]) : std::nullopt;
            if (!lattice) continue;
            for (int ring = 1; ring < size_; ++ring)
                *lattice = fitted(*lattice, membersOf(*lattice, blobs_, nearby, ring), blobs_);
            place(*lattice, membersOf(*lattice, blobs_, nearby, size_ - 1));
        }
    }

    std::vector<Proposal> ranked() && {
        std::ranges::stable_sort(proposals_, std::greater(), &Proposal::support);
        return std::move(proposals_);
    }

private:
    void place(const Affine& lattice, const std::vector<Member>& members) {
        for (int top = 1 - size_; top <= 0; ++top) {
            for (int left = 2 - size_; left <= 0; ++left) {
                const cv::Rect face(left, top, size_, size_);
                std::vector<Member> inside;
                std::ranges::copy_if(members, std::back_inserter(inside),
                                     [&](const auto& m) { return face.contains(m.cell); });
                if (inside.size() < 2 || !isNew(inside, face)) continue;
                const auto m = fitted(lattice, inside, blobs_);
                const cv::Matx33f centres(m(0, 0), m(0, 1), m(0, 2), m(1, 0), m(1, 1), m(1, 2), 0, 0, 1);
                const auto grid =
                    Grid{size_, centres * cv::Matx33f(1, 0, -0.5F, 0, 1, -0.5F, 0, 0, 1)}.moved(left, top, size_);
                if (grid.isPlausible()) proposals_.push_back({grid, static_cast<int>(inside.size())});
            }
        }
    }

    /// The same blobs in the same cells are one proposal, whichever pair found them and at whichever quarter turn.
    bool isNew(const std::vector<Member>& inside, const cv::Rect& face) {
        std::array<std::vector<int>, 4> turns;
        turns.fill(std::vector<int>(face.area(), -1));
        for (const auto& member : inside) {
            auto cell = member.cell - face.tl();
            for (auto& turn : turns) {
                turn[cell.y * size_ + cell.x] = member.blob;
                cell = {size_ - 1 - cell.y, cell.x};
            }
        }
        return seen_.insert(std::ranges::min(turns)).second;
    }

    const std::vector<Blob>& blobs_;
    int size_;
    std::set<std::vector<int>> seen_;
    std::vector<Proposal> proposals_;
};

}  // namespace

std::vector<Proposal> proposeFaces(const std::vector<Blob>& blobs, int size) {
    Proposer proposer(blobs, size);
    for (int seed = 0; seed < std::ssize(blobs); ++seed) proposer.growFrom(seed);
    return std::move(proposer).ranked();
}

}  // namespace cubelens
