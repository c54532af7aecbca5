#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include <opencv2/core.hpp>

namespace cubelens {

/// Weighted linear least squares: gathers the normal equations, and has OpenCV's Cholesky decomposition solve them.
/// Every fit in the scanner uses it, a curved one once for each Gauss-Newton step.
template <class Number>
class LeastSquares {
public:
    explicit LeastSquares(int unknowns) : count_(unknowns), numbers_(std::size_t{1} * unknowns * (unknowns + 1)) {
        std::fill_n(numbers_.data(), numbers_.size(), 0);
    }

    /// Asks that one unknown be `value`.
    void hold(int unknown, float value, float weight) {
        matrix(unknown, unknown) += weight;
        side(unknown) += weight * value;
    }

    /// Asks that `slopes` times all the unknowns be `value`.
    template <int Count>
    void add(const cv::Vec<float, Count>& slopes, float value, float weight) {
        for (int i = 0; i < Count; ++i) {
            const float weighted = slopes[i] * weight;
            for (int j = 0; j < Count; ++j) matrix(i, j) += weighted * slopes[j];
            side(i) += weighted * value;
        }
    }

    /// Asks that `slopes` times the unknowns `at` be `values`. `precision` is the inverse of their covariance.
    template <int Rows, int Columns>
    void add(const std::array<int, std::size_t{Columns}>& at, const cv::Matx<float, Rows, Columns>& slopes,
             const cv::Matx<float, Rows, Rows>& precision, const cv::Matx<float, Rows, 1>& values) {
        const auto weighted = slopes.t() * precision;
        const auto block = weighted * slopes;
        const auto pull = weighted * values;
        for (int i = 0; i < Columns; ++i) {
            for (int j = 0; j < Columns; ++j) matrix(at[i], at[j]) += block(i, j);
            side(at[i]) += pull(i);
        }
    }

    /// False when the problem has no single solution.
    bool solve() { return cv::Cholesky(&matrix(0, 0), count_ * sizeof(Number), count_, &side(0), sizeof(Number), 1); }

    // These hold after `solve`.
    float operator[](int unknown) { return static_cast<float>(side(unknown)); }
    float halfLogDeterminant() {
        Number sum = 0;
        for (int k = 0; k < count_; ++k) sum += std::log(matrix(k, k));
        return static_cast<float>(sum);
    }

private:
    /// Enough for a pose, so that the fits of each frame allocate nothing.
    static constexpr std::size_t kOnStack = 200;

    Number& matrix(int row, int column) { return numbers_[row * count_ + column]; }
    Number& side(int row) { return matrix(count_, row); }

    int count_;
    cv::AutoBuffer<Number, kOnStack> numbers_;
};

/// From 1 for no error, falling steeply around the tolerance.
inline float closeness(float error, float tolerance) {
    const float square = error * error / (tolerance * tolerance);
    return 1 / (1 + square * square);
}

/// A fit that shrugs off wrong measurements, by iteratively reweighted least squares.
template <int Count>
struct RobustFit {
    using Unknowns = cv::Vec<float, Count>;
    struct Measurement {
        Unknowns slopes;
        float value, weight;
    };

    Unknowns expected, firmness;  ///< What each unknown is without measurements, and the weight of that.
    std::vector<Measurement> measurements;

    /// Each tolerance is one round, in which a measurement that the last round missed by more counts for little.
    Unknowns solved(std::span<const float> tolerances) const {
        Unknowns fit;
        for (const float tolerance : tolerances) {
            LeastSquares<float> problem(Count);
            for (int k = 0; k < Count; ++k) problem.hold(k, expected[k], firmness[k]);
            for (const auto& [slopes, value, weight] : measurements)
                problem.add(slopes, value, weight * closeness(value - slopes.dot(fit), tolerance));
            if (!problem.solve()) return {};
            for (int k = 0; k < Count; ++k) fit[k] = problem[k];
        }
        return fit;
    }
};

}  // namespace cubelens
