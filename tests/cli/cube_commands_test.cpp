#include <nlohmann/json.hpp>

#include "data/text.hpp"
#include "platform/store/places.hpp"
#include "solver/notation/cube_text.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

TEST(SolveCommand, PrintsTheNetTheGripAndTheMoves) {
    const auto outcome = cubelens({"solve", "R", "U2"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr("white centre on top and the green centre facing you"));
    EXPECT_THAT(outcome.out, HasSubstr("\nU2 R'\n\n2 turns, the fewest possible."));
    EXPECT_THAT(outcome.out, ::testing::StartsWith("           G  W  W \n"));
}

TEST(SolveCommand, ReadsStandardInputAndAnswersInJson) {
    const auto json = Json::parse(cubelens({"solve", "-", "--json"}, "F'\n").out);
    EXPECT_EQ(json["moves"], "F");
    EXPECT_EQ(json["length"], 1);
    EXPECT_EQ(json["stages"][0]["moves"], "F");
}

TEST(SolveCommand, ABatchKeepsItsOrderAndABadLineSpoilsOnlyItself) {
    const auto outcome = cubelens({"solve", "--batch", "-", "--threads", "3"}, "R U\r\nQ\nx\rF2");
    EXPECT_EQ(outcome.out, "U' R'\nerror: Line 2: " + parseMoves("Q").error().message + "\n\nF2\n");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(cubelens({"solve", "--batch", "-"}, "Scramble\n").err, HasSubstr("holds no cube"));
}

TEST(SolveCommand, LeadsToANamedPatternAndTakesOnesOwnFiles) {
    const Scratch scratch;
    const auto movesOf = [](const Outcome& outcome) { return Json::parse(outcome.out)["moves"].get<std::string>(); };
    EXPECT_EQ(scrambled("F " + movesOf(cubelens({"solve", "F", "--pattern", "six-spots", "--json"}))),
              scrambled("U D' R L' F B' U D'"));
    scratch.write("patterns.csv",
                  "\xEF\xBB\xBF"
                  "Name;Moves\r\n\"Mine, too\";\"R U’\"\r\n");
    EXPECT_EQ(movesOf(cubelens({"solve", "R", "--pattern", "mine too", "-d", scratch.path().string(), "--json"})),
              "U'");
    EXPECT_THAT(cubelens({"solve", "R", "-o", scratch.write("o.csv", "# mine\nBad,R U").string()}).err,
                HasSubstr("o.csv, line 2: the moves of \"Bad\" break"));
}

TEST(SolveCommand, TakesBackTheScramblesOfEachSizeAndSaysHowItReadThem) {
    for (const std::string size : {"2", "3", "4", "5"}) {
        const auto made = Json::parse(cubelens({"scramble", "--size", size, "--seed", "1", "--json"}).out);
        const auto line = cubelens({"scramble", "--size", size, "--seed", "1"}).out;
        const auto solved = Json::parse(cubelens({"solve", "--batch", "-", "--time-ms", "0", "--json"}, line).out);
        EXPECT_TRUE(isSameCube(parseCube(solved["facelets"].get<std::string>()).value(),
                               parseCube(made["facelets"].get<std::string>()).value()));
        const auto readAs = fmt::format("a {0}x{0}x{0} scramble of {1} turns", size,
                                        split(made["scramble"].get<std::string>(), " ").size());
        EXPECT_EQ(solved["read_as"], readAs);
        for (const char* command : {"check", "apply"}) {
            EXPECT_EQ(Json::parse(cubelens({command, line, "--json"}).out)["read_as"], readAs);
            EXPECT_EQ(cubelens({command, line}).err, "Read as " + readAs + ".\n");
        }
    }
    EXPECT_EQ(cubelens({"solve", "--batch", "-"}, "R\nU\nUUUURRRRFFFFDDDDLLLLBBBB").err,
              "Line 1: Read as a 3x3x3 scramble of 1 turn.\nLine 3: Read as the 24 stickers of a 2x2x2.\n");
}

TEST(SolveCommand, ATargetTakesTheSizeOfEachCube) {
    EXPECT_EQ(cubelens({"solve", "--batch", "-", "--to", "R"}, "U\n4x4: Uw\n2x2: F").out, "U' R\nUw' R\nF' R\n");
    EXPECT_EQ(cubelens({"solve", "R", "--to", "R", "y", "--moves-only"}).out, "\n");
    const auto moves = cubelens({"solve", "U", "--size", "4", "--pattern", "checkerboard", "--moves-only"}).out;
    EXPECT_TRUE(isSameCube(scrambled("U " + moves, 4), scrambled("R2 L2 U2 D2 F2 B2", 4)));
}

TEST(SolveCommand, GivesAScriptTheMovesAlone) {
    EXPECT_EQ(cubelens({"solve", "R U2", "--moves-only"}).out, "U2 R'\n");
    EXPECT_EQ(cubelens({"solve", "R R'", "--moves-only"}).out, "\n");
    const auto json = Json::parse(cubelens({"solve", "R D2", "--faces", "r,f,d,l,b", "--quarter-turns", "--json"}).out);
    EXPECT_EQ(json["moves"], "D2 R'");
    EXPECT_EQ(json["length"], 3);
}

TEST(SolveCommand, ListsTheBestCrossOnEachColour) {
    EXPECT_THAT(cubelens({"solve", "U", "--method", "cfop", "--all"}).out, HasSubstr("yellow 0  already done\n"));
    EXPECT_EQ(Json::parse(cubelens({"solve", "U", "--method", "cfop", "--all", "--json"}).out)["crosses"].size(), 6);
}

TEST(CommandLine, AnOptionThatDoesNotApplyGetsOneNoticeAndNoError) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"solve", "R", "--all", "--method", "zz"}, "--all does not apply to zz"},
        {{"solve", "R", "--method", "cfop", "--time-ms", "5"}, "--time-ms does not apply to cfop"},
        {{"solve", "R", "--size", "2", "--memory", "5"}, "--memory does not apply to a 2x2x2"},
        {{"solve", "--batch", "-", "--cross", "red"}, "--cross does not apply to fast"},
        {{"check", "UUUURRRRFFFFDDDDLLLLBBBB", "--size", "4"},
         "--size does not apply to a cube that is written as a 2x2x2"},
        {{"apply", "R", "--as", "moves"}, "--as does not apply without --from"},
        {{"compare", "R", "--seed", "2"}, "--seed does not apply without --random"},
    };
    for (const auto& [words, notice] : cases) {
        const auto outcome = cubelens(words, "R\nU\n");
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(split(outcome.err, "\n"),
                    ::testing::ElementsAre(notice + ", and is ignored.", HasSubstr("Read as ")));
    }
    EXPECT_EQ(cubelens({"solve", "R", "--method", "cfop", "--cross", "red", "--all"}).err,
              "Read as a 3x3x3 scramble of 1 turn.\n");
}

TEST(CheckCommand, ReadsLettersAsMovesWhenItIsToldTo) {
    EXPECT_EQ(cubelens({"check", "RURURURURURURURURURURU"}).status, 2);
    EXPECT_EQ(cubelens({"check", "RURURURURURURURURURURU", "--as", "moves"}).status, 0);
}

TEST(CompareCommand, GivesALineForEachMethod) {
    const auto out = cubelens({"compare", "R U F", "--json"}).out;
    EXPECT_EQ(std::ranges::count(out, '\n'), 8);
    EXPECT_THAT(out, HasSubstr(R"("method":"optimal","moves":"F' U' R'")"));
}

TEST(TablesCommand, BuildsVerifiesAndClears) {
    const Scratch scratch;
    const Variable cache("XDG_CACHE_HOME", scratch.path().string());
    const auto tables = [&](std::vector<std::string> words) {
        words.insert(words.begin(), "tables");
        return cubelens(words);
    };
    const auto built = split(tables({"build", "--method", "cfop"}).out, " ").at(0);
    EXPECT_THAT(built, ::testing::StartsWith("goal-"));
    const auto file = "cubelens/" + built + ".table";
    EXPECT_EQ(tables({"verify"}).status, 0);
    scratch.write(file, "x" + contentsOf(scratch / file).substr(1));
    EXPECT_THAT(tables({"verify"}).out, HasSubstr("damaged"));
    tables({"clear"});
    EXPECT_EQ(tables({"status"}).out, "");
}

TEST(CheckCommand, TellsAnUnsolvableCubeFromUnreadableInput) {
    EXPECT_EQ(Json::parse(cubelens({"check", "R R'", "--json"}).out)["solved"], true);
    const auto flipped = cubelens({"check", "UUUUURUUURURRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", "--json"});
    EXPECT_EQ(flipped.status, 1);
    EXPECT_EQ(Json::parse(flipped.out)["error"]["code"], "flipped_edge");
    const auto nonsense = cubelens({"check", "R\x01"});
    EXPECT_EQ(nonsense.status, 2);
    EXPECT_EQ(nonsense.out, "");
    EXPECT_THAT(nonsense.err, HasSubstr("byte 0x01"));
}

TEST(ApplyCommand, KeepsACommutatorWholeAndLetsRotationsMoveTheLetters) {
    const auto facelets = [](std::vector<std::string> words) {
        words.emplace_back("--json");
        return Json::parse(cubelens(words).out)["facelets"].get<std::string>();
    };
    EXPECT_EQ(facelets({"apply", "[R, U]"}), facelets({"apply", "R U R' U'"}));
    EXPECT_EQ(facelets({"apply", "R' x", "--from", "R"}), "FFFFFFFFFRRRRRRRRRDDDDDDDDDBBBBBBBBBLLLLLLLLLUUUUUUUUU");
}

TEST(ScrambleCommand, RepeatsWithItsSeedAndLeadsToItsCube) {
    const auto out = cubelens({"scramble", "--seed", "7", "--json"}).out;
    EXPECT_EQ(out, cubelens({"scramble", "--seed", "7", "--json"}).out);
    EXPECT_NE(out, cubelens({"scramble", "--seed", "8", "--json"}).out);
    const auto json = Json::parse(out);
    EXPECT_EQ(scrambled(json["scramble"].get<std::string>()), parseCube(json["facelets"].get<std::string>()).value());
}

TEST(CommandLine, BadUsageIsAnErrorLikeAnyOther) {
    const auto outcome = cubelens({"solve", "R", "--threads", "none", "--json"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(Json::parse(outcome.out)["error"]["message"].get<std::string>(), HasSubstr("cubelens solve --help"));
}

TEST(CommandLine, KeepsTablesAndReadsFilesInAFolderWithAnyName) {
    const Scratch scratch;
    const Variable cache("XDG_CACHE_HOME", (scratch / "José 魔方 🧩").string());
    const auto batch = scratch.write("José 魔方 🧩/cubes.txt", "R U\n");
    const auto outcome = cubelens({"solve", "--batch", batch.string(), "--method", "thistlethwaite"});
    EXPECT_TRUE((scrambled("R U") * parseMoves(outcome.out).value()).isSolved()) << outcome.err;
    EXPECT_FALSE(std::filesystem::is_empty(batch.parent_path() / "cubelens"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
}

}  // namespace
}  // namespace cubelens::test
