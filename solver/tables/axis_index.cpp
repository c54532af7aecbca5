#include "solver/tables/axis_index.hpp"

namespace cubelens {

const AxisIndex& AxisIndex::get() {
    static const AxisIndex kIndex;
    return kIndex;
}

AxisIndex::AxisIndex() {
    representatives_ = coordinate::reduce(coordinate::kTwist, twistClasses_);
    for (int symmetry = 0; symmetry < Symmetries::kCount; ++symmetry) {
        const auto moving = Symmetries::get().movingEdges(symmetry);
        frames_[symmetry] = {packed::pack(inverse(moving)).edges, packed::pack(moving).edges};
    }
}

}  // namespace cubelens
