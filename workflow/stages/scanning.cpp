#include <algorithm>
#include <utility>

#include "solver/puzzle/puzzle.hpp"
#include "workflow/stages/stages.hpp"

namespace cubelens::stage {

using namespace event;

void Scanning::holdApart(const Desk& desk) {
    const auto& work = desk.work;
    if (newcomer || (apart && (!apart->adds || undecoded))) return;
    const bool afterBreak = apart && apart->afterBreak && apart->later.isEmpty();
    if (work.isKnown() || !work.scan->faces.empty()) apart = {work, desk.noPictures(), !work.isKnown(), afterBreak};
}

void Scanning::decode(Desk& desk, Occasion occasion) {
    undecoded = std::max(occasion, undecoded.value_or(occasion));
    const auto& profile = desk.tuning.profile();
    if (!apart || apart->later.isEmpty())
        return desk.jobs.start(Job::Kind::Decode, Job::Decode{desk.work.pictures, profile});
    const auto all = apart->adds && !newcomer ? std::optional(desk.work.pictures) : std::nullopt;
    desk.jobs.start(Job::Kind::Decode, Job::Weigh{*apart, all, profile});
}

void Scanning::begin(Desk& desk, const InputBegan& began) {
    desk.cameraTrouble.reset();
    if (began.afresh && newcomer) switchToNewcomer(desk);
    if (input == Input::BegunAfresh) {
        // That input gave no face, so nothing comes of it.
        desk.jobs.cancel(Job::Kind::Decode);
        *this = {page, before};
    }
    intake(desk).forgetSkipped();
    input = began.afresh && !desk.work.isEmpty() ? Input::BegunAfresh : Input::Begun;
    desk.work.live = began.live;
    if (input == Input::BegunAfresh) apart = {desk.work, desk.noPictures()};
    holdApart(desk);
}

void Scanning::look(Desk& desk, const Sight& sight) {
    const auto& glimpse = sight.glimpse;
    if (sight.scanNumber != desk.scanNumber) return;
    desk.overlay.faces = glimpse.faces;
    desk.overlay.wantsLight = desk.overlay.wantsLight || isAboutLight(glimpse.advice);
    desk.overlay.advise(showing.advice(glimpse), sight.seconds, glimpse.advice >= Advice::HoldStill);
    desk.overlay.mirrored = desk.holder.seat() == Seat::Across;
    if (desk.work.live && page == Activity::Scan && glimpse.kind == Glimpse::Kind::Moving && !newcomer &&
        !desk.work.isKnown()) {
        const auto words =
            showing.look(glimpse, desk.frameSeconds, desk.work.pictures, *desk.work.scan, desk.holder.seat());
        if (!words.empty()) desk.remark(words);
    }

    const bool hasFaces = !glimpse.shots.empty() || glimpse.saved;
    // A saved scan is opened, and not added to the faces of some other cube.
    if (hasFaces && (input == Input::BegunAfresh || (input == Input::Begun && glimpse.saved))) {
        desk.putAside(input == Input::BegunAfresh ? apart->later : desk.noPictures());
        *this = {page};
    }
    if (hasFaces) input = Input::GaveFace;
    const bool adds = &intake(desk) == &desk.work.pictures;
    const bool isNewsApart = apart && apart->later.take(glimpse);
    if (!(adds && desk.work.pictures.take(glimpse)) && !isNewsApart) return;
    if (hasFaces) desk.lastHeld.reset();
    desk.work.hasNews = desk.work.hasNews || (adds && hasFaces);
    decode(desk, desk.work.live ? Occasion::LiveNews : Occasion::Routine);
}

void Scanning::capture(Desk& desk) {
    if (!intake(desk).hasFaceInView()) {
        desk.refusal = {ErrorCode::NoCube,
                        say("No face is in view. If the cube is never found, choose a fixed grid under the picture.")};
        return;
    }
    if (apart) apart->later.capture();
    if (&intake(desk) == &desk.work.pictures) {
        desk.work.pictures.capture();
        desk.work.hasNews = true;
    }
    decode(desk, desk.work.live ? Occasion::LiveNews : Occasion::Routine);
}

Next Scanning::leave(Desk& desk) {
    // Only new pictures vouch for a cube that the user had not gone on with.
    const bool goesOn = std::exchange(before, Activity::Scan) == Activity::Solve || madeCube;
    if (page != Activity::Scan) return {};
    auto next = enter(desk, goesOn ? Activity::Solve : Activity::Check);
    const auto& scan = *desk.work.scan;
    if (desk.notice.offers("afresh") && madeCube) desk.notice = {};
    if (!madeCube || desk.work.activity != Activity::Solve) return next;
    if (lacksFace(scan)) {
        desk.notice.putFirst(say("The last side was worked out from the others. A picture of it would confirm it."));
        for (const auto& left : scan.leftOut) desk.notice.putFirst(left.message);
    }
    desk.notice.putFirst(scan.note);
    return next;
}

Next Scanning::takeScan(Desk& desk, const ScanResult& scan) {
    const auto occasion = std::exchange(undecoded, std::nullopt);
    madeCube = desk.takeScan(scan, desk.work.hasNews) || madeCube;
    if (occasion == Occasion::End) input = Input::Ended;
    const bool complete = occasion == Occasion::End || (occasion == Occasion::LiveNews && scan.isWhole());
    return complete && scan.cube && desk.work.start.whole() ? leave(desk) : Next();
}

void Scanning::switchToNewcomer(Desk& desk) {
    desk.putAside(apart->later);
    desk.takeScan(*newcomer);
    desk.jobs.cancel(Job::Kind::Decode);
    *this = {.page = page, .input = input, .madeCube = true};
}

Next Scanning::take(Desk& desk, const Weighing& weighing) {
    auto& work = desk.work;
    const auto& [alone, together, all, differs] = weighing;
    const auto occasion = undecoded.value_or(Occasion::Routine);
    const auto outcome = reconcile(*apart, weighing, occasion);
    const bool sure = alone.status == ScanResult::Status::Ok;
    const bool wasAsking = std::exchange(newcomer, differs ? std::make_shared<ScanResult>(alone) : nullptr) != nullptr;
    if (outcome == Outcome::Adds) {
        work.pictures = all;
        work.hasNews = work.hasNews || wasAsking;
        return takeScan(desk, *together);
    }
    undecoded.reset();
    if (occasion == Occasion::End) input = Input::Ended;
    if (differs && apart->adds) {
        apart->known.live = work.live;
        work = apart->known;
    }
    const bool takesOver = outcome == Outcome::Another && page == Activity::Scan;
    if (takesOver) switchToNewcomer(desk);
    if (takesOver && occasion != Occasion::Routine) return leave(desk);
    if (differs || outcome == Outcome::Wait) return {};

    if (outcome == Outcome::Corrected) desk.remember();
    if (outcome == Outcome::Same || outcome == Outcome::Corrected) {
        work.pictures = sure ? apart->later : all;
        madeCube = desk.takeScan(sure ? alone : *together) || madeCube;
    }
    if (outcome == Outcome::Nothing) {
        desk.notice.text = (alone.leftOut.empty() ? alone.error.value_or(Error()) : alone.leftOut.front()).message;
    } else if (outcome == Outcome::Corrected) {
        desk.offerUndo(say("That picture corrects the cube, so the moves are new."));
    } else if (work.solving) {
        desk.notice = {say("That agrees with your cube.")};
    }
    if (sure) before = Activity::Solve;
    apart.reset();
    holdApart(desk);
    return work.start.whole() ? leave(desk) : Next();
}

Next Scanning::answer(Desk& desk, const Answered& answered) {
    auto& work = desk.work;
    if (answered.isNewCube) {
        switchToNewcomer(desk);
        return work.scan->cube ? leave(desk) : Next();
    }
    if (!answered.keepsThem || !apart->adds) {
        ++desk.scanNumber;
        return enter(desk, work.solving ? Activity::Solve : apart->adds ? page : Activity::Check);
    }
    work.pictures.add(apart->later);
    work.hasNews = true;
    *this = {.page = page, .input = input};
    decode(desk, work.live ? Occasion::LiveNews : Occasion::End);
    return {};
}

/// Whoever goes on from a scan means the cube that it shows.
Next Scanning::onNewcomer(Desk& desk, const Event& event) {
    if (const auto* const answered = as<Answered>(event)) return answer(desk, *answered);
    const auto* const removed = as<Removed>(event);
    if (removed != nullptr) apart->later.forget(removed->picture);
    if (as<Undid>(event) || (removed != nullptr && apart->later.isEmpty())) {
        ++desk.scanNumber;
        return enter(desk, apart->adds ? page : Activity::Check);
    }
    if (removed != nullptr) {
        decode(desk, Occasion::End);
        return {};
    }
    if (isAny<WentTo, Painted>(event)) switchToNewcomer(desk);
    return onEdit(desk, event);
}

Next Scanning::on(Desk& desk, const Event& event) {
    const auto* const went = as<WentTo>(event);
    if (as<CameraStopped>(event) && desk.work.live) input = Input::None;
    if (const auto* const decoded = as<Decoded>(event)) return takeScan(desk, decoded->scan);
    if (const auto* const weighed = as<Weighed>(event)) return take(desk, weighed->weighing);
    if (const auto* const began = as<InputBegan>(event)) {
        begin(desk, *began);
    } else if (const auto* const sight = as<Seen>(event)) {
        look(desk, *sight);
    } else if (const auto* const skipped = as<Skipped>(event)) {
        intake(desk).skip(skipped->error);
    } else if (as<Captured>(event)) {
        capture(desk);
    } else if (isAny<InputEnded, TookStock>(event)) {
        decode(desk, as<InputEnded>(event) ? Occasion::End : Occasion::Routine);
    } else if (went != nullptr && (went->activity == Activity::Scan || went->activity == Activity::Calibrate ||
                                   (newcomer && page == Activity::Calibrate))) {
        page = went->activity == Activity::Calibrate ? went->activity : Activity::Scan;
        before = Activity::Scan;
    } else if (page == Activity::Calibrate && isAny<Undid, Redid>(event)) {
        if (as<Undid>(event)) desk.tuning.on(Untuned{}, *desk.work.scan);
    } else if (as<CameraStopped>(event) && before != Activity::Scan && !newcomer && desk.work.isKnown()) {
        anywhere(desk, event);
        return leave(desk);
    } else {
        return newcomer ? onNewcomer(desk, event) : onEdit(desk, event);
    }
    return {};
}

}  // namespace cubelens::stage
