#include <QTest>

#include "gui/look/text.hpp"
#include "gui/views/cube_view.hpp"
#include "gui/views/sheet.hpp"
#include "platform/media/skills_text.hpp"
#include "platform/store/places.hpp"
#include "solver/methods/solve.hpp"
#include "tests/gui/driver.hpp"

namespace cubelens::test {
namespace {

TEST_F(Window, TheCoursePlaysACaseAndSetsItUpAndProgressOutlivesTheWindow) {
    start();
    for (int round = 0; round < 4; ++round) {
        choose("Learn to solve it");
        QTest::keyClick(find("Size of the cube"), Qt::Key_Home);
        QTest::keyClick(find("face-one"), Qt::Key_Space);
        ASSERT_TRUE(says("Sune: R U R' U R U2 R'"));
        if (round == 0) {
            click("Play it slowly");
            ASSERT_TRUE(says("U · Turn the top layer to the left"));
            EXPECT_EQ(dynamic_cast<gui::CubeView*>(find("demonstration"))->model().size, 2);
        }
        click("Practise it on my cube");
        ASSERT_TRUE(says("Setting up · Move 1 of 14"));
        for (int move = 0; move < (round < 3 ? 14 : 7); ++move) click("Next ›");
        ASSERT_TRUE(says(round < 3 ? "Solved!" : "Do “Sune”"));
        start();
    }
    EXPECT_TRUE(says("Do “Sune”"));
    click("Show me its moves");
    EXPECT_TRUE(says("Sune: R U R' U R U2 R'"));
    EXPECT_EQ(parseSkills(contentsOf(store::dataFolder() / "course.json"))->aidFor("face-one"), Aid::Each);
}

TEST_F(Window, PrintsEachCourseOnTwoPagesAndABigLessonOnAFew) {
    const auto file = scratch / "sheet.pdf";
    for (const char* language : {"zh_CN", "es", "en"}) {
        gui::useLanguage(language);
        for (const int size : {2, 3, 6}) {
            ASSERT_TRUE(gui::saveSheet(courseSheet(size), {}, gui::qt(file)));
            EXPECT_THAT(contentsOf(file), HasSubstr("/Count 2\n")) << language << size;
        }
    }
    ASSERT_TRUE(gui::saveSheet(sheetOf(solve(sampleState("big"), {.method = "beginner"}).value()), {}, gui::qt(file)));
    const auto pdf = contentsOf(file);
    EXPECT_LE(std::stoi(pdf.substr(pdf.find("/Count ") + 7)), 6);
}

}  // namespace
}  // namespace cubelens::test
