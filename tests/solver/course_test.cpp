// A pupil who has only the course's table, and matches its cases by their pictures.

#include "solver/course/course.hpp"

#include <set>

#include "solver/course/position.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

using course::Case;
using course::Lesson;
using Stickers = std::vector<Colour>;

/// Shares no code with the solver for lessons. Where several pictures fit, they take any.
class Pupil {
public:
    explicit Pupil(int size) : size_(size), lessons_(course::layerLessons(size)) {
        for (const char* grip : {"", "y", "y2", "y'"}) {
            for (const char* top : {"U U'", "U", "U2", "U'"})
                setUps_.push_back(turnOf(parseMoves(fmt::format("{} {}", grip, top)).value()));
        }
        for (const auto& lesson : lessons_) {
            sights_[&lesson.goal] = sightOf(lesson.goal);
            for (const auto& what : lesson.cases) {
                sights_[&what.picture] = sightOf(what.picture);
                sequences_[&what] = turnOf(what.sequence.moves);
            }
        }
    }

    bool solves(const Cube& scrambled) {
        // The colours of the sides follow the stickers. On a 2x2x2 they are those of the first corner.
        const auto cube = scrambled * *std::ranges::find(grips(), Colour::White, [&](const Moves& grip) {
                              return schemeOf(scrambled * grip)[index(Face::D)];
                          });
        Stickers held(cube.stickers().begin(), cube.stickers().end());
        std::ranges::copy(schemeOf(cube), std::back_inserter(held));
        for (const auto& lesson : lessons_) {
            for (int steps = 0; !looksLike(held, lesson.goal); ++steps) {
                if (steps == 100 || !takeStep(lesson, held)) return false;
            }
        }
        return Cube(size_, Stickers(held.begin(), held.end() - kFaceCount)).isSolved();
    }

    std::set<std::string_view> met;

private:
    /// The stickers that a picture shows: those that must be alike, and the pieces that it crosses out.
    using Pairs = std::vector<std::pair<int, int>>;
    struct Sight {
        Pairs alike;
        std::map<const Slot*, Pairs> crossed;
    };

    int stickers() const { return kFaceCount * size_ * size_; }

    std::vector<int> turnOf(Moves moves) const {
        auto sources = stickerSources(moves, size_);
        std::erase_if(moves, [](Move move) { return move.kind != Move::Kind::Rotation; });
        for (const int side : stickerSources(moves, 1)) sources.push_back(stickers() + side);
        return sources;
    }

    static Stickers after(const Stickers& held, const std::vector<int>& sources) {
        Stickers turned(held.size());
        for (std::size_t at = 0; at < held.size(); ++at) turned[at] = held[sources[at]];
        return turned;
    }

    Sight sightOf(const course::Picture& picture) const {
        Sight sight;
        const auto signs = picture.signs(false);
        for (const auto& orbit : Puzzle::of(size_).orbits()) {
            for (const auto& slot : orbit.places) {
                for (const int facelet : slot) {
                    const char sign = signs[facelet];
                    const int side =
                        stickers() + static_cast<int>(kFaceLetters.find(static_cast<char>(std::toupper(sign))));
                    if (std::isdigit(sign) != 0) sight.alike.emplace_back(facelet, signs.find(sign));
                    if (std::isupper(sign) != 0) sight.alike.emplace_back(facelet, side);
                    if (std::islower(sign) != 0) sight.crossed[&slot].emplace_back(facelet, side);
                }
            }
        }
        return sight;
    }

    bool looksLike(const Stickers& held, const course::Picture& picture,
                   const std::vector<int>* setUp = nullptr) const {
        const auto areAlike = [&](const Pairs& pairs) {
            const auto at = [&](int place) { return held[setUp != nullptr ? (*setUp)[place] : place]; };
            for (const auto& [one, other] : pairs) {
                if (at(one) != at(other)) return false;
            }
            return true;
        };
        const auto& sight = sights_.at(&picture);
        return areAlike(sight.alike) &&
               std::ranges::none_of(sight.crossed, [&](const auto& piece) { return areAlike(piece.second); });
    }

    bool takeStep(const Lesson& lesson, Stickers& held) {
        std::vector<std::pair<const Case*, const std::vector<int>*>> fitting;
        for (const auto& what : lesson.cases) {
            if (!fitting.empty() && what.rank > fitting.back().first->rank) break;
            for (const auto& setUp : std::span(setUps_).first(lesson.isPieceByPiece ? 16 : 4)) {
                if (looksLike(held, what.picture, &setUp)) fitting.emplace_back(&what, &setUp);
            }
        }
        if (fitting.empty()) return false;
        const auto [what, setUp] = fitting[random_() % fitting.size()];
        met.insert(what->id);
        held = after(after(held, *setUp), sequences_.at(what));
        return true;
    }

    int size_;
    const std::vector<Lesson>& lessons_;
    std::vector<std::vector<int>> setUps_;
    std::map<const course::Picture*, Sight> sights_;
    std::map<const Case*, std::vector<int>> sequences_;
    std::mt19937 random_{1};
};

std::set<std::string_view> casesFor(int size) {
    std::set<std::string_view> ids;
    for (const auto* const lessons : {&course::reductionLessons(size), &course::layerLessons(size)}) {
        for (const auto& lesson : *lessons) {
            for (const auto& what : lesson.cases) ids.insert(what.id);
        }
    }
    return ids;
}

class Course : public ::testing::TestWithParam<int> {};
class SmallCourse : public Course {};
INSTANTIATE_TEST_SUITE_P(Sizes, Course, ::testing::Range(2, 8));
INSTANTIATE_TEST_SUITE_P(Sizes, SmallCourse, ::testing::Values(2, 3));

TEST_P(SmallCourse, APupilWithOnlyItsPicturesSolvesTenThousandCubesAndMeetsEveryCase) {
    std::mt19937_64 random(1);
    Pupil pupil(GetParam());
    for (int count = 0; count < 10'000; ++count) {
        const auto cube = randomCube(random, GetParam());
        ASSERT_TRUE(pupil.solves(cube)) << colourLetters(cube);
    }
    EXPECT_EQ(pupil.met, casesFor(GetParam()));
}

/// With each turn of inner layers as a dash, since a sequence is made with whichever of them hold the pieces.
std::string shapeOf(const Moves& sequence, bool anyQuarter) {
    std::string shape;
    for (const auto move : sequence) {
        const bool isInner = move.depth > 1;
        if (!isInner) shape += anyQuarter && move.quarters != 2 ? std::string{letter(move.face)} : toText(move);
        if (isInner && !shape.ends_with('-')) shape += '-';
    }
    return shape;
}

TEST_P(Course, EachStepOfALessonIsASetUpAndThenOneOfItsCasesSequencesWhole) {
    const int size = GetParam();
    std::mt19937_64 random(1);
    std::set<std::string_view> met;
    for (int count = 0; count < (size <= 4 ? 120 : 6); ++count) {
        const auto solution = solve(randomCube(random, size), {.method = "beginner"}).value();
        for (const auto& stage : solution.stages) {
            for (const auto& step : stage.steps) {
                const auto& what = course::findCase(step.caseId, size).value().what;
                met.insert(what.id);
                const auto sequence = step.sequence.value_or(Sequence()).moves;
                const bool isSwap = what.id.starts_with("centre-swap");
                ASSERT_EQ(shapeOf(sequence, isSwap), shapeOf(what.sequence.moves, isSwap)) << what.id;
                ASSERT_TRUE(size > 4 || isSwap || sequence == what.sequence.moves) << what.id;
                auto setUp = step.moves;
                ASSERT_TRUE(std::ranges::equal(std::span(setUp).last(sequence.size()), sequence));
                setUp.resize(setUp.size() - sequence.size());
                ASSERT_LE(halfTurnLength(setUp), what.id.starts_with("centre") ? 2 : 1) << toText(step.moves);
            }
        }
    }
    EXPECT_TRUE(size > 4 || met == casesFor(size));
}

TEST_P(Course, EachCasesExampleIsOneOfIt) {
    for (const auto& lesson : course::layerLessons(GetParam())) {
        for (const auto& what : lesson.cases) {
            const auto choices = course::Position(Cube(GetParam()) * what.example).choices();
            EXPECT_GT(std::ranges::count(choices, &what, &course::Position::Choice::what), 0) << what.id;
        }
    }
}

TEST(Course2x2x2, KeepsAFinishedLayerOfAnyColourAndBeginsWithTheColourAskedFor) {
    const auto stages = solve(scrambled("z R U R' U R U2 R' x", 2), {.method = "beginner"}).value().stages;
    ASSERT_EQ(stages.size(), 3U);
    EXPECT_TRUE(stages[0].moves.empty());
    const auto cube = sampleState("pocket");
    const auto layer =
        cube * solve(cube, {.method = "beginner", .lastStage = "First layer", .cross = Colour::Blue})->moves();
    for (int cell = 0; cell < 4; ++cell) EXPECT_EQ(layer[4 * index(Face::D) + cell], Colour::Blue);
}

}  // namespace
}  // namespace cubelens::test
