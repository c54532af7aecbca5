#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTest>
#include <set>

#include <nlohmann/json.hpp>

#include "gui/pages/play_page.hpp"
#include "gui/pages/solve_page.hpp"
#include "gui/views/cube_view.hpp"
#include "gui/views/picture_view.hpp"
#include "platform/media/scan_file.hpp"
#include "platform/store/profiles.hpp"
#include "samples/renderer/film.hpp"
#include "solver/notation/move_text.hpp"
#include "tests/gui/driver.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

const auto kVideo = sample("video/six-faces.mp4");

Colour another(Colour colour) {
    return kColours[(index(colour) + 1) % kColourCount];
}

TEST_F(Window, FilmsSixFacesLetsAStickerBeChangedAndBackAndShowsTheMoves) {
    const auto cube = sampleState("video");
    camera.plugIn(kVideo);
    start();
    ASSERT_TRUE(movesSolve(cube));

    click("Fix colours");
    EXPECT_EQ(editor()->net(), netOf(cube));
    paint(20, another(cube[20]));
    EXPECT_TRUE(says("One sticker is wrong: front face, row 1, column 3"));
    EXPECT_EQ(editor()->faults(), std::vector{20});
    EXPECT_FALSE(find("Show the moves")->isEnabled());
    paint(20, cube[20]);
    EXPECT_TRUE(says("This cube can be solved."));
    click("Show the moves");
    EXPECT_TRUE(movesSolve(cube));
}

TEST_F(Window, TakesAPastedCubeAndSaysWhatIsWrongWithAnother) {
    start();
    QGuiApplication::clipboard()->setText("UUUUUUUUU RRRRRRRRR FFFFFFFFF DDDDDDDDD LLLLLLLLL");
    choose("Paste a scramble or a cube");
    EXPECT_TRUE(says("These are 5 faces"));
    QGuiApplication::clipboard()->setText("3. (12.34)   F D2 L'");
    choose("Paste a scramble or a cube");
    EXPECT_TRUE(movesSolve(scrambled("F D2 L'")));
    EXPECT_TRUE(says("Read as a 3x3x3 scramble of 3 turns."));
}

TEST_F(Window, SolvesByRouxToAPartAndToAGoalThatIsPainted) {
    const auto cube = sampleState("stickered");
    start();
    QGuiApplication::clipboard()->setText(QString::fromStdString(colourLetters(cube)));
    choose("Paste a scramble or a cube");
    const auto pick = [&](const QString& list, const QString& entry) {
        auto* const box = qobject_cast<QComboBox*>(find(list));
        box->setCurrentText(entry);
        emit box->activated(box->currentIndex());
    };
    ASSERT_TRUE(movesSolve(cube));
    pick("How to solve", "By two blocks (Roux)");
    EXPECT_TRUE(says("First block"));
    pick("What to solve", "Only: cross");
    EXPECT_TRUE(says("the fewest possible"));
    pick("What to solve", "A goal that I paint…");
    ASSERT_TRUE(says("Paint the stickers that matter"));
    EXPECT_EQ(std::ranges::count(editor()->net(), kBlank), 54 - 14);
    click("Does not matter");
    for (int facelet = 0; facelet < 54; ++facelet) {
        if (facelet % 9 != 4)
            QTest::mouseClick(editor(), Qt::LeftButton, {}, editor()->boxOf(facelet).center().toPoint());
    }
    const auto held = window->workflow().work().inHands().value();
    const auto turned = held * parseMoves("U").value();
    const auto changed =
        static_cast<int>(std::ranges::mismatch(held.stickers(), turned.stickers()).in1 - held.stickers().begin());
    paint(changed, turned[changed]);
    click("Show the moves");
    EXPECT_TRUE(says("Move 1 of 1"));
    click("next");
    EXPECT_TRUE(says("That part is done!"));
}

TEST_F(Window, TurnsAMarkedCentreUpright) {
    start();
    QGuiApplication::clipboard()->setText("R");
    choose("Paste a scramble or a cube");
    ASSERT_TRUE(says("Move 1 of 1"));
    click("Fix colours");
    editor()->moveCursor(4);
    click("twist");
    EXPECT_TRUE(says("Press a centre until its arrow"));
    for (int presses = 0; presses < 2; ++presses)
        QTest::mouseClick(editor(), Qt::LeftButton, {}, editor()->boxOf(4).center().toPoint());
    click("Show the moves");
    ASSERT_TRUE(movesSolve(scrambled("R")));
    int quarters = 0;
    for (const auto move : window->workflow().work().playback->solution->moves())
        quarters += move.face == Face::U ? move.quarters : 0;
    EXPECT_EQ(quarters % 4, 2);
}

TEST_F(Window, FollowsATumbledCubeThroughAWrongTurnToSolved) {
    // This near to solved, only the way in which the faces join tells which cube it is.
    const auto cube = scrambled("R U' F2 L");
    render::Hands hands(cube, {}, {.noise = 0});
    hands.tumble();
    hands.hold(2);
    for (const auto move : Moves{{Face::L, 3}, {Face::F, 2}, {Face::U, 3}}) hands.make(move);
    hands.hold(3);
    for (const auto move : Moves{{Face::U}, {Face::U}, {Face::R, 3}}) hands.make(move);
    hands.hold(4);
    ASSERT_TRUE(render::saveFilm(scratch / "solve.mp4", hands.frames()));

    camera.plugIn(scratch / "solve.mp4");
    start();
    ASSERT_TRUE(movesSolve(cube));
    EXPECT_TRUE(says("Move 2 of 4"));
    ASSERT_TRUE(says("You turned the top the other way."));
    EXPECT_TRUE(says("Turn the top layer, with the white centre, to the left"));
    find("New moves from here");
    EXPECT_TRUE(says("Move 4 of 4"));
    EXPECT_TRUE(says("Solved!"));
}

TEST_F(Window, OffersNewMovesAfterAWrongTurnAndFollowingCanBeSwitchedOff) {
    const auto cube = sampleState("video");
    camera.plugIn(kVideo);
    start();
    ASSERT_TRUE(movesSolve(cube));
    const auto first = window->workflow().work().playback->next().value();
    const Move wrong{first.face == Face::R || first.face == Face::L ? Face::U : Face::R};
    render::Hands hands(cube * Moves{wrong}, {}, {.noise = 0});
    hands.hold(2);
    ASSERT_TRUE(render::saveFilm(scratch / "wrong.mp4", hands.frames()));
    camera.unplug();
    ASSERT_TRUE(says("has stopped sending pictures"));
    camera.plugIn(scratch / "wrong.mp4");
    click("New moves from here");
    EXPECT_TRUE(movesSolve(cube * Moves{wrong}));

    click("Follow with the camera");
    EXPECT_FALSE(window->workflow().gaze().camera);
    EXPECT_TRUE(says("then press Next"));
}

TEST_F(Window, LosesNoFaceWhenTheCameraIsUnpluggedBusyOrForbidden) {
    // Neither film has enough of the cube alone.
    const auto cube = sampleState("video");
    const auto early = render::film(cube, {}, {}, 3);
    const auto all = render::film(cube, {}, {});
    ASSERT_TRUE(render::saveFilm(scratch / "early.mp4", early));
    ASSERT_TRUE(render::saveFilm(scratch / "late.mp4", {all.begin() + std::ssize(early), all.end()}));
    camera.plugIn(scratch / "early.mp4");
    start();
    ASSERT_TRUE(says("Sides: 3 of 6"));
    camera.unplug();
    ASSERT_TRUE(says("Stand-in Camera has stopped sending pictures"));
    camera.set("forbidden");
    camera.set("busy");
    camera.plugIn(scratch / "late.mp4");
    EXPECT_TRUE(says("not allowed to use the camera"));
    camera.clear("forbidden");
    EXPECT_TRUE(says("is in use"));

    camera.clear("busy");
    EXPECT_TRUE(says("The camera is working now"));
    EXPECT_TRUE(movesSolve(sampleState("video")));
}

TEST_F(Window, SpaceCapturesThroughTheFixedGrid) {
    camera.plugIn(kVideo);
    start();
    auto* const mode = find("How the face is found");
    QTest::keyClick(mode, Qt::Key_Down);
    ASSERT_TRUE(says("press Space"));
    click("Start over");
    ASSERT_TRUE(says("Sides: 0 of 6"));
    QTest::qWait(300);
    find("Camera picture")->setFocus();
    press(Qt::Key_Space);
    EXPECT_TRUE(says("Sides: 1 of 6"));
}

TEST_F(Window, WithoutACameraACubeIsTypedInAndASlipRepaired) {
    auto typed = sampleState("stickered");
    const auto cube = typed;
    typed[7] = another(typed[7]);
    start();
    EXPECT_TRUE(says("No camera was found"));
    click("Enter the colours by hand");
    auto letters = colourLetters(typed);
    for (int face = 5; face >= 0; --face) letters.erase(9 * face + 4, 1);
    type(gui::qt(letters).toLower());
    EXPECT_EQ(editor()->net(), netOf(typed));
    click("repair");
    EXPECT_EQ(editor()->net(), netOf(cube));
    click("Undo");
    EXPECT_EQ(editor()->net(), netOf(typed));
    click("Redo");
    press(Qt::Key_Return);
    EXPECT_TRUE(movesSolve(cube));
}

TEST_F(Window, KeepsFourFacesThroughABadFileAndARestartAndTakesTheRestByDrop) {
    const auto photo = [](int number) { return sample("stickered") / (std::to_string(number) + ".jpg"); };
    start({{photo(1), photo(2), scratch.write("torn.jpg", contentsOf(photo(3)).substr(0, 900)), photo(3), photo(4)}});
    EXPECT_TRUE(says("torn.jpg is damaged"));
    EXPECT_TRUE(says("Sides: 4 of 6"));
    start();
    EXPECT_TRUE(says("where you left off"));
    EXPECT_TRUE(says("Sides: 4 of 6"));
    scratch.write("rest/5.jpg", contentsOf(photo(5)));
    drop(scratch.write("rest/6.jpg", contentsOf(photo(6))).parent_path());
    EXPECT_TRUE(movesSolve(sampleState("stickered")));
}

TEST_F(Window, AReplayCanBePausedSteppedAndScrubbed) {
    start({{kVideo}});
    ASSERT_TRUE(says("Sides: 1 of 6"));
    click("Pause");
    QTest::keyClick(find("Position in the replay"), Qt::Key_Home);
    ASSERT_TRUE(soon([&] { return qobject_cast<QSlider*>(find("Position in the replay"))->value() == 1; }));
    QTest::qWait(300);
    click("Next frame");
    EXPECT_TRUE(soon([&] { return qobject_cast<QSlider*>(find("Position in the replay"))->value() == 2; }));
    click("Play");
    EXPECT_TRUE(movesSolve(sampleState("video")));
}

TEST_F(Window, ACalibrationChangesAMaskAndIsThereAfterARestart) {
    const auto bluePixels = [&] {
        const auto& mask = dynamic_cast<gui::PictureView*>(find("What counts as blue"))->picture();
        int count = 0;
        for (int at = 0; at < mask.width() * mask.height(); ++at)
            count += qBlue(mask.pixel(at % mask.width(), at / mask.width())) > 150 ? 1 : 0;
        return mask.isNull() ? -1 : count;
    };
    const gui::Launch onePhoto{{sample("stickered/1.jpg")}};
    start(onePhoto);
    click("Calibrate");
    ASSERT_TRUE(soon([&] { return bluePixels() > 300; }));
    click("Blue");
    QTest::keyClick(find("Highest brightness"), Qt::Key_Home);
    EXPECT_EQ(bluePixels(), 0);
    click("Save the profile");
    ASSERT_TRUE(says("Saved as My photos"));
    EXPECT_EQ(loadProfile("default"), defaultProfile()) << "other cameras start from it";

    start(onePhoto);
    click("Calibrate");
    click("Blue");
    EXPECT_EQ(qobject_cast<QSlider*>(find("Highest brightness"))->value(), 0);
    EXPECT_TRUE(soon([&] { return bluePixels() == 0; }));
    // The middle of the photo's face is blue.
    auto* const picture = find("eyedropper");
    const auto centre =
        Json::parse(cubelens({"scan", "--face", onePhoto.files[0], "--json"}).out)["faces"][0]["points"][4];
    const QPointF offset(centre[0].get<double>() - 240, centre[1].get<double>() - 180);
    QTest::mouseClick(
        picture, Qt::LeftButton, {},
        picture->rect().center() + (offset * std::min(picture->width() / 480.0, picture->height() / 360.0)).toPoint());
    EXPECT_GT(bluePixels(), 300);
}

TEST_F(Window, ACubeThatIsUnsureWithoutItsProfileIsSureWithIt) {
    const auto cube = sampleState("stickered");
    const gui::Launch mirrored{{photosOf(mirrorImage(cube), "mirrored")}};
    start(mirrored);
    ASSERT_TRUE(reaches(Page::Check));
    EXPECT_TRUE(says("as they would in a mirror"));
    const auto question = window->workflow().screen().question.value();
    for (const auto& [colour, left] : question.answers) {
        if (isSameCube(left.front(), cube)) click(QString("answer-") + letter(colour));
    }
    click("Show the moves");
    EXPECT_TRUE(movesSolve(cube));
    EXPECT_EQ(loadProfile("My photos").value().mirrored, true);

    start(mirrored);
    ASSERT_TRUE(says("The earlier cube was put aside"));
    EXPECT_TRUE(movesSolve(cube));
}

TEST_F(Window, ASavedScanReplaysInTheWindowAndTheTerminal) {
    const auto cube = sampleState("white-body-dim");
    const auto file = scratch / "kept.cubescan";
    start({{sample("white-body-dim")}});
    ASSERT_TRUE(reaches(Page::Solve));
    ASSERT_TRUE(saveScan(file, window->workflow().work().saved()));
    start({{file}});
    ASSERT_TRUE(says("The earlier cube was put aside"));
    EXPECT_TRUE(movesSolve(cube));
    EXPECT_EQ(Json::parse(cubelens({"scan", file, "--json"}).out)["colours"], colourLetters(cube));
}

TEST_F(Window, PlaybackStartsPausedAndItsLastFrameIsASolvedCube) {
    start({{sample("stickered")}});
    ASSERT_TRUE(says("Move 1 of"));
    auto* const view = dynamic_cast<gui::CubeView*>(find("solving"));
    ASSERT_FALSE(view->findChildren<QWidget*>().isEmpty()) << "OpenGL is not in use";
    const auto coloursOn = [&](Face face) {
        const auto picture = view->grab().toImage();
        std::set<int> nearest;
        for (int cell = 0; cell < 9; ++cell) {
            const auto [x, y, z] = stickerPosition(9 * index(face) + cell, 3);
            const auto seen = picture.pixelColor(view->model().project(QVector3D(x, y, z) / 3, view->rect()).toPoint());
            const auto distance = [&](const QColor& ink) {
                return std::hypot(ink.red() - seen.red(), ink.green() - seen.green(), ink.blue() - seen.blue());
            };
            const auto inks = gui::StickerStyle().colours;
            nearest.insert(static_cast<int>(std::ranges::min_element(inks, {}, distance) - inks.begin()));
        }
        return nearest;
    };
    EXPECT_GT(coloursOn(Face::U).size(), 1U);
    press(Qt::Key_Right);
    EXPECT_TRUE(says("Move 2 of"));
    press(Qt::Key_Left);
    EXPECT_TRUE(says("Move 1 of"));
    qobject_cast<QListWidget*>(find("The moves"))->setCurrentRow(9);
    EXPECT_TRUE(says("Move 10 of"));
    QTest::keyClick(find("Speed"), Qt::Key_End);
    press(Qt::Key_Space);
    ASSERT_TRUE(says("Solved!"));
    for (const auto face : {Face::U, Face::R, Face::F}) EXPECT_EQ(coloursOn(face), std::set{index(face)});

    ASSERT_TRUE(window->findChild<gui::SolvePage*>()->saveSheet(gui::qt(scratch / "cube.pdf")));
    EXPECT_THAT(contentsOf(scratch / "cube.pdf"), HasSubstr("/Count 1\n"));
    click("Solve another cube");
    EXPECT_TRUE(says("Sides: 0 of 6"));
}

TEST_F(Window, EachMethodCanBeChosenAndPlaybackStopsAfterAStage) {
    start({{sample("stickered")}});
    ASSERT_TRUE(says("Move 1 of"));
    QTest::keyClick(find("How to solve"), Qt::Key_Down);
    ASSERT_TRUE(says("First hold the cube with the white centre at the bottom"));
    QTest::keyClick(find("Speed"), Qt::Key_End);
    click("Stop after each stage");
    press(Qt::Key_Space);
    find("Play");
    EXPECT_TRUE(says(" corner "));
    const auto held = window->workflow().work().playback->cube();

    QTest::keyClick(find("How to solve"), Qt::Key_End);
    click("I have made them");
    EXPECT_TRUE(says("There is no way in"));
    click("Stop looking, and keep these moves");
    EXPECT_TRUE(says("from where you are"));
    EXPECT_TRUE(movesSolve(held));
    QTest::keyClick(find("How to solve"), Qt::Key_Home);
    click("My cube is as it was at the start");
    EXPECT_TRUE(movesSolve(sampleState("stickered")));

    click("Compare…");
    EXPECT_TRUE(says("the fewest found in"));
    click("As speedcubers do (CFOP)");
    EXPECT_TRUE(says("cross, at the bottom"));
    QTest::keyClick(find("Colour of the cross"), Qt::Key_End);
    EXPECT_TRUE(says("green centre on top"));
    EXPECT_TRUE(movesSolve(sampleState("stickered")));
}

TEST_F(Window, TheFreeCubeTurnsByKeyDragAndTextAndGoesToSolve) {
    start();
    click("Free play");
    const auto* const page = window->findChild<gui::PlayPage*>();
    auto* const view = dynamic_cast<gui::CubeView*>(find("free"));
    press(Qt::Key_R);
    press(Qt::Key_U, Qt::ShiftModifier);
    press(Qt::Key_Y);
    EXPECT_EQ(page->cube(), scrambled("R U' y"));
    click("Undo");
    ASSERT_TRUE(soon([&] { return !view->isTurning(); }));

    // The front's bottom left sticker, dragged upwards.
    const auto from = view->model().project({-0.67F, -0.67F, 1}, view->rect()).toPoint();
    QTest::mousePress(view, Qt::LeftButton, {}, from);
    QTest::mouseMove(view, from - QPoint(0, 40));
    QTest::mouseRelease(view, Qt::LeftButton);
    find("Type moves, such as R U R' U'")->setFocus();
    type("[F, D]\r");
    EXPECT_EQ(page->cube(), scrambled("R U' L' [F, D]"));
    click("Show the moves");
    EXPECT_TRUE(movesSolve(scrambled("R U' L' [F, D]")));
}

TEST_F(Window, EveryControlHasANameAndCanBeReachedByKeyboard) {
    start();
    click("Timer");
    for (auto* const widget : window->findChildren<QWidget*>()) {
        const auto* const button = qobject_cast<QAbstractButton*>(widget);
        const bool control = button != nullptr || qobject_cast<QSlider*>(widget) != nullptr ||
                             qobject_cast<QComboBox*>(widget) != nullptr || qobject_cast<QLineEdit*>(widget) != nullptr;
        // A button that the screen does not have is hidden, and has no words yet.
        if (!control || (widget->isHidden() && widget->accessibleName().isEmpty())) continue;
        EXPECT_TRUE(!widget->accessibleName().isEmpty() || (button != nullptr && button->text().size() > 1))
            << widget->metaObject()->className();
        EXPECT_NE(widget->focusPolicy() & Qt::TabFocus, 0);
    }
}

TEST_F(Window, SettingsOfEveryReleasedVersionStillOpen) {
    scratch.write(".config/cubelens/window.ini", contentsOf(sample("../tests/fixtures/window-1.ini")));
    const auto settings = gui::Settings::load();
    EXPECT_EQ(settings.theme, gui::Theme::Dark);
    EXPECT_EQ(settings.language, "es");
    EXPECT_TRUE(settings.stickers.letters);
    EXPECT_FALSE(settings.follow);
    EXPECT_EQ(settings.stickers.colours[index(Colour::Orange)], QColor(0xFF66CC));
    EXPECT_EQ(settings.camera, "Desk camera");
    EXPECT_EQ(settings.profiles.value("Desk camera"), "kitchen");
    EXPECT_EQ(settings.guide, QRectF(0.25, 0.25, 0.375, 0.5));
}

TEST_F(Window, SpeaksSpanishAndChineseAlsoForTheCore) {
    for (const auto& [language, holding] :
         {std::pair{"es", "Sujeta el cubo con el centro blanco"}, {"zh_CN", "白色中心块朝上"}}) {
        window.reset();
        ASSERT_TRUE(gui::Settings{.language = language}.save());
        start({{sample("stickered")}});
        EXPECT_TRUE(says(holding)) << language;
    }
}

}  // namespace
}  // namespace cubelens::test
