#pragma once

#include "scanner/follow/colour_map.hpp"
#include "scanner/follow/layout.hpp"

namespace cubelens::following {

/// What is kept of a frame.
struct Look {
    double time = 0;
    float seconds = 0;  ///< That it stands for, less as far as it is not trusted.
    std::vector<Glance> glances;

    /// What its evidence counts for. Neighbouring frames share some of their mistakes.
    float weight() const;
};

/// The likeliest ways to read a frame, each of them a glance with its faces named. What each makes of every piece in
/// every place is worked out once, so that thousands of cubes can be held against all of them at once.
class Readings {
public:
    static constexpr int kLanes = 32;
    /// A support for each reading, in fixed point, less that of the best reading of all with every sticker as it looks.
    using Lanes = std::array<std::int16_t, kLanes>;
    static constexpr float kUnit = 32;

    /// Those are preferred that hold the cube much as `held` does.
    Readings(const Look& look, const Scheme& centres, const std::optional<Stance>& held);

    const std::vector<Stance>& stances() const { return stances_; }
    Lanes supportOf(const Layout& layout) const;
    Lanes regripsFrom(const cv::Matx33f& rotation, float seconds) const;
    /// What a piece adds to that.
    const Lanes& at(int place, int value) const { return pieces_[place * Layout::kValues + value]; }

    /// By how much the best of them falls short. Beyond some six stickers, the frame is more likely misread.
    static float misfitOf(const Lanes& lanes) {
        auto best = kMisread;
        for (const auto lane : lanes) best = std::max(best, lane);
        return -static_cast<float>(best) / kUnit;
    }
    /// Nothing, for such a frame.
    static std::optional<int> bestOf(const Lanes& lanes);
    /// How much a misfit speaks for a cube. The true one's are about 1.5, and those of a lattice that is lost 4.5. A
    /// blurred frame suits neither.
    static float creditFor(float misfit) {
        constexpr float kEven = 3, kBlurred = 9;
        return kEven - std::min(misfit, kBlurred);
    }

private:
    static constexpr auto kMisread = static_cast<std::int16_t>(-24 * kUnit);

    std::vector<Stance> stances_;
    Lanes base_{};
    std::vector<Lanes> pieces_;
};

inline Readings::Lanes& operator+=(Readings::Lanes& sum, const Readings::Lanes& more) {
    for (int lane = 0; lane < Readings::kLanes; ++lane) sum[lane] = static_cast<std::int16_t>(sum[lane] + more[lane]);
    return sum;
}

inline Readings::Lanes& operator-=(Readings::Lanes& sum, const Readings::Lanes& less) {
    for (int lane = 0; lane < Readings::kLanes; ++lane) sum[lane] = static_cast<std::int16_t>(sum[lane] - less[lane]);
    return sum;
}

}  // namespace cubelens::following
