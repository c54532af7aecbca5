// Moves that lead to a part of the cube, to a case to practise, or to upright centres.

#include "solver/methods/aims.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "solver/puzzle/validity.hpp"
#include "tests/support/scratch.hpp"
#include "tests/workflow/driver.hpp"
#include "workflow/address.hpp"

namespace cubelens::test {
namespace {

using namespace event;

class Aiming : public Workflows {
protected:
    void solveCube(const Cube& some) { send(Entered{Draft(some), true}); }
    Cube end() const { return state.playback->solution->cube * state.playback->solution->moves(); }
    void makeAll() { send(Stepped{state.playback->length()}); }

    bool endsWith(const std::string& goal, Colour bottom) const {
        const auto net = namedGoal(goal, kWesternScheme, bottom).value();
        return std::ranges::any_of(grips(), [&](const Moves& grip) { return matches(end() * grip, net); });
    }

    void followLink() {
        const auto address = addressOf(state);
        workflow = Workflow({.searchTime = std::chrono::milliseconds(0)});
        send(Linked{address});
    }

    /// Adds the turns from the place on show up to this one to each colour's centre.
    void turnCentres(std::array<int, kColourCount>& twists, int until) {
        const auto centres = state.playback->cube().centres();
        const auto moves = state.playback->solution->moves();
        for (const auto turn : FaceTurnWriter().rewrite({moves.begin() + state.playback->done, moves.begin() + until}))
            twists[index(centres[index(turn.face)])] = (twists[index(centres[index(turn.face)])] + turn.quarters) % 4;
        send(Stepped{until});
    }

    const Cube cube = sampleState("stickered");
};

TEST_F(Aiming, APartIsSolvedKeptSharedAndThenTheRest) {
    solveCube(cube);
    press("method", "roux");
    press("goal", "cross");
    press("cross", "G");
    EXPECT_TRUE(endsWith("cross", Colour::Green) && state.playback->length() <= 8);
    EXPECT_EQ(line("no-method"), "The other methods solve only the whole cube.");
    const auto moves = state.playback->solution->moves();
    restart();
    EXPECT_EQ(state.playback->solution->moves(), moves);
    followLink();
    ASSERT_EQ(state.playback->solution->moves(), moves);
    makeAll();
    EXPECT_EQ(line("instruction"), "That part is done!");
    const auto reached = end();
    press("solve-rest");
    EXPECT_TRUE(movesSolve(reached));
}

TEST_F(Aiming, TheNextCubeIsSolvedWhole) {
    solveCube(cube);
    press("goal", "one face");
    solveCube(scrambled("R U F"));
    EXPECT_TRUE(movesSolve(scrambled("R U F")));
}

TEST_F(Aiming, AGoalIsPaintedInTheEditorAndLeavesTheCubeAlone) {
    solveCube(cube);
    press("goal", "own");
    ASSERT_EQ(line("headline"), "Paint the stickers that matter");
    for (const int facelet : {8, 9}) send(Painted{facelet, Colour::Blue});
    EXPECT_THAT(line("verdict"), HasSubstr("No turns can give"));
    EXPECT_FALSE(screen().controls.at("confirm").enabled);
    press("undo");
    send(Painted{1, Colour::Red});
    send(Painted{7, Colour::Green});
    send(Painted{7, kBlank});
    restart();
    press("confirm");
    EXPECT_EQ(state.start.whole(), cube);
    EXPECT_TRUE(end()[8] == Colour::Blue && end()[1] == Colour::Red && state.playback->length() <= 4);
    press("fix");
    EXPECT_EQ(screen().draft.whole(), cube);
}

TEST_F(Aiming, ACaseIsSetUpFromAnyCube) {
    solveCube(cube);
    press("goal", "PLL T");
    EXPECT_TRUE(endsWith("two layers and the top face", Colour::White) && !end().isSolved());
    makeAll();
    EXPECT_EQ(line("instruction"), "Ready to practise!");
    EXPECT_THAT(line("ending"), HasSubstr("yellow centre on top"));
    press("drill-again");
    EXPECT_TRUE(state.playback->cube().isSolved() && !end().isSolved());
    send(Stepped{state.playback->length(), false});
    press("solve-rest");
    press("method", "cfop");
    EXPECT_EQ(state.playback->solution->stages.back().caseName, "T");
}

TEST_F(Aiming, MarkedCentresEndUprightThroughChangesOfPlan) {
    enter(scrambled("R U F2 D' L B"));
    std::array twists{1, 3, 2, 3, 1, 3};
    for (const auto face : kFaces) {
        for (int presses = 0; presses <= twists[index(face)]; ++presses)
            press("twist", std::to_string(9 * index(face)));
    }
    EXPECT_EQ(toText(screen().twists), "132313");
    press("confirm");
    turnCentres(twists, 3);
    press("method", "roux");
    restart();
    turnCentres(twists, 14);
    followLink();
    send(Stepped{state.playback->done});
    press("method", "fast");
    turnCentres(twists, 2);
    press("fix");
    EXPECT_EQ(screen().twists[0], twists[index(*screen().draft.net()[4])]);
    send(Painted{0, screen().draft.net()[0]});
    press("confirm");
    turnCentres(twists, state.playback->length());
    EXPECT_EQ(line("instruction"), "Solved!");
    EXPECT_THAT(twists, ::testing::Each(0));
}

TEST_F(Aiming, ALinkWhoseMovesMissItsGoalIsRefused) {
    solveCube(cube);
    press("goal", "cross");
    auto address = addressOf(state);
    address["goal"] = "corners";
    EXPECT_FALSE(readAddress(address));
    address["to"] = "WWW";
    EXPECT_FALSE(readAddress(address));
}

TEST_F(Aiming, UnknownStickersAreWorkedOutOrAskedFor) {
    enter(cube);
    for (const int facelet : {0, 7}) send(Painted{facelet, kBlank});
    EXPECT_THAT(line("verdict"), HasSubstr("Only one cube has the others"));
    press("repair");
    EXPECT_EQ(state.start.whole(), cube);

    press("paste", "UUUUUUUUU R?RRRRRRR F?FFFFFFF DDDDDDDDD L?LLLLLLL BBBBBBBBB");
    EXPECT_THAT(line("verdict"), HasSubstr("Look at the right face, row 1, column 2"));
    EXPECT_EQ(screen().faults, std::vector{10});
    send(Painted{10, Colour::Red});
    press("repair");
    EXPECT_EQ(state.start.whole(), Cube());
}

}  // namespace
}  // namespace cubelens::test
