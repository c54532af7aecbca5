// The workflow's second step: checking and correcting the cube.

#include <utility>

#include "solver/notation/cube_text.hpp"
#include "workflow/workflow.hpp"

namespace cubelens {

using namespace event;
using Kind = Job::Kind;
using Offer = Notice::Offer;

void Workflow::open(const Draft& draft, bool trusted) {
    cancel(Kind::Reconsider);
    dropMoves();
    state_.start = draft;
    state_.trusted = trusted;
    ++state_.editorNumber;
}

void Workflow::edit(const std::function<void(Draft&)>& change, std::optional<int> facelet) {
    auto changed = state_.draft();
    change(changed);
    remember(facelet);
    if (state_.solving) state_.notice = {say("The moves were put aside."), Offer::Undo};
    if (state_.turned) {
        // The pictures are of a cube that is no more.
        gathering_ = emptyGathering();
        state_.scan = std::make_shared<ScanResult>();
    }
    dropDecoding();
    dropMoves();
    later_.reset();
    afresh_ = false;
    state_.newcomer.reset();
    state_.start = std::move(changed);
    state_.edited = true;
    gathering_.amend(state_.start.views());
    goTo(Activity::Check);
}

void Workflow::reconsider() {
    if (state_.solving) return;
    start(Kind::Reconsider,
          [before = state_.start, profile = state_.profile](int job, const auto& stop, const auto& send) {
              auto after = before;
              after.reconsider(profile, stop);
              send(Reconsidered{job, after});
          });
}

void Workflow::on(const Reconsidered& event) {
    if (!isCurrent(Kind::Reconsider, event.job)) return;
    state_.start = event.draft;
    if (state_.start.scan().cube && !state_.scan->cube) state_.scan = std::make_shared<ScanResult>(state_.start.scan());
}

void Workflow::on(const Entered& event) {
    putAside();
    forgetFrames();
    if (event.draft.whole()) lastHeld_.reset();
    open(event.draft, true);
    state_.edited = !event.draft.isEmpty();
    if (!event.readAs.empty()) state_.notice.putFirst(sayReadAs(event.readAs));
    gathering_.amend(state_.start.views());
    goTo(Activity::Check);
}

void Workflow::on(const Painted& event) {
    if (state_.newcomer) switchToNewcomer();
    if (event.facelet < 0 || event.facelet >= std::ssize(state_.draft().net())) return;
    if (state_.solving && state_.draft().net()[event.facelet] == event.colour) return;
    const auto paint = [&](Draft& draft) {
        if (state_.solving) draft.confirm();
        draft.paint(event.facelet, event.colour);
    };
    edit(paint, event.facelet);
}

void Workflow::on(const TurnedFace& event) {
    edit([&](Draft& draft) {
        if (state_.solving) draft.confirm();
        draft.turnClockwise(event.face);
    });
}

void Workflow::on(const Resized& event) {
    if (event.size != state_.draft().size()) on(Entered{Draft(event.size)});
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

}  // namespace cubelens
