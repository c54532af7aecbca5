#include <algorithm>

#include "solver/puzzle/puzzle.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

namespace {

void suggestSide(const ScanResult& scan, Screen& screen) {
    const auto net = netOf(scan);
    const int cells = scan.size * scan.size;
    screen.sides = static_cast<int>(scan.faces.size());
    const auto seen =
        std::min<std::ptrdiff_t>(screen.sides, (std::ssize(net) - std::ranges::count(net, kBlank)) / cells);
    screen.tell("progress", {say("Sides: {} of 6", seen)});
    const auto next = std::ranges::find_if(kSidesInTurn, [&](Face face) {
        return !net[index(face) * cells] || std::ranges::count(scan.missingFaces, kColours[index(face)]) > 0;
    });
    if (next == kSidesInTurn.end()) {
        return screen.tell("next-side", {scan.cube ? say("That is enough to know the whole cube.")
                                                   : say("Show the sides again, one at a time.")});
    }
    screen.nextSide = *next;
    screen.tell("next-side", {Puzzle::of(scan.size).fixedCell()
                                  ? say("Next, show the side with the {} centre. Any order works, and any way up.",
                                        translated(name(kColours[index(*next)])))
                                  : say("Next, show another side. Any order works, and any way up.")});
}

bool lacksSides(const ScanResult& scan) {
    return scan.error && scan.error->code == ErrorCode::MissingFace && scan.faces.size() < kFaceCount;
}

/// The pictures that were left out, after what is wrong with the whole.
Text problemsOf(const ScanResult& scan, bool withError, bool withPictures) {
    constexpr std::size_t kMostProblems = 3;
    std::vector<Text> problems;
    if (scan.error && withError) {
        problems.push_back(
            scan.error->code == ErrorCode::MissingFace && !lacksSides(scan)
                ? say("These sides do not fit together. They may be of two cubes, or show one side twice.")
                : scan.error->message);
    }
    for (const auto& left : scan.leftOut) {
        if (withPictures && problems.size() < kMostProblems && std::ranges::count(problems, left.message) == 0)
            problems.push_back(left.message);
    }
    return listOf(problems);
}

Line questionOn(bool isUnfinished) {
    if (!isUnfinished) {
        return {say("These pictures show another cube than the one before. Which is in your hands?"),
                Line::Tone::Note,
                {{"new", say("This new one"), Answered{true}}, {"old", say("The one before"), Answered{false}}}};
    }
    return {say("These pictures may not be of the cube that you began to scan. Which cube is this?"),
            Line::Tone::Note,
            {{"new", say("A new one"), Answered{true}},
             {"same", say("The same one"), Answered{false, true}},
             {"old", say("Leave these pictures out"), Answered{false}}}};
}

void drawSource(const Desk& desk, Scanning::Input input, Screen& screen) {
    const bool live = desk.work.live;
    const bool troubled = desk.cameraTrouble.has_value();
    if (live ? troubled : input == Scanning::Input::None) {
        const bool isWhole = screen.scan->cube.has_value();
        screen.tell("headline", {isWhole ? say("That is the whole cube.") : say("Let’s look at your cube")});
        screen.tell("welcome", {live      ? Text()
                                : isWhole ? say("More pictures of it confirm or correct it.")
                                          : say("Cubelens needs to see each of its six sides.")});
    } else if (!live) {
        screen.tell("headline", {input != Scanning::Input::Ended ? say("Reading the pictures…")
                                 : screen.scan->cube             ? say("That is the whole cube.")
                                                                 : say("That is not the whole cube yet.")});
    }
    if (live)
        screen.button("camera", troubled ? say("Stop trying the camera") : say("Stop the camera"), CameraStopped{});
    if (live && !troubled) screen.button("capture", say("Capture (Space)"), Captured{});
}

}  // namespace

void Scanning::draw(const Desk& desk, Screen& screen) const {
    using enum Line::Tone;
    const auto& work = desk.work;
    const auto& scan = *screen.scan;
    const bool ended = input == Input::Ended;
    suggestSide(scan, screen);
    screen.tell("problem", {problemsOf(scan, ended || scan.faces.size() >= kFaceCount, !work.live),
                            lacksSides(scan) && scan.leftOut.empty() ? Note : Warning});
    if (scan.error && (!scan.faces.empty() || ended))
        screen.tell("verdict", {problemsOf(scan, true, ended), lacksSides(scan) ? Note : Warning});
    drawSource(desk, input, screen);
    if (screen.lines.contains("welcome") && work.isEmpty()) drawCards(desk, screen);
    screen
        .control("retake", say("Take this side again"),
                 [](const auto& side) { return Retaken{std::atoi(side.c_str())}; })
        .enabled = !newcomer && !work.isTurned();

    const bool hasMoves = work.solving && !newcomer;
    const bool isWhole = scan.cube || hasMoves;
    const auto onwards = hasMoves ? say("Back to the moves") : isWhole ? say("Continue") : say("Finish by hand");
    if (isWhole || !scan.faces.empty() || !work.isEmpty())
        screen.button("confirm", onwards, WentTo{Activity::Solve}).primary = isWhole;
    if (!newcomer || page == Activity::Calibrate) return;
    // Files that are still being read may yet settle it.
    if (work.live || input != Input::GaveFace) screen.tell("notice", questionOn(apart->adds));
    screen.controls["undo"].enabled = true;
    for (const char* away : {"to-solve", "to-play", "to-shelf"}) screen.controls[away].enabled = false;
}

}  // namespace cubelens::stage
