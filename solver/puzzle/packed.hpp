#pragma once

#include "solver/puzzle/pieces.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/// A cube in two vector registers, on which a move is a byte shuffle. This file holds all the code that differs
/// between processors.
namespace cubelens::packed {

using Lanes = std::uint8_t __attribute__((vector_size(16)));

/// One lane for each slot: the piece in the low four bits, and its flip or twist above. Spare lanes hold their number.
struct Cube {
    Lanes edges, corners;
};

Cube pack(const Pieces& pieces);
/// The 18 face turns.
const std::array<Cube, kFaceTurnCount>& faceTurns();

/// The three operations that plain C++ cannot ask for, written out.
struct Portable {
    static Lanes shuffle(Lanes lanes, Lanes from) {
        Lanes result{};
        for (int lane = 0; lane < 16; ++lane) result[lane] = lanes[from[lane] & 15];
        return result;
    }

    /// One bit of each lane.
    template <int Bit>
    static unsigned plane(Lanes lanes) {
        using Halves = std::uint64_t __attribute__((vector_size(16)));
        const Halves gathered = ((Halves)lanes >> Bit & 0x0101010101010101) * 0x0102040810204080 >> 56;
        return static_cast<unsigned>(gathered[0] | gathered[1] << 8);
    }

    /// The bits under a mask, side by side.
    static unsigned squeeze(unsigned bits, unsigned mask) {
        unsigned result = 0;
        for (int place = 0; mask != 0; mask &= mask - 1, ++place)
            result |= ((bits & mask & -mask) != 0 ? 1U : 0U) << place;
        return result;
    }
};

#ifdef __x86_64__
#define CUBELENS_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")

struct Avx2 {
    [[CUBELENS_AVX2]] static Lanes shuffle(Lanes lanes, Lanes from) {
        return (Lanes)_mm_shuffle_epi8((__m128i)lanes, (__m128i)from);
    }
    template <int Bit>
    [[CUBELENS_AVX2]] static unsigned plane(Lanes lanes) {
        return _mm_movemask_epi8(_mm_slli_epi16((__m128i)lanes, 7 - Bit));
    }
    [[CUBELENS_AVX2]] static unsigned squeeze(unsigned bits, unsigned mask) { return _pext_u32(bits, mask); }
};

/// False also when CUBELENS_PORTABLE is set in the environment.
bool hasAvx2();

template <class Work>
[[CUBELENS_AVX2, gnu::flatten]] auto withAvx2(const Work& work) {
    return work(Avx2());
}
#endif

/// What every processor that this build runs on has.
#ifdef __ARM_NEON
struct Usual : Portable {
    static Lanes shuffle(Lanes lanes, Lanes from) {
        const auto table = (uint8x16_t)lanes;
        const auto places = (uint8x16_t)(from & 15);
#ifdef __aarch64__
        return (Lanes)vqtbl1q_u8(table, places);
#else
        const uint8x8x2_t halves{{vget_low_u8(table), vget_high_u8(table)}};
        return (Lanes)vcombine_u8(vtbl2_u8(halves, vget_low_u8(places)), vtbl2_u8(halves, vget_high_u8(places)));
#endif
    }
};
#elif defined(__wasm_simd128__)
struct Usual : Portable {
    static Lanes shuffle(Lanes lanes, Lanes from) {
        return (Lanes)wasm_i8x16_swizzle((v128_t)lanes, (v128_t)(from & 15));
    }
    template <int Bit>
    static unsigned plane(Lanes lanes) {
        return wasm_i8x16_bitmask(wasm_i16x8_shl((v128_t)lanes, 7 - Bit));
    }
};
#else
using Usual = Portable;
#endif

/// Calls `work` with the best operations that this processor has. All that it calls is compiled into it, so it should
/// be one loop, with no recursion.
template <class Work>
auto withFastest(const Work& work) {
#ifdef __x86_64__
    static const bool kHasAvx2 = hasAvx2();
    if (kHasAvx2) return withAvx2(work);
#endif
    return work(Usual());
}

template <class Ops>
Lanes edgeProduct(Lanes a, Lanes b) {
    return Ops::shuffle(a, b) ^ (b & 0x10);
}

template <class Ops>
Lanes cornerProduct(Lanes a, Lanes b) {
    const Lanes sum = Ops::shuffle(a, b) + (b & 0x30);
    // Where the twist is below three, subtracting three wraps round.
    const Lanes reduced = sum - 0x30;
    return reduced < sum ? reduced : sum;
}

/// `a` followed by `b`.
template <class Ops>
Cube product(const Cube& a, const Cube& b) {
    return {edgeProduct<Ops>(a.edges, b.edges), cornerProduct<Ops>(a.corners, b.corners)};
}

}  // namespace cubelens::packed
