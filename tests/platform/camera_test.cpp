#include <fstream>

#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "calibration/profile.hpp"
#include "platform/camera/webcam.hpp"
#include "platform/media/video.hpp"
#include "platform/store/places.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/stand_in_camera.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::test {
namespace {

class Cameras : public ::testing::Test {
protected:
    Cameras() { standIn.plugIn(sample("video/six-faces.mp4")); }

    /// The name of the camera that is found among these nodes, or the message that the search ends with.
    std::string found(const std::string& nodes, const CameraWish& wish = {}) const {
        standIn.describe(nodes);
        for (Webcam webcam(wish);;) {
            if (const auto frame = webcam.poll(); frame && *frame) return (*frame)->source;
            if (webcam.hasTriedAll()) return webcam.trouble().message;
        }
    }

    std::string modeAmong(const std::string& modes) const {
        standIn.describe("0 " + modes);
        const auto mode = openCamera(0).value()->mode();
        return formatName(mode.format) + " " + describeSize(mode);
    }

    /// Why the only camera gives no frame.
    Error faultOf(const std::string& node) const {
        standIn.describe("0 " + node);
        const auto camera = openCamera(0);
        if (!camera) return camera.error();
        const auto frame = (*camera)->next();
        return frame ? Error{ErrorCode::Internal, "a frame"} : frame.error();
    }

    Scratch scratch;
    StandInCamera standIn{scratch};
};

TEST_F(Cameras, AreListedByNameWithoutMetadataAndInfraredNodes) {
    const auto cameras = listCameras();
    ASSERT_EQ(cameras.size(), 1U);
    EXPECT_EQ(cameras[0].name, "Stand-in Camera");
    standIn.unplug();
    EXPECT_TRUE(listCameras().empty());
}

TEST_F(Cameras, EveryFormatRangeAndMatrixGivesTheColoursThatWereFilmed) {
    const auto patchesOf = [](const cv::Mat3b& picture) {
        cv::Mat3b patches;
        cv::resize(picture, patches, {32, 24}, 0, 0, cv::INTER_AREA);
        return patches;
    };
    const auto filmed = patchesOf(openVideo(sample("video/six-faces.mp4")).value()->next()->value().picture);
    for (const std::string format : {"MJPG", "YUYV", "UYVY", "NV12", "NV21", "YU12", "YV12", "RGB3", "BGR3"}) {
        for (const char* colours : {"", "bt709 padded", "full", "full bt709", "limited"}) {
            if (format.ends_with('3') && colours == std::string("limited")) continue;
            standIn.describe(fmt::format("0 {}:640x480@30 {}", format, colours));
            const auto frame = openCamera(0).value()->next().value().value();
            EXPECT_LE(cv::norm(patchesOf(frame.picture), filmed, cv::NORM_INF), 5) << format << " " << colours;
        }
    }
}

TEST_F(Cameras, TakeTheLargestModeUpTo720pThatIsSmooth) {
    const std::string laptop = "YUYV:1280x720@10 YUYV:640x480@30 MJPG:1920x1080@30 MJPG:1280x720@30 MJPG:640x480@30";
    EXPECT_EQ(modeAmong(laptop), "MJPG 1280×720 at 30");
    EXPECT_EQ(modeAmong("YUYV:1280x720@10 YUYV:640x480@30 YUYV:320x240@30"), "YUYV 640×480 at 30");
    EXPECT_EQ(modeAmong("MJPG:1280x720@30 NV12:1280x720@25 H264:1280x720@30"), "NV12 1280×720 at 25");
    EXPECT_EQ(modeAmong("YUYV:1280x720@5 YUYV:640x480@15 YUYV:160x120@30"), "YUYV 640×480 at 15");
    EXPECT_EQ(modeAmong("MJPG:3840x2160@30 MJPG:1920x1080@30"), "MJPG 1920×1080 at 30");
    EXPECT_EQ(modeAmong("YUYV:1280x720@30 MJPG:1280x720@30 crowded"), "MJPG 1280×720 at 30");
    EXPECT_EQ(modeAmong("YUYV:640x480@30 terse"), "YUYV 640×480");
}

TEST_F(Cameras, FallBackOnASmallerModeHoweverTheBestOneFails) {
    std::string modes;
    for (const char* size : {"1280x720", "1024x576", "960x540", "848x480", "800x600", "800x448", "640x480"})
        modes += fmt::format(" MJPG:{0}@30 YUYV:{0}@30", size);
    for (const char* fault : {"narrow", "torn", "choked"}) {
        standIn.describe(fmt::format("0{} {}", modes, fault));
        Webcam webcam({});
        auto frame = webcam.poll();
        while (!(frame && *frame) && !webcam.hasTriedAll()) frame = webcam.poll();
        ASSERT_TRUE(frame && *frame) << fault;
        EXPECT_EQ((*frame)->picture.size(), cv::Size(640, 480)) << fault;
    }
}

TEST_F(Cameras, AVirtualOneCountsThoughItClaimsToConvertVideo) {
    EXPECT_EQ(found("0 name=OBS driver=v4l2_loopback YUYV:640x480@30 loopback"), "OBS");
    EXPECT_THAT(found("0 driver=vim2m YUYV:640x480@30 loopback"), HasSubstr("No camera was found"));
}

TEST_F(Cameras, EachFaultIsNamedWithItsCure) {
    const auto expectFault = [&](const std::string& node, ErrorCode code, const char* words) {
        const auto error = faultOf(node);
        EXPECT_EQ(name(error.code), name(code)) << node;
        EXPECT_THAT(error.message, HasSubstr(words)) << node;
    };
    expectFault("YUYV:640x480@30 busy", ErrorCode::CameraBusy, "Close the other program");
    expectFault("YUYV:640x480@30 forbidden", ErrorCode::CameraForbidden, "\"video\" group");
    expectFault("YUYV:640x480@30 crowded", ErrorCode::CameraUnusable, "too little bandwidth");
    expectFault("YUYV:640x480@30 broken", ErrorCode::CameraUnusable, "Protocol error");
    expectFault("YUYV:640x480@30 pipeline", ErrorCode::CameraUnusable, "libcamerify");
    expectFault("pRAA:3280x2464@15", ErrorCode::CameraUnusable, "libcamerify");
    expectFault("H264:1280x720@30", ErrorCode::CameraUnusable, "cannot read (H264)");
    expectFault("GREY:640x360@30", ErrorCode::CameraColourless, "infrared");
    expectFault("metadata", ErrorCode::NoCamera, "is not a camera");
    expectFault("YUYV:640x480@30 grey", ErrorCode::CameraColourless, "only grey");
    expectFault("YUYV:640x480@30 covered", ErrorCode::CameraColourless, "Open its shutter");
    expectFault("YUYV:640x480@30 stalled", ErrorCode::CameraSilent, "sends no pictures");
    expectFault("MJPG:640x480@30 ruined", ErrorCode::CameraUnusable, "only damaged pictures");
    expectFault("YUYV:640x480@30 ruined", ErrorCode::CameraUnusable, "only damaged pictures");
    EXPECT_THAT(openCamera(5).error().message, HasSubstr("There is no camera at /dev/video5"));
}

TEST_F(Cameras, TheFirstThatGivesColourIsFound) {
    const std::string colour = "\n70 name=Colour YUYV:640x480@30";
    EXPECT_EQ(found("0 name=IR YUYV:340x340@30 grey\n1 metadata" + colour), "Colour");
    EXPECT_EQ(found("0 YUYV:640x480@30 stalled\n2 YUYV:640x480@30 busy" + colour), "Colour");
    EXPECT_EQ(found("0 name=Slow YUYV:640x480@30 sleepy"), "Slow");
    EXPECT_EQ(found("0 YUYV:640x480@30" + colour, {"Colour", 0}), "Colour");
}

TEST_F(Cameras, TheFaultThatMattersIsTheOneReported) {
    const std::string pi = "10 codec\n14 driver=bcm2835-isp YUYV:640x480@30 stalled\n";
    EXPECT_THAT(found(pi), HasSubstr("No camera was found"));
    EXPECT_THAT(found(pi + "0 name=unicam YUYV:640x480@30 pipeline"), HasSubstr("unicam works only through libcamera"));
    EXPECT_THAT(found("0 GREY:640x360@30\n2 name=Lid MJPG:1280x720@30 busy"), HasSubstr("Lid is in use"));
    EXPECT_THAT(found("0 YUYV:640x480@30\n1 metadata", {.number = 1, .noOther = true}), HasSubstr("not a camera"));
}

TEST_F(Cameras, SayWhenTheyStallOrAreUnplugged) {
    const auto camera = openCamera(0).value();
    ASSERT_TRUE(camera->next());
    standIn.set("stalled");
    EXPECT_EQ(camera->next().error().code, ErrorCode::CameraLost);
    standIn.clear("stalled");
    ASSERT_TRUE(camera->next().value());
    standIn.unplug();
    EXPECT_EQ(camera->next().error().code, ErrorCode::CameraLost);
    EXPECT_FALSE(camera->next()->has_value());
}

TEST_F(Cameras, MayChangeTheirSizeInMidScan) {
    const auto camera = openCamera(0);
    ScanSession session({defaultProfile()});
    for (int number = 0; number < 170; ++number) {
        auto frame = (*camera)->next().value().value();
        if (number / 35 % 2 == 1) cv::resize(frame.picture, frame.picture, {320, 240});
        session.look(frame);
    }
    EXPECT_EQ(session.result().cube, sampleState("video"));
}

TEST_F(Cameras, AreScannedFromTheTerminalAndKeepTheirControlsInGoodLight) {
    standIn.set("controls");
    const auto scan = Json::parse(cubelens({"scan", "--camera", "0", "--json"}).out);
    EXPECT_EQ(scan["colours"], colourLetters(sampleState("video")));
    EXPECT_EQ(standIn.record("metering"), "");
    EXPECT_EQ(Json::parse(cubelens({"scan", "--camera", "0", "--seconds", "1", "--json"}).out)["status"], "failed");
    EXPECT_THAT(cubelens({"scan", "--camera", "5"}).err, HasSubstr("There is no camera at /dev/video5"));
}

TEST_F(Cameras, GetTheirControlsBackWhenTheProgramIsToldToEnd) {
    standIn.describe("0 YUYV:640x480@30 backlit controls");
    const auto program = store::programFolder() / "cubelens";
    const auto stopped =
        execute({"sh", "-c",
                 R"("$0" camera --record "$1" --seconds 100 & until [ -s "$2" ]; do sleep 0.1; done; kill $!; wait $!)",
                 program, scratch / "clip.mkv", scratch / "camera/exposure"});
    EXPECT_THAT(stopped.out, HasSubstr("Saved"));
    EXPECT_EQ(standIn.record("metering"), "3");
    EXPECT_EQ(standIn.record("exposure"), "30");
}

TEST_F(Cameras, GetTheirControlsBackAtTheStartAfterACrash) {
    standIn.describe("0 YUYV:640x480@30 backlit controls");
    execute({"sh", "-c", R"("$0" scan --camera 0 & until [ -s "$1" ]; do sleep 0.1; done; kill -9 $!; wait $!)",
             store::programFolder() / "cubelens", scratch / "camera/exposure"});
    ASSERT_EQ(standIn.record("metering"), "1");
    ASSERT_EQ(cubelens({"camera"}).status, 0);
    EXPECT_EQ(standIn.record("metering"), "3");
    EXPECT_EQ(standIn.record("exposure"), "30");
    // What the user sets afterwards stays.
    scratch.write("camera/metering", "1");
    ASSERT_EQ(cubelens({"camera"}).status, 0);
    EXPECT_EQ(standIn.record("metering"), "1");
}

TEST_F(Cameras, GetTheirControlsBackFromAFileOfVersion1AndLeaveANewerOne) {
    standIn.describe("0 name=Lid YUYV:640x480@30 controls");
    std::filesystem::create_directories(store::configFolder());
    const auto file = store::configFolder() / "exposure-0.json";
    for (const int version : {2, 1}) {
        std::ofstream(file) << Json{{"version", version}, {"camera", "Lid"}, {"mode", 1}};
        ASSERT_EQ(cubelens({"camera"}).status, 0);
        EXPECT_EQ(std::filesystem::exists(file), version == 2);
        EXPECT_EQ(standIn.record("metering") == "1", version == 1);
    }
}

TEST_F(Cameras, AreListedAndTriedByTheCameraCommand) {
    standIn.describe("0 name=IR GREY:640x360@15\n2 name=Lid YUYV:640x480@30 MJPG:1280x720@30");
    const auto listed = cubelens({"camera", "--json"});
    EXPECT_EQ(listed.status, 0);
    std::istringstream lines(listed.out);
    Json infrared;
    Json colour;
    lines >> infrared >> colour;
    EXPECT_EQ(infrared["works"], false);
    EXPECT_EQ(infrared["error"]["code"], "camera_colourless");
    EXPECT_EQ(colour["device"], "/dev/video2");
    EXPECT_EQ(colour["name"], "Lid");
    EXPECT_EQ(colour["works"], true);
    EXPECT_EQ(colour["modes"].size(), 2U);
    EXPECT_EQ(colour["mode"], Json::parse(R"({"format": "MJPG", "width": 1280, "height": 720, "fps": 30})"));
    EXPECT_EQ(cubelens({"camera", "--camera", "0"}).status, 1);
    standIn.unplug();
    EXPECT_THAT(cubelens({"camera"}).err, HasSubstr("No camera was found"));
}

TEST_F(Cameras, RecordAClipThatReplaysAsTheCube) {
    standIn.describe("0 MJPG:640x480@30 damaged");
    EXPECT_THAT(cubelens({"camera", "--record", scratch / "clip.txt"}).err, HasSubstr("End it in .mkv"));
    EXPECT_EQ(standIn.record("started"), "");
    EXPECT_THAT(cubelens({"camera", "--record", scratch / "clip.mp4", "--seconds", "9"}).out,
                HasSubstr("All but the cube is blurred"));
    EXPECT_THAT(cubelens({"camera", "--record", scratch / "room.mp4", "--seconds", "1", "--whole-room"}).out,
                HasSubstr("whole room"));
    const auto grainOf = [&](const char* name) {
        const auto side = openVideo(scratch / name).value()->next()->value().picture.colRange(0, 60);
        return cv::norm(side.rowRange(1, side.rows), side.rowRange(0, side.rows - 1), cv::NORM_INF);
    };
    EXPECT_LT(grainOf("clip.mp4"), grainOf("room.mp4") / 2);
    EXPECT_EQ(Json::parse(cubelens({"scan", scratch / "clip.mp4", "--json"}).out)["colours"],
              colourLetters(sampleState("video")));
}

}  // namespace
}  // namespace cubelens::test
