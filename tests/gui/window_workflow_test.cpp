#include <QDialog>
#include <QTest>
#include <atomic>

#include "platform/store/profiles.hpp"
#include "platform/store/table_cache.hpp"
#include "tests/gui/driver.hpp"

namespace cubelens::test {
namespace {

/// Takes as long over a table as the test wishes.
struct SlowTables : TableCache {
    std::shared_ptr<const void> load(const TableName& table, std::size_t bytes, const Build& build) override {
        asked = true;
        released.wait(false);
        return TableCache::load(table, bytes, build);
    }

    std::atomic<bool> asked = false, released = false;
};

// A process loads each table once, so this test comes before any other that compares.
TEST_F(Window, CompareClosesWhileATableIsBeingBuilt) {
    start({{sample("stickered")}});
    ASSERT_TRUE(says("Move 1 of"));
    static SlowTables tables;
    setTableStore(tables);
    click("Compare…");
    EXPECT_TRUE(soon([] { return tables.asked.load(); }));
    QTest::keyClick(window->findChild<QDialog*>(), Qt::Key_Escape);
    EXPECT_TRUE(soon([&] { return window->findChild<QDialog*>() == nullptr; }));
    click("Next ›");
    EXPECT_TRUE(says("Move 2 of"));
    tables.released = true;
    tables.released.notify_all();
}

TEST_F(Window, AReplayIsReadAgainAfterStartingOver) {
    start({{sample("stickered")}});
    ASSERT_TRUE(reaches(Page::Solve));
    click("1  Scan");
    click("Start over");
    ASSERT_TRUE(says("Sides: 0 of 6"));
    click("Play");
    EXPECT_TRUE(movesSolve(sampleState("stickered")));
}

TEST_F(Window, ASideIsRescannedAndTheOthersAreKept) {
    const auto cube = sampleState("stickered");
    start({{sample("stickered")}});
    ASSERT_TRUE(reaches(Page::Solve));
    click("Fix colours");
    click("Rescan this side");
    EXPECT_TRUE(reaches(Page::Scan));
    EXPECT_TRUE(says("Sides: 5 of 6"));
    click("2  Check");
    editor()->moveCursor(9);
    click("Rescan this side");
    EXPECT_TRUE(says("Sides: 4 of 6"));
    click("Play");
    EXPECT_TRUE(movesSolve(cube));
}

TEST_F(Window, TheEditorRemembersTheColoursForThisSourceAlone) {
    start({{sample("stickerless-warm")}});
    ASSERT_TRUE(reaches(Page::Solve));
    click("Fix colours");
    click("Remember these colours");
    ASSERT_TRUE(says("“My photos” now knows this cube’s colours"));
    const auto white = loadProfile("My photos").value().references[index(Colour::White)];
    EXPECT_GT(white[0], 1.1F * white[2]) << "the lamp is warm";
    EXPECT_EQ(loadProfile("default"), defaultProfile());
}

TEST_F(Window, CalibrationLearnsOnlyFromAWholeCubeAndCanBeLocked) {
    start();
    click("Calibrate");
    click("Learn from my cube");
    EXPECT_TRUE(says("First show the camera all six sides"));
    drop(sample("stickerless-warm"));
    ASSERT_TRUE(soon([&] { return window->workflow().work().scan->faces.size() == 6; }));
    click("Learn from my cube");
    EXPECT_TRUE(says("The ranges now fit your cube"));
    click("Keep these ranges fixed while scanning");
    click("Save the profile");
    ASSERT_TRUE(says("Saved as My photos"));
    const auto saved = loadProfile("My photos").value();
    EXPECT_TRUE(saved.measured && saved.locked);
    EXPECT_NE(saved.ranges, defaultProfile().ranges);
    click("3  Solve");
    EXPECT_TRUE(movesSolve(sampleState("stickerless-warm")));
}

}  // namespace
}  // namespace cubelens::test
