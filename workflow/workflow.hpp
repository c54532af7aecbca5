#pragma once

#include "workflow/stages/stages.hpp"

namespace cubelens {

/// The one owner of the user's cube, from the first frame to the last move. It starts no thread and opens no file: a
/// front end sends it events, runs the jobs and makes the saves that it gives back, and draws its screen.
class Workflow {
public:
    explicit Workflow(WorkflowOptions options = {}) : desk_(std::move(options)) {}

    std::vector<Job> apply(const Event& event);
    std::optional<Save> takeSave() { return desk_.shelf.takeSave(); }
    std::optional<event::ProfileKept> takeProfileOrder() { return desk_.tuning.takeOrder(); }
    /// `TimesKept` must say how they have gone.
    Logbook::Orders takeTimeOrders() { return desk_.timer.logbook.takeOrders(); }

    /// It is good until the next event.
    const Screen& screen() const;
    /// Raised when there is a new screen to draw. Most frames change only the overlay.
    int revision() const { return revision_; }
    Gaze gaze() const;

    const Desk& desk() const { return desk_; }
    const Work& work() const { return desk_.work; }
    Activity page() const;
    Kept kept() const;

private:
    void dispatch(const Event& event);
    std::shared_ptr<const ScanResult> newcomer() const;
    /// The moves that the camera is to follow, if any.
    std::shared_ptr<const Solution> watched() const;

    Desk desk_;
    stage::Any stage_ = stage::Scanning();
    int revision_ = 0;
    mutable std::optional<Screen> screen_;
};

}  // namespace cubelens
