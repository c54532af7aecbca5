#include <nlohmann/json.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "bindings/c/cubelens_scan.h"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

class ScanLibrary : public ::testing::Test {
protected:
    ScanLibrary() {
        EXPECT_EQ(cubelens_scanner_new(nullptr, 0, CUBELENS_MAYBE_MIRRORED, &scanner, nullptr), CUBELENS_OK);
    }
    ~ScanLibrary() override { cubelens_scanner_free(scanner); }

    nlohmann::json result() const {
        char* text = nullptr;
        EXPECT_EQ(cubelens_scanner_result(scanner, &text, nullptr), CUBELENS_OK);
        const std::unique_ptr<char, decltype(&cubelens_string_free)> owner(text, cubelens_string_free);
        return nlohmann::json::parse(text);
    }

    Scratch scratch;
    cubelens_scanner* scanner = nullptr;
};

TEST_F(ScanLibrary, ReadsFilesAndPixelsTogether) {
    for (const std::string name : {"1.jpg", "2.jpg", "3.jpg", "4.jpg"})
        scratch.write("魔方/é" + name, contentsOf(sample("stickered") / name));
    ASSERT_EQ(cubelens_scanner_add_file(scanner, (scratch / "魔方").string().c_str(), nullptr), CUBELENS_OK);
    EXPECT_EQ(result()["error"]["code"], "missing_face");

    for (const char* name : {"stickered/5.jpg", "stickered/6.jpg"}) {
        cv::Mat rgba;
        cv::cvtColor(cv::imread(sample(name).string()), rgba, cv::COLOR_BGR2RGBA);
        const cubelens_picture picture{rgba.data, rgba.cols - 3, rgba.rows, rgba.step, CUBELENS_RGBA, nullptr};
        ASSERT_EQ(cubelens_scanner_add_picture(scanner, &picture, nullptr), CUBELENS_OK);
    }
    EXPECT_EQ(result()["status"], "ok");
    EXPECT_EQ(result()["colours"], colourLetters(sampleState("stickered")));
}

}  // namespace
}  // namespace cubelens::test
