#include "solver/puzzle/packed.hpp"

#include <algorithm>
#include <cstdlib>

namespace cubelens::packed {

Cube pack(const Pieces& pieces) {
    Cube cube{};
    for (int lane = 0; lane < 16; ++lane) {
        cube.edges[lane] = lane < kEdgeCount ? pieces.edge[lane] | pieces.flip[lane] << 4 : lane;
        cube.corners[lane] = lane < kCornerCount ? pieces.corner[lane] | pieces.twist[lane] << 4 : lane;
    }
    return cube;
}

const std::array<Cube, kFaceTurnCount>& faceTurns() {
    static const auto kTurns = [] {
        std::array<Cube, kFaceTurnCount> turns{};
        std::ranges::transform(faceTurnPieces(), turns.begin(), pack);
        return turns;
    }();
    return kTurns;
}

#ifdef __x86_64__
bool hasAvx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
           std::getenv("CUBELENS_PORTABLE") == nullptr;
}
#endif

}  // namespace cubelens::packed
