// The workflow's third step: the moves, and the user's place in them.

#include <algorithm>

#include "solver/methods/compare.hpp"
#include "solver/methods/solve.hpp"
#include "workflow/workflow.hpp"

namespace cubelens {

using namespace event;
using Kind = Job::Kind;
using Offer = Notice::Offer;

void Workflow::dropMoves() {
    on(SearchStopped{});
    on(CompareClosed{});
    state_.solving.reset();
    state_.turned.reset();
    state_.playback.reset();
    state_.failure.reset();
    endRecovery();
    cancel(Kind::Review);
}

SolveOptions Workflow::solveOptions() const {
    SolveOptions options{.method = state_.method(), .time = options_.searchTime, .threads = options_.threads};
    if (state_.approach.startsWithCross()) options.cross = state_.approach.cross;
    return options;
}

void Workflow::startSearch(Kind kind, const Job::Search& search) {
    start(kind, [kind, search](int job, const auto& stop, const auto& send) {
        auto watched = search.options;
        watched.stop = stop;
        if (kind == Kind::Solve) {
            watched.onProgress = [&](const Progress& progress) { send(Searched{job, progress}); };
            watched.onTables = [&](double share) { send(Prepared{job, share}); };
        }
        search.answer(solve(search.cube, watched), send);
    });
    jobs_.back().search = search;
}

void Workflow::search(Cube cube) {
    dropMoves();
    state_.solving = std::move(cube);
    const auto answer = [job = nextNumber(Kind::Solve)](Result<Solution> found, const Job::Send& send) {
        send(Solved{job, std::move(found).map(heldForFirstTurn)});
    };
    startSearch(Kind::Solve, {*state_.solving, solveOptions(), answer});
}

void Workflow::on(const MethodChosen& event) {
    const auto held = state_.inHands();
    if (held) remember();
    state_.approach = event.approach;
    if (!held) return;
    if (state_.turned) state_.notice = {say("These moves go on from where you are, not from the start."), Offer::Undo};
    search(*held);
}

void Workflow::on(const Replanned& /*event*/) {
    on(MethodChosen{state_.approach});
}

void Workflow::on(const WentBack& /*event*/) {
    if (!state_.solving) return;
    remember();
    state_.notice = {say("These moves are for the cube as it was at the start."), Offer::Undo};
    search(*state_.start.whole());
}

void Workflow::on(const Prepared& event) {
    if (isCurrent(Kind::Solve, event.job))
        state_.prepared = event.share < 1 ? std::optional(event.share) : std::nullopt;
}

/// The optimal search's first answer can be followed while it goes on looking.
void Workflow::on(const Searched& event) {
    if (!isCurrent(Kind::Solve, event.job)) return;
    if (!state_.playback)
        state_.playback.emplace(Solution{*state_.solving, state_.approach.method, {{{}, event.progress.best}}});
    state_.ruledOut = event.progress.ruledOut;
}

void Workflow::on(Solved& event) {
    if (!isCurrent(Kind::Solve, event.job)) return;
    state_.ruledOut.reset();
    state_.prepared.reset();
    if (!event.solution) {
        state_.failure = event.solution.error();
    } else if (!state_.playback || !state_.playback->begun) {
        state_.playback.emplace(std::move(*event.solution));
    }
}

void Workflow::on(const SearchStopped& /*event*/) {
    cancel(Kind::Solve);
    state_.ruledOut.reset();
    state_.prepared.reset();
}

void Workflow::on(const Stepped& event) {
    auto& playback = state_.playback;
    if (!playback) return;
    const int stage = playback->stage();
    playback->done = std::clamp(event.done, 0, playback->length());
    playback->reachedGoal = playback->stage() > stage;
    playback->help = Playback::Help::None;
    playback->begun = true;
    if (state_.notice.offer != Offer::Choice) state_.notice = {};
    playback->mistake.reset();
    restartRecovery();
    cancel(Kind::Review);
}

void Workflow::on(const CompareAsked& /*event*/) {
    if (!state_.solving) return;
    start(Kind::Compare, [cube = *state_.inHands()](int job, const auto& stop, const auto& send) {
        if (auto solutions = compareMethods(cube, std::chrono::seconds(1), stop))
            send(Compared{job, std::move(*solutions)});
    });
}

void Workflow::on(const Compared& event) {
    if (isCurrent(Kind::Compare, event.job))
        state_.comparison = std::make_shared<std::vector<Solution>>(event.solutions);
}

void Workflow::on(const CompareClosed& /*event*/) {
    cancel(Kind::Compare);
    state_.comparison.reset();
}

}  // namespace cubelens
