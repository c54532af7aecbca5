#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

#include "calibration/profile.hpp"
#include "gui/look/text.hpp"
#include "gui/pages/solve_page.hpp"
#include "platform/media/files.hpp"
#include "samples/renderer/film.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/gui/driver.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::test {
namespace {

class WindowCamera : public Window {
protected:
    void startWith(const std::string& nodes) {
        camera.describe(nodes);
        camera.plugIn(sample("video/six-faces.mp4"));
        start();
    }

    Cube filmed = sampleState("video");
};

class WindowCameraKind : public WindowCamera, public ::testing::WithParamInterface<const char*> {};

TEST_P(WindowCameraKind, GivesTheMovesForTheCubeThatItFilms) {
    startWith(std::string("0 ") + GetParam());
    EXPECT_TRUE(movesSolve(filmed));
}

INSTANTIATE_TEST_SUITE_P(Window, WindowCameraKind,
                         ::testing::Values("MJPG:1280x720@30 YUYV:1280x720@10 damaged", "UYVY:640x480@30 full padded",
                                           "NV12:640x480@30 bt709", "YU12:640x480@5"),
                         [](const auto& kind) { return std::string(kind.param, 4); });

TEST_F(WindowCamera, PassesOverWhatIsNoColourCameraAndRemembersTheOneThatIs) {
    startWith(
        "0 name=Lid YUYV:340x340@30 grey\n1 metadata\n2 GREY:640x360@30\n10 codec\n"
        "14 driver=bcm2835-isp YUYV:640x480@30 stalled\n20 name=Lid RGB3:640x480@30");
    ASSERT_TRUE(movesSolve(filmed));
    const auto started = camera.record("started");
    EXPECT_EQ(started, "0 YUYV:340x340\n20 RGB3:640x480\n");
    start();
    click("Start afresh");
    ASSERT_TRUE(says("Sides: 1 of 6"));
    EXPECT_THAT(camera.record("started"), ::testing::StartsWith(started + "20 RGB3:640x480\n"));
}

TEST_F(WindowCamera, GivesTheMovesForAHandHeldFourByFourAndPrintsThem) {
    std::mt19937_64 random(4);
    const auto cube = randomCube(random, 4);
    const render::Look look{.body = render::Body::Stickerless, .logo = true, .outerRows = 1.1F};
    ASSERT_TRUE(render::saveFilm(scratch / "big.mp4", render::film(cube, look, {.size = {400, 300}, .noise = 0})));
    camera.describe("0 YUYV:640x480@30");
    camera.plugIn(scratch / "big.mp4");
    start();
    ASSERT_TRUE(movesSolve(cube));
    EXPECT_EQ(qobject_cast<QComboBox*>(find("How to solve"))->count(), 2);
    ASSERT_TRUE(window->findChild<gui::SolvePage*>()->saveSheet(gui::qt(scratch / "cube.pdf")));
    EXPECT_THAT(contentsOf(scratch / "cube.pdf"), HasSubstr("/Count 2\n"));
}

TEST_F(WindowCamera, NamesTheCauseWhenNoneGivesColour) {
    startWith("0 name=Face_unlock GREY:640x360@30");
    EXPECT_TRUE(says("Face unlock sees no colours"));
    camera.describe("0 name=unicam pRAA:3280x2464@15 pipeline\n10 codec");
    EXPECT_TRUE(says("libcamerify cubelens"));
    camera.describe("0 MJPG:640x480@30 ruined");
    EXPECT_TRUE(says("sends only damaged pictures"));
}

TEST_F(WindowCamera, ASilentOneIsReportedAndAnotherCanBeChosen) {
    camera.describe("0 name=Mute YUYV:640x480@30 stalled\n2 name=Desk YUYV:640x480@30");
    camera.plugIn(sample("video/six-faces.mp4"));
    start({.camera = 0});
    ASSERT_TRUE(says("Mute is on, but sends no pictures"));
    auto* const list = qobject_cast<QComboBox*>(find("Camera"));
    QTest::keyClick(list, Qt::Key_Down);
    EXPECT_TRUE(says("Sides: 1 of 6"));
    EXPECT_EQ(list->currentText(), "Desk");
}

TEST_F(WindowCamera, AnExceptionOnItsThreadBecomesAMessageAndLosesNoSide) {
    startWith("0 YUYV:640x480@30");
    ASSERT_TRUE(says("Sides: 1 of 6"));
    camera.set("throwing");
    ASSERT_TRUE(says("Reading the pictures failed: a fault in a library"));
    EXPECT_TRUE(find("Start over")->isEnabled());
    camera.clear("throwing");
    EXPECT_TRUE(movesSolve(filmed));
}

TEST_F(WindowCamera, MetersOnACubeBeforeAWindowAndPutsTheControlsBack) {
    startWith("0 YUYV:640x480@30 backlit controls");
    ASSERT_TRUE(movesSolve(filmed));
    EXPECT_EQ(camera.record("metering"), "1");
    // The right exposure is 400, and it began at 10.
    EXPECT_THAT(std::stoi(camera.record("exposure")), ::testing::AllOf(::testing::Gt(120), ::testing::Lt(667)));
    window.reset();
    EXPECT_EQ(camera.record("metering"), "3");
    EXPECT_EQ(camera.record("exposure"), "30");
}

TEST_F(WindowCamera, SaysWhenTheLightIsBehindTheCubeAndOffersTheScreenAsALamp) {
    startWith("0 YUYV:640x480@30 backlit");
    ASSERT_TRUE(says("The light is behind the cube"));
    click("Use the screen as a lamp");
    auto* const lamp = find("Switch the lamp off (Esc)")->window();
    EXPECT_TRUE(lamp->isFullScreen());
    EXPECT_EQ(lamp->grab().toImage().pixelColor(30, lamp->height() / 2), Qt::white);
    camera.unplug();
    camera.describe("0 YUYV:640x480@30");
    ASSERT_TRUE(soon([&] { return lamp->isHidden(); }));
    camera.plugIn(sample("video/six-faces.mp4"));
    ASSERT_TRUE(says("The camera is working now"));
    choose("Use the screen as a lamp");
    ASSERT_TRUE(lamp->isVisible());
    EXPECT_TRUE(movesSolve(filmed));
    EXPECT_TRUE(lamp->isHidden());
}

TEST_F(WindowCamera, SavesTheLastScansVideoOnlyWhenAsked) {
    startWith("0 YUYV:640x480@30");
    ASSERT_TRUE(movesSolve(filmed));
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path()))
        EXPECT_TRUE(entry.is_symlink() || !entry.is_regular_file() || entry.file_size() < 300'000) << entry;
    choose("Save the scan’s video…");
    auto* const dialog = window->findChild<QFileDialog*>();
    ASSERT_TRUE(dialog);
    dialog->findChild<QLineEdit*>()->setText((scratch / "scan").c_str());
    static_cast<QDialog*>(dialog)->accept();
    ASSERT_TRUE(says("Saved as"));
    ScanSession replay({defaultProfile()});
    replay.lookAtAll(*openFiles({scratch / "scan.mkv"}));
    EXPECT_EQ(replay.result().cube, filmed);
}

}  // namespace
}  // namespace cubelens::test
