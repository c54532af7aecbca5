// The workflow's first step: from frames to a cube, and what later pictures say of that cube.

#include <algorithm>
#include <utility>

#include "calibration/learning.hpp"
#include "workflow/workflow.hpp"

namespace cubelens {

using namespace event;
using Kind = Job::Kind;
using Offer = Notice::Offer;

using Status = ScanResult::Status;

namespace {

bool showTheSame(const ScanResult& a, const ScanResult& b) {
    const auto firstSample = [](const FaceReading& face) { return face.view.samples.front().rgb; };
    return a.status == b.status && netOf(a) == netOf(b) &&
           std::ranges::equal(a.faces, b.faces, {}, firstSample, firstSample);
}

bool lacksFace(const ScanResult& scan) {
    const auto used = std::ranges::count_if(scan.faces, [](const FaceReading& face) { return !face.facelets.empty(); });
    return scan.cube && used < kFaceCount && std::ssize(scan.inferred) >= scan.cube->stickersPerFace();
}

}  // namespace

/// A guess from too few faces is not yet a cube to hold pictures against.
void Workflow::holdNewPicturesApart() {
    const auto& scan = state_.start.scan();
    const bool isKnown = state_.start.whole() && (state_.solving || scan.isWhole() || scan.faces.empty());
    if (isKnown && !later_) later_ = emptyGathering();
}

/// Away from the camera the faces wait, so that a late frame cannot change the cube under the user's hands.
void Workflow::decode(Occasion occasion) {
    undecoded_ = std::max(occasion, undecoded_.value_or(occasion));
    if (!state_.isScanning()) return;
    const auto& profile = state_.profile;
    if (!later_ || later_->isEmpty()) {
        start(Kind::Decode, [faces = gathering_, profile](int job, const auto& stop, const auto& send) {
            send(Decoded{job, faces.result(profile, stop)});
        });
        return;
    }
    // Once the user has chosen, a picture that fits only a rival speaks against the moves.
    auto known = state_.solving ? std::vector<Cube>() : state_.start.rivals();
    if (state_.solving && state_.start.mirrorAnswer().value_or(false))
        known.push_back(mirrorImage(*state_.start.whole()));
    for (const auto& cube : {state_.start.whole(), state_.inHands()}) {
        if (cube) known.push_back(*cube);
    }
    start(Kind::Decode,
          [earlier = gathering_, later = *later_, known, profile](int job, const auto& stop, const auto& send) {
              send(Weighed{job, weighLaterPictures(earlier, later, known, profile, stop)});
          });
}

void Workflow::takeNews() {
    decode(state_.live ? Occasion::LiveNews : Occasion::Routine);
}

void Workflow::on(const InputBegan& event) {
    state_.live = event.live;
    state_.inputEnded = false;
    state_.aim.holdSeconds = event.live ? Aim::kLiveHoldSeconds : options_.holdSeconds;
    inputIsNew_ = true;
    intake().forgetSkipped();
    if (event.afresh && state_.newcomer) switchToNewcomer();
    if (event.afresh && !intake().isEmpty()) beforeInput_ = Activity::Scan;
    if (afresh_) later_.reset();
    afresh_ = event.afresh && !state_.isEmpty();
    if (afresh_) later_ = emptyGathering();
    holdNewPicturesApart();
    if (state_.isScanning()) return;
    beforeInput_ = state_.activity;
    state_.notice = {};
    goTo(Activity::Scan);
}

void Workflow::on(Seen& event) {
    if (event.scanNumber != state_.scanNumber) return;
    const bool hasFaces = !event.glimpse.shots.empty() || event.glimpse.saved;
    // A saved scan is opened, and not added to the faces of some other cube.
    if (hasFaces && std::exchange(inputIsNew_, false) && (afresh_ || event.glimpse.saved)) {
        auto gathered = afresh_ ? *later_ : emptyGathering();
        putAside();
        gathering_ = std::move(gathered);
    }
    if (!intake().take(std::move(event.glimpse))) return;
    if (hasFaces) lastHeld_.reset();
    hasNews_ = hasNews_ || hasFaces;
    takeNews();
}

void Workflow::on(const Skipped& event) {
    intake().skip(event.error);
}

void Workflow::on(const InputEnded& /*event*/) {
    decode(Occasion::End);
}

void Workflow::on(const TookStock& /*event*/) {
    decode(Occasion::Routine);
}

void Workflow::on(const Captured& /*event*/) {
    intake().capture();
    hasNews_ = true;
    takeNews();
}

void Workflow::on(const Rescanned& event) {
    const auto seen = state_.draft().evidence(event.facelet);
    if (!seen) return;
    remember();
    gathering_.forget(seen->first->view);
    dropMoves();
    later_.reset();
    ++state_.rescans;
    state_.activity = Activity::Scan;
    state_.inputEnded = false;
    hasNews_ = true;
    decode(Occasion::Routine);
}

void Workflow::on(const Removed& event) {
    if (state_.newcomer) {
        later_->forget(event.picture);
        later_->isEmpty() ? dropNewcomer(Activity::Check) : decode(Occasion::End);
        return;
    }
    if (std::ranges::count(state_.pictures(), event.picture) == 0) return;
    remember();
    state_.notice = {say("The picture was removed."), Offer::Undo};
    gathering_.forget(event.picture);
    later_.reset();
    beforeInput_ = std::exchange(state_.activity, Activity::Scan);
    hasNews_ = true;
    decode(Occasion::End);
}

void Workflow::on(const Reopened& event) {
    gathering_.take({.saved = event.scan});
    welcomeBack();
    // At once, since it is the user's work before any other event can put it aside.
    takeScan(gathering_.result(state_.profile), true);
}

void Workflow::on(const ProfileChanged& event) {
    if (event.profile.name != state_.profile.name) untuned_.clear();
    state_.aim.masks = state_.profile = event.profile;
    decode(Occasion::Routine);
}

void Workflow::on(const Tuned& event) {
    const bool goesOn = std::exchange(lastControl_, event.control) == event.control && event.control;
    if (!goesOn || untuned_.empty()) untuned_.push_back(state_.profile);
    on(ProfileChanged{event.profile});
}

/// The user's edits and moves stay, unless there are new faces and these make another cube.
void Workflow::takeScan(ScanResult scan, bool news) {
    const auto before = std::exchange(state_.scan, std::make_shared<ScanResult>(std::move(scan)));
    const auto& now = *state_.scan;
    if (!state_.profile.locked) state_.aim.masks = learnt(state_.profile, samplesByColour(now.faces));
    if (!news && (state_.edited || state_.solving || showTheSame(now, *before))) return;
    if (state_.solving && offers(now, *state_.start.whole())) {
        if (now.status == Status::Ok) state_.start = Draft(now);
        return;
    }
    // Moves that were made for the old reading have changed the cube, and only the user can say what it is now.
    const bool sure = now.status == Status::Ok && !state_.edited && !state_.turned;
    Draft draft(now);
    draft.keepPaint(state_.start);
    open(draft, sure);
    scannedAnew_ = true;
    future_.clear();
}

void Workflow::leaveScan() {
    const auto before = std::exchange(beforeInput_, Activity::Scan);
    if (state_.activity != Activity::Scan) return;
    // Only new pictures vouch for a cube that the user had not gone on with.
    const bool fresh = scannedAnew_;
    goTo(fresh || before == Activity::Solve ? Activity::Solve : Activity::Check);
    auto& notice = state_.notice;
    if (notice.offer == Offer::Afresh && fresh) notice = {};
    if (!fresh || state_.activity != Activity::Solve) return;
    if (lacksFace(*state_.scan)) {
        notice.putFirst(say("The last side was worked out from the others. A picture of it would confirm it."));
        for (const auto& input : state_.scan->leftOut) notice.putFirst(input.message);
    }
    if (!state_.scan->note.empty()) notice.putFirst(state_.scan->note);
}

void Workflow::on(Decoded& event) {
    if (!isCurrent(Kind::Decode, event.job)) return;
    const auto occasion = std::exchange(undecoded_, std::nullopt);
    takeScan(std::move(event.scan), std::exchange(hasNews_, false));
    const auto& scan = *state_.scan;
    state_.inputEnded = state_.inputEnded || occasion == Occasion::End;
    const bool complete = occasion == Occasion::End || (occasion == Occasion::LiveNews && scan.isWhole());
    if (complete && scan.cube && state_.start.whole()) leaveScan();
}

void Workflow::switchToNewcomer() {
    auto gathered = *later_;
    const auto scan = state_.newcomer;
    putAside();
    gathering_ = std::move(gathered);
    takeScan(*scan, true);
    takeStock();
}

void Workflow::dropNewcomer(Activity next) {
    forgetFrames();
    later_ = emptyGathering();
    state_.newcomer.reset();
    state_.notice = {};
    goTo(next);
}

void Workflow::on(const Answered& event) {
    if (!state_.newcomer) return;
    if (!event.isNewCube) return dropNewcomer(state_.solving ? Activity::Solve : Activity::Check);
    switchToNewcomer();
    if (state_.scan->cube) leaveScan();
}

void Workflow::on(const Weighed& event) {
    if (!isCurrent(Kind::Decode, event.job) || !later_) return;
    const auto occasion = std::exchange(undecoded_, std::nullopt).value_or(Occasion::Routine);
    const auto& [alone, together, all, showAnotherCube] = event.pictures;
    state_.inputEnded = state_.inputEnded || occasion == Occasion::End;
    const auto held = state_.solving ? state_.inHands() : state_.start.whole();
    const bool differs = alone.status == Status::Ok ? !held || !isSameCube(*alone.cube, *held) : showAnotherCube;
    hasNews_ = false;
    if (!differs) return confirmOrCorrect(event.pictures, occasion);
    state_.newcomer = std::make_shared<ScanResult>(alone);
    beforeInput_ = Activity::Scan;
    if (alone.isWhole()) {
        switchToNewcomer();
        if (occasion != Occasion::Routine) leaveScan();
    } else if (occasion != Occasion::Routine) {
        state_.notice = {say("These pictures show another cube than the one before. Which is in your hands?"),
                         Offer::Choice};
    }
}

void Workflow::confirmOrCorrect(const LaterPictures& pictures, Occasion occasion) {
    const auto& [alone, together, all, showAnotherCube] = pictures;
    if (std::exchange(state_.newcomer, nullptr)) state_.notice = {};
    const bool completes = together && together->status == Status::Ok &&
                           (state_.scan->status != Status::Ok || (lacksFace(*state_.scan) && !lacksFace(*together)));
    const bool isWhole = alone.status == Status::Ok;
    if (occasion != Occasion::End && (occasion != Occasion::LiveNews || !(isWhole || completes))) return;
    const auto later = std::exchange(*later_, emptyGathering());
    if (alone.faces.empty()) {
        const auto trouble = alone.leftOut.empty() ? alone.error : alone.leftOut.front();
        state_.notice = {trouble.value_or(Error()).message, state_.notice.offer};
    } else if (isWhole && !state_.turned) {
        gathering_ = later;
        takeScan(alone, true);
    } else if (together && together->status != Status::Failed && !isWhole) {
        const bool corrects = state_.solving && !offers(*together, *state_.start.whole());
        // A picture of the cube as it has been turned since says nothing against the scan.
        if (!corrects || !state_.turned || completes) {
            if (corrects) remember();
            gathering_ = all;
            takeScan(*together, true);
        }
        if (corrects && !state_.solving)
            state_.notice = {say("That picture corrects the cube, so the moves are new."), Offer::Undo};
    }
    if (state_.solving && !alone.faces.empty()) state_.notice = {say("That agrees with your cube.")};
    if (isWhole) beforeInput_ = Activity::Solve;
    if (state_.start.whole()) leaveScan();
    if (std::exchange(afresh_, false) && !state_.start.whole()) later_.reset();
}

}  // namespace cubelens
