#include <algorithm>
#include <random>
#include <sstream>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "data/text.hpp"
#include "solver/notation/cube_list.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/net_text.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

using ::testing::ElementsAre;
using Texts = std::vector<std::string>;

const char* const kScramble = "F D2 L'";

std::string messageOf(const std::string& text) {
    const auto cube = parseSolvableCube(text);
    return cube ? "no error" : cube.error().message;
}

std::string grouped(const std::string& letters, std::size_t group, const std::string& between) {
    Texts words;
    for (std::size_t at = 0; at < letters.size(); at += group) words.push_back(letters.substr(at, group));
    return fmt::to_string(fmt::join(words, between));
}

std::string netOf(const Cube& cube, const std::string& letters, const std::string& before, const std::string& after) {
    return netText(cube, [&](int facelet) { return fmt::format("{}{}{}", before, letters[facelet], after); });
}

std::string piecesOf(const Cube& cube) {
    const auto letters = faceLetters(cube, kWesternScheme);
    std::istringstream places("UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR");
    std::string text;
    for (std::string place; places >> place; text += ' ') {
        for (std::size_t side = 0; side < place.size(); ++side)
            text += letters[faceletNamed(place.substr(side) + place.substr(0, side), 3).value()];
    }
    return text;
}

/// As programs print stickers, and as their source has them.
Texts wrapped(const std::string& letters, std::size_t size) {
    const auto list = [&](const char* between) { return grouped(letters, 1, between); };
    Texts forms{"'" + letters + "'",
                "b'" + letters + "\\n'",
                "“" + letters + "”",
                "`" + letters + "`",
                "(" + letters + ")",
                "[" + grouped(letters, size, "] [") + "]",
                "['" + list("', '") + "']",
                "[\"" + list("\",\"") + "\"]",
                "char cube[] = {'" + list("', '") + "'};",
                "state = Cube(\"" + letters + "\")",
                "Facelets: " + letters + ".",
                "**" + letters + "**",
                "array(['" + list("', '") + "'], dtype='<U1')"};
    const auto named = [&](const Texts& names, const char* pattern, const char* between) {
        Texts faces;
        for (const auto face : kNetOrder)
            faces.push_back(fmt::format(fmt::runtime(pattern), names[index(face)],
                                        letters.substr(index(face) * size * size, size * size)));
        return fmt::to_string(fmt::join(faces, between));
    };
    forms.push_back(named({"up", "right", "front", "down", "left", "back"}, "{}: {}", "\n"));
    forms.push_back(named({"Top", "Right", "Front", "Bottom", "Left", "Back"}, "{} face\n{}", "\n\n"));
    forms.push_back(named({"U", "R", "F", "D", "L", "B"}, "{}={}", " "));
    if (size > 2) forms.push_back(named({"U", "R", "F", "D", "L", "B"}, "{} {}", " "));
    forms.push_back("{" + named({"U", "R", "F", "D", "L", "B"}, "'{}': '{}'", ", ") + "}");
    return forms;
}

/// Every way to write the cube.
Texts formsOf(const Cube& cube) {
    Texts forms;
    const std::size_t size = cube.size();
    for (const auto& letters :
         {faceLetters(cube, kWesternScheme), colourLetters(cube), lowerCase(colourLetters(cube))}) {
        forms.insert(forms.end(), {letters, letters + " // the first", "# mine\n" + letters, '"' + letters + '"'});
        std::ranges::copy(wrapped(letters, size), std::back_inserter(forms));
        for (const char* between : {" ", ",", ", ", "\n", "\t", "/", " | ", ";"}) {
            forms.push_back(grouped(letters, 1, between));
            forms.push_back(grouped(letters, size, between));
            if (letters.find('U') != std::string::npos) forms.push_back(grouped(letters, size * size, between));
        }
        forms.insert(forms.end(), {netOf(cube, letters, "", ""), netOf(cube, letters, " ", " "),
                                   netOf(cube, letters, "[", "]"), netOf(cube, letters, "│", " ")});
    }
    if (size == 3) forms.push_back(piecesOf(cube));
    return forms;
}

/// With one slip of the finger, or without a word or a line.
std::string damaged(std::string text, std::mt19937_64& random) {
    constexpr std::string_view kStrays = "URFDLBWGYOMxq2'.";
    const auto at = random() % text.size();
    const auto stray = kStrays[random() % kStrays.size()];
    const auto without = [&](const char* ends) {
        const auto first = text.find_last_of(ends, at) + 1;
        return text.erase(first, text.find_first_of(ends, first) - first);
    };
    switch (random() % 5) {
        case 0:
            return text.erase(at, 1);
        case 1:
            return text.insert(at, 1, stray);
        case 2:
            return text.replace(at, 1, 1, stray);
        case 3:
            return without(" ,\n\t/;");
        default:
            return without("\n");
    }
}

TEST(Pasted, EveryFormGivesItsCubeAndADamagedOneNeverAnother) {
    std::mt19937_64 random(1);
    int refused = 0;
    for (int round = 0; round < 18; ++round) {
        const auto cube = randomCube(random, round < 6 ? 2 + round : 2 + round % 2);
        for (const auto& form : formsOf(cube)) {
            const auto whole = parseSolvableCube(form);
            ASSERT_TRUE(whole) << form << "\n" << whole.error().message;
            ASSERT_EQ(*whole, cube) << form;
            for (int slip = 0; slip < 6; ++slip) {
                const auto text = damaged(form, random);
                const auto read = parseSolvableCube(text);
                ASSERT_EQ(read.value_or(cube), cube) << text;
                refused += read ? 0 : 1;
            }
        }
    }
    EXPECT_GT(refused, 5000);
}

TEST(Pasted, ScramblesAreNotTakenForStickers) {
    std::mt19937_64 random(2);
    for (int round = 0; round < 2000; ++round) {
        Moves moves(1 + random() % 70);
        for (auto& move : moves) move = faceTurn(static_cast<int>(random() % kFaceTurnCount));
        auto text = toText(moves);
        if (round % 2 == 0 && text.find_first_of("2'") != std::string::npos) std::erase(text, ' ');
        ASSERT_EQ(parseCube(text).value(), Cube() * moves) << text;
    }
    for (const char* text : {"RUFRUF", "R U R U R U R U R U R U R U R U R U R U R U R U", "R U F L D B R U F L D B"})
        EXPECT_EQ(parseCube(text).value(), scrambled(text));
}

/// As competitions make them: face turns and blocks up to half of the cube, which on an even one come from one side.
Moves competitionScramble(std::mt19937_64& random, int size) {
    constexpr std::array kTurns{0, 0, 11, 20, 45, 60, 80, 100};
    Moves moves;
    while (std::ssize(moves) < kTurns[size]) {
        const auto turn = faceTurn(static_cast<int>(random() % kFaceTurnCount));
        const int depth = 1 + static_cast<int>(random() % (size / 2));
        if (2 * depth < size || turn.face < Face::D) moves.push_back(blockTurn(turn.face, turn.quarters, depth));
    }
    return moves;
}

TEST(Pasted, AScrambleHasTheSizeThatItWasMadeFor) {
    constexpr std::array kBlindfolded{"", "", "", " Rw Uw'", " x y2", " 3Rw 3Uw'", "", ""};
    std::mt19937_64 random(3);
    for (int round = 0; round < 200; ++round) {
        const int size = 3 + round % 5;
        const auto moves = competitionScramble(random, size);
        const auto text = toText(moves, size);
        for (const auto& form : {text, toText(moves), "7. 58.20   " + text, '"' + text + '"'}) {
            const auto read = readCube(form, {.usual = 2 + round % 6});
            ASSERT_TRUE(read) << form << read.error().message;
            ASSERT_EQ(read->cube, Cube(size) * moves) << form;
            ASSERT_EQ(read->readAs, fmt::format("a {0}x{0}x{0} scramble of {1} turns", size, moves.size()));
        }
        ASSERT_EQ(parseCube(text + kBlindfolded[size]).value(), scrambled(text + kBlindfolded[size], size)) << text;
        ASSERT_EQ(parseCube(text, 7).value(), Cube(7) * moves);
        ASSERT_THAT(messageOf(fmt::format("{0}\n{0}", text)), HasSubstr("list of scrambles"));
        if (size > 4) {
            ASSERT_THAT(messageOf(toText(Moves(moves.begin(), moves.begin() + 45), size)),
                        HasSubstr("do not show which"));
        }
    }
    EXPECT_EQ(readCube("Rw U", {.usual = 5}).value().cube, scrambled("Rw U", 5));
    EXPECT_EQ(parseCube("R U // a 2x2x2 scramble").value(), scrambled("R U", 2));
    EXPECT_EQ(parseCube("R U // 2x2x2\nF // 2x2x3").value(), scrambled("R U F"));
    EXPECT_EQ(parseCube("(r U f u)12").value(), scrambled("(r U f u)12"));
}

TEST(Pasted, AScrambleOfAnotherPuzzleIsNotTakenForA3x3x3s) {
    EXPECT_THAT(messageOf("U L' B R' U B' L R' u l' b"), HasSubstr("Pyraminx"));
    EXPECT_THAT(messageOf("U' BR F BL' D R BR' L"), HasSubstr("FTO"));
    EXPECT_THAT(messageOf("1. 4.50   B R' L U B' R U' L"), HasSubstr("Skewb"));
    EXPECT_THAT(messageOf("Skewb: R U"), HasSubstr("\"skewb\""));
    EXPECT_THAT(messageOf("2. 3.10   F R2 U' R F2 U R' F U2"), HasSubstr("2x2x2"));
    EXPECT_EQ(parseCube("2. 3.10   F R2 U' R F2 U R' F U2", 2).value(), scrambled("F R2 U' R F2 U R' F U2", 2));
    EXPECT_EQ(parseCube("R U' L' U R' U' L U").value(), scrambled("R U' L' U R' U' L U"));
    std::string prefixed;
    for (int round = 0; round < 16; ++round) prefixed += "2U R 3F' 2L2 D ";
    for (const auto size : {std::optional<int>(), {6}})
        EXPECT_THAT(parseCube(prefixed, size).error().message, HasSubstr("as csTimer means it"));
}

TEST(Pasted, ColoursMayBeWrittenOutAndEachFaceIsNamedOnce) {
    std::vector<std::string_view> words;
    const auto cube = scrambled("R", 2);
    for (const auto colour : cube.stickers()) words.push_back(name(colour));
    EXPECT_EQ(parseCube(fmt::format("[{}]", fmt::join(words, ", "))).value(), scrambled("R", 2));
    std::string numbered;
    for (int at = 0; at < 54; ++at) numbered += fmt::format("{}{} ", kFaceLetters[at / 9], at % 9 + 1);
    EXPECT_EQ(parseCube(numbered).error().code, ErrorCode::BadLength);
    EXPECT_THAT(messageOf("U: UUUU R: RRRR F: FFFF D: DDDD L: LLLL L: BBBB"), HasSubstr("Name each face once"));
}

TEST(Pasted, ReidsPiecesAreReadAsSolversWriteThem) {
    EXPECT_EQ(parseCube("UR UB UL UF DF DR DB DL FR FL BR BL URB UBL ULF UFR DRF DFL DLB DBR").value(), scrambled("U"));
    EXPECT_EQ(parseCube("LF UR UB UL RF DR DB DL FU FD BR BL LFU URB UBL LDF RUF RFD DLB DBR").value(), scrambled("F"));
    EXPECT_THAT(messageOf("UF UR UB UL DF DR DB DL FR FL BR UFR URB UBL ULF DRF DFL DLB DBR"), HasSubstr("12 edges"));
}

TEST(Pasted, StickersThatMakeNoCubeSayHowToBeMoves) {
    const auto fiveFaces = grouped(faceLetters(scrambled(kScramble), kWesternScheme).substr(0, 45), 9, " ");
    EXPECT_THAT(messageOf(fiveFaces), HasSubstr("These are 5 faces"));
    EXPECT_THAT(messageOf(fiveFaces), HasSubstr("--as moves"));
    EXPECT_EQ(parseCube(fiveFaces, 3, CubeForm::Scramble).value(), scrambled(fiveFaces));
    EXPECT_THAT(messageOf("(" + fiveFaces + ")"), HasSubstr("These are 5 faces"));
    EXPECT_EQ(parseCube("R U", 3, CubeForm::Stickers).error().code, ErrorCode::BadLength);
    EXPECT_THAT(messageOf("WWWWWWWWWOOOGGGRRRBBBOOOGGGRRRBBBOOOGGGRRRBBBYYYYYYYYY"), HasSubstr("row by row"));
}

TEST(Pasted, SlashesBetweenFacesAreNoComment) {
    EXPECT_EQ(parseCube("UU/UU//RR/RR//FF/FF//DD/DD//LL/LL//BB/BB").value(), Cube(2));
}

TEST(Pasted, LinksStartWhereTheirPlayersDo) {
    const std::vector<std::pair<const char*, Cube>> cases{
        {"https://alpha.twizzle.net/edit/?setup-alg=z2&setup-anchor=end&alg=R+U%27", scrambled("z2 U R'")},
        {"https://alpha.twizzle.net/edit/?setup-anchor=end&alg=R+U", scrambled("U' R'")},
        {"https://alpha.twizzle.net/edit/?experimental-setup-alg=R+U%27", scrambled("R U'")},
        {"https://alpha.twizzle.net/edit/?puzzle=4x4x4&setup-alg=2-3Rw", scrambled("2R 3R", 4)},
        {"https://alg.cubing.net/?alg=R_U-&type=alg", scrambled("U R'")},
        {"https://alg.cubing.net/?setup=F&alg=R&type=reconstruction", scrambled("F")},
        {"https://alg.cubing.net/?setup=F&alg=R&type=reconstruction-end-with-setup", scrambled("F R'")},
        {"https://alg.cubing.net/?puzzle=5x5x5&setup=2%26%2345%3B3r-", scrambled("2R' 3R'", 5)},
        {"https://cubedb.net/?puzzle=2x2&scramble=R_U-&alg=U_R-\n", scrambled("R U'", 2)},
        {"1. https://www.cubedb.net/?rank=3&scramble=R_U-", scrambled("R U'")},
    };
    for (const auto& [link, cube] : cases) EXPECT_EQ(parseCube(link).value(), cube) << link;
    EXPECT_THAT(messageOf("https://alpha.twizzle.net/edit/?puzzle=skewb&setup-alg=R+U"), HasSubstr("\"skewb\""));
    EXPECT_THAT(messageOf("https://alg.cubing.net/?setup=&alg=R"), HasSubstr("no set-up moves"));
    EXPECT_THAT(messageOf("https://alg.cubing.net/?setup=R&type=other"), HasSubstr("\"other\""));
}

TEST(Pasted, ARowsLabelsAreNoMoves) {
    for (const char* row : {"1. F D2 L'",
                            "12) F D2 L'",
                            "3\tF D2 L'",
                            "E1 F D2 L'",
                            "E2. F D2 L'",
                            "Scramble: F D2 L'",
                            "Extra 1 F D2 L'",
                            "3. (12.34)   F D2 L'",
                            "4. DNF(1:02.50)   F D2 L'",
                            "5. 9.80+[pop]   F D2 L'   @2026-01-02 10:00:00",
                            "6. 12.34=3.10+9.24   F D2 L'",
                            "1;12,34;;F D2 L';2026-01-02 10:00:00;12,34",
                            "F D2 L',L D2 F'",
                            "F D2 L'\tL D2 F'",
                            R"("12.34";"F D2 L'";"2026-01-02T10:00:00.000+01:00";"DNF")",
                            "FUUFUUBLLURRURRLLDDFFDFFRBBFDDBDDBRRDDRLLRLLUBBLBBUFFU,L D2 F'",
                            "F,D2,L'",
                            "F D2, L'",
                            "“F D2 L’”",
                            "['F', 'D2', \"L'\"]",
                            "F D2 | L'"}) {
        EXPECT_EQ(parseCube(row).value_or(Cube()), scrambled(kScramble)) << row;
    }
    EXPECT_EQ(parseCube("E2 R U").value(), scrambled("E2 R U"));
    EXPECT_EQ(parseCube("(R\nE3) U").value(), scrambled("R E' U"));
    EXPECT_EQ(parseCube("E1 R1 U3").value(), scrambled("E R U'"));
    EXPECT_THAT(messageOf("R U,F D"), HasSubstr("several columns"));
    EXPECT_THAT(messageOf("1. R U\n2. F D"), HasSubstr("--batch"));
    EXPECT_THAT(messageOf("3 x (R U)"), HasSubstr("not a move"));
}

/// Each cube as its stickers, or where it is and what is wrong with it.
Texts listed(const std::string& file) {
    std::istringstream in(file);
    CubeList list([&]() -> std::optional<std::string> {
        std::string line;
        return std::getline(in, line) ? std::optional(line) : std::nullopt;
    });
    Texts found;
    while (const auto entry = list.next()) {
        const auto cube = entry->text.and_then([&](const auto& text) { return readCube(text, entry->sizing); });
        found.push_back(cube ? Text(colourLetters(cube->cube)) : entry->where + ": " + cube.error().message);
    }
    return found;
}

std::string after(const char* moves, int size = 3) {
    return colourLetters(scrambled(moves, size));
}

TEST(CubeList, FindsTheScramblesOfTimersSheetsAndTables) {
    for (const char* file : {
             "3x3x3 Cube Round 1 Scramble Set A\n1 R U'\nExtra Scrambles\nE2 F2 D\n",
             "```\nE1 R U'\nE2 F2 D\n```",
             "No.;Time;Comment;Scramble;Date;P.1\n1;1.5;\"a \"\"pop\"\";\nagain\";R U';2026-01-02;1.5\n2;DNF(9.0);R;F2 "
             "D;;",
             "Generated By csTimer on 2026-01-02\nsolves/total: 2/2\n\nsingle\nbest: 1.50\n\nTime List:\n"
             "1. 1.50   R U' \n2. (9.00+)   F2 D",
             R"({"session1":[[[0,1500],"R U'","",1]],"session10":"[[[-1,9000],\"F2 D\",\"\"]]","properties":{}})",
             "{\n \"session1\": [\n  [[0, 1], \"R U'\"],\n  [[0, 2], \"F2 D\"]\n ]\n}",
             "{\"scramble\": \"R U'\"}\n{\"scramble\": \"F2 D\"}",
             "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"
             "\"333\";\"Normal\";\"1500\";\"17\";\"R U'\";\"0\";\"a, b\"\n\"333\";\"Normal\";\"9\";\"18\";\"F2 "
             "D\";\"2\";\"\"",
             "\"1.50\";\"R U'\";\"2026-01-02T10:00:00.000Z\"\n\"9.00\";\"F2 D\";\"2026-01-02T10:01:00.000Z\";\"DNF\"",
             "Solution, Scramble\nU R', R U'\nD' F2, F2 D",
         }) {
        EXPECT_THAT(listed(file), ElementsAre(after("R U'"), after("F2 D"))) << file;
    }
}

TEST(CubeList, FindsThemInAnyJsonAndSeveralToAnAttempt) {
    const Texts files{
        "Monday\n\nTime;Comment;Scramble\n1.5;fell 2\" down;R U'\n9.0;\"up;F2 D",
        R"({"solves": [{"scramble": "R U'", "cube_type": "333oh"}, {"scramble": "F2 D", "cube_type": "333"}]})",
        R"({"events": [{"id": "333", "rounds": [{"id": "333-r1", "sets": [{"extraScrambles": ["F2 D"], "scrambles": ["R U'"]}]}]}]})",
        R"json({"session1": [[[0, 1], "1) R U'\n2) F2 D"]]})json",
        "eventId\tscramble\n333mbf\tR U'|F2 D",
        "[\n  \"R U' U2 U2\",\n  \"F2 D U U'\"\n]",
        "[\"R\", \"U'\"]\n[{\"Scramble\": \"F2 D\"}]",
    };
    for (const auto& file : files) EXPECT_THAT(listed(file), ElementsAre(after("R U'"), after("F2 D"))) << file;
}

TEST(CubeList, TakesNoLineWithMovesForATitle) {
    EXPECT_THAT(
        listed("Scramble B\nScramble R U F2\nscramble 2 Rw D'\nScramble Set D # of today\nMy scramble is R U\nF"),
        ElementsAre(after("R U F2"), after("Rw D'"), HasSubstr("Line 5: "), after("F")));
}

TEST(CubeList, TakesThePuzzleThatTheFileNames) {
    const auto* const timer =
        R"({"session1":[[[0,1],"R U"]],"session2":[[[0,1],"R U l"]],"properties":{"sessionData":)"
        R"("{\"1\":{\"opt\":{\"scrType\":\"222so\"}},\"2\":{\"opt\":{\"scrType\":\"pyrso\"}}}"}})";
    EXPECT_THAT(listed(timer), ElementsAre(after("R U", 2), HasSubstr("Session 2, solve 1: This is for the puzzle")));
    EXPECT_THAT(listed("puzzle,scramble\n444,Rw\nskewb,R"), ElementsAre(after("Rw", 4), HasSubstr("\"skewb\"")));
    EXPECT_THAT(listed("Scrambles for 5x5x5\n1. Rw\nPyraminx scrambles\n1. R"),
                ElementsAre(after("Rw", 5), HasSubstr("Line 4: This is for the puzzle \"pyraminx\"")));
}

/// csTimer's export of one session.
std::string session(const std::string& type, const Texts& scrambles) {
    Json solves;
    for (const auto& scramble : scrambles) solves.push_back({{0, 1}, scramble});
    const Json settings{{"1", {{"opt", {{"scrType", type}}}}}};
    return Json{{"session1", solves}, {"properties", {{"sessionData", settings.dump()}}}}.dump();
}

TEST(CubeList, KnowsPuzzlesByATableAndRefusesAnyOtherName) {
    EXPECT_THAT(listed(session("4edge", {"r U"})), ElementsAre(after("Rw U", 4)));
    EXPECT_THAT(listed(session("666p", {"2L U 3F'"})), ElementsAre(after("Lw U 3Fw'", 6)));
    EXPECT_THAT(listed(session("777s", {"L&sup2;2 F&sup3;'"})), ElementsAre(after("Lw2 3Fw'", 7)));
    EXPECT_THAT(listed(session("r234w", {"2) R\n3) D\n4) Fw"})),
                ElementsAre(after("R", 2), after("D"), after("Fw", 4)));
    for (const std::string type : {"mlsll", "334", "181818", "crz3a", "333new"})
        EXPECT_THAT(listed(session(type, {"R U"})), ElementsAre(HasSubstr("the puzzle \"" + type + "\"")));
    EXPECT_THAT(listed("Event,Scramble\n4x4 BLD,Rw\n3x3 Fisher,R"),
                ElementsAre(after("Rw", 4), HasSubstr("\"3x3 Fisher\"")));
    EXPECT_THAT(listed("Kind,Scramble\n2×2,R\nSkewb,R"), ElementsAre(after("R", 2), HasSubstr("\"skewb\"")));
    EXPECT_THAT(listed("4x4\nRw\n# Pyraminx\nR\n5x5x5 Round 1\nRw"),
                ElementsAre(after("Rw", 4), HasSubstr("\"pyraminx\""), after("Rw", 5)));
}

TEST(CubeList, RefusesAScrambleThatBeliesItsSessionsType) {
    std::mt19937_64 random(4);
    const Texts made{toText(competitionScramble(random, 2)), toText(competitionScramble(random, 3)),
                     toText(competitionScramble(random, 4), 4), toText(competitionScramble(random, 5), 5)};
    const Texts types{"222so", "333", "444wca", "555wca"};
    for (int type = 0; type < 4; ++type) {
        const auto found = listed(session(types[type], made));
        for (int row = 0; row < 4; ++row) {
            EXPECT_THAT(found[row], HasSubstr(row == type ? after(made[row].c_str(), 2 + row) : "Session 1, solve"))
                << types[type];
        }
    }
}

TEST(CubeList, TakesStickersThatAreSpreadOverLinesAsOneCube) {
    const auto letters = faceLetters(scrambled(kScramble), kWesternScheme);
    auto forms = wrapped(letters, 3);
    forms.push_back(grouped(letters, 9, "\n"));
    for (const auto& form : forms) EXPECT_THAT(listed(form + "\nR"), ElementsAre(after(kScramble), after("R"))) << form;
    EXPECT_THAT(listed(grouped(letters.substr(0, 45), 9, "\n")), ElementsAre(HasSubstr("These are 5 faces")));
}

TEST(CubeList, TakesANetAsOneCubeAndNamesWhatItCannotRead) {
    EXPECT_THAT(listed("R\n" + netText(scrambled(kScramble)) + "\n     R U F\nE2 D\nQ"),
                ElementsAre(after("R"), after(kScramble), after("R U F"), after("E2 D"), HasSubstr("Line 13: \"Q\"")));
    EXPECT_THAT(listed("scramble,solution\nR,U,F"), ElementsAre(HasSubstr("Line 2: It has 3 cells")));
    EXPECT_THAT(listed(R"([{"time": 1}, {"scramble": null}, {"scramble": "R", "event": 333.0}])"),
                ElementsAre(HasSubstr("empty"), HasSubstr("Line 1, cube 2: "), after("R")));
    EXPECT_THAT(listed("{\"session1\": [[[0,"), ElementsAre(HasSubstr("damaged")));
}

}  // namespace
}  // namespace cubelens::test
