#include "web/page_json.hpp"

#include <nlohmann/json.hpp>

#include "platform/media/skills_text.hpp"
#include "platform/media/work_text.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "web/timer_json.hpp"
#include "workflow/address.hpp"

namespace cubelens::web {
namespace {

Json drawingJson(const Drawing& drawing) {
    const auto pointsOf = [](const Drawing::Shape& shape) {
        auto points = Json::array();
        for (const auto& point : shape) points.insert(points.end(), {point.x, point.y});
        return points;
    };
    Json json{{"side", Drawing::kSide}, {"arrows", Json::array()}};
    json["greys"] = {{".", fmt::format("#{:06x}", Drawing::kGrey)}, {"x", fmt::format("#{:06x}", Drawing::kCrossed)}};
    for (const auto& [shape, colour, isCrossed, letterHeight] : drawing.tiles)
        json["tiles"].push_back({isCrossed ? "x" : lettersOf({colour}), pointsOf(shape), letterHeight});
    for (const auto& arrow : drawing.arrows) json["arrows"].push_back(pointsOf(arrow));
    return json;
}

Json inksJson(const Inks& inks) {
    Json json;
    for (const auto colour : kColours) json[std::string{letter(colour)}] = fmt::format("#{:06x}", inks[index(colour)]);
    return json;
}

/// How far along each stage the user is.
Json stagesOf(const Playback& place) {
    auto json = Json::array();
    int left = place.done;
    for (const auto& stage : place.solution->stages) {
        const int moves = static_cast<int>(stage.moves.size());
        if (moves > 0) json.push_back({{"moves", moves}, {"done", std::clamp(left, 0, moves)}});
        left -= moves;
    }
    return json;
}

/// The page's first screen is both that of an empty scan and the shelf.
std::string stepOf(const Screen& screen, const Work& work) {
    if (screen.page == Activity::Time) return screen.isReviewing ? "review" : "timer";
    if (screen.page == Activity::Check) return "check";
    if (screen.page == Activity::Solve) return screen.controls.contains("another") ? "solved" : "solve";
    return screen.page == Activity::Shelf || (screen.lines.contains("welcome") && work.isEmpty()) ? "start" : "scan";
}

/// The sides that the camera has taken, and those of the editor.
Json sidesFor(const Screen& screen) {
    const auto& draft = screen.draft;
    const bool namesNext = screen.nextSide && Puzzle::of(draft.size()).fixedCell();
    Json json{{"taken", Json::array()},
              {"next_centre", namesNext ? lettersOf({kColours[index(*screen.nextSide)]}) : ""},
              {"editor", screen.editorNumber},
              {"twists", toText(screen.twists)},
              {"inks", inksJson(screen.inks)},
              {"question", nullptr}};
    for (const auto& face : screen.scan->faces)
        json["taken"].push_back(lettersOf({face.colours.begin(), face.colours.end()}));
    for (int number = 1; const auto face : kSidesInTurn)
        json["faces"].push_back(
            {{"number", index(face)}, {"title", say("Side {} of 6", number++)}, {"hold", howToSee(draft, face)}});
    for (const auto colour : kColours)
        json["palette"].push_back(
            {{"letter", lettersOf({colour})}, {"mark", markOf(colour)}, {"name", translated(name(colour))}});
    if (screen.question)
        json["question"] = {{"colours", lettersOf(screen.question->held)}, {"facelet", screen.question->facelet}};
    return json;
}

Json guideFor(const Screen& screen, const Playback& place) {
    constexpr std::array kKinds{"move", "undo", "goal", "hint", "show", "solved", "name"};
    const auto& [kind, headline, detail, move, reason, isAside] = *screen.instruction;
    const auto cube = screen.cube.value_or(place.cube());
    Json json{{"kind", kKinds[static_cast<int>(kind)]},
              {"headline", headline},
              {"detail", sentences({reason, detail})},
              {"done", place.done},
              {"hold", howToHold(screen.grip.value_or(cube))},
              {"colours", screen.cube ? colourLetters(cube) : ""},
              {"motion", move ? motionOf(*move, cube.size()) : Json()},
              {"piece", screen.spotlight.piece},
              {"home", screen.spotlight.home},
              {"picture", screen.picture ? drawingJson(*screen.picture) : Json()},
              {"case", place.step() != nullptr ? place.step()->caseId : ""},
              {"playing", screen.playing},
              {"turns_shown", screen.turnsShown},
              {"stages", stagesOf(place)},
              {"rows", Json::array()}};
    if (const auto& turning = screen.turning)
        json["turning"] = {{"colours", colourLetters(cube * inverse(Moves{*turning}))},
                           {"motion", motionOf(*turning, cube.size())}};
    for (const auto& [text, words, number] : screen.rows)
        json["rows"].push_back({{"text", text}, {"words", words}, {"number", number ? Json(*number) : Json()}});
    return json;
}

Json partsOf(const Screen& screen) {
    constexpr std::array kTones{"", "note", "good", "warning"};
    Json json{{"stickers", Json::array()}, {"cards", Json::array()}};
    for (const auto& [name, line] : screen.lines) {
        json["lines"][name] = {
            {"text", line.text}, {"tone", kTones[static_cast<int>(line.tone)]}, {"buttons", Json::array()}};
        for (const auto& button : line.buttons) json["lines"][name]["buttons"].push_back(button.name);
    }
    for (const auto& [name, control] : screen.controls) {
        auto& entry = json["controls"][name] = {{"label", control.label},
                                                {"enabled", control.enabled},
                                                {"primary", control.primary},
                                                {"value", control.value}};
        for (const auto& [value, label] : control.options)
            entry["options"].push_back({{"value", value}, {"label", label}});
    }
    const auto& marked = screen.faults.empty() ? screen.doubts : screen.faults;
    json["marked"] = marked;
    for (int facelet = 0; facelet < std::ssize(screen.draft.net()); ++facelet) {
        const bool isMarked = std::ranges::count(marked, facelet) > 0;
        json["stickers"].push_back(describeSticker(screen.draft.net(), screen.draft.size(), facelet, isMarked));
    }
    for (const auto& [name, time, summary, draft, inks] : screen.cards)
        json["cards"].push_back({{"name", name},
                                 {"time", time},
                                 {"summary", summary},
                                 {"net", draft ? lettersOf(draft->net()) : ""},
                                 {"inks", inksJson(inks)}});
    return json;
}

Json pointsOf(const auto& points, float scale) {
    auto json = Json::array();
    for (const auto& point : points) json.push_back({cvRound(point.x * scale), cvRound(point.y * scale)});
    return json;
}

}  // namespace

Json motionOf(Move move, int size) {
    const auto [first, last] = layers(move, size);
    return {{"axis", kFaceAxes[index(move.face)].outward},
            {"layers", {first, last}},
            {"quarters", move.quarters == 3 ? -1 : move.quarters}};
}

Json describe(const ScanSession& session) {
    const auto& workflow = session.workflow;
    const auto& screen = workflow.screen();
    const auto& work = workflow.work();
    const auto& draft = screen.draft;
    const auto notice = screen.lines.contains("notice") ? screen.lines.at("notice") : Line();
    const auto gaze = workflow.gaze();
    std::string address;
    for (const auto& [name, value] : addressOf(work))
        address += (address.empty() ? "" : "&") + name + "=" + formEncoded(value);
    auto json = partsOf(screen);
    json.update(sidesFor(screen));
    json.update({{"revision", workflow.revision()},
                 {"step", stepOf(screen, work)},
                 {"net", lettersOf(draft.net())},
                 {"repair", draft.repair() ? colourLetters(*draft.repair()) : ""},
                 {"message", screen.textOf("verdict")},
                 {"tone", Json(json["lines"]["verdict"]["tone"])},
                 {"notice", notice.text},
                 {"offer", notice.offers("new")         ? "choice"
                           : notice.offers("afresh")    ? "afresh"
                           : notice.offers("undo-that") ? "undo"
                                                        : ""},
                 {"pictures", picturesOf(*screen.scan)},
                 {"scanning", screen.page == Activity::Scan},
                 {"asking", screen.page == Activity::Check && draft.cube()},
                 {"rivals", work.solving ? 0 : draft.rivals().size()},
                 {"solving", screen.page == Activity::Solve},
                 {"midway", work.startsMidway()},
                 {"method", work.method()},
                 {"methods", work.methods()},
                 {"prepared", screen.prepared ? Json(*screen.prepared) : Json()},
                 {"cross", screen.controls.contains("cross") ? Json(screen.controls.at("cross").value) : Json()},
                 {"no_method", screen.textOf("no-method")},
                 {"can_undo", screen.controls.at("undo").enabled},
                 {"last_edit", screen.lastEdit ? Json(*screen.lastEdit) : Json()},
                 {"guide", screen.instruction ? guideFor(screen, *work.playback) : Json()},
                 {"timer", screen.page == Activity::Time ? timerFor(screen, gaze) : Json()},
                 {"can_practise", work.canPractise()},
                 {"practising", work.isPractising()},
                 {"searching", session.hasSearch()},
                 {"camera", !gaze.camera                     ? ""
                            : screen.page == Activity::Solve ? "follow-view"
                            : screen.page == Activity::Time  ? "timer-view"
                                                             : "scan-view"},
                 {"skills", workflow.desk().skills ? skillsText(*workflow.desk().skills) : ""},
                 {"follows", workflow.desk().follows},
                 {"strict", workflow.desk().timer.isStrict},
                 {"watches", workflow.desk().timer.watches},
                 {"profile", toJson(workflow.desk().tuning.profile())},
                 {"stored_profile", toJson(workflow.desk().tuning.stored()).dump()},
                 {"address", address},
                 {"record", workflow.desk().shelf.nameOf(work.id)},
                 {"kept", workText(workflow.kept(), false)}});
    return json;
}

Json playbackOf(const Solution& solution) {
    auto cube = solution.cube;
    Json moves = Json::array();
    Playback playback(solution);
    for (const auto& [move, stage, explanation, step] : playback.turns) {
        const auto teaching = teachingOf(playback, cube);
        ++playback.done;
        moves.push_back({{"move", toText(move, cube.size())},
                         {"words", inWords(move)},
                         {"stage", stage},
                         {"explanation", explanation},
                         {"sequence", teaching.sequence},
                         {"notation", teaching.notation},
                         {"piece", teaching.spotlight.piece},
                         {"home", teaching.spotlight.home},
                         {"colours", colourLetters(cube *= move)}});
        moves.back().update(motionOf(move, cube.size()));
    }
    return {{"colours", colourLetters(solution.cube)}, {"hold", howToHold(solution.cube)}, {"moves", moves}};
}

Json describe(const Sheet& sheet, const Inks& inks) {
    Json json{{"title", sheet.title},
              {"preface", sheet.preface},
              {"inks", inksJson(inks)},
              {"pages", sheet.pages ? Json(*sheet.pages) : Json()},
              {"sections", Json::array()}};
    for (const auto& section : sheet.sections) {
        auto entries = Json::array();
        for (const auto& entry : section.entries)
            entries.push_back({{"picture", drawingJson(entry.picture)},
                               {"title", entry.title},
                               {"label", entry.label()},
                               {"words", entry.words},
                               {"case", entry.caseId}});
        json["sections"].push_back({{"heading", section.heading},
                                    {"note", section.note},
                                    {"goal", section.goal ? drawingJson(*section.goal) : Json()},
                                    {"of_moves", section.isOfMoves},
                                    {"entries", entries}});
    }
    return json;
}

Json describe(const Demonstration& shown) {
    Json json{{"size", shown.size}, {"words", shown.words}, {"progress", shown.progress}};
    for (const auto& [colours, move, words] : shown.frames)
        json["frames"].push_back({{"colours", lettersOf(colours)},
                                  {"motion", move ? motionOf(*move, shown.size) : Json()},
                                  {"words", words}});
    return json;
}

Json describe(const cv::Mat3b& photo) {
    Json json{{"side", photo.cols}, {"pixels", Json::array()}};
    for (const auto& pixel : photo) json["pixels"].push_back(pixel[2] << 16 | pixel[1] << 8 | pixel[0]);
    return json;
}

Json describe(const Narrator::Cue& cue) {
    return {{"sound", cue.sound ? Narrator::kSoundNames[static_cast<int>(*cue.sound)] : ""},
            {"words", cue.words},
            {"reminder", cue.isReminder},
            {"hush", cue.hush}};
}

Json sidesOf(const std::vector<Glimpse::Outline>& faces, float scale) {
    auto sides = Json::array();
    for (const auto& [grid, colours, progress] : faces) {
        std::vector<cv::Point2f> stickers(colours.size());
        for (int cell = 0; cell < std::ssize(colours); ++cell) stickers[cell] = grid.cellCentre(cell);
        sides.push_back({{"corners", pointsOf(grid.scaled(scale).corners(), 1)},
                         {"progress", progress},
                         {"stickers", pointsOf(stickers, scale)},
                         {"colours", lettersOf(colours)}});
    }
    return sides;
}

Json linesOf(const std::vector<Arrow>& arrows, float scale) {
    auto lines = Json::array();
    for (const auto& arrow : arrows) lines.push_back(pointsOf(arrow, scale));
    return lines;
}

}  // namespace cubelens::web
