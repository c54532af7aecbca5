#include "workflow/workflow.hpp"

#include <algorithm>
#include <utility>

#include "calibration/learning.hpp"
#include "solver/methods/compare.hpp"
#include "solver/methods/solve.hpp"

namespace cubelens {

using namespace event;

namespace {

using Kind = Job::Kind;

bool showTheSame(const ScanResult& a, const ScanResult& b) {
    const auto firstSample = [](const FaceReading& face) { return face.view.samples.front().rgb; };
    return a.status == b.status && netOf(a) == netOf(b) &&
           std::ranges::equal(a.faces, b.faces, {}, firstSample, firstSample);
}

}  // namespace

Workflow::Workflow(WorkflowOptions options)
    : options_(std::move(options)), gathering_(options_.size, options_.mirrored) {
    state_.profile = options_.profile;
    state_.aim = {.masks = options_.profile, .size = options_.size, .holdSeconds = options_.holdSeconds};
}

std::vector<Job> Workflow::apply(Event event) {
    std::visit([this](auto& happened) { this->on(happened); }, event);
    state_.faceInView = gathering_.hasFaceInView();
    state_.aim.settledSize = gathering_.settledSize();
    std::erase_if(jobs_, [](const Job& job) { return job.stop.stop_requested(); });
    return std::exchange(jobs_, {});
}

// Jobs. There is at most one of each kind whose result is still wanted.

void Workflow::cancel(Kind kind) {
    auto& ticket = tickets_[static_cast<int>(kind)];
    ticket.stop.request_stop();
    ticket = {ticket.number + 1};
}

void Workflow::start(Kind kind, const Work& work) {
    cancel(kind);
    const auto& ticket = tickets_[static_cast<int>(kind)];
    jobs_.push_back(
        {kind, ticket.stop, [=](const Job::Send& send) { work(ticket.number, ticket.stop.get_token(), send); }});
}

bool Workflow::isCurrent(Kind kind, int job) const {
    return tickets_[static_cast<int>(kind)].number == job;
}

// Scanning.

/// Away from the camera the faces wait, so that a late frame cannot change the cube under the user's hands.
void Workflow::decode(Occasion occasion) {
    undecoded_ = std::max(occasion, undecoded_.value_or(occasion));
    if (!state_.isScanning()) return;
    start(Kind::Decode, [faces = gathering_, profile = state_.profile](int job, const auto& stop, const auto& send) {
        send(Decoded{job, faces.result(profile, stop)});
    });
}

void Workflow::takeNews() {
    state_.resumed = false;
    decode(live_ ? Occasion::LiveNews : Occasion::Routine);
}

void Workflow::on(const InputBegan& event) {
    const auto& scan = *state_.scan;
    if (!event.live && (event.single ? scan.status == ScanResult::Status::Ok : scan.isWhole())) on(StartedOver{});
    live_ = event.live;
    state_.inputEnded = false;
    state_.aim.holdSeconds = live_ ? Aim::kLiveHoldSeconds : options_.holdSeconds;
    if (!state_.isScanning()) on(WentTo{Activity::Scan});
}

void Workflow::on(Seen& event) {
    if (event.scanNumber == state_.scanNumber && gathering_.take(std::move(event.glimpse))) takeNews();
}

void Workflow::on(const Skipped& event) {
    gathering_.skip(event.error);
}

void Workflow::on(const InputEnded& /*event*/) {
    decode(Occasion::End);
}

void Workflow::on(const TookStock& /*event*/) {
    decode(Occasion::Routine);
}

void Workflow::on(const Captured& /*event*/) {
    gathering_.capture();
    takeNews();
}

void Workflow::on(const Rescanned& event) {
    const auto seen = state_.draft().evidence(event.facelet);
    if (!seen) return;
    gathering_.forget(seen->first->view);
    ++state_.rescans;
    state_.activity = Activity::Scan;
    state_.inputEnded = false;
    decode(Occasion::Routine);
}

void Workflow::on(const Resumed& event) {
    gathering_.take({.saved = event.scan});
    state_.resumed = true;
    decode(Occasion::Routine);
}

void Workflow::on(const StartedOver& /*event*/) {
    cancel(Kind::Decode);
    undecoded_.reset();
    gathering_ = Gathering(options_.size, options_.mirrored);
    ++state_.scanNumber;
    state_.scan = std::make_shared<ScanResult>();
    state_.aim.masks = state_.profile;
    state_.inputEnded = state_.resumed = false;
    state_.unfinished.reset();
    open(Draft(), true);
    if (!state_.isScanning()) state_.activity = Activity::Scan;
}

void Workflow::on(const ProfileChanged& event) {
    state_.aim.masks = state_.profile = event.profile;
    decode(Occasion::Routine);
}

void Workflow::on(Decoded& event) {
    if (!isCurrent(Kind::Decode, event.job)) return;
    const auto occasion = std::exchange(undecoded_, std::nullopt);
    const auto before = std::exchange(state_.scan, std::make_shared<ScanResult>(std::move(event.scan)));
    const auto& scan = *state_.scan;
    if (!state_.profile.locked) state_.aim.masks = learnt(state_.profile, samplesByColour(scan.faces));
    // The editor keeps the user's work unless the scan itself has changed.
    if (!showTheSame(scan, *before)) {
        open(Draft(scan), scan.status == ScanResult::Status::Ok);
        state_.unfinished = scan.faces.empty() ? nullptr : std::make_shared<SavedScan>(gathering_.saved(scan));
    }
    state_.inputEnded = state_.inputEnded || occasion == Occasion::End;
    const bool complete = occasion == Occasion::End || (occasion == Occasion::LiveNews && scan.isWhole());
    if (complete && scan.cube && state_.activity == Activity::Scan) on(WentTo{Activity::Solve});
}

void Workflow::on(const WentTo& event) {
    const bool wasScanning = state_.isScanning();
    state_.activity = event.activity == Activity::Solve && !state_.canSolve() ? Activity::Check : event.activity;
    if (!state_.isScanning()) cancel(Kind::Decode);
    // Whoever goes back to the camera does not want to be sent on again at once.
    if (!wasScanning && std::exchange(undecoded_, std::nullopt)) decode(Occasion::Routine);
    if (state_.activity == Activity::Check) {
        state_.trusted = true;
        reconsider();
    }
    if (state_.activity != Activity::Solve) return;
    cancel(Kind::Reconsider);
    state_.unfinished.reset();
    if (const auto cube = *state_.draft().cube(); state_.solving != cube) search(cube);
}

// Editing.

void Workflow::open(const Draft& draft, bool trusted) {
    cancel(Kind::Reconsider);
    dropMoves();
    state_.drafts = {draft};
    state_.draftInUse = 0;
    ++state_.editorNumber;
    state_.trusted = trusted;
}

void Workflow::edit(const std::function<void(Draft&)>& change) {
    constexpr std::size_t kMostDrafts = 1000;
    auto& drafts = state_.drafts;
    auto changed = state_.draft();
    change(changed);
    drafts.resize(state_.draftInUse + 1);
    if (drafts.size() == kMostDrafts) drafts.erase(drafts.begin());
    drafts.push_back(std::move(changed));
    state_.draftInUse = drafts.size() - 1;
    takeEdit();
    reconsider();
}

void Workflow::takeEdit() {
    dropMoves();
    if (state_.activity == Activity::Solve) state_.activity = Activity::Check;
    if (auto saved = state_.saved(); !saved.views.empty())
        state_.unfinished = std::make_shared<SavedScan>(std::move(saved));
}

void Workflow::reconsider() {
    start(Kind::Reconsider,
          [before = state_.draft(), profile = state_.profile](int job, const auto& stop, const auto& send) {
              auto after = before;
              after.reconsider(profile, stop);
              send(Reconsidered{job, after});
          });
}

void Workflow::on(const Reconsidered& event) {
    if (!isCurrent(Kind::Reconsider, event.job)) return;
    if (std::exchange(state_.drafts[state_.draftInUse], event.draft).net() != event.draft.net()) takeEdit();
}

void Workflow::on(const Entered& event) {
    open(event.draft, true);
    on(WentTo{Activity::Check});
}

void Workflow::on(const Painted& event) {
    edit([&](Draft& draft) { draft.paint(event.facelet, event.colour); });
}

void Workflow::on(const TurnedFace& event) {
    edit([&](Draft& draft) { draft.turnClockwise(event.face); });
}

void Workflow::on(const Resized& event) {
    if (event.size != state_.draft().size()) edit([&](Draft& draft) { draft = Draft(event.size); });
}

void Workflow::on(const Repaired& /*event*/) {
    if (const auto repair = state_.draft().repair()) edit([&](Draft& draft) { draft.adopt(*repair); });
}

void Workflow::on(const ChoseRival& event) {
    const auto count = std::ssize(state_.draft().rivals());
    if (count == 0) return;
    const auto rival = state_.draft().rivals()[(state_.draft().rivalOnShow() + event.step % count + count) % count];
    edit([&](Draft& draft) { draft.adopt(rival); });
}

void Workflow::on(const Undid& /*event*/) {
    if (state_.draftInUse == 0) return;
    --state_.draftInUse;
    takeEdit();
    reconsider();
}

void Workflow::on(const Redid& /*event*/) {
    if (state_.draftInUse + 1 == state_.drafts.size()) return;
    ++state_.draftInUse;
    takeEdit();
    reconsider();
}

// Solving.

void Workflow::dropMoves() {
    on(SearchStopped{});
    on(CompareClosed{});
    state_.solving.reset();
    state_.playback.reset();
    state_.failure.reset();
}

void Workflow::search(const Cube& cube) {
    dropMoves();
    state_.solving = cube;
    start(Kind::Solve, [cube, method = state_.method, threads = options_.threads](int job, const auto& stop,
                                                                                  const auto& send) {
        const auto onProgress = [&](const Progress& progress) { send(Searched{job, progress}); };
        send(Solved{job, solve(cube, {.method = method, .threads = threads, .stop = stop, .onProgress = onProgress})});
    });
}

void Workflow::on(const MethodChosen& event) {
    state_.method = event.method;
    if (const auto cube = state_.solving) search(*cube);
}

/// The optimal search's first answer can be followed while it goes on looking.
void Workflow::on(const Searched& event) {
    if (!isCurrent(Kind::Solve, event.job)) return;
    if (!state_.playback)
        state_.playback.emplace(Solution{*state_.solving, state_.method, {{{}, event.progress.best}}});
    state_.ruledOut = event.progress.ruledOut;
}

void Workflow::on(Solved& event) {
    if (!isCurrent(Kind::Solve, event.job)) return;
    state_.ruledOut.reset();
    if (!event.solution) {
        state_.failure = event.solution.error();
    } else if (!state_.playback || !state_.playback->begun) {
        state_.playback.emplace(std::move(*event.solution));
    }
}

void Workflow::on(const SearchStopped& /*event*/) {
    cancel(Kind::Solve);
    state_.ruledOut.reset();
}

void Workflow::on(const Stepped& event) {
    auto& playback = state_.playback;
    if (!playback) return;
    playback->done = std::clamp(event.done, 0, playback->length());
    playback->begun = true;
    playback->mistake.reset();
}

void Workflow::on(const Followed& event) {
    using enum FollowEvent::Kind;
    auto& playback = state_.playback;
    const auto& [kind, frame, done, undo, message] = event.seen;
    if (!playback || kind == Lost) return;
    // Seeing the cube again changes nothing, unless it is back on the plan.
    if (kind == FollowEvent::Kind::Resumed && (!playback->mistake || !undo.empty())) return;
    on(Stepped{kind == Finished ? playback->length() : done});
    if (kind == WrongMove) playback->mistake = {message, undo};
}

void Workflow::on(const CompareAsked& /*event*/) {
    if (!state_.solving) return;
    start(Kind::Compare, [cube = *state_.solving](int job, const auto& stop, const auto& send) {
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
