#include "workflow/workflow.hpp"

#include <algorithm>
#include <utility>

namespace cubelens {

using namespace event;
using Kind = Job::Kind;
using Offer = Notice::Offer;

Workflow::Workflow(WorkflowOptions options) : options_(std::move(options)), gathering_(emptyGathering()) {
    state_.profile = options_.profile;
    state_.aim = {.masks = options_.profile, .size = options_.size, .holdSeconds = options_.holdSeconds};
}

std::vector<Job> Workflow::apply(Event event) {
    const bool wasFrame = isFrame(event);
    std::visit([this](auto& happened) { this->on(happened); }, event);
    // What a frame brings is kept once it is decoded.
    if (!wasFrame) ++state_.revision;
    takeStock();
    std::erase_if(jobs_, [](const Job& job) { return job.stop.stop_requested(); });
    return std::exchange(jobs_, {});
}

/// The parts of the state that follow from the rest.
void Workflow::takeStock() {
    state_.faceInView = intake().hasFaceInView();
    state_.aim.settledSize = intake().settledSize();
    const bool calibrating = state_.activity == Activity::Calibrate;
    state_.canUndo = calibrating ? !untuned_.empty() : !past_.empty() || state_.newcomer;
    state_.canRedo = !calibrating && !future_.empty();
    state_.lastEdit = past_.empty() ? std::nullopt : past_.back().facelet;
    const auto held = state_.inHands();
    state_.turned.reset();
    if (held && !isSameCube(*held, *state_.start.whole())) state_.turned.emplace(*held);
    if (held && state_.activity == Activity::Solve) lastHeld_ = held;
}

// Jobs. There is at most one of each kind whose result is still wanted.

void Workflow::cancel(Kind kind) {
    auto& ticket = tickets_[static_cast<int>(kind)];
    ticket.stop.request_stop();
    ticket = {ticket.number + 1};
}

void Workflow::start(Kind kind, const Task& task) {
    cancel(kind);
    const auto& ticket = tickets_[static_cast<int>(kind)];
    jobs_.push_back(
        {kind, ticket.stop, [=](const Job::Send& send) { task(ticket.number, ticket.stop.get_token(), send); }});
}

bool Workflow::isCurrent(Kind kind, int job) const {
    return tickets_[static_cast<int>(kind)].number == job;
}

// Pages.

void Workflow::on(const WentTo& event) {
    if (state_.notice.offer != Offer::Choice && !event.byItself) state_.notice = {};
    // Whoever goes on from a scan means the cube that it shows.
    if (state_.newcomer && (event.activity == Activity::Check || event.activity == Activity::Solve)) switchToNewcomer();
    beforeInput_ = Activity::Scan;
    goTo(event.activity);
}

void Workflow::goTo(Activity activity) {
    takeStock();
    const bool wasScanning = state_.isScanning();
    state_.activity = activity == Activity::Solve && !state_.canSolve() ? Activity::Check : activity;
    restartRecovery();
    if (!state_.isScanning()) {
        cancel(Kind::Decode);
        scannedAnew_ = false;
    }
    if (!wasScanning && state_.isScanning()) {
        holdNewPicturesApart();
        // Whoever goes back to the camera does not want to be sent on again at once.
        if (std::exchange(undecoded_, std::nullopt)) decode(Occasion::Routine);
    }
    if (state_.activity == Activity::Check) {
        state_.trusted = true;
        reconsider();
    }
    if (state_.activity != Activity::Solve) return;
    cancel(Kind::Reconsider);
    holdNewPicturesApart();
    if (!state_.playback) search(state_.solving ? *state_.solving : *state_.start.whole());
}

// History.

void Workflow::remember(std::optional<int> facelet) {
    constexpr std::size_t kMostMoments = 500;
    if (past_.size() == kMostMoments) past_.erase(past_.begin());
    past_.push_back({state_, gathering_, facelet});
    // Pictures have led away from the page on which the work was left.
    if (state_.activity == Activity::Scan && state_.solving) past_.back().work.activity = Activity::Solve;
    future_.clear();
    state_.notice = {};
}

/// Clears the cube and all that belongs to it.
void Workflow::putAside() {
    if (!state_.isEmpty()) {
        remember();
        past_.back().putAside = true;
        state_.notice = {say("The earlier cube was put aside."), Offer::Undo};
    } else if (state_.notice.offer != Offer::Undo) {
        state_.notice = {};
    }
    gathering_ = emptyGathering();
    later_.reset();
    state_.newcomer.reset();
    state_.scan = std::make_shared<ScanResult>();
    state_.aim.masks = state_.profile;
    state_.edited = afresh_ = false;
    open(Draft(), true);
}

void Workflow::dropDecoding() {
    cancel(Kind::Decode);
    undecoded_.reset();
    state_.inputEnded = hasNews_ = scannedAnew_ = false;
}

/// Frames that are on their way, and their decoding, belong to the scan before.
void Workflow::forgetFrames() {
    dropDecoding();
    ++state_.scanNumber;
}

void Workflow::on(const StartedOver& /*event*/) {
    putAside();
    forgetFrames();
    if (!state_.isScanning()) state_.activity = Activity::Scan;
}

void Workflow::restore(Moment moment) {
    state_.isScanning() || moment.putAside ? forgetFrames() : dropDecoding();
    cancel(Kind::Reconsider);
    dropMoves();
    later_.reset();
    afresh_ = false;
    beforeInput_ = Activity::Scan;
    state_.newcomer.reset();
    state_.notice = {};
    gathering_ = std::move(moment.gathering);
    const auto activity = moment.work.activity;
    static_cast<Work&>(state_) = std::move(moment.work);
    state_.activity = Activity::Check;
    goTo(activity <= Activity::Solve ? activity : state_.solving ? Activity::Check : Activity::Scan);
}

void Workflow::travel(std::vector<Moment>& from, std::vector<Moment>& to) {
    if (from.empty()) return;
    auto moment = std::move(from.back());
    from.pop_back();
    to.push_back({state_, gathering_, moment.facelet, moment.putAside});
    // Undo cannot turn the cube in the user's hands back.
    const auto held = moment.work.inHands();
    const bool isInDoubt = held && !(lastHeld_ && isSameCube(*held, *lastHeld_));
    if (isInDoubt) moment.work.activity = Activity::Check;
    restore(std::move(moment));
    if (isInDoubt)
        state_.notice = {say("The moves are back. Before you go on, check that this is the cube in your hands.")};
}

void Workflow::on(const Undid& /*event*/) {
    if (state_.activity != Activity::Calibrate) {
        state_.newcomer ? dropNewcomer(Activity::Check) : travel(past_, future_);
    } else if (!untuned_.empty()) {
        on(ProfileChanged{untuned_.back()});
        untuned_.pop_back();
        lastControl_.reset();
    }
}

void Workflow::on(const Redid& /*event*/) {
    if (state_.activity != Activity::Calibrate) travel(future_, past_);
}

Kept Workflow::kept() const {
    Kept kept{state_};
    if (state_.newcomer) kept.newcomers = Draft(*state_.newcomer).views();
    // Pictures that are still being read may turn out to be of another cube.
    if (state_.isScanning() && state_.solving) kept.work.activity = Activity::Check;
    const auto last = std::find_if(past_.rbegin(), past_.rend(), std::mem_fn(&Moment::putAside));
    if (last != past_.rend()) kept.earlier = last->work;
    return kept;
}

Workflow::Moment Workflow::momentOf(const Work& work) const {
    Moment moment{work, emptyGathering(), std::nullopt, true};
    moment.gathering.take({.saved = std::make_shared<SavedScan>(SavedScan{work.start.views()})});
    return moment;
}

void Workflow::welcomeBack() {
    state_.notice = {say("This is where you left off. If the cube has been turned since, start afresh."),
                     Offer::Afresh};
}

void Workflow::on(const Resumed& event) {
    const auto& [work, newcomers, earlier] = event.kept;
    past_.clear();
    future_.clear();
    if (earlier) past_.push_back(momentOf(*earlier));
    restore(momentOf(work));
    lastHeld_.reset();
    if (!work.isEmpty()) welcomeBack();
    if (newcomers.empty()) return;
    goTo(Activity::Scan);
    intake().take({.saved = std::make_shared<SavedScan>(SavedScan{newcomers})});
    decode(Occasion::End);
}

}  // namespace cubelens
