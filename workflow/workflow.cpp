#include "workflow/workflow.hpp"

#include <utility>

#include "calibration/learning.hpp"

namespace cubelens {

using namespace event;
using namespace stage;

std::vector<Job> Workflow::apply(const Event& event) {
    if (const auto* const pressed = as<Pressed>(event)) {
        // One that has gone from the screen meanwhile does nothing.
        const auto control = screen().controls.find(pressed->control);
        if (control == screen().controls.end() || !control->second.enabled || !control->second.action) return {};
        return apply(control->second.action(pressed->value));
    }
    const auto* const report = as<Reported>(event);
    const auto* const sight = as<Seen>(event);
    const auto* const saved = as<Saved>(event);
    if (report != nullptr && !desk_.jobs.isCurrent(report->job)) return {};
    const bool isQuiet = sight != nullptr || (saved != nullptr && !saved->error && !desk_.shelf.trouble());
    const int id = work().id;
    // A refusal stays until the user does something else.
    if (!isAny<Seen, Reported, Saved, Listed, ProfilesListed, ProfileChanged, CameraTroubled, SkillsRead, Ticked,
               TimesListed, TimesKept>(event))
        desk_.refusal.reset();

    if (sight != nullptr) desk_.notePose(*sight);
    for (const auto& seen : sight != nullptr ? std::span(sight->step.events) : std::span<const FollowEvent>()) {
        if (sight->plan != desk_.plan) break;
        dispatch(Followed{seen});
        desk_.redraw();
    }
    dispatch(event);
    if (std::exchange(desk_.isStale, false) || !isQuiet || work().id != id) {
        ++revision_;
        screen_.reset();
        // Until the shelf's newest work has been taken up, an empty one must not take its place.
        if (!work().isEmpty() || work().id != 0) desk_.shelf.keep(kept());
    }
    return desk_.jobs.take();
}

void Workflow::dispatch(const Event& event) {
    const auto route = [this] { return std::pair(watched(), work().isPractising()); };
    const auto before = std::tuple(route(), page(), work().live);
    const auto profile = desk_.tuning.profile();
    desk_.tuning.on(event, newcomer() ? *newcomer() : *work().scan);
    if (auto next = std::visit([&](auto& stage) { return stage.on(desk_, event); }, stage_)) stage_ = std::move(*next);

    if (auto& place = desk_.work.playback) place->aid = Guiding::aidFor(desk_);

    auto* const scanning = std::get_if<Scanning>(&stage_);
    if (scanning != nullptr && profile != desk_.tuning.profile()) scanning->decode(desk_, Occasion::Routine);
    if (route() != std::get<0>(before)) {
        ++desk_.plan;
        desk_.forgetPose();
    }
    if (page() != std::get<1>(before) || work().live != std::get<2>(before)) desk_.overlay = {};
    if (page() == Activity::Solve) desk_.lastHeld = work().inHands();
}

Activity Workflow::page() const {
    if (const auto* const scanning = std::get_if<Scanning>(&stage_)) return scanning->page;
    if (const auto* const browsing = std::get_if<Browsing>(&stage_)) return browsing->page;
    if (std::holds_alternative<Clocking>(stage_) || std::holds_alternative<Reviewing>(stage_)) return Activity::Time;
    return work().activity;
}

std::shared_ptr<const ScanResult> Workflow::newcomer() const {
    const auto* const scanning = std::get_if<Scanning>(&stage_);
    return scanning != nullptr ? scanning->newcomer : nullptr;
}

/// After the last move the camera rests, unless the cube is to be checked or shown again.
std::shared_ptr<const Solution> Workflow::watched() const {
    const auto& place = work().playback;
    if (page() != Activity::Solve || !place || !Guiding::watches(work(), desk_.follows)) return nullptr;
    const bool isOver = !place->next() && !place->mistake && !desk_.watch.isChecking(*place);
    return isOver && !std::holds_alternative<Recovering>(stage_) ? nullptr : place->solution;
}

Gaze Workflow::gaze() const {
    const auto* const scanning = std::get_if<Scanning>(&stage_);
    const auto& profile = desk_.tuning.profile();
    const auto& faces = work().scan->faces;
    Gaze gaze{.camera = scanning != nullptr && work().live,
              .scans = scanning != nullptr || std::holds_alternative<Recovering>(stage_),
              .scanNumber = desk_.scanNumber,
              .rescans = desk_.rescans,
              .plan = desk_.plan};
    gaze.aim.masks = profile.locked || faces.empty() ? profile : learnt(profile, samplesByColour(faces));
    gaze.aim.size = scanning != nullptr ? desk_.options.size : work().start.size();
    gaze.aim.holdSeconds = work().live ? Aim::kLiveHoldSeconds : desk_.options.holdSeconds;
    if (scanning != nullptr)
        gaze.aim.settledSize = (scanning->apart ? scanning->apart->later : work().pictures).settledSize();
    if (const auto solution = watched())
        gaze.route = {solution->cube, solution->moves(), work().playback->done, work().isPractising()};
    // It stays on through a search, and so keeps its exposure.
    const bool awaitsMoves = std::holds_alternative<Solving>(stage_) && !std::get<Solving>(stage_).failure;
    gaze.camera = gaze.camera || gaze.route || (awaitsMoves && Guiding::watches(work(), desk_.follows));
    if (const auto* const clocking = std::get_if<Clocking>(&stage_)) clocking->aim(desk_, gaze);
    return gaze;
}

const Screen& Workflow::screen() const {
    if (screen_) return *screen_;
    auto& screen = screen_.emplace(Screen{.page = page(),
                                          .draft = newcomer() ? Draft(*newcomer()) : work().draft(),
                                          .editorNumber = desk_.editorNumber,
                                          .lastEdit = desk_.past.empty() ? std::nullopt : desk_.past.back().facelet,
                                          .scan = newcomer() ? newcomer() : work().scan,
                                          .turnsSeen = desk_.turnsSeen,
                                          .turnsShown = desk_.turnsShown,
                                          .remark = desk_.remarked,
                                          .remarks = desk_.remarks});
    if (page() != Activity::Play && page() != Activity::Calibrate)
        screen.inks = inksOf(newcomer() ? screen.draft : work().start);
    drawAnywhere(desk_, screen);
    drawEditor(desk_, screen);
    drawMethods(desk_, screen);
    drawGoals(desk_, screen);
    drawCourse(desk_, screen);
    desk_.tuning.draw(work(), screen);
    std::visit([&](const auto& stage) { stage.draw(desk_, screen); }, stage_);
    if (!screen.lines.contains("instruction")) screen.tell("instruction", {say("Scan, paint or type your cube")});
    return screen;
}

Kept Workflow::kept() const {
    return {work(), newcomer() ? Draft(*newcomer()).views() : std::vector<FaceView>()};
}

}  // namespace cubelens
