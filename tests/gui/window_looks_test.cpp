// How the window holds together on a small screen.

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QListWidget>
#include <QTest>

#include "gui/look/text.hpp"
#include "gui/voice/speaker.hpp"
#include "solver/notation/cube_text.hpp"
#include "tests/gui/driver.hpp"

namespace cubelens::test {
namespace {

/// What a screen of 1024×600 leaves inside a title and a task bar.
constexpr QSize kSmall(1008, 530);

QRect placeOf(const QWidget* widget) {
    return {widget->mapTo(widget->window(), QPoint()), widget->size()};
}

void expectNothingCut(const QWidget& window) {
    QTest::qWait(50);
    EXPECT_EQ(window.size(), kSmall);
    for (const auto* const button : window.findChildren<QAbstractButton*>()) {
        if (!button->isVisible() || button->text().isEmpty()) continue;
        EXPECT_TRUE(window.rect().contains(placeOf(button))) << button->text().toStdString();
        EXPECT_GE(button->width(), button->fontMetrics().horizontalAdvance(button->text()) + 8)
            << button->text().toStdString();
        EXPECT_GE(button->height(), button->fontMetrics().height()) << button->text().toStdString();
    }
    for (const auto* const label : window.findChildren<QLabel*>()) {
        if (!label->isVisible() || !label->wordWrap() || label->text().isEmpty()) continue;
        EXPECT_GE(label->height(), label->heightForWidth(label->width())) << label->text().toStdString();
    }
}

TEST_F(Window, EveryPageFitsASmallScreenInEveryLanguage) {
    start({{sample("stickered")}});
    ASSERT_TRUE(reaches(Page::Solve));
    camera.plugIn(sample("video/six-faces.mp4"));
    for (int language = 0; language < 3; ++language) {
        choose(gui::ui("Settings"));
        QTest::keyClick(find(gui::ui("Language")), Qt::Key_Down);
        QTest::qWait(100);
        QTest::keyClick(find(gui::ui("Theme")), Qt::Key_Return);
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
        window->resize(kSmall);
        for (const auto key : {Qt::Key_1, Qt::Key_2, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_7, Qt::Key_3}) {
            QTest::keyClick(window.get(), key, Qt::ControlModifier);
            expectNothingCut(*window);
        }
        QTest::keyClick(find(gui::ui("The moves")), Qt::Key_End);
        click(gui::ui("Next ›"));
        ASSERT_TRUE(says(gui::ui("Solved!")));
        expectNothingCut(*window);
        choose(gui::ui("Start over"));
        click(gui::ui("Use the camera"));
        find(gui::ui("Capture (Space)"));
        expectNothingCut(*window);
        click(gui::ui("Stop the camera"));
        choose(gui::ui("Start over"));
        drop(sample("stickered"));
        ASSERT_TRUE(reaches(Page::Solve));
    }
}

TEST_F(Window, TheGoalsAndTheLargestCubeFitASmallScreen) {
    start({{sample("stickered")}});
    window->resize(kSmall);
    ASSERT_TRUE(reaches(Page::Solve));
    QTest::keyClick(find("What to solve"), Qt::Key_Down);
    ASSERT_TRUE(says("the fewest possible"));
    expectNothingCut(*window);
    QTest::keyClick(find("What to solve"), Qt::Key_Up);
    click("Fix colours");
    editor()->moveCursor(4);
    click("twist");
    expectNothingCut(*window);
    QGuiApplication::clipboard()->setText(QString::fromStdString(colourLetters(scrambled("8Rw U 3Fw", 17))));
    choose("Paste a scramble or a cube");
    ASSERT_TRUE(says("Move 1 of 3"));
    expectNothingCut(*window);
    click("Fix colours");
    expectNothingCut(*window);
}

TEST_F(Window, NoRowOfALessonIsCutAndNewsShiftsNothing) {
    start({{sample("stickered")}});
    window->resize(kSmall);
    ASSERT_TRUE(reaches(Page::Solve));
    QTest::keyClick(find("How to solve"), Qt::Key_Down);
    ASSERT_TRUE(says("First hold the cube with the white centre at the bottom"));
    expectNothingCut(*window);
    const auto* const list = qobject_cast<QListWidget*>(find("The moves"));
    ASSERT_GT(list->count(), 60);
    for (int row = 0, above = INT_MIN; row < list->count(); ++row) {
        const auto* const item = list->item(row);
        const auto box = list->visualItemRect(item);
        const auto needed = QFontMetrics(item->font().resolve(list->font()))
                                .boundingRect(box.adjusted(12, 0, -12, 0), Qt::TextWordWrap, item->text());
        EXPECT_GT(box.top(), std::exchange(above, box.bottom()));
        EXPECT_GE(box.height(), needed.height()) << item->text().toStdString();
        EXPECT_LE(box.width(), list->viewport()->width());
    }

    const auto before = std::pair(placeOf(find("Next ›")), placeOf(list));
    QGuiApplication::clipboard()->setText("no cube");
    choose("Paste a scramble or a cube");
    ASSERT_TRUE(says("is not a move"));
    expectNothingCut(*window);
    EXPECT_EQ(std::pair(placeOf(find("Next ›")), placeOf(list)), before);
}

TEST_F(Window, ALessonsWordsFitInSpanishWithTheCameraOnAndTheKeysStillStep) {
    scratch.write(".config/cubelens/window.ini", "[General]\nversion=1\nlanguage=es\n");
    start({{sample("stickered")}});
    window->resize(kSmall);
    ASSERT_TRUE(reaches(Page::Solve));
    QTest::keyClick(find("method"), Qt::Key_Down);
    ASSERT_TRUE(says("Toca la arista"));
    click("follow");
    const auto& place = window->workflow().work().playback;
    for (int step = 0; step < 14; ++step) {
        expectNothingCut(*window);
        const int end = place->endOfStep();
        for (int left = end - place->done; left > 0; --left) press(Qt::Key_Right);
        ASSERT_EQ(place->done, end);
        ASSERT_TRUE(says(gui::qt(place->step()->text)));
    }
}

TEST_F(Window, AsksAboutOneStickerWhereSeveralCubesFit) {
    start({{photosOf(scrambled("R"), "photos")}});
    window->resize(kSmall);
    ASSERT_TRUE(says("Which colour is the marked sticker?"));
    expectNothingCut(*window);
    const auto& screen = window->workflow().screen();
    while (screen.question) {
        const auto rivals = screen.draft.rivals().size();
        click(QString("answer-") + letter(screen.question->answers.begin()->first));
        ASSERT_TRUE(soon([&] { return screen.draft.rivals().size() < rivals; }));
    }
    const auto cube = screen.draft.cube().value();
    click("Show the moves");
    EXPECT_TRUE(movesSolve(cube));
}

TEST(Voices, AJokeIsNeverChosenThoughItsNameBeTheShortest) {
    const QLocale american("en_US");
    const QLocale british("en_GB");
    EXPECT_EQ(
        gui::plainestVoice({{"Bahh", american}, {"Flo (English (UK))", british}, {"Samantha", american}}, british), 2);
    EXPECT_EQ(gui::plainestVoice({{"English+Robosoft", british}, {"English", british}}, british), 1);
    EXPECT_EQ(gui::plainestVoice({{"Zarvox", american}}, american), std::nullopt);
}

}  // namespace
}  // namespace cubelens::test
