#include "scanner/source/camera.hpp"

#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "calibration/profile_store.hpp"
#include "scanner/session/session.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/stand_in_camera.hpp"

namespace cubelens::test {
namespace {

class Camera : public ::testing::Test {
protected:
    Camera() { standIn.plugIn(sample("video/six-faces.mp4")); }

    Scratch scratch;
    StandInCamera standIn{scratch};
};

TEST_F(Camera, IsListedByNameWithoutItsMetadataAndInfraredNodes) {
    const auto cameras = listCameras();
    ASSERT_EQ(cameras.size(), 1U);
    EXPECT_EQ(cameras[0].name, "Stand-in Camera");
    standIn.unplug();
    EXPECT_TRUE(listCameras().empty());
}

TEST_F(Camera, GivesTheCubeThatItFilms) {
    auto camera = openCamera(0);
    ASSERT_TRUE(camera) << camera.error().message;
    ScanSession session({defaultProfile()});
    for (int frame = 0; frame < 170; ++frame) session.look((*camera)->next().value().value());
    EXPECT_EQ(session.result().cube, sampleState("video"));
}

TEST_F(Camera, IsScannedFromTheTerminal) {
    const auto scan = Json::parse(cubelens({"scan", "--camera", "0", "--json"}).out);
    EXPECT_EQ(scan["colours"], colourLetters(sampleState("video")));
    EXPECT_EQ(Json::parse(cubelens({"scan", "--camera", "0", "--seconds", "1", "--json"}).out)["status"], "failed");
    EXPECT_THAT(cubelens({"scan", "--camera", "5"}).err, HasSubstr("There is no camera at /dev/video5"));
}

TEST_F(Camera, SaysWhenItStalls) {
    const auto camera = openCamera(0);
    standIn.set("stalled");
    EXPECT_EQ((*camera)->next().error().code, ErrorCode::CameraLost);
}

TEST_F(Camera, MayChangeItsSizeInMidScan) {
    const auto camera = openCamera(0);
    ScanSession session({defaultProfile()});
    for (int number = 0; number < 170; ++number) {
        auto frame = (*camera)->next().value().value();
        if (number / 35 % 2 == 1) cv::resize(frame.picture, frame.picture, {320, 240});
        session.look(frame);
    }
    EXPECT_EQ(session.result().cube, sampleState("video"));
}

TEST_F(Camera, TellsMissingBusyAndForbiddenApart) {
    EXPECT_EQ(openCamera(5).error().code, ErrorCode::NoCamera);
    standIn.set("busy");
    EXPECT_EQ(openCamera(0).error().code, ErrorCode::CameraBusy);
    standIn.set("forbidden");
    EXPECT_EQ(openCamera(0).error().code, ErrorCode::CameraForbidden);
}

TEST_F(Camera, SaysWhenItIsUnplugged) {
    const auto camera = openCamera(0);
    ASSERT_TRUE((*camera)->next());
    standIn.unplug();
    EXPECT_EQ((*camera)->next().error().code, ErrorCode::CameraLost);
    EXPECT_FALSE((*camera)->next()->has_value());
}

}  // namespace
}  // namespace cubelens::test
