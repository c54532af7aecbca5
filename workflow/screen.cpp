#include "workflow/screen.hpp"

#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "workflow/sheet.hpp"

namespace cubelens {

void Screen::tell(const std::string& name, const Line& line) {
    if (line.text.empty()) return;
    lines[name] = line;
    for (const auto& answer : line.buttons) button(answer.name, answer.label, answer.event);
}

Control& Screen::button(const std::string& name, const Text& label, const Event& event, bool enabled) {
    return controls[name] = {label, [event](const std::string& /*value*/) { return event; }, enabled};
}

Control& Screen::control(const std::string& name, const Text& label, Control::Action action, std::string value) {
    return controls[name] = {.label = label, .action = std::move(action), .value = std::move(value)};
}

void Screen::toggle(const std::string& name, const Text& label, bool on, const std::function<Event(bool)>& action) {
    control(name, label, [action](const std::string& value) { return action(value == "true"); }, on ? "true" : "false");
}

Text howToSee(const Draft& draft, Face face) {
    constexpr std::array kWays{phrase("From the first side, tip the top towards you."),
                               phrase("From the first side, turn the cube to the left."),
                               phrase("Begin with any side facing you."),
                               phrase("From the first side, tip the top away from you."),
                               phrase("From the first side, turn the cube to the right."),
                               phrase("From the first side, turn the cube round, with the same side on top.")};
    const int cells = draft.size() * draft.size();
    const auto centre = Puzzle::of(draft.size()).fixedCell();
    const Face above = face == Face::U ? Face::B : face == Face::D ? Face::F : Face::U;
    const auto centreOf = [&](Face side) { return centre ? draft.net()[index(side) * cells + *centre] : kBlank; };
    if (centreOf(face) && centreOf(above))
        return say("The {} centre faces you, and the {} one is on top.", translated(name(*centreOf(face))),
                   translated(name(*centreOf(above))));
    return face == Face::F && draft.whole() ? say("Hold the cube so that the side facing you looks like this.")
                                            : translated(kWays[index(face)]);
}

Text describeSticker(const Net& net, int size, int facelet, bool marked) {
    const auto colour = net[facelet] ? translated(name(*net[facelet])) : say("empty");
    return say("{} face, row {}, column {}: {}", translated(name(kFaces[facelet / (size * size)])),
               facelet / size % size + 1, facelet % size + 1, marked ? say("{}, to be checked", colour) : colour);
}

Text describeEvidence(const Draft& draft, int facelet) {
    const auto seen = draft.evidence(facelet);
    if (!seen || seen->first->view.crop.empty()) return {};
    return say("The chosen sticker as the camera saw it. It was read as: {}.",
               translated(name(seen->first->colours[seen->second])));
}

std::vector<Screen::Row> rowsOf(const Work& work) {
    const auto& place = *work.playback;
    const auto& stages = place.solution->stages;
    const bool hides = work.isPractising();
    const int reached = place.stage() + (place.next() ? 0 : 1);
    std::vector<Screen::Row> rows;
    for (int number = 0, turn = 0; number < std::ssize(stages); ++number) {
        const auto& stage = stages[number];
        const auto title = headingOf(stage);
        const bool done = hides ? number < reached : stage.moves.empty();
        if (stages.size() > 1) rows.push_back({(hides && number == reached ? "› " : "") + title + (done ? "  ✓" : "")});
        for (const auto move : hides ? Moves() : inGrip(stage.moves, grips()[place.grip]))
            rows.push_back({toText(move, work.start.size()), inWords(move), turn++});
    }
    return rows;
}

}  // namespace cubelens
