// What the moves are to lead to: a part of the cube, a goal that the user paints, a case to practise, or upright
// centres.

#include <random>

#include "solver/methods/aims.hpp"
#include "solver/methods/practice_cubes.hpp"
#include "solver/notation/words.hpp"
#include "solver/puzzle/validity.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

namespace {

/// A goal of one's own starts from the last one, or else from the centres alone.
Net firstPainting(const Work& work, const Cube& cube) {
    SolveOptions options{.cross = work.approach.cross};
    if (!work.ending.isPractice()) work.ending.aim(options);
    if (const auto aimed = aimedFrom(cube, options); aimed && aimed->goal) return *aimed->goal;
    if (work.ending.name == Ending::kOwn) return *work.ending.net;
    Net net(cube.stickerCount());
    for (const int centre : cube.puzzle().fixedCell() ? cube.puzzle().landmarks() : Slot()) net[centre] = cube[centre];
    return net;
}

Ending endingNamed(const Work& work, const std::string& name) {
    const auto cube = work.inHands().value_or(work.start.whole().value_or(Cube(work.start.size())));
    Ending ending{.centres = work.ending.centres};
    if (name == Ending::kOwn) return {name, firstPainting(work, cube), ending.centres, true};
    if (cube.size() != 3) return ending;
    if (std::ranges::count(goalNames(), name) > 0) ending.name = name;
    std::mt19937_64 random(std::random_device{}());
    if (const auto drawn = practiceCube(name, random)) {
        // The colour that they start with is at the bottom.
        const auto colours =
            namedGoal(goalNames().front(), schemeOf(cube), work.approach.cross.value_or(Colour::White));
        Scheme held{};
        std::ranges::transform(cube.puzzle().landmarks(), held.begin(),
                               [&](int centre) { return *(*colours)[centre]; });
        return {name, netOf(repainted(*drawn, kWesternScheme, held)), ending.centres};
    }
    return ending;
}

Result<void> checkPainting(const Work& work) {
    SolveOptions options;
    work.ending.aim(options);
    return aimedFrom(*work.inHands(), options).map([](const SolveOptions&) {});
}

}  // namespace

Next chooseGoal(Desk& desk, const GoalChosen& chosen) {
    if (chosen.fromSolved && desk.work.solving) {
        const Cube solved(desk.work.start.size(), schemeOf(*desk.work.inHands()));
        desk.putAside(desk.noPictures());
        desk.edit(Draft(solved), true);
        desk.notice = {};
        ++desk.scanNumber;
        desk.work.activity = Activity::Solve;
        desk.work.ending = endingNamed(desk.work, chosen.name);
        return Solving::search(desk, solved);
    }
    return onMethod(desk, MethodChosen{desk.work.approach, {}, endingNamed(desk.work, chosen.name)});
}

Next paintGoal(Desk& desk, const Painted& painted) {
    auto& net = *desk.work.ending.net;
    if (painted.facelet < 0 || painted.facelet >= std::ssize(net) || net[painted.facelet] == painted.colour) return {};
    desk.remember(painted.facelet);
    net[painted.facelet] = painted.colour;
    return {};
}

void drawGoals(const Desk& desk, Screen& screen) {
    const auto& work = desk.work;
    const auto& ending = work.ending;
    if (work.start.size() > 3 || !work.solving || ending.marksCentres()) return;
    const auto choose = [](const std::string& name) { return GoalChosen{name}; };
    auto& goals = screen.control("goal", say("What to solve"), choose, ending.name).options;
    goals.push_back({"", say("Solve the whole cube")});
    for (const auto& name : work.start.size() == 3 ? goalNames() : std::vector<std::string>())
        goals.push_back({name, say("Only: {}", translated(name))});
    goals.push_back({Ending::kOwn, say("A goal that I paint…")});
    if (ending.name == Ending::kOwn) screen.button("paint-goal", say("Change my goal"), GoalChosen{Ending::kOwn});
    if (work.start.size() != 3) return;
    for (const auto& [name, title] : practiceNames()) goals.push_back({name, say("Set up to practise: {}", title)});
}

void drawPainting(const Desk& desk, Screen& screen) {
    const auto possible = checkPainting(desk.work);
    screen.draft = Draft(desk.work.start.size(), *desk.work.ending.net);
    screen.doubts = screen.faults = {};
    screen.tell("headline", {say("Paint the stickers that matter")});
    screen.tell("verdict",
                {possible ? say("Paint your goal. Blank stickers may end in any colour.") : possible.error().message,
                 possible ? Line::Tone::Good : Line::Tone::Note});
    screen.control("blank", say("Does not matter"));
    screen.button("confirm", say("Show the moves"), WentTo{Activity::Solve}, possible.has_value()).primary = true;
}

void drawCentres(const Desk& desk, Screen& screen) {
    const auto& draft = screen.draft;
    const auto cube = draft.whole();
    if (draft.size() != 3 || !cube || !desk.work.ending.isWhole()) return;
    screen.control("twist", say("Mark its centre as a picture"), [](const std::string& facelet) {
        return Twisted{kFaces[std::clamp(faceOf(std::atoi(facelet.c_str())), 0, kFaceCount - 1)]};
    });
    if (!desk.work.ending.marksCentres()) return;
    screen.controls.erase("remember");
    screen.controls["twist"].label = say("Turn this centre’s arrow");
    screen.twists =
        byFace(desk.work.isTurned() ? desk.work.twistsInHands() : desk.work.ending.centres, cube->centres());
    if (screen.lines.at("verdict").tone != Line::Tone::Good) return;
    screen.tell("verdict", {say("Press a centre until its arrow is twisted as its picture is. Up means that it lies "
                                "right, and no arrow that it does not matter."),
                            Line::Tone::Note});
}

void drawEnding(const Desk& desk, Screen& screen) {
    const auto& ending = desk.work.ending;
    if (desk.work.playback->solution->endsSolved()) return;
    screen.controls.erase("teach");
    screen.button("solve-rest", say("Solve the whole cube"),
                  MethodChosen{desk.work.approach, desk.work.playback->length(), Ending()});
    if (!ending.isPractice()) return;
    screen.tell("ending", {howToHold(*filledIn(*ending.net))});
    screen.button("drill-again", say("I have solved it. Set up another"), GoalChosen{ending.name, true});
}

}  // namespace cubelens::stage
