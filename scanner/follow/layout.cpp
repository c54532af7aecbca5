#include "scanner/follow/layout.hpp"

#include <algorithm>
#include <cstring>

namespace cubelens::following {
namespace {

int sidesOf(int place) {
    return place < kCornerCount ? 3 : 2;
}

Layout::Shift shiftTo(int place, int sourceFacelet) {
    int from = 0;
    while (std::ranges::count(Layout::slotOf(from), sourceFacelet) == 0) ++from;
    const auto side = std::ranges::find(Layout::slotOf(from), sourceFacelet) - Layout::slotOf(from).begin();
    Layout::Shift shift{static_cast<std::uint8_t>(place), static_cast<std::uint8_t>(from), {}};
    const int sides = sidesOf(place);
    for (int value = 0; value < Layout::kValues; ++value)
        shift.values[value] = value - value % sides + (value + side) % sides;
    return shift;
}

}  // namespace

const Slot& Layout::slotOf(int place) {
    static const auto& kCornerSlots = Puzzle::of(3).corners().places;
    static const auto& kEdgeSlots = Puzzle::of(3).find(Orbit::Kind::MiddleEdges)->places;
    return place < kCornerCount ? kCornerSlots[place] : kEdgeSlots[place - kCornerCount];
}

int Layout::homeOf(int place, int value, int side) {
    const int sides = sidesOf(place);
    return faceOf(slotOf((place < kCornerCount ? 0 : kCornerCount) + value / sides)[(value + side) % sides]);
}

const std::array<Layout::Shift, Layout::kMoved>& Layout::shiftsOf(int turn) {
    static const auto kShifts = [] {
        std::array<std::array<Shift, kMoved>, kTurns> all{};
        for (int number = 0; number < kTurns; ++number) {
            const auto sources = stickerSources(turnOf(number), 3);
            for (int place = 0, moved = 0; place < kPlaces; ++place) {
                const int facelet = slotOf(place).front();
                if (sources[facelet] != facelet) all[number][moved++] = shiftTo(place, sources[facelet]);
            }
        }
        return all;
    }();
    return kShifts[turn];
}

Layout::Layout() {
    for (int place = 0; place < kPlaces; ++place)
        values_[place] = place < kCornerCount ? 3 * place : 2 * (place - kCornerCount);
}

Layout::Layout(const Cube& cube) {
    const auto centres = cube.centres();
    for (int place = 0; place < kPlaces; ++place) {
        const auto shows = [&](int value, int side) {
            return cube[slotOf(place)[side]] == centres[homeOf(place, value, side)];
        };
        for (int value = 0; value < kValues; ++value) {
            if (shows(value, 0) && shows(value, 1)) values_[place] = value;
        }
    }
}

Layout Layout::turned(int turn) const {
    auto next = *this;
    for (const auto& shift : shiftsOf(turn)) next.values_[shift.to] = shift.values[values_[shift.from]];
    return next;
}

Cube Layout::cube(const Scheme& centres) const {
    Cube cube(3, centres);
    for (int place = 0; place < kPlaces; ++place) {
        for (int side = 0; side < sidesOf(place); ++side)
            cube[slotOf(place)[side]] = centres[homeOf(place, values_[place], side)];
    }
    return cube;
}

std::uint64_t Layout::hash() const {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::array<std::uint64_t, 3> words{};
    std::memcpy(words.data(), values_.data(), kPlaces);
    std::uint64_t hash = 0;
    for (const auto word : words) hash = ((hash ^ hash >> 29) + word) * kGoldenRatio;
    return hash;
}

}  // namespace cubelens::following
