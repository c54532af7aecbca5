#pragma once

#include <array>
#include <cmath>

#include <opencv2/core.hpp>

namespace cubelens::decoding {

/// One Gauss-Newton step of a least-squares problem whose terms each touch a few unknowns.
class NormalEquations {
public:
    explicit NormalEquations(int unknowns) : matrix_(unknowns, unknowns, 0.0), step_(unknowns, 1, 0.0) {}

    /// Asks that `slopes` times the change of the unknowns `at` be `residual`, with this precision.
    template <int Rows, int Columns>
    void add(const std::array<int, std::size_t{Columns}>& at, const cv::Matx<float, Rows, Columns>& slopes,
             const cv::Matx<float, Rows, Rows>& precision, const cv::Matx<float, Rows, 1>& residual) {
        const auto weighted = slopes.t() * precision;
        const auto block = weighted * slopes;
        const auto pull = weighted * residual;
        for (int i = 0; i < Columns; ++i) {
            step_(at[i]) += pull(i);
            for (int j = 0; j < Columns; ++j) matrix_(at[i], at[j]) += block(i, j);
        }
    }

    /// False when the problem has no single solution.
    bool solve() { return cv::Cholesky(matrix_[0], matrix_.step, matrix_.rows, step_[0], step_.step, 1); }

    // These hold after `solve`.
    float step(int unknown) const { return static_cast<float>(step_(unknown)); }
    float halfLogDeterminant() const {
        double sum = 0;
        for (int k = 0; k < matrix_.rows; ++k) sum += std::log(matrix_(k, k));
        return static_cast<float>(sum);
    }

private:
    cv::Mat1d matrix_, step_;
};

}  // namespace cubelens::decoding
