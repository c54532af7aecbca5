// The course: a case to practise, the help that fades, and someone who finds their own way.

#include "solver/puzzle/puzzle.hpp"
#include "workflow/practice.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

namespace {

Next beginDrill(Desk& desk, const Drilled& drill) {
    auto& work = desk.work;
    if (drill.size < Puzzle::kSmallest || drill.size > Puzzle::kLargest || !course::findCase(drill.caseId, drill.size))
        return {};
    if (work.canSolve() && work.start.size() == drill.size) {
        desk.remember();
        desk.notice = {};
        if (!work.playback || work.playback->next())
            desk.offerUndo(say("These turns begin from the cube as it was on show."));
    } else {
        desk.putAside(desk.noPictures());
        desk.edit(Draft(Cube(drill.size)), true);
        desk.notice = {say("These turns begin from a solved cube. If yours is mixed, scan it first.")};
    }
    ++desk.scanNumber;
    work.approach.method = "beginner";
    work.activity = Activity::Solve;
    work.effort = {};
    desk.credited.erase({work.id, drill.caseId});
    return Solving::search(desk, work.inHands().value_or(*work.start.whole()), drill);
}

/// The learner's own way becomes the plan.
Next adopt(Desk& desk, Playback onwards, bool reachedGoal) {
    const auto& old = *desk.work.playback;
    onwards.help = reachedGoal ? Playback::Help::None : old.help;
    onwards.reachedGoal = reachedGoal;
    onwards.turnsApart = old.turnsApart;
    onwards.begun = true;
    desk.work.effort.moves += old.mistake ? static_cast<int>(old.mistake->undo.size()) : 0;
    desk.work.solving = onwards.solution->cube;
    desk.work.playback = std::move(onwards);
    return enter(desk, Activity::Solve);
}

/// For a learner who has stopped off the plan. What has come apart is turned back, unless it is sooner done again.
Next goOn(Desk& desk, const Standing& standing) {
    const auto& place = *desk.work.playback;
    const auto& onwards = standing.onwards;
    const int goal = place.stage() + static_cast<int>(onwards.solution->stages.size() - place.solution->stages.size());
    if (standing.kind == Standing::Kind::Apart && onwards.turnsUntilEndOf(goal - 1) >= std::ssize(place.mistake->undo))
        return {};
    return adopt(desk, onwards, standing.hasAdvanced);
}

}  // namespace

Next onCourse(Desk& desk, const Event& event) {
    if (const auto* const drill = as<Drilled>(event)) return beginDrill(desk, *drill);
    if (const auto* const read = as<SkillsRead>(event)) {
        desk.skills = read->skills ? std::optional(*read->skills) : std::nullopt;
        desk.skillsTrouble = read->skills ? Text() : read->skills.error().message;
    }
    if (const auto* const chosen = as<FadingChosen>(event); chosen && desk.skills) desk.skills->fades = chosen->on;
    return onShelf(desk, event);
}

void drawCourse(const Desk& desk, Screen& screen) {
    screen.control("course", say("Learn to solve it"));
    screen.control("drill", say("Practise it on my cube"), [](const std::string& value) {
        return Drilled{value.substr(value.find(' ') + 1), std::atoi(value.c_str())};
    });
    screen.tell("skills", {desk.skillsTrouble,
                           Line::Tone::Warning,
                           {{"new-skills", say("Begin the course again"), SkillsRead{Skills()}}}});
    if (desk.skills)
        screen.toggle("fading", say("Give me less help as I learn"), desk.skills->fades,
                      [](bool on) { return FadingChosen{on}; });
}

/// Only the camera can tell what someone has done who has had no more than the goal.
Aid Guiding::aidFor(const Desk& desk) {
    const auto* const step = desk.work.playback->step();
    if (step == nullptr || !desk.skills || !desk.skills->fades) return Aid::Each;
    const bool sees = watches(desk.work, desk.follows) && !desk.cameraTrouble && desk.work.canPractise();
    return std::min(desk.skills->aidFor(step->caseId), sees ? Aid::Goal : Aid::Name);
}

/// The camera may confirm a step's last turn only with the one after it.
void Guiding::credit(Desk& desk, int done) {
    const auto& place = *desk.work.playback;
    const auto* const step = place.step();
    if (!desk.skills || step == nullptr || step->caseId.empty()) return;
    const int end = place.endOfStep();
    if (done >= end && done <= place.afterRotations(end) + 1 &&
        desk.credited.emplace(desk.work.id, step->caseId).second)
        ++desk.skills->cubes[step->caseId];
}

/// Any turns will do, and a pause is thinking. Only what was finished and has come apart is pointed out.
Next Guiding::practise(Desk& desk, const FollowEvent& seen) {
    // For a turn too many, and for a half turn that is made as two.
    constexpr int kSpareTurns = 2;
    const auto before = *desk.work.playback;
    if (auto next = follow(desk, seen); next || !desk.work.isPractising()) return next;
    auto& place = *desk.work.playback;
    const bool hasPaused = seen.kind == FollowEvent::Kind::Paused;
    if (!hasPaused && isSameCube(before.cube(), place.cube())) return {};
    const auto standing = standingOf(place, desk.watch.held(place));
    const bool isIntact = standing.kind == Standing::Kind::Intact;
    if (!hasPaused) place.turnsApart = isIntact ? 0 : place.turnsApart + 1;
    const auto astray = [](const Playback& some) { return some.mistake ? some.mistake->undo.size() : 0; };
    const bool isLedBack = before.help == Playback::Help::Needed && !isIntact && astray(place) <= astray(before);
    const bool isSpoilt = standing.kind == Standing::Kind::Apart && place.mistake &&
                          (hasPaused || place.turnsApart >= standing.longestSequence + kSpareTurns);
    if (isLedBack || isSpoilt) place.help = Playback::Help::Needed;
    prompt(desk);
    return place.mistake && (standing.hasAdvanced || (hasPaused && !isLedBack)) ? goOn(desk, standing) : Next();
}

Next Guiding::hint(Desk& desk) {
    auto& work = desk.work;
    Next next;
    if (work.isPractising() && work.playback->help == Playback::Help::None) {
        work.playback->help = Playback::Help::Asked;
        if (work.playback->mistake) next = goOn(desk, standingOf(*work.playback, desk.watch.held(*work.playback)));
    }
    if (const auto aid = aidFor(desk); aid != Aid::Each && !work.practising) {
        const auto& caseId = work.playback->step()->caseId;
        desk.skills->fallBackTo(aid == Aid::Goal ? Aid::Name : Aid::Each, caseId);
        desk.credited.emplace(work.id, caseId);
        work.playback->aid = aidFor(desk);
    }
    prompt(desk);
    return next;
}

}  // namespace cubelens::stage
