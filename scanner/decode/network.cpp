#include "scanner/decode/network.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <opencv2/core.hpp>

#include "scanner/decode/namer.hpp"

namespace cubelens::naming {
namespace {

constexpr int kWidth = 64;
constexpr int kHidden = 128;
constexpr int kHeads = 4;
constexpr int kBlocks = 4;
constexpr int kMostStickers = 27;

/// namer.weights: a header, and then 16-bit floats. Every number has its low byte first.
alignas(2) constexpr char kBytes[] =
#include "namer_weights.inc"
    ;
constexpr std::string_view kFile(kBytes, sizeof(kBytes) - 1);

// The header is the magic word, and then the version and the shapes in 16 bits each.
constexpr std::string_view kMagic = "NAMR";
constexpr int kVersion = 1;
constexpr std::array kShapes{kInputs, kWidth, kHidden, kHeads, kBlocks, kColourCount, kMostStickers};
constexpr std::size_t kHeaderBytes = kMagic.size() + 2 * (1 + kShapes.size());

constexpr int numberInHeader(std::size_t place) {
    const auto bytes = kFile.substr(kMagic.size() + 2 * place);
    return static_cast<std::uint8_t>(bytes[0]) + 256 * static_cast<std::uint8_t>(bytes[1]);
}

constexpr int weightsOfLinear(int inputs, int outputs) {
    return (inputs + 1) * outputs;
}

constexpr std::size_t kWeightCount = kMostStickers * kWidth + weightsOfLinear(kInputs, kHidden) +
                                     weightsOfLinear(kHidden, kWidth) +
                                     kBlocks * (weightsOfLinear(kWidth, 3 * kWidth) + weightsOfLinear(kWidth, kWidth) +
                                                weightsOfLinear(kWidth, kHidden) + weightsOfLinear(kHidden, kWidth)) +
                                     weightsOfLinear(kWidth, kColourCount);

static_assert(kFile.starts_with(kMagic), "namer.weights is not a file that scripts/train_namer.py wrote.");
static_assert(numberInHeader(0) == kVersion, "namer.weights has another version than this code reads.");
static_assert(std::ranges::all_of(kShapes, [place = 0](int shape) mutable { return numberInHeader(++place) == shape; }),
              "namer.weights was trained with other shapes than this code has.");
static_assert(kFile.size() == kHeaderBytes + 2 * kWeightCount, "namer.weights is not as long as its header says.");

/// Hands out the weights in the order in which they were written.
class Weights {
public:
    cv::Mat1f take(int rows, int columns) {
        cv::Mat1f taken;
        cv::Mat(rows, columns, CV_16F, const_cast<char*>(kBytes + used_)).convertTo(taken, CV_32F);
        used_ += 2 * taken.total();
        return taken;
    }

private:
    std::size_t used_ = kHeaderBytes;
};

/// Adds `share` of one row to another. The matrices are too small for a BLAS, and its threads, to pay.
void addRow(float* sum, const float* row, float share, int length) {
    for (int k = 0; k < length; ++k) sum[k] += share * row[k];
}

struct Linear {
    cv::Mat1f byInput, bias;

    Linear(Weights& weights, int inputs, int outputs)
        : byInput(weights.take(outputs, inputs).t()), bias(weights.take(1, outputs)) {}

    cv::Mat1f operator()(const cv::Mat1f& rows) const {
        cv::Mat1f out = cv::repeat(bias, rows.rows, 1);
        for (int row = 0; row < rows.rows; ++row) {
            for (int k = 0; k < rows.cols; ++k) addRow(out[row], byInput[k], rows(row, k), out.cols);
        }
        return out;
    }
};

cv::Mat1f rectified(const cv::Mat1f& rows) {
    return cv::max(rows, 0);
}

/// Layer normalisation.
cv::Mat1f normalised(const cv::Mat1f& rows) {
    cv::Mat1f out(rows.size());
    for (int row = 0; row < rows.rows; ++row) {
        cv::Scalar mean;
        cv::Scalar deviation;
        cv::meanStdDev(rows.row(row), mean, deviation);
        const double scale = 1 / std::sqrt(deviation[0] * deviation[0] + 1e-5);
        rows.row(row).convertTo(out.row(row), CV_32F, scale, -mean[0] * scale);
    }
    return out;
}

/// Scaled dot-product attention. Each row is a query, a key and a value, each of them head by head.
cv::Mat1f attended(const cv::Mat1f& asked) {
    constexpr int kPerHead = kWidth / kHeads;
    using Part = cv::Vec<float, kPerHead>;
    cv::Mat1f heard(asked.rows, kWidth, 0.0F);
    std::vector<float> shares(asked.rows);
    for (int head = 0; head < kWidth; head += kPerHead) {
        for (int row = 0; row < asked.rows; ++row) {
            for (int other = 0; other < asked.rows; ++other)
                shares[other] = Part(asked[row] + head).dot(Part(asked[other] + kWidth + head)) / std::sqrt(kPerHead);
            const float most = std::ranges::max(shares);
            float total = 0;
            for (auto& share : shares) total += share = std::exp(share - most);
            for (int other = 0; other < asked.rows; ++other)
                addRow(heard[row] + head, asked[other] + 2 * kWidth + head, shares[other] / total, kPerHead);
        }
    }
    return heard;
}

struct Block {
    Linear ask, tell, widen, narrow;

    explicit Block(Weights& weights)
        : ask(weights, kWidth, 3 * kWidth),
          tell(weights, kWidth, kWidth),
          widen(weights, kWidth, kHidden),
          narrow(weights, kHidden, kWidth) {}
};

/// Its members are in the order of the weights.
struct Network {
    Weights weights;
    cv::Mat1f places = weights.take(kMostStickers, kWidth);
    Linear see{weights, kInputs, kHidden};
    Linear sumUp{weights, kHidden, kWidth};
    std::array<Block, kBlocks> blocks{Block(weights), Block(weights), Block(weights), Block(weights)};
    Linear name{weights, kWidth, kColourCount};
};

}  // namespace

cv::Mat1f runNetwork(const cv::Mat1f& inputs) {
    static const Network kNetwork;
    cv::Mat1f rows = kNetwork.sumUp(rectified(kNetwork.see(inputs))) + kNetwork.places.rowRange(0, inputs.rows);
    for (const auto& block : kNetwork.blocks) {
        rows += block.tell(attended(block.ask(normalised(rows))));
        rows += block.narrow(rectified(block.widen(normalised(rows))));
    }
    return kNetwork.name(normalised(rows));
}

}  // namespace cubelens::naming
