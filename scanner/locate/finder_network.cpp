#include "scanner/locate/finder_network.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <string_view>

#include <opencv2/core.hpp>
#include <opencv2/core/hal/intrin.hpp>

// scripts/train_finder.py defines this network, and says how its weights are stored.

namespace cubelens::finding {
namespace {

constexpr char kFinderBytes[] =
#include "finder_weights.inc"
    ;
constexpr std::string_view kFinderFile(kFinderBytes, sizeof(kFinderBytes) - 1);
constexpr int kLayers = 13;
constexpr std::string_view kFinderHeader("FIND\1\0\15\0", 8);
static_assert(kFinderFile.starts_with(kFinderHeader), "finder.weights has another version than this code reads.");

/// The numbers of each pixel lie side by side in its row.
struct Maps {
    cv::Mat1f numbers;
    int depth;

    Maps operator+(const Maps& other) const { return {numbers + other.numbers, depth}; }
    Maps rectified() const { return {cv::max(numbers, 0), depth}; }

    /// Twice as wide and as high, and a quarter as deep.
    Maps unfolded() const {
        Maps wide{cv::Mat1f(2 * numbers.rows, numbers.cols / 2), depth / 4};
        for (int y = 0; y < wide.numbers.rows; ++y) {
            auto* next = wide.numbers[y];
            for (int x = 0; x < wide.numbers.cols / wide.depth; ++x) {
                const auto* const from = numbers[y / 2] + x / 2 * depth + y % 2 * 2 + x % 2;
                for (int k = 0; k < depth; k += 4) *next++ = from[k];
            }
        }
        return wide;
    }
};

class Convolution {
public:
    /// Takes its own part from the front of the file.
    explicit Convolution(std::string_view& file) {
        const auto take = [&](auto& into) {
            const auto bytes = into.size() * sizeof(into[0]);
            file.remove_prefix(file.copy(reinterpret_cast<char*>(into.data()), bytes));
        };
        std::array<std::uint16_t, 4> shape{};
        take(shape);
        std::tie(inputs_, outputs_, side_, stride_) = std::tuple_cat(shape);
        const int taps = side_ * side_ * inputs_;
        std::vector<float> scales(outputs_);
        std::vector<std::int8_t> rounded(std::size_t{1} * taps * outputs_);
        biases_.resize(outputs_);
        take(scales);
        take(biases_);
        take(rounded);
        for (int first = 0; first < outputs_; first += kAtOnce) {
            for (int k = 0; k < taps * kAtOnce; ++k) {
                const int output = first + k % kAtOnce;
                weights_.push_back(scales[output] * static_cast<float>(rounded[k / kAtOnce * outputs_ + output]));
            }
        }
    }

    Maps operator()(const Maps& maps) const {
        const int border = (side_ - 1) / 2;
        cv::Mat1f in;
        cv::copyMakeBorder(maps.numbers, in, border, border, border * inputs_, border * inputs_, cv::BORDER_CONSTANT);
        const int width = maps.numbers.cols / inputs_ / stride_;
        Maps out{cv::Mat1f(maps.numbers.rows / stride_, width * outputs_), outputs_};
        const int last = out.numbers.rows * width - 1;
        const auto source = [&](int pixel) { return &in(pixel / width * stride_, pixel % width * stride_ * inputs_); };
        for (int first = 0; first < outputs_; first += kAtOnce) {
            for (int pixel = 0; pixel <= last; pixel += 2) {
                const int other = std::min(pixel + 1, last);
                auto* const results = out.numbers[0] + first;
                convolve({source(pixel), source(other)}, in.cols, first,
                         {results + pixel * outputs_, results + other * outputs_});
            }
        }
        return out;
    }

private:
    /// The sums for this many outputs of two pixels fit the registers of any processor.
    static constexpr int kVectors = 4, kAtOnce = 4 * kVectors;

    void convolve(std::array<const float*, 2> pixels, int rowStep, int first, std::array<float*, 2> results) const {
        std::array<cv::v_float32x4, kVectors> left;
        std::array<cv::v_float32x4, kVectors> right;
        for (int k = 0; k < kVectors; ++k) left[k] = right[k] = cv::v_load(&biases_[first + 4 * k]);
        const int length = side_ * inputs_;
        const auto* weights = weights_.data() + first * side_ * length;
        for (int row = 0; row < side_; ++row) {
            for (int at = row * rowStep; at < row * rowStep + length; ++at, weights += kAtOnce) {
                const auto a = cv::v_setall_f32(pixels[0][at]);
                const auto b = cv::v_setall_f32(pixels[1][at]);
                for (int k = 0; k < kVectors; ++k) {
                    const auto weight = cv::v_load(weights + 4 * k);
                    left[k] = cv::v_muladd(weight, a, left[k]);
                    right[k] = cv::v_muladd(weight, b, right[k]);
                }
            }
        }
        for (int k = 0; k < kVectors; ++k) {
            cv::v_store(results[0] + 4 * k, left[k]);
            cv::v_store(results[1] + 4 * k, right[k]);
        }
    }

    int inputs_ = 0, outputs_ = 0, side_ = 0, stride_ = 0;
    std::vector<float> weights_, biases_;
};

/// One row of the network's numbers.
struct Answer {
    Chances classes;
    float onCorner;
    /// As if the face stood on a side, and on a corner.
    std::array<std::array<float, 8>, 2> corners;
    std::array<std::array<float, 4>, 2> doubts;
    float outerRows, pillow;
    std::array<float, 4> covered;
};

Patch patchOf(const Answer& answer, cv::Point2f middle) {
    // The units in which it was taught.
    constexpr float kPixels = 24, kRowUnits = 4, kPillowUnits = 16;
    Patch patch{
        .middle = middle, .outerRows = 1 + answer.outerRows / kRowUnits, .pillow = answer.pillow / kPillowUnits};
    const float most = std::ranges::max(answer.classes);
    float total = 0;
    for (int k = 0; k < kClasses; ++k) total += patch.chances[k] = std::exp(answer.classes[k] - most);
    for (auto& chance : patch.chances) chance /= total;
    const int stand = answer.onCorner > 0 ? 1 : 0;
    for (std::size_t k = 0; k < 4; ++k) {
        patch.corners[k] =
            middle + cv::Point2f(answer.corners[stand][2 * k], answer.corners[stand][2 * k + 1]) * kPixels;
        patch.errors[k] = std::exp(answer.doubts[stand][k]);
        patch.covered[k] = 1 / (1 + std::exp(-answer.covered[k]));
    }
    return patch;
}

}  // namespace

float chanceOfFace(const Chances& chances) {
    return 1 - chances[kNothing] - chances[kOtherPuzzle];
}

cv::Mat1f runFinder(const cv::Mat3b& window) {
    static const auto kLayer = [] {
        auto file = kFinderFile.substr(kFinderHeader.size());
        std::vector<Convolution> layers;
        while (layers.size() < kLayers) layers.emplace_back(file);
        return layers;
    }();
    static const auto kLogarithms = [] {
        cv::Mat1f table(1, 256);
        for (int level = 0; level < 256; ++level) table(level) = std::log(static_cast<float>(level + 6) / 64);
        return table;
    }();
    Maps maps{{}, 3};
    cv::LUT(cv::Mat(window).reshape(1), kLogarithms, maps.numbers);
    for (const int layer : {0, 1, 2}) maps = kLayer[layer](maps).rectified();
    const auto fine = maps + kLayer[3](maps).rectified();
    maps = kLayer[4](fine);
    for (const int layer : {5, 7}) maps = maps + kLayer[layer + 1](kLayer[layer](maps.rectified()).rectified());
    maps = (fine + kLayer[9](maps.rectified()).unfolded()).rectified();
    maps = maps + kLayer[10](maps).rectified();
    maps = kLayer[12](kLayer[11](maps).rectified());
    return maps.numbers.reshape(1, window.size().area() / (kStride * kStride))
        .colRange(0, sizeof(Answer) / sizeof(float));
}

std::vector<Patch> patchesOf(const cv::Mat3b& window) {
    const auto numbers = runFinder(window);
    const int across = window.cols / kStride;
    std::vector<Patch> patches;
    for (int k = 0; k < numbers.rows; ++k) {
        Answer answer{};
        std::memcpy(&answer, numbers[k], sizeof(Answer));
        patches.push_back(patchOf(answer, middleOfPatch({k % across, k / across})));
    }
    return patches;
}

}  // namespace cubelens::finding
