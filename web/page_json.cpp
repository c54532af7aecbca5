#include "web/page_json.hpp"

#include <nlohmann/json.hpp>

#include "platform/media/work_text.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "workflow/teaching.hpp"

namespace cubelens::web {
namespace {

Draft::Verdict verdictOn(const Draft& draft, const State& state) {
    using enum Draft::Verdict::Kind;
    const auto& scan = *state.scanOnShow();
    auto verdict = draft.verdict();
    if (state.isScanning() && scan.error) {
        verdict = {scan.error->code == ErrorCode::MissingFace ? Unfinished : Impossible, scan.error->message};
    } else if (draft.isEmpty()) {
        verdict.message =
            say("Show or photograph each side of the cube, in any order and any way up. Or choose a colour, and tap "
                "stickers.");
    } else if (verdict.kind == Unfinished) {
        verdict.message = say("Choose a colour, and tap stickers.") + " " + verdict.message;
    } else if (state.solving && verdict.kind == Doubtful) {
        verdict = {Good};
    }
    for (const auto& input : scan.leftOut) {
        const bool matters = state.inputEnded && verdict.kind != Good;
        if (matters && input.message != verdict.message) verdict.message += " " + input.message;
    }
    return verdict;
}

Json motionOf(Move move, int size) {
    const auto [first, last] = layers(move, size);
    return {{"axis", kFaceAxes[index(move.face)].outward},
            {"layers", {first, last}},
            {"quarters", move.quarters == 3 ? -1 : move.quarters}};
}

Json guideFor(const State& state) {
    constexpr std::array kKinds{"move", "undo", "goal", "hint", "show", "solved"};
    const auto [kind, headline, detail, move] = instructionFor(state);
    const auto cube = state.playback->cube();
    return {{"kind", kKinds[static_cast<int>(kind)]},
            {"headline", headline},
            {"detail", detail},
            {"done", state.playback->done},
            {"hold", howToHold(cube)},
            {"colours", kind == Instruction::Kind::ShowCube ? "" : colourLetters(cube)},
            {"motion", move ? motionOf(*move, cube.size()) : Json()}};
}

Json pointsOf(const auto& points, float scale) {
    auto json = Json::array();
    for (const auto& point : points) json.push_back({cvRound(point.x * scale), cvRound(point.y * scale)});
    return json;
}

}  // namespace

Json describe(const ScanSession& work) {
    constexpr std::array kTones{"note", "warning", "warning", "good"};
    constexpr std::array kOffers{"", "undo", "afresh", "choice"};
    const auto& state = work.state();
    const auto draft = state.newcomer ? Draft(*state.newcomer) : state.draft();
    const auto [kind, message, faults] = verdictOn(draft, state);
    const bool isFinal = state.solving && !state.newcomer;
    return {{"net", lettersOf(draft.net())},
            {"marked", isFinal || !faults.empty() ? faults : draft.doubts()},
            {"repair", draft.repair() ? colourLetters(*draft.repair()) : ""},
            {"message", message},
            {"tone", kTones[static_cast<int>(kind)]},
            {"notice", state.notice.text},
            {"offer", kOffers[static_cast<int>(state.notice.offer)]},
            {"pictures", state.pictures()},
            {"scanning", state.isScanning()},
            {"asking", state.activity == Activity::Check && draft.cube()},
            {"rivals", isFinal ? 0 : draft.rivals().size()},
            {"solving", state.activity == Activity::Solve},
            {"midway", state.startsMidway()},
            {"method", state.method()},
            {"methods", methodNames(draft.size())},
            {"prepared", state.prepared ? Json(*state.prepared) : Json()},
            {"cross", Approach{state.method()}.startsWithCross() ? Json(lettersOf({state.approach.cross})) : Json()},
            {"no_method", state.whyNoMethod()},
            {"can_undo", state.canUndo},
            {"last_edit", state.lastEdit ? Json(*state.lastEdit) : Json()},
            {"guide", state.playback && state.activity == Activity::Solve ? guideFor(state) : Json()},
            {"can_practise", state.canPractise()},
            {"practising", state.isPractising()},
            {"searching", work.hasSearch(Job::Kind::Solve) || work.hasSearch(Job::Kind::Review)},
            {"profile", toJson(state.profile)},
            {"kept", workText(work.kept(), false)}};
}

Json playbackOf(const Solution& solution) {
    auto cube = solution.cube;
    Json moves = Json::array();
    const Playback playback(solution);
    for (const auto& [move, stage, explanation, step] : playback.turns) {
        const auto teaching = teachingOf(step, cube, move);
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

Json describe(const Narrator::Cue& cue) {
    constexpr std::array kSounds{"captured", "turned", "slipped"};
    return {
        {"sound", cue.sound ? kSounds[static_cast<int>(*cue.sound)] : ""}, {"words", cue.words}, {"hush", cue.hush}};
}

Json sidesOf(const Glimpse& glimpse, float scale) {
    auto sides = Json::array();
    for (const auto& [grid, colours, progress] : glimpse.faces) {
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
