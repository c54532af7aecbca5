#include "solver/notation/puzzle_name.hpp"

#include <algorithm>
#include <array>

#include "data/text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

using enum PuzzleType::Style;

struct Row {
    PuzzleType type;
    std::string_view names;
};

/// In lower case, as the WCA, csTimer, CubeDesk, CubeTime and Twisty Timer have them.
constexpr std::array kCubes{
    Row{{2}, "2 222 222so 222o 222oh 2223 2226 222eg 222eg0 222eg1 222eg2 222tc 222tcp 222tcn 222lsall 222nb"},
    Row{{3},
        "3 333 333o 333oh 3oh 333bf 333bl 333bld 333ni 333fm 333ft 333custom 333drud nocache_333bldspec "
        "nocache_333patspec edges corners f2l oll pll ll lsll lsll2 zbll coll cll ell 2gll zzll zbls eols wvls vls "
        "eoline eocross easyc easyxc sbrx cmll lse lsemu roux mt3qb mteole mttdr mt6cp mtcdrll mtl5ep ttll 2gen 2genl "
        "3gen_f 3gen_l rru half"},
    Row{{3, Several}, "333mbf 333mbo r3 r3ni"},
    Row{{4},
        "4 444 444wca 444m 444yj 444bf 444bld 4edge rruu 444ll 444ell 444edo 444cto 444ctud 444ud3c 444l8e "
        "444ctrl 444rlda 444rlca 444poll 444ppll"},
    Row{{5}, "5 555 555wca 555bf 555bld 5edge"},
    Row{{6}, "6 666 666wca 666si 6edge"},
    Row{{6, Blocks}, "666p 666s"},
    Row{{7}, "7 777 777wca 777si 7edge"},
    Row{{7, Blocks}, "777p 777s"},
    Row{{8}, "888"},
    Row{{9}, "999"},
    Row{{10}, "101010"},
    Row{{11}, "111111"},
    Row{{{}, Several}, "r234 r2345 r23456 r234567 r234w r2345w r23456w r234567w rmngf"},
    // The timer was handed these scrambles.
    Row{{}, "input remotecomp remotebattle remoteother"},
};

/// What may stand beside such a name, and leave it the same cube.
constexpr std::string_view kEventWords =
    "cube rubik's wca oh one-handed one handed bld bf blind blindfolded multi-blind multi mbld fm fmc fewest moves "
    "with "
    "feet";

/// In a title, where any other word may be anything. Many of their scrambles are also moves of a cube.
constexpr std::string_view kOtherPuzzles =
    "pyraminx pyram pyra skewb megaminx mega minx kilominx gigaminx square-1 square-2 square1 squan sq1 sq-1 clock fto "
    "octahedron redi gear ivy dino helicopter copter mirror floppy domino siamese bandaged";

constexpr std::string_view kHeadings =
    "puzzle puzzleid puzzletype puzzlename event eventid eventname cubetype scrtype scrambletype scr";

bool isAmong(std::string_view names, const std::string& word) {
    return fmt::format(" {} ", names).find(fmt::format(" {} ", word)) != std::string::npos;
}

std::vector<std::string> wordsOf(std::string_view text) {
    auto plain = lowerCase(plainText(text));
    std::ranges::replace(plain, '*', 'x');
    return split(plain, " \n#/:,.()[]\"");
}

/// Such as 4x4 or 3x3x5.
bool isBox(const std::string& word) {
    return word.find_first_not_of("0123456789x") == std::string::npos && split(word, "x").size() > 1;
}

}  // namespace

Result<PuzzleType> puzzleNamed(std::string_view name) {
    // A spreadsheet may have made 333.0 of 333.
    auto words = wordsOf(name.substr(0, name.size() - (name.ends_with(".0") ? 2 : 0)));
    std::erase_if(words, [](const std::string& word) { return isAmong(kEventWords, word); });
    for (const auto& [type, names] : kCubes) {
        if (words.size() == 1 && isAmong(names, words[0])) return type;
    }
    for (int size = Puzzle::kSmallest; size <= Puzzle::kLargest; ++size) {
        if (words.size() == 1 && isAmong(fmt::format("{0}x{0} {0}x{0}x{0}", size), words[0])) return PuzzleType{size};
    }
    if (const auto readable = checkEncoding(name, ErrorCode::BadMove); !readable) return fail(readable.error());
    return fail(
        ErrorCode::BadMove,
        say("This is for the puzzle \"{0}\". Cubelens takes cubes from 2x2x2 to {1}x{1}x{1}.", name, Puzzle::kLargest));
}

std::optional<Result<PuzzleType>> puzzleIn(std::string_view title) {
    std::optional<Result<PuzzleType>> found;
    for (const auto& word : wordsOf(title)) {
        if (isAmong(kOtherPuzzles, word)) return puzzleNamed(word);
        // A number alone may count anything.
        const bool isCode = word.size() > 3 && word.find_first_not_of("0123456789") == 3 && puzzleNamed(word);
        if (isBox(word) || isCode) found = puzzleNamed(word);
    }
    return found;
}

std::optional<Result<PuzzleType>> puzzleAlone(std::string_view cell) {
    constexpr std::size_t kLongestName = 24;
    return cell.size() <= kLongestName && wordsOf(cell).size() <= 2 ? puzzleIn(cell) : std::nullopt;
}

bool isPuzzleHeading(std::string_view heading) {
    auto key = lowerCase(heading);
    std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    return isAmong(kHeadings, key);
}

}  // namespace cubelens
