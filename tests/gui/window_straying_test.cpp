// The window, one step off the straight path.

#include <QComboBox>
#include <QDialog>
#include <QMenu>
#include <QPushButton>
#include <QTest>

#include "gui/views/cube_view.hpp"
#include "gui/views/picture_view.hpp"
#include "platform/media/photo.hpp"
#include "platform/media/shelf_folder.hpp"
#include "tests/gui/driver.hpp"

namespace cubelens::test {
namespace {

std::filesystem::path photo(int number, const std::string& set = "stickered") {
    return sample(set) / (std::to_string(number) + ".jpg");
}

TEST_F(Window, ComesBackToTheSameMoveAfterSlipsARestartAndAMistypedFile) {
    camera.plugIn(sample("video/six-faces.mp4"));
    start({{sample("stickered")}});
    ASSERT_TRUE(says("Move 1 of"));
    for (int count = 0; count < 3; ++count) click("Next ›");
    ASSERT_TRUE(says("Move 4 of"));
    const auto moves = window->workflow().work().playback->solution->moves();
    const auto isAtSameMove = [&] {
        return says("Move 4 of") && window->workflow().work().playback->solution->moves() == moves;
    };

    // A kill would lose nothing either.
    EXPECT_TRUE(soon([&] {
        const auto records = readShelf();
        return records.size() == 1 && records[0].kept->work.playback && records[0].kept->work.playback->done == 3;
    }));

    click("I’m lost");
    ASSERT_TRUE(says("needs to see each of its six sides"));
    click("Undo that");
    EXPECT_TRUE(isAtSameMove());
    choose("Enter the colours by hand");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(isAtSameMove());
    ASSERT_TRUE(savePicture(scratch / "wall.png", cv::Mat3b(240, 320, cv::Vec3b(90, 120, 150))));
    drop(scratch / "wall.png");
    EXPECT_TRUE(says("No cube was found in"));
    EXPECT_TRUE(isAtSameMove());

    start({{scratch / "typo.jpg"}});
    EXPECT_TRUE(says("typo.jpg does not exist"));
    start();
    EXPECT_TRUE(says("where you left off"));
    EXPECT_TRUE(isAtSameMove());
    EXPECT_EQ(camera.record("started"), "") << "nobody asked for the camera";
}

TEST_F(Window, TakesUpTheUnfinishedScanOfTheFirstRelease) {
    const auto old =
        scratch.write(".data/cubelens/unfinished.cubescan", contentsOf(sample("../tests/fixtures/scan-1.cubescan")));
    for (int run = 0; run < 2; ++run) {
        start();
        EXPECT_TRUE(says("where you left off"));
        click("3  Solve");
        EXPECT_TRUE(movesSolve(scrambled("R")));
    }
    EXPECT_FALSE(exists(old));
}

TEST_F(Window, ASecondWindowLeavesTheFirstOnesCubeAndBothAreOnTheShelf) {
    start({{sample("stickered")}});
    click("Next ›");
    ASSERT_TRUE(says("Move 2 of"));
    ASSERT_TRUE(soon([] { return readShelf().size() == 1 && readShelf()[0].kept->work.playback; }));
    auto first = std::move(window);
    start({{sample("pocket")}});
    ASSERT_TRUE(movesSolve(sampleState("pocket")));
    first.reset();
    start();
    click("Recent cubes");
    EXPECT_EQ(window->workflow().screen().cards.size(), 2U);
    EXPECT_TRUE(says("2×2×2 · Move 1 of"));
    ASSERT_TRUE(says("3×3×3 · Move 2 of"));
    click("Delete");
    ASSERT_TRUE(says("Cubes deleted: 1."));
    click("Open");
    EXPECT_TRUE(says("Move 2 of"));
    window.reset();
    EXPECT_EQ(std::ranges::count(readShelf(), false, [](const Record& record) { return record.kept->work.isEmpty(); }),
              1);
}

TEST_F(Window, SaysWhenTheCubeOrTheSettingsCannotBeSaved) {
    const auto obstacle = scratch.write(".data/cubelens/cubes", "a file, where the folder should be");
    scratch.write(".config/cubelens", "likewise");
    start({{sample("stickered")}});
    ASSERT_TRUE(says("Your cube is not being saved"));
    ASSERT_TRUE(says("Move 1 of"));
    remove(obstacle);
    click("Try again");
    EXPECT_TRUE(soon([] { return readShelf().size() == 1; }));
    choose("Settings");
    click("Show letters on the stickers");
    EXPECT_TRUE(says("The settings could not be saved"));
}

TEST_F(Window, AChangeOfLanguageChangesTheLessonOnShowAtOnce) {
    start({{sample("stickered")}});
    QTest::keyClick(find("How to solve"), Qt::Key_Down);
    ASSERT_TRUE(says("First hold the cube with the white centre at the bottom"));
    choose("Settings");
    for (int down = 0; down < 2; ++down) QTest::keyClick(find("Language"), Qt::Key_Down), QTest::qWait(50);
    EXPECT_TRUE(says("el centro blanco abajo"));
    EXPECT_TRUE(says("Movimiento 1 de"));
    find("Siguiente ›");
    find("Idioma");
}

TEST_F(Window, TheCameraKeepsItsNameInAnotherLanguageAndCanBeStoppedAndStarted) {
    ASSERT_TRUE(savePicture(scratch / "wall.png", cv::Mat3b(240, 320, cv::Vec3b(90, 120, 150))));
    camera.plugIn(scratch / "wall.png");
    start();
    const auto name = [&] { return qobject_cast<QComboBox*>(find(gui::ui("Camera")))->currentText(); };
    ASSERT_TRUE(soon([&] { return !name().isEmpty(); }));
    choose("Settings");
    for (int down = 0; down < 2; ++down) QTest::keyClick(find("Language"), Qt::Key_Down), QTest::qWait(50);
    EXPECT_TRUE(says(gui::ui("This computer has no voice for this language. Install one, such as eSpeak NG.")));
    QTest::keyClick(find(gui::ui("Theme")), Qt::Key_Return);
    EXPECT_TRUE(soon([&] { return window->findChild<QDialog*>() == nullptr; }));
    EXPECT_TRUE(soon([&] { return !name().isEmpty(); }));
    click(gui::ui("Stop the camera"));
    click(gui::ui("Use the camera"));
    find(gui::ui("Stop the camera"));
}

TEST_F(Window, TheReplayOfOneCubeIsNotOfferedForAnother) {
    start({{sample("stickered")}});
    ASSERT_TRUE(reaches(Page::Solve));
    click("1  Scan");
    auto* const adding = find("Add more photos or a video…");
    EXPECT_TRUE(says("6.jpg"));
    choose("Enter the colours by hand");
    type("r");
    click("1  Scan");
    EXPECT_FALSE(adding->isVisible());
}

TEST_F(Window, TakesPhotosDroppedInAHurryAndAsksAboutThoseOfAnotherCube) {
    start();
    for (int number = 1; number <= 5; ++number) drop(photo(number));
    ASSERT_TRUE(movesSolve(sampleState("stickered")));
    EXPECT_TRUE(says("worked out from the others"));
    click("Next ›");
    drop(photo(6));
    EXPECT_TRUE(says("That agrees with your cube"));
    EXPECT_TRUE(says("Move 2 of"));

    drop(photo(1, "stickerless-warm"));
    click("The one before");
    EXPECT_TRUE(says("Move 2 of"));
    drop(photo(1, "stickerless-warm"));
    click("This new one");
    drop(photo(2, "stickerless-warm"));
    ASSERT_TRUE(says("Sides: 2 of 6"));
    emit qobject_cast<QPushButton*>(find("pictures"))->menu()->aboutToShow();
    choose("Remove 1.jpg");
    EXPECT_TRUE(says("Sides: 1 of 6"));
}

TEST_F(Window, KeysMatchTheLettersShownAndBackspaceGoesBack) {
    ASSERT_TRUE(gui::Settings{.language = "es"}.save());
    start();
    click("Introducir los colores a mano");
    type("bzr");
    press(Qt::Key_Backspace);
    EXPECT_EQ(editor()->cursorFacelet(), 2);
    EXPECT_EQ(lettersOf(editor()->net()).substr(0, 4), "WB..");
}

TEST_F(Window, TheCubeSpringsBackAndTheSmallestHasTwoMethods) {
    start({{sample("pocket")}});
    ASSERT_TRUE(says("Moves: "));
    EXPECT_EQ(qobject_cast<QComboBox*>(find("method"))->count(), 2);
    auto* const view = dynamic_cast<gui::CubeView*>(find("solving"));
    const float yaw = view->model().yaw;
    QTest::mousePress(view, Qt::LeftButton, {}, {50, 50});
    QTest::mouseMove(view, {250, 50});
    EXPECT_NE(view->model().yaw, yaw);
    QTest::mouseRelease(view, Qt::LeftButton);
    EXPECT_EQ(view->model().yaw, yaw);
}

TEST_F(Window, CalibrationFreezesUndoesAndResets) {
    camera.plugIn(sample("video/six-faces.mp4"));
    start();
    click("Calibrate");
    auto* const picture = dynamic_cast<gui::PictureView*>(find("eyedropper"));
    ASSERT_TRUE(soon([&] { return !picture->picture().isNull(); }));
    click("Freeze the picture");
    const auto frozen = picture->picture().cacheKey();
    ASSERT_TRUE(soon([&] { return window->workflow().work().scan->faces.size() > 1; }));
    EXPECT_EQ(picture->picture().cacheKey(), frozen);
    for (const auto* const remedy : {"Undo", "Reset the colours"}) {
        click("Red");
        QTest::mouseClick(picture, Qt::LeftButton);
        EXPECT_NE(window->workflow().desk().tuning.profile(), defaultProfile());
        click(remedy);
        EXPECT_EQ(window->workflow().desk().tuning.profile(), defaultProfile());
    }
}

TEST_F(Window, HasHelpAndAbout) {
    start();
    choose("Help");
    EXPECT_TRUE(says("Nothing is lost"));
    window->findChild<QDialog*>()->accept();
    choose("About Cubelens");
    EXPECT_TRUE(says("Cubelens 1."));
}

std::string clippedTexts(const QWidget& window) {
    QStringList clipped;
    for (const auto* const text : window.findChildren<QLabel*>()) {
        const bool fits = text->wordWrap() ? text->heightForWidth(text->width()) <= text->height()
                                           : text->sizeHint().width() <= text->width();
        if (text->isVisible() && !text->text().isEmpty() && !fits) clipped << text->text();
    }
    for (const auto* const control : window.findChildren<QAbstractButton*>()) {
        if (control->isVisible() && control->sizeHint().width() > control->width()) clipped << control->text();
    }
    return clipped.join('\n').toStdString();
}

void expectNothingClipped(const QWidget& window) {
    // Layouts settle over a few rounds of events.
    for (int round = 0; round < 10 || (round < 1000 && !clippedTexts(window).empty()); ++round) QTest::qWait(10);
    EXPECT_EQ(clippedTexts(window), "");
}

TEST_F(Window, ClipsNoTextInAnyLanguageAtItsSmallest) {
    for (const auto* const language : {"en", "es", "zh_CN"}) {
        SCOPED_TRACE(language);
        window.reset();
        std::filesystem::remove_all(scratch / ".data");
        ASSERT_TRUE(gui::Settings{.language = language}.save());
        start({{sample("stickered")}});
        window->resize(window->minimumSize());
        ASSERT_TRUE(soon([&] { return window->workflow().work().playback.has_value(); }));
        auto* const methods = window->findChild<QComboBox*>("method");
        press(Qt::Key_Right);
        QTest::keyClick(methods, Qt::Key_Down);
        expectNothingClipped(*window);
        click("made");
        ASSERT_TRUE(soon([&] { return window->workflow().work().playback.has_value(); }));
        expectNothingClipped(*window);
        for (const auto key : {Qt::Key_2, Qt::Key_1, Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
            QTest::keyClick(window.get(), key, Qt::ControlModifier);
            if (key == Qt::Key_2) QTest::keyClicks(editor(), "12");
            expectNothingClipped(*window);
        }
    }
}

}  // namespace
}  // namespace cubelens::test
