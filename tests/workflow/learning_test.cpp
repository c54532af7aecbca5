// The course as a learner meets it: practice in their own way, a case set up, and the help that fades.

#include "platform/media/skills_text.hpp"
#include "samples/renderer/film.hpp"
#include "solver/course/position.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"
#include "tests/workflow/driver.hpp"
#include "workflow/narrator.hpp"
#include "workflow/scan_session.hpp"
#include "workflow/sheet.hpp"

namespace cubelens::test {
namespace {

using namespace event;
using Saw = FollowEvent::Kind;
using Told = Instruction::Kind;

class Learning : public Workflows {
protected:
    void begin(const Cube& cube, bool practises) {
        send(MethodChosen{{"beginner"}, 0});
        send(Entered{Draft(cube), true});
        if (practises) send(FollowChosen{true}), send(Practised{true});
        hands.emplace(state.playback->cube());
    }

    Moves wayToPlan() const {
        return *std::ranges::find(grips(), state.playback->cube(),
                                  [&](const Moves& grip) { return hands->cube() * grip; });
    }

    /// Makes a turn with the hands, and reports it as the follower would: on the plan, or with the way back to it.
    void turn(Move move) {
        const auto& place = *state.playback;
        const auto way = wayToPlan();
        hands->make({move});
        if (move.kind == Move::Kind::Rotation) return;
        const auto astray = merged((place.mistake ? inverse(place.mistake->undo) : Moves()) + inGrip(Moves{move}, way));
        auto onwards = place;
        onwards.mistake.reset();
        onwards.done = std::min(place.length(), place.afterRotations(place.done) + 1);
        if (isSameCube(onwards.cube(), hands->cube())) {
            send(Followed{{Saw::Move, 0, onwards.done}});
        } else {
            send(Followed{{astray.empty() ? Saw::Resumed : Saw::WrongMove, 0, place.done, inverse(astray)}});
        }
    }

    void make(std::string_view moves) {
        const auto parsed = parseMoves(moves).value();
        for (const auto move : parsed) turn(move);
    }

    void pause() {
        if (const auto mistake = state.playback->mistake)
            send(Followed{{Saw::Paused, 0, state.playback->done, mistake->undo}});
    }

    Told told() const { return screen().instruction->kind; }
    int ticks() const {
        return static_cast<int>(
            std::ranges::count_if(screen().rows, [](const auto& row) { return row.text.str().ends_with("✓"); }));
    }
    course::Position::Choice anyChoice() {
        const auto choices = hands->choices();
        return choices.at(random() % choices.size());
    }

    std::optional<course::Position> hands;
    std::mt19937_64 random{1};
};

TEST_F(Learning, WhoeverPicksOtherPiecesAndPausesAnywhereIsNeverCorrectedAndLosesNoTick) {
    int strayed = 0;
    for (int count = 0; count < 16; ++count) {
        begin(randomCube(random, 2 + count % 2), true);
        while (!hands->cube().isSolved()) {
            const auto [what, setUp] = anyChoice();
            for (auto move : setUp + what->sequence.moves) {
                const int parts = move.quarters == 2 && random() % 2 == 0 ? 2 : 1;
                move.quarters /= parts;
                for (int part = 0; part < parts; ++part) {
                    const int before = ticks();
                    turn(move);
                    strayed += state.playback->mistake ? 1 : 0;
                    if (random() % 3 == 0) pause();
                    ASSERT_TRUE(told() == Told::Goal || told() == Told::Solved) << count << " " << what->id;
                    ASSERT_GE(ticks(), before);
                    ASSERT_TRUE(isSameCube(state.playback->cube(), hands->cube()));
                }
            }
        }
        EXPECT_EQ(told(), Told::Solved);
    }
    EXPECT_GT(strayed, 300);
}

TEST_F(Learning, WhoeverSpoilsAFinishedLayerIsToldWithinTwoTurnsOfTheSequencesEndAndLedBack) {
    int spoilt = 0;
    for (int count = 0; count < 40; ++count) {
        begin(randomCube(random), true);
        while (hands->lesson() < 1 + count % 6) {
            const auto [what, setUp] = anyChoice();
            make(toText(setUp + what->sequence.moves));
        }
        const int lesson = hands->lesson();
        if (hands->cube().isSolved()) continue;
        const auto [what, setUp] = anyChoice();
        auto slipped = what->sequence.moves;
        if (slipped.empty()) continue;
        auto& slip = slipped[random() % slipped.size()];
        slip.quarters = slip.quarters % 3 + 1;
        if (course::Position(hands->cube() * setUp * slipped).lesson() >= lesson) continue;
        ++spoilt;
        // They go straight on, without a pause.
        for (const auto move : setUp + slipped + parseMoves("D B").value()) {
            if (told() == Told::Goal) turn(move);
        }
        ASSERT_EQ(told(), Told::Undo) << count << " " << toText(slipped);
        EXPECT_THAT(line("counter"), HasSubstr("has come apart"));
        for (int turns = 0; told() != Told::Goal; ++turns) {
            ASSERT_LT(turns, 20);
            turn(inGrip(*screen().instruction->move, inverse(wayToPlan())));
        }
        EXPECT_GE(hands->lesson(), lesson);
    }
    EXPECT_GT(spoilt, 20);
}

TEST_F(Learning, AHintIsForThePieceThatTheyHaveBegunAndNamesIt) {
    const auto cube = sampleState("stickered");
    begin(cube * solve(cube, {.method = "beginner", .lastStage = "First-layer corners"})->moves(), true);
    const auto planned = state.playback->step()->pieces.front();
    auto choices = hands->choices();
    std::erase_if(choices, [&](const auto& choice) {
        return std::ranges::is_permutation(hands->stepFor(choice).pieces.front(), planned);
    });
    const auto other = choices.at(0);
    const auto step = hands->stepFor(other);
    const auto& moves = step.moves;
    make(toText({moves.begin(), moves.end() - 4}));
    pause();
    ASSERT_EQ(told(), Told::Goal);
    EXPECT_EQ(ticks(), 2);
    press("hint");
    EXPECT_EQ(line("explanation"), step.text);
    EXPECT_THAT(line("explanation"), HasSubstr(std::string(name(step.pieces.front().back()))));
    EXPECT_TRUE(
        isSameCube(*screen().cube * Moves{*screen().instruction->move}, hands->cube() * Moves{moves.end()[-4]}));
}

TEST(Practice, TheCameraKeepsUpWithAnotherEdgeAndAPauseInTheMidstOfItsSequence) {
    const auto sample = sampleState("stickered");
    const auto cube = sample * solve(sample, {.method = "beginner", .lastStage = "First-layer corners"})->moves();
    ScanSession session({});
    for (const auto& event : std::vector<Event>{MethodChosen{{"beginner"}}, Entered{Draft(cube), true},
                                                Seated{Seat::Behind}, FollowChosen{true}, Practised{true}})
        session.send(event), session.finishAll();
    const auto& place = session.workflow.work().playback;
    const course::Position position(place->cube());
    auto choices = position.choices();
    std::erase_if(choices, [&](const auto& choice) {
        return std::ranges::is_permutation(position.stepFor(choice).pieces.front(), place->step()->pieces.front());
    });
    const auto step = position.stepFor(choices.at(0));

    auto held = position.cube();
    auto turns = step.moves;
    if (turns.front().kind == Move::Kind::Rotation) held *= turns.front(), turns.erase(turns.begin());
    render::Hands hands(held, {}, {.size = {320, 240}});
    hands.onFrame = [&](const cv::Mat3b& picture, double time) {
        session.look({picture, "camera", time});
        ASSERT_EQ(session.workflow.screen().instruction->kind, Told::Goal) << time;
    };
    hands.hold(1.5);
    for (std::size_t left = turns.size(); const auto move : turns) {
        hands.make(move);
        if (--left % 4 == 0) hands.hold(3.5);
    }
    EXPECT_TRUE(isSameCube(place->cube(), held * turns));
    EXPECT_FALSE(place->mistake);
    EXPECT_EQ(place->stageName(), "Middle edges");
}

TEST_F(Learning, EveryCaseIsSetUpOnTheCubeInTheHandsAndThenTaught) {
    for (const int size : {2, 3, 4, 5, 6}) {
        for (const auto& section : courseSheet(size).sections) {
            for (const auto& entry : section.isOfMoves ? std::vector<Sheet::Entry>() : section.entries) {
                const auto cube = size <= 3 ? randomCube(random, size) : Cube(size);
                send(Entered{Draft(cube)});
                press("drill", fmt::format("{} {}", size, entry.caseId));
                ASSERT_TRUE(movesSolve(cube)) << entry.caseId;
                const auto& turns = state.playback->turns;
                const auto first = std::ranges::find_if(turns, [](const auto& some) { return some.step != nullptr; });
                ASSERT_NE(first, turns.end());
                EXPECT_EQ(first->step->caseId, entry.caseId);
                EXPECT_EQ(state.playback->stageName(), "Setting up");
            }
        }
    }
    send(Stepped{state.playback->length()});
    press("drill-again");
    EXPECT_TRUE(movesSolve(Cube(6)));
    press("drill", "18 petal");
    press("drill", "3 no-such-case");
    EXPECT_TRUE(movesSolve(Cube(6)));
    press("drill", "3 petal");
    EXPECT_THAT(line("notice"), HasSubstr("begin from a solved cube"));
}

TEST_F(Learning, ADrillThatIsUndoneIsNotOfferedAgainAtTheEnd) {
    const auto cube = scrambled("R U F");
    send(Entered{Draft(cube)});
    send(WentTo{Activity::Solve});
    ASSERT_TRUE(movesSolve(cube));
    press("drill", "3 petal");
    send(Undid{});
    send(WentTo{Activity::Solve});
    send(Stepped{state.playback->length()});
    EXPECT_TRUE(offers("another"));
    EXPECT_FALSE(offers("drill-again"));
}

TEST_F(Learning, HelpFadesFromEachMoveToTheNameAndThenToTheGoalAndComesBackWhenAskedFor) {
    const auto sune = scrambled("x2 R U2 R' U' R U' R'");
    send(SkillsRead{Skills()});
    const auto solveOne = [&] {
        send(StartedOver{});
        begin(sune, false);
        int presses = 0;
        for (; told() != Told::Solved; ++presses) press("next");
        return presses;
    };
    for (const int presses : {7, 7, 7, 1, 1, 1}) EXPECT_EQ(solveOne(), presses);
    send(SkillsRead{parseSkills(skillsText(*workflow.desk().skills))});

    send(StartedOver{});
    begin(sune, false);
    EXPECT_EQ(line("instruction"), "Do “Sune”");
    EXPECT_EQ(line("sequence"), "");
    send(FollowChosen{true});
    EXPECT_EQ(told(), Told::Goal);
    press("fading", "false");
    EXPECT_EQ(told(), Told::Move);
    press("fading", "true");
    press("hint");
    EXPECT_EQ(told(), Told::Named);
    press("remind");
    EXPECT_EQ(line("sequence"), "Sune: R U R' U R U2 R'");
    make("R U R' U R U2 R'");
    send(FollowChosen{false});
    EXPECT_EQ(solveOne(), 7);
    EXPECT_EQ(solveOne(), 1);
}

TEST_F(Learning, WatchingALessonPlayEarnsNothing) {
    send(SkillsRead{Skills()});
    begin(randomCube(random), false);
    press("play");
    while (screen().playing) press("tick");
    EXPECT_EQ(workflow.desk().skills, Skills());
}

TEST_F(Learning, StoredProgressOpensAndOneThatCannotBeReadIsSaidAndLeftAlone) {
    const auto stored = parseSkills(contentsOf(sample("../tests/fixtures/course-1.json"))).value();
    EXPECT_EQ(stored.aidFor("face-one"), Aid::Goal);
    EXPECT_EQ(stored.aidFor("petal"), Aid::Name);
    auto elsewhere = stored;
    elsewhere.follow({}, {.cubes = {{"petal", 3}}});
    EXPECT_EQ(elsewhere.aidFor("petal"), Aid::Goal);
    for (const auto& [text, why] : {std::pair{R"({"cubelens_course": 2})", "newer Cubelens"}, {"{", "damaged"}}) {
        send(SkillsRead{parseSkills(text)});
        EXPECT_THAT(line("skills"), HasSubstr(why));
        EXPECT_FALSE(workflow.desk().skills);
    }
    press("new-skills");
    EXPECT_EQ(workflow.desk().skills, Skills());
}

TEST_F(Learning, AStepIsExplainedAloudOnceBeforeItsMoves) {
    Narrator narrator;
    begin(scrambled("x2 R U2 R' U' R U' R'"), false);
    EXPECT_THAT(narrator.cueFor(screen(), state).words.str(),
                ::testing::EndsWith(
                    "Top face. One corner has yellow on top. Turn the top until it is at the front left. Do “Sune”. "
                    "Turn the right side, with the red centre, away from you."));
    press("next");
    EXPECT_EQ(narrator.cueFor(screen(), state).words, "Turn the top layer, with the yellow centre, to the left.");
}

TEST_F(Learning, TheLitPieceEndsEachStepInTheOutlinedPlace) {
    int arrivals = 0;
    for (int count = 0; count < 6; ++count) {
        begin(randomCube(random, 2 + count % 2), false);
        while (const auto* const step = state.playback->step()) {
            const int end = state.playback->endOfStep();
            send(Stepped{end - 1});
            const auto [piece, home] = screen().spotlight;
            const auto before = *screen().cube;
            const auto after = before * Moves{*state.playback->next()};
            std::multiset<Colour> carried, arrived;
            for (std::size_t at = 0; at < home.size(); ++at)
                carried.insert(before[piece[at]]), arrived.insert(after[home[at]]);
            EXPECT_EQ(carried, arrived) << step->text;
            EXPECT_TRUE(screen().picture);
            arrivals += home.empty() ? 0 : 1;
            send(Stepped{end});
        }
    }
    EXPECT_GT(arrivals, 50);
}

TEST(CoursePictures, ShowEveryStickerThatTheirCaseAsksFor) {
    for (const int size : {2, 3, 4, 5}) {
        for (const auto& section : courseSheet(size).sections) {
            for (const auto& entry : section.isOfMoves ? std::vector<Sheet::Entry>() : section.entries) {
                auto picture = course::findCase(entry.caseId, size)->what.picture;
                picture.background.clear();
                const auto shown = std::ranges::count_if(
                    drawingOf(picture, false).tiles, [](const auto& tile) { return tile.colour || tile.isCrossed; });
                const auto signs = picture.signs(false);
                EXPECT_EQ(shown, std::ssize(signs) - std::ranges::count(signs, '.')) << entry.caseId;
            }
        }
    }
}

TEST(PrintedSolution, HasItsStagesAndExplanationsAndEveryMove) {
    const auto solution = solve(sampleState("big"), {.method = "beginner"}).value();
    const auto sheet = sheetOf(solution);
    EXPECT_EQ(sheet.sections.at(1).heading, "Centre 1");
    EXPECT_THAT(sheet.sections[1].entries.at(0).words.str(), HasSubstr("The white centre will be built on top"));
    std::string moves;
    for (const auto& section : sheet.sections) {
        for (const auto& entry : section.entries) moves += entry.moves + " ";
    }
    EXPECT_EQ(parseMoves(moves, 4).value(), solution.moves());
}

}  // namespace
}  // namespace cubelens::test
