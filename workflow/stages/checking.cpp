#include <algorithm>

#include "solver/notation/cube_text.hpp"
#include "solver/notation/move_list.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

namespace {

Next change(Desk& desk, const std::function<void(Draft&)>& how, std::optional<int> facelet = {}) {
    auto& work = desk.work;
    auto changed = work.draft();
    if (work.solving) changed.confirm();
    how(changed);
    desk.remember(facelet);
    if (work.solving) desk.offerUndo(say("The moves were put aside."));
    if (work.isTurned()) {
        // The pictures are of a cube that is no more.
        work.ending.centres = work.twistsInHands();
        work.pictures = desk.noPictures();
        work.scan = std::make_shared<ScanResult>();
    }
    work.dropMoves();
    work.start = std::move(changed);
    work.edited = true;
    work.hasNews = false;
    work.pictures.amend(work.start.views());
    return enter(desk, Activity::Check);
}

Next paint(Desk& desk, const Painted& painted) {
    if (desk.work.ending.isBeingPainted) return paintGoal(desk, painted);
    const auto net = desk.work.draft().net();
    if (painted.facelet < 0 || painted.facelet >= std::ssize(net)) return {};
    if (desk.work.solving && net[painted.facelet] == painted.colour) return anywhere(desk, Dismissed{});
    return change(desk, [&](Draft& draft) { draft.paint(painted.facelet, painted.colour); }, painted.facelet);
}

Next twist(Desk& desk, Face face) {
    const auto cube = desk.work.draft().whole();
    if (!cube || cube->size() != 3 || !desk.work.ending.isWhole()) return {};
    auto next = change(desk, [](Draft& /*draft*/) {});
    auto& mark = desk.work.ending.centres[index(cube->centres()[index(face)])];
    mark = mark == 3 ? std::nullopt : std::optional(mark.value_or(-1) + 1);
    return next;
}

Next chooseRival(Desk& desk, int step) {
    const auto draft = desk.work.draft();
    const auto count = std::ssize(draft.rivals());
    if (count == 0) return {};
    return change(desk, [&](Draft& changed) {
        changed = draft;
        changed.adopt(draft.rivals()[(draft.rivalOnShow() + step % count + count) % count]);
    });
}

Next take(Desk& desk, const Entered& entered, const Text& news = {}) {
    auto& work = desk.work;
    desk.putAside(desk.noPictures());
    ++desk.scanNumber;
    if (entered.draft.whole()) desk.lastHeld.reset();
    desk.edit(entered.draft, true);
    work.live = false;
    work.edited = !entered.draft.isEmpty();
    work.pictures.amend(work.start.views());
    desk.notice.putFirst(news);
    return enter(desk, entered.goesOn ? Activity::Solve : Activity::Check);
}

/// Text that is no cube changes nothing. Stickers that cannot be solved, or have gaps, open in the editor.
Next paste(Desk& desk, const Pasted& pasted) {
    const auto read = readSolvableCube(pasted.text, {.usual = pasted.size.value_or(desk.work.start.size())});
    if (read) return take(desk, {Draft(read->cube), true}, pasted.isOurs ? Text() : sayReadAs(read->readAs));
    auto net = netOfLetters(pasted.text);
    if (read.error().code == ErrorCode::UnknownSticker) net = readNet(pasted.text).value_or(Net());
    for (int size = Puzzle::kSmallest; net && size <= Puzzle::kLargest; ++size) {
        if (std::ssize(*net) == Puzzle::of(size).stickerCount()) return take(desk, {Draft(size, *net)});
    }
    desk.refusal = read.error();
    return {};
}

/// Drops a picture or a face, and decodes the rest.
Next forget(Desk& desk, const auto& what, Occasion occasion) {
    Scanning scanning{.before = occasion == Occasion::End ? desk.work.activity : Activity::Scan};
    desk.remember();
    desk.work.pictures.forget(what);
    desk.work.hasNews = true;
    desk.work.activity = Activity::Scan;
    desk.jobs.cancelAll();
    scanning.decode(desk, occasion);
    return scanning;
}

Next retake(Desk& desk, const FaceView& view) {
    auto next = forget(desk, view, Occasion::Routine);
    desk.work.dropMoves();
    ++desk.rescans;
    return next;
}

Line verdictOn(const Draft& draft, const Draft::Verdict& verdict, bool isFinal) {
    using enum Draft::Verdict::Kind;
    if (draft.isEmpty())
        return {say("Show or photograph each side of the cube, in any order and any way up."), Line::Tone::Note};
    if (verdict.kind == Unfinished) return {verdict.message, Line::Tone::Note};
    if (isFinal && verdict.kind == Doubtful) return {say("This cube can be solved."), Line::Tone::Good};
    return {verdict.message, verdict.kind == Good ? Line::Tone::Good : Line::Tone::Warning};
}

void drawQuestion(const Question& question, Screen& screen) {
    // More marks than these tell nothing of where to look.
    constexpr std::size_t kMostMarks = 8;
    if (screen.doubts.size() > kMostMarks) screen.doubts = {question.inNet};
    screen.tell("question", {question.words});
    screen.controls.at("confirm").primary = false;
    const auto narrow = [answers = question.answers](const std::string& value) -> Event {
        const auto left = answers.find(colourOfLetter(value[0]).value_or(Colour::White));
        return left != answers.end() && colourOfLetter(value[0]) ? Event(Narrowed{left->second}) : Dismissed{};
    };
    auto& answers = screen.control("answer", say("Which colour is the marked sticker?"), narrow).options;
    for (const auto& [colour, left] : question.answers) answers.push_back({{letter(colour)}, translated(name(colour))});
}

}  // namespace

Next onEdit(Desk& desk, const Event& event) {
    const auto& work = desk.work;
    if (const auto* const entered = as<Entered>(event)) return take(desk, *entered);
    if (const auto* const pasted = as<Pasted>(event)) return paste(desk, *pasted);
    if (const auto* const painted = as<Painted>(event)) return paint(desk, *painted);
    if (const auto* const twisted = as<Twisted>(event)) return twist(desk, twisted->face);
    if (const auto* const rival = as<ChoseRival>(event)) return chooseRival(desk, rival->step);
    if (const auto* const narrowed = as<Narrowed>(event))
        return change(desk, [&](Draft& draft) { draft.keepRivals(narrowed->rivals); });
    if (const auto* const turned = as<TurnedFace>(event))
        return change(desk, [&](Draft& draft) { draft.turnClockwise(turned->face); });
    if (const auto* const resized = as<Resized>(event); resized && resized->size != work.start.size())
        return take(desk, {Draft(resized->size)});
    if (as<Repaired>(event) && work.start.repair())
        return change(desk, [repair = *work.start.repair()](Draft& draft) { draft.adopt(repair); });
    if (const auto* const removed = as<Removed>(event);
        removed && std::ranges::count(picturesOf(*work.scan), removed->picture) > 0) {
        auto next = forget(desk, removed->picture, Occasion::End);
        desk.offerUndo(say("The picture was removed."));
        return next;
    }
    if (work.isTurned()) return onMethod(desk, event);
    if (const auto* const rescanned = as<Rescanned>(event); rescanned && work.start.evidence(rescanned->facelet))
        return retake(desk, work.start.evidence(rescanned->facelet)->first->view);
    const auto* const retaken = as<Retaken>(event);
    if (retaken == nullptr || retaken->side < 0 || retaken->side >= std::ssize(work.scan->faces))
        return onMethod(desk, event);
    auto next = retake(desk, work.scan->faces[retaken->side].view);
    desk.offerUndo(say("That side was dropped. Show it again."));
    return next;
}

Next Checking::on(Desk& desk, const Event& event) {
    const auto* const reconsidered = as<Reconsidered>(event);
    if (reconsidered == nullptr) return onEdit(desk, event);
    auto& work = desk.work;
    work.start = reconsidered->draft;
    if (work.start.scan().cube && !work.scan->cube) work.scan = std::make_shared<ScanResult>(work.start.scan());
    return {};
}

void drawEditor(const Desk& desk, Screen& screen) {
    static const auto kPatterns = builtInMoveList("patterns.csv");
    const auto& draft = screen.draft;
    const bool isFinal = desk.work.solving && screen.scan == desk.work.scan;
    const auto verdict = draft.verdict();
    screen.tell("verdict", verdictOn(draft, verdict, isFinal));
    screen.faults = verdict.faults;
    if (!isFinal) screen.doubts = draft.doubts();

    const auto resize = [](const std::string& size) {
        return Resized{std::clamp(std::atoi(size.c_str()), Puzzle::kSmallest, Puzzle::kLargest)};
    };
    auto& sizes = screen.control("size", say("Size of the cube"), resize, std::to_string(draft.size())).options;
    for (int size = Puzzle::kSmallest; size <= Puzzle::kLargest; ++size)
        sizes.push_back({std::to_string(size), fmt::format("{0}×{0}×{0}", size)});
    screen.button("by-hand", say("Enter the colours by hand"), Entered{Draft()});
    screen.control("paste", say("Paste a scramble or a cube"), [](const std::string& text) { return Pasted{text}; });
    auto& patterns = screen.control("pattern", say("Patterns…"), [](const auto& text) { return Pasted{text, 3}; });
    for (const auto& pattern : kPatterns) patterns.options.push_back({toText(pattern.moves), translated(pattern.name)});

    const auto pictures = picturesOf(*screen.scan);
    auto& list = screen.control("pictures", say("Pictures: {}", pictures.size()),
                                [](const std::string& picture) { return Removed{picture}; });
    list.enabled = !pictures.empty();
    for (const auto& picture : pictures)
        list.options.push_back({picture, say("Remove {}", picture.substr(picture.find_last_of("/\\") + 1))});
}

void Checking::draw(const Desk& desk, Screen& screen) {
    if (desk.work.ending.isBeingPainted) return drawPainting(desk, screen);
    drawCentres(desk, screen);
    screen.control("blank", say("Unknown"));
    const auto& draft = screen.draft;
    const bool isSeen = !draft.scan().faces.empty() || desk.work.solving;
    const auto rivals = std::ssize(draft.rivals());
    const auto facelet = [last = std::ssize(draft.net()) - 1](const std::string& value) {
        return std::clamp<int>(std::atoi(value.c_str()), 0, last);
    };
    screen.tell("headline", {isSeen ? say("Does this match your cube?") : say("Colour in your cube")});
    if (draft.isEmpty()) screen.tell("verdict", {say("Choose a colour, and paint the stickers."), Line::Tone::Note});
    if (!draft.whole())
        screen.tell("turning",
                    {say("Keep the same side on top as you turn the cube to its left, right and back. Tip it "
                         "towards you for the top, and away for the bottom.")});
    screen
        .button("confirm", rivals > 0 ? say("This is my cube") : say("Show the moves"), WentTo{Activity::Solve},
                draft.cube().has_value())
        .primary = true;
    screen.control("turn-side", say("Turn this side"), [=, size = draft.size()](const std::string& value) {
        return TurnedFace{Puzzle::of(size).faceOf(facelet(value))};
    });
    screen.control("rescan", say("Rescan this side"), [=](const auto& value) { return Rescanned{facelet(value)}; });
    if (const auto& repair = draft.repair()) {
        int changes = 0;
        for (int at = 0; at < repair->stickerCount(); ++at) changes += (*repair)[at] != draft.net()[at] ? 1 : 0;
        const auto fix = changes == 1 ? say("Fix that sticker") : say("Fix those {} stickers", changes);
        screen.button("repair", draft.whole() ? fix : say("Fill in the rest"), Repaired{}).primary = true;
    }
    if (rivals == 0) return;
    if (!desk.work.solving) screen.question = questionAbout(draft);
    if (screen.question) drawQuestion(*screen.question, screen);
    if (draft.rivalOnShow() < rivals) screen.tell("rivals", {say("Cube {} of {}", draft.rivalOnShow() + 1, rivals)});
    screen.button("last-rival", say("‹ Previous"), ChoseRival{-1});
    screen.button("rival", say("Show the next one"), ChoseRival{1});
}

}  // namespace cubelens::stage
