#include "scanner/decode/network.hpp"

#include <fstream>
#include <iterator>

#include <gmock/gmock.h>

#include "scanner/decode/namer.hpp"
#include "scanner/locate/finder_network.hpp"

namespace cubelens::test {
namespace {

// scripts/train_namer.py makes the same input, and writes the file with PyTorch.
TEST(Namer, ComputesWhatItsTrainingDid) {
    cv::Mat1f inputs(27, naming::kInputs);
    for (int row = 0; row < inputs.rows; ++row) {
        for (int column = 0; column < inputs.cols; ++column)
            inputs(row, column) = static_cast<float>((row + 1) * (column % 3 * 6 + 5) % 23 + column * column % 7) / 16;
    }
    std::ifstream file(CUBELENS_SAMPLES "/../tests/scanner/network_scores.txt");
    const std::vector<float> trained(std::istream_iterator<float>(file), {});
    const auto scores = naming::runNetwork(inputs);
    EXPECT_THAT(std::vector(scores.begin(), scores.end()), testing::Pointwise(testing::FloatNear(2e-4F), trained));
}

// scripts/train_finder.py does the same for this window.
TEST(Finder, ComputesWhatItsTrainingDid) {
    cv::Mat3b window(32, 48);
    window.forEach([](cv::Vec3b& pixel, const int* at) {
        for (int channel = 0; channel < 3; ++channel)
            pixel[channel] = (at[0] / 9 * 70 + at[1] / 9 * 50 * (channel + 1) + at[0] * at[1] % 7) % 256;
    });
    std::ifstream file(CUBELENS_SAMPLES "/../tests/scanner/finder_answers.txt");
    const std::vector<float> trained(std::istream_iterator<float>(file), {});
    const auto answers = finding::runFinder(window);
    EXPECT_THAT(std::vector(answers.begin(), answers.end()), testing::Pointwise(testing::FloatNear(2e-3F), trained));
}

}  // namespace
}  // namespace cubelens::test
