#include "workflow/desk.hpp"

#include <algorithm>
#include <utility>

namespace cubelens {

void Desk::notePose(const Sight& sight) {
    // A camera that is opened again counts its time afresh.
    constexpr double kLongestFrame = 0.25;
    frameSeconds =
        static_cast<float>(std::clamp(sight.seconds - std::exchange(frameTime, sight.seconds), 0.0, kLongestFrame));
    if (sight.plan != plan || !sight.step.pose) return;
    watch.pose = sight.step.pose;
    watch.looksEven = sight.step.even > 0;
    holder.look(watch.pose->rotation, frameSeconds);
}

void Desk::countStep(int moves) {
    // Whoever is away for longer has put the cube down.
    constexpr std::chrono::minutes kLongestPause(5);
    const auto before = std::exchange(lastStep, options.now());
    auto& effort = work.effort;
    if (effort.moves > 0 && work.playback->next() && lastStep - before < kLongestPause)
        effort.time += std::chrono::duration_cast<std::chrono::milliseconds>(lastStep - before);
    effort.moves += moves;
    if (effort.moves <= 0) effort = {};
}

void Desk::remember(std::optional<int> facelet) {
    constexpr std::size_t kMostMoments = 500;
    if (past.size() == kMostMoments) past.erase(past.begin());
    past.push_back({work, facelet, drilled});
    // Pictures have led away from the step at which the work was left.
    if (work.activity == Activity::Scan && work.solving) past.back().work.activity = Activity::Solve;
    future.clear();
    notice = {};
}

void Desk::offerUndo(const Text& news, const Text& label) {
    notice = {news, Line::Tone::Note, {{"undo-that", label, event::Undid{}}}};
}

void Desk::putAside(Gathering pictures) {
    if (!work.isEmpty()) remember();
    drilled.reset();
    if (!work.isEmpty()) {
        shelf.keep({past.back().work});
        work.id = shelf.newId();
        offerUndo(say("The earlier cube was put aside."));
    } else if (!notice.offers("undo-that")) {
        notice = {};
    }
    work = {.id = work.id,
            .live = work.live,
            .pictures = std::move(pictures),
            .approach = work.approach,
            .practising = work.practising};
    ++editorNumber;
}

void Desk::edit(const Draft& draft, bool trusted) {
    work.dropMoves();
    if (!work.ending.suits(draft.size())) work.ending = {};
    work.start = draft;
    work.trusted = trusted;
    ++editorNumber;
}

bool Desk::takeScan(ScanResult scan, bool news) {
    const auto before = std::exchange(work.scan, std::make_shared<ScanResult>(std::move(scan)));
    const auto& now = *work.scan;
    const bool ok = now.status == ScanResult::Status::Ok;
    work.hasNews = false;
    if (!news && (work.edited || work.solving || showTheSame(now, *before))) return false;
    if (work.solving && offers(now, *work.start.whole())) {
        if (ok) work.start = Draft(now);
        return false;
    }
    Draft draft(now);
    draft.keepPaint(work.start);
    // Moves that were made for the old reading have changed the cube, and only the user can say what it is now.
    edit(draft, ok && !work.edited && !work.isTurned());
    future.clear();
    return true;
}

}  // namespace cubelens
