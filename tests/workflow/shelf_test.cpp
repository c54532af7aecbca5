#include <nlohmann/json.hpp>

#include "platform/media/shelf_folder.hpp"
#include "tests/support/scratch.hpp"
#include "tests/workflow/driver.hpp"

namespace cubelens::test {
namespace {

using namespace event;

/// On the real folder.
class Shelves : public Workflows {
protected:
    void launch() {
        workflow = Workflow({.searchTime = std::chrono::milliseconds(0)});
        send(Listed{readShelf()});
        send(Resumed{});
        save();
    }

    void save() {
        const auto due = workflow.takeSave();
        if (!due) return;
        const auto written = writeShelf(*due);
        send(Saved{due->number, written ? std::nullopt : std::optional(written.error())});
    }

    std::vector<std::string> summaries() {
        press("to-shelf");
        std::vector<std::string> all;
        for (const auto& card : screen().cards) all.push_back(card.summary);
        return all;
    }

    static std::string fixture(const std::string& name) { return contentsOf(sample("../tests/fixtures/" + name)); }

    Scratch scratch;
};

TEST_F(Shelves, EachCubeOutlivesARestartAndCanBeOpenedAndDeleted) {
    launch();
    press("paste", "R U F");
    press("next");
    press("paste", "L D");
    press("clear");
    addSingly(sampleState("stickered"), {0, 1});
    save();
    launch();
    EXPECT_THAT(summaries(), ::testing::ElementsAre("3×3×3 · Sides: 2 of 6 (open now)", "3×3×3 · Move 1 of 2",
                                                    "3×3×3 · Move 2 of 3"));
    press("delete-cube", screen().cards[1].name);
    press("open-cube", screen().cards[1].name);
    EXPECT_TRUE(movesSolve(scrambled("R U")));
    save();
    EXPECT_EQ(readShelf().size(), 2U);
    press("to-shelf");
    press("delete-cube", workflow.desk().shelf.nameOf(state.id));
    EXPECT_TRUE(state.isEmpty());
    press("undelete");
    press("open-cube", screen().cards[0].name);
    EXPECT_TRUE(movesSolve(scrambled("R U")));
}

TEST_F(Shelves, EachDeletionIsUndoneAndTheOpenCubeStaysOpen) {
    launch();
    for (const char* scramble : {"R", "L D", "R U F"}) press("paste", scramble);
    summaries();
    for (int count = 0; count < 2; ++count) press("delete-cube", screen().cards[1].name);
    EXPECT_EQ(line("notice"), "Cubes deleted: 2.");
    for (int count = 0; count < 2; ++count) press("undelete");
    EXPECT_FALSE(offers("undelete"));
    press("leave");
    EXPECT_TRUE(movesSolve(scrambled("R U F")));
    save();
    launch();
    EXPECT_THAT(summaries(),
                ::testing::ElementsAre("3×3×3 · Move 1 of 3 (open now)", "3×3×3 · Move 1 of 2", "3×3×3 · Move 1 of 1"));
}

TEST_F(Shelves, ARestartBeginsFromTheCubeThatWasLastInUse) {
    launch();
    press("paste", "R U F");
    press("paste", "L D");
    summaries();
    press("open-cube", screen().cards[1].name);
    press("clear");
    press("undo-that");
    save();
    launch();
    EXPECT_TRUE(movesSolve(scrambled("R U F")));
    EXPECT_FALSE(workflow.takeSave()) << "only looking at it leaves its record as it is";
    press("clear");
    save();
    launch();
    EXPECT_TRUE(state.isEmpty());
    EXPECT_EQ(summaries().size(), 2U);
}

TEST_F(Shelves, OnlyTheNewestCubesAreKept) {
    launch();
    for (std::size_t count = 0; count < Shelf::kMostCubes + 3; ++count) press("paste", count < 3 ? "R" : "R U");
    save();
    launch();
    EXPECT_THAT(summaries(),
                ::testing::AllOf(::testing::SizeIs(Shelf::kMostCubes), ::testing::Each(HasSubstr("Move 1 of 2"))));
    EXPECT_EQ(readShelf().size(), Shelf::kMostCubes);
}

TEST_F(Shelves, ASaveThatFailsIsSaidUntilOneWorks) {
    launch();
    const auto obstacle = scratch.write(".data/cubelens/cubes", "a file, where the folder should be");
    press("paste", "R U F");
    save();
    press("paste", "L D");
    save();
    EXPECT_THAT(line("unsaved"), ::testing::AllOf(HasSubstr("not being saved"), HasSubstr("Cannot write")));
    remove(obstacle);
    press("retry");
    save();
    EXPECT_EQ(line("unsaved"), "");
    EXPECT_EQ(readShelf().size(), 2U);
}

TEST_F(Shelves, TheFilesOfBothEarlierReleasesMoveOntoTheShelf) {
    auto both = Json::parse(fixture("work-1.json"));
    both["earlier"] = Json(both["work"]);
    both["earlier"]["done"] = 0;
    const auto work = scratch.write(".data/cubelens/work.json", both.dump());
    const auto scan = scratch.write(".data/cubelens/unfinished.cubescan", fixture("scan-1.cubescan"));
    for (int run = 0; run < 2; ++run) {
        launch();
        EXPECT_TRUE(movesSolve(scrambled("R U")));
        EXPECT_THAT(summaries(), ::testing::ElementsAre(HasSubstr("Move 2 of 3"), HasSubstr("Move 1 of 3"),
                                                        HasSubstr("Being checked")));
    }
    EXPECT_FALSE(exists(work) || exists(scan));
}

TEST_F(Shelves, DamagedAndNewerWorkIsSaidAndLeftAsItIs) {
    for (const auto& [text, cause] :
         {std::pair{fixture("work-1.json").substr(0, 200), "damaged"}, {R"({"cubelens_work": 3})", "newer Cubelens"}}) {
        std::filesystem::remove_all(scratch / ".data");
        const auto file = scratch.write(".data/cubelens/work.json", text);
        launch();
        EXPECT_THAT(line("notice"), HasSubstr(cause));
        press("paste", "R U F");
        save();
        launch();
        EXPECT_EQ(contentsOf(file), text);
        EXPECT_THAT(summaries(), ::testing::ElementsAre(HasSubstr("Move 1 of 3"), HasSubstr(cause)));
    }
}

TEST_F(Shelves, WorkOfEachVersionOpensAndEachDamagedFieldIsRefused) {
    for (const char* name : {"work-1.json", "work-2.json"}) {
        send(Resumed{Record{"", parseWork(fixture(name))}});
        EXPECT_TRUE(movesSolve(scrambled("R U"))) << name;
    }
    for (const auto& [field, value] : {std::pair{"/work/done", Json(4)},
                                       {"/work/made", 4},
                                       {"/work/doubts/0", 54},
                                       {"/work/origins/0", {0, 0}},
                                       {"/work/net", "W"},
                                       {"/work/scan/note", Json::array({"{:999999999}", "padded"})},
                                       {"/work/solution/stages/0/moves", "R"}}) {
        auto json = Json::parse(fixture("work-2.json"));
        json[Json::json_pointer(field)] = value;
        EXPECT_THAT(parseWork(json.dump()).error().message, HasSubstr("damaged")) << field;
    }
}

}  // namespace
}  // namespace cubelens::test
