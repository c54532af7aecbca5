// The timer, and a solve in review.

#include <QAbstractButton>
#include <QFileDialog>
#include <QTest>
#include <QTextBrowser>

#include "gui/look/text.hpp"
#include "gui/views/picture_view.hpp"
#include "gui/views/time_views.hpp"
#include "platform/media/times_folder.hpp"
#include "platform/store/places.hpp"
#include "solver/notation/move_text.hpp"
#include "tests/gui/driver.hpp"
#include "tests/support/cubed.hpp"

namespace cubelens::test {
namespace {

TEST_F(Window, GoesFromAScrambleToAStoredTimeWithItsStagesAndNoInput) {
    start();
    window->resize(1008, 530);
    click("Timer");
    ASSERT_TRUE(says("Start with a solved cube"));
    const auto scramble = find("scramble")->accessibleName().toStdString();
    const auto made = parseMoves(filmCuber(scramble, scratch / "solve.mp4")).value();
    camera.plugIn(scratch / "solve.mp4");

    ASSERT_TRUE(soon([&] { return window->workflow().screen().scrambleDone > 5; }));
    ASSERT_TRUE(says("Inspect the cube."));
    ASSERT_TRUE(says("The clock stops when you are done."));
    ASSERT_TRUE(soon([] { return !readTimes().empty() && readTimes().begin()->second.value().account; }));
    const auto stored = readTimes().begin()->second.value();
    EXPECT_EQ(toText(stored.scramble), scramble);
    EXPECT_EQ(loggedTurns(stored.account->moves()), loggedTurns(made));
    EXPECT_NEAR(stored.ms, 1000 * turnsIn(made) / 3.0, 6000);
    EXPECT_TRUE(says(gui::qt(resultText(stored))));
    EXPECT_EQ(analyse(*stored.account).splits.back().name, "PLL");

    click("Look at this solve");
    ASSERT_TRUE(says("The most could be saved"));
    EXPECT_THAT(qobject_cast<QTextBrowser*>(find("The turns, by stage"))->toPlainText().toStdString(),
                HasSubstr("pause"));
    const auto* const picture = dynamic_cast<gui::PictureView*>(find("The video of the solve"));
    const auto first = picture->picture();
    press(Qt::Key_Space);
    const auto* const timeline = dynamic_cast<gui::Timeline*>(find("turn"));
    ASSERT_TRUE(soon([&] { return timeline->value() > stored.account->began() + 3000; }));
    EXPECT_NE(picture->picture(), first);
    // No video is kept unless it is asked for.
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(store::dataFolder() / "times")), 1);
    click("Save the video…");
    auto* const dialog = window->findChild<QFileDialog*>();
    dialog->selectNameFilter(dialog->nameFilters().back());
    dialog->selectFile(gui::qt(scratch / "kept.mkv"));
    static_cast<QDialog*>(dialog)->accept();
    ASSERT_TRUE(says("It shows the whole room."));

    start();
    click("Timer");
    EXPECT_TRUE(says("Best of 1: " + gui::qt(resultText(stored))));
    drop(scratch / "kept.mkv");
    find("Add to my times");
    EXPECT_TRUE(isSameCube(window->workflow().screen().replay.value().account.cube, scrambled(scramble)));
}

TEST_F(Window, TimesWithSpaceAndExports) {
    start();
    click("Timer");
    ASSERT_TRUE(says("then press Space"));
    press(Qt::Key_Space);
    ASSERT_TRUE(says("Inspect the cube."));
    press(Qt::Key_Space);
    ASSERT_TRUE(soon([&] { return qobject_cast<QLabel*>(find("clock"))->text().toDouble() >= 0.3; }));
    press(Qt::Key_Space);
    ASSERT_TRUE(says("Best of 1: "));
    EXPECT_GE(readTimes().begin()->second.value().ms, 300);

    click("Export for csTimer…");
    auto* const dialog = window->findChild<QFileDialog*>();
    dialog->selectFile(gui::qt(scratch / "times.txt"));
    static_cast<QDialog*>(dialog)->accept();
    ASSERT_TRUE(says("In csTimer"));
    EXPECT_THAT(contentsOf(scratch / "times.txt"), HasSubstr("{\"session1\":[[[0,"));
    click("Delete all");
    EXPECT_TRUE(readTimes().empty());
    click("Undo that");
    EXPECT_EQ(readTimes().size(), 1U);
    drop(sample("stickered/1.jpg"));
    EXPECT_TRUE(says("is not a video"));

    click("Time with the camera");
    click("15 seconds to inspect");
    start();
    click("Timer");
    EXPECT_FALSE(qobject_cast<QAbstractButton*>(find("Time with the camera"))->isChecked());
    EXPECT_TRUE(qobject_cast<QAbstractButton*>(find("15 seconds to inspect"))->isChecked());
}

}  // namespace
}  // namespace cubelens::test
