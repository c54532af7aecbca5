#pragma once

#include <span>

#include "scanner/locate/face_view.hpp"

namespace cubelens::decoding {

/// How views that were seen together must lie to each other.
class Joints {
public:
    /// One bit for each way to hold a cube.
    using Grips = std::uint32_t;

    Joints() = default;
    explicit Joints(std::span<const FaceView> views);

    /// For each run, the grips in which its cube may be the one that is being assembled.
    std::vector<Grips> unconstrained() const { return std::vector<Grips>(runs_, ~Grips{}); }

    /// Puts a view, which looks the same after every `period` quarter turns, on a face. False when that breaks a joint.
    bool place(int view, Face face, int turns, int period, std::vector<Grips>& grips) const;

private:
    std::size_t runs_ = 0;
    /// By view. The runs are numbered from 0, and those of one view alone are left out.
    std::vector<std::vector<Placing>> placings_;
};

}  // namespace cubelens::decoding
