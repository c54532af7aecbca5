#include <algorithm>

#include "solver/methods/solve.hpp"
#include "solver/notation/words.hpp"
#include "workflow/practice.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

namespace {

Text titleOf(const std::string& method) {
    static const std::map<std::string, Text> kTitles{{"fast", say("Just solve it")},
                                                     {"beginner", say("Teach me, layer by layer")},
                                                     {"cfop", say("As speedcubers do (CFOP)")},
                                                     {"xcross", say("CFOP, with an X-cross")},
                                                     {"roux", say("By two blocks (Roux)")},
                                                     {"zz", say("Edges turned first (ZZ)")},
                                                     {"thistlethwaite", say("In four phases (Thistlethwaite)")},
                                                     {"optimal", say("Find the very shortest way")}};
    return kTitles.contains(method) ? kTitles.at(method) : Text(method);
}

bool hasFirstColour(const Work& work) {
    return startsWithColour(work.method()) || (!work.ending.isWhole() && !work.ending.net);
}

/// Away from the moves, the search waits until the user comes back to them.
Next replan(Desk& desk, const Cube& cube) {
    desk.work.solveFrom(cube);
    if (desk.work.ending.isBeingPainted) {
        ++desk.editorNumber;
        return enter(desk, Activity::Check);
    }
    return desk.work.activity == Activity::Solve ? Solving::search(desk, cube) : Next();
}

Next chooseMethod(Desk& desk, const MethodChosen& chosen) {
    auto& work = desk.work;
    auto& place = work.playback;
    if (place && !place->mistake && !chosen.made && place->made != place->done) {
        desk.notice = {say("Have you made the moves up to here on your cube, or only looked at them?"),
                       Line::Tone::Note,
                       {{"made", say("I have made them"), MethodChosen{chosen.approach, place->done, chosen.ending}},
                        {"looked", say("I only looked"), MethodChosen{chosen.approach, place->made, chosen.ending}},
                        {"keep-moves", say("Keep these moves"), Dismissed{}}}};
        return {};
    }
    if (place && chosen.made) {
        place->made = std::min(*chosen.made, place->length());
        desk.countStep(place->made - std::exchange(place->done, place->made));
    }
    if (work.solving) desk.remember();
    work.approach = chosen.approach;
    if (chosen.ending && work.solving) work.ending = *chosen.ending;
    if (work.isTurned()) desk.offerUndo(say("These moves go on from where you are, not from the start."));
    return work.solving ? replan(desk, *work.inHands()) : Next();
}

}  // namespace

SolveOptions Solving::optionsFor(const Desk& desk) {
    SolveOptions options{
        .method = desk.work.method(), .time = desk.options.searchTime, .threads = desk.options.threads};
    if (hasFirstColour(desk.work)) options.cross = desk.work.approach.cross;
    desk.work.ending.aim(options);
    if (desk.work.ending.marksCentres())
        options.centres = byFace(desk.work.twistsInHands(), desk.work.inHands()->centres());
    return options;
}

Solving Solving::search(Desk& desk, Cube cube, const std::optional<Drilled>& drill) {
    if (drill) desk.work.ending = {};
    const bool markedCentres = desk.work.ending.marksCentres();
    desk.work.solveFrom(std::move(cube));
    if (markedCentres && !desk.work.ending.marksCentres())
        desk.notice.putFirst(say("The centres may have turned meanwhile. Mark them again under Fix colours."));
    desk.jobs.cancelAll();
    desk.drilled = drill;
    auto options = optionsFor(desk);
    if (drill) options.method = "fast";
    // A solved cube needs no tables.
    if (drill && desk.work.solving->isSolved()) options.method = "beginner";
    desk.jobs.start(Job::Kind::Solve, Job::Search{*desk.work.solving, options});
    return {};
}

Next onMethod(Desk& desk, const Event& event) {
    auto& work = desk.work;
    if (const auto* const chosen = as<MethodChosen>(event)) return chooseMethod(desk, *chosen);
    if (const auto* const chosen = as<GoalChosen>(event)) return chooseGoal(desk, *chosen);
    if (as<Replanned>(event))
        return chooseMethod(desk, {work.approach, work.playback ? std::optional(work.playback->done) : std::nullopt});
    if (!as<WentBack>(event) || !work.solving) return onCourse(desk, event);
    desk.remember();
    desk.offerUndo(say("These moves are for the cube as it was at the start."));
    work.dropMoves();
    return replan(desk, *work.start.whole());
}

Next Solving::take(Desk& desk, const Result<Solution>& found) {
    auto& work = desk.work;
    ruledOut.reset();
    prepared.reset();
    if (!found && !linked) failure = found.error();
    if (failure || (work.playback && work.playback->begun)) return {};
    if (const auto& drill = desk.drilled; found && drill) {
        const auto entry = *course::findCase(drill->caseId, drill->size);
        work.playback.emplace(heldForFirstTurn(drillOf(*found, entry, work.approach.cross.value_or(Colour::White))));
    } else if (found) {
        work.playback.emplace(heldForFirstTurn(*found));
    }
    if (const auto link = std::exchange(linked, std::nullopt)) {
        // A link holds no explanations, so it gets those of the same moves found again.
        const auto given = heldForFirstTurn({*work.solving, work.method(), {{{}, link->first}}});
        if (!found || work.playback->solution->moves() != given.moves() || work.playback->solution->cube != given.cube)
            work.playback.emplace(given);
        work.playback->done = std::clamp(link->second, 0, work.playback->length());
        work.playback->begun = true;
    }
    return Guiding{*this};
}

Next Solving::on(Desk& desk, const Event& event) {
    auto& work = desk.work;
    const auto* const went = as<WentTo>(event);
    if (const auto* const solved = as<Solved>(event)) return take(desk, solved->solution);
    if (const auto* const searched = as<Searched>(event)) {
        // The optimal search's first answer can be followed while it goes on looking.
        ruledOut = searched->progress.ruledOut;
        if (work.playback) return {};
        work.playback.emplace(Solution{*work.solving, work.approach.method, {{{}, searched->progress.best}}});
        return Guiding{*this};
    }
    if (const auto* const tables = as<Prepared>(event)) {
        prepared = tables->share < 1 ? std::optional(tables->share) : std::nullopt;
    } else if (as<Seen>(event)) {
        desk.overlay = {.advice = {}};
    } else if (as<SearchStopped>(event) && work.playback) {
        desk.jobs.cancel(Job::Kind::Solve);
        ruledOut.reset();
    } else if (const auto* const asked = as<CompareAsked>(event)) {
        comparison = asked->on ? std::optional(std::vector<Solution>()) : std::nullopt;
        asked->on ? desk.jobs.start(Job::Kind::Compare, Job::Compare{*work.inHands()})
                  : desk.jobs.cancel(Job::Kind::Compare);
    } else if (const auto* const compared = as<Compared>(event)) {
        comparison = compared->solutions;
    } else if (went == nullptr || went->activity != Activity::Solve || failure) {
        return onEdit(desk, event);
    }
    return {};
}

void drawMethods(const Desk& desk, Screen& screen) {
    const auto& work = desk.work;
    const auto& approach = work.approach;
    const auto names = work.methods();
    if (work.start.size() != 3) screen.tell("no-method", {say("The other methods are only for the 3×3×3.")});
    if (!work.ending.isWhole()) screen.tell("no-method", {say("The other methods solve only the whole cube.")});
    const auto byMethod = [=](const std::string& method) {
        return MethodChosen{{std::ranges::count(names, method) > 0 ? method : approach.method, approach.cross}};
    };
    auto& methods = screen.control("method", say("How to solve"), byMethod, work.method());
    for (const auto& name : names) methods.options.push_back({name, titleOf(name)});
    if (!hasFirstColour(work)) return;
    const auto byCross = [=](const std::string& cross) {
        return MethodChosen{{approach.method, colourOfLetter(cross[0])}};
    };
    auto& crosses = screen.control("cross", say("Colour of the cross"), byCross, lettersOf({approach.cross})).options;
    if (work.ending.isWhole()) crosses.push_back({".", say("Start with any colour")});
    if (!work.ending.isWhole()) screen.controls["cross"].value = {letter(approach.cross.value_or(Colour::White))};
    for (const auto colour : kColours)
        crosses.push_back({{letter(colour)}, say("Start with {}", translated(name(colour)))});
}

void Solving::draw(const Desk& desk, Screen& screen) const {
    const auto& work = desk.work;
    screen.prepared = prepared;
    screen.failure = failure;
    screen.cube = screen.grip = work.inHands();
    screen.tell("hold", {howToHold(*screen.grip)});
    screen.button("fix", say("Fix colours"), WentTo{Activity::Check});
    if (work.startsMidway() && !work.isPractising())
        screen.button("back", say("My cube is as it was at the start"), WentBack{});
    if (work.ending == Ending()) screen.button("compare", say("Compare…"), CompareAsked{true});
    for (const auto& name : comparison ? work.methods() : std::vector<std::string>()) {
        auto& line = screen.lines["compared-" + name] = {say("Finding the moves…")};
        const auto found = std::ranges::find(*comparison, name, &Solution::method);
        if (found == comparison->end()) continue;
        const auto count = heldForFirstTurn(*found).moves().size();
        const auto time = found->milliseconds < 1000 ? fmt::format("{:.0f} ms", std::ceil(found->milliseconds))
                                                     : fmt::format("{:.1f} s", found->milliseconds / 1000);
        line.text = name == "optimal" && !found->optimal ? say("Moves: {}, the fewest found in {}", count, time)
                                                         : say("Moves: {}, found in {}", count, time);
    }
    if (ruledOut) {
        screen.tell("searching",
                    {say("Looking for fewer moves. There is no way in {} or fewer.", *ruledOut), Line::Tone::Note});
        screen.button("stop-looking", say("Stop looking, and keep these moves"), SearchStopped{});
    }
    if (work.playback) return;
    screen.tell("instruction", {failure ? say("No moves were found") : say("Finding the moves…")});
    if (prepared)
        screen.tell("counter", {say("Getting ready for cubes of this size, which is needed only once: {}%",
                                    std::lround(100 * *prepared))});
    if (failure) screen.tell("counter", {failure->message});
    if (failure) screen.button("again", say("Try again"), Replanned{}).primary = true;
}

}  // namespace cubelens::stage
