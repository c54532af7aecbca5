#pragma once

#include <set>

#include "workflow/jobs.hpp"
#include "workflow/logbook.hpp"
#include "workflow/tuning.hpp"

namespace cubelens {

struct WorkflowOptions {
    Profile profile = defaultProfile();
    std::optional<int> size;  ///< Unset, the pictures decide.
    std::optional<bool> mirrored;
    double holdSeconds = Aim::kRecordedHoldSeconds;       ///< For moving pictures that are not live.
    int threads = 0;                                      ///< As in `SolveOptions`.
    std::optional<std::chrono::milliseconds> searchTime;  ///< Likewise.
    std::function<std::chrono::steady_clock::time_point()> now = std::chrono::steady_clock::now;
};

/// What all the stages share, and so what outlives each of them.
struct Desk {
    /// What Undo returns to.
    struct Moment {
        Work work;
        std::optional<int> facelet;  ///< That was painted next.
        std::optional<event::Drilled> drilled;
    };

    struct Timer {
        Logbook logbook;
        std::string drill;
        bool isStrict = false, watches = true;
        int dictation = 0, take = 0;  ///< As in `Gaze`.
        int replays = 0;
        std::int64_t filmed = 0;  ///< The date of the time that the last take is of.
    };

    explicit Desk(WorkflowOptions given) : options(std::move(given)), work{.pictures = noPictures()} {}

    WorkflowOptions options;
    Work work;
    Tuning tuning{options.profile};
    Shelf shelf;
    Jobs jobs;
    Timer timer;
    std::optional<Skills> skills;
    Text skillsTrouble;                              ///< Why there are none.
    std::set<std::pair<int, std::string>> credited;  ///< A case counts once for each work.
    std::optional<event::Drilled> drilled;           ///< What the moves on show are the practice of.

    std::vector<Moment> past, future;
    /// What the user last had moves for, unless they have shown or entered a cube since.
    std::optional<Cube> lastHeld;

    Line notice;                   ///< News, which stays until the user goes on.
    std::optional<Error> refusal;  ///< Why the last thing that they asked for was not done.
    std::optional<Error> cameraTrouble;
    Overlay overlay;
    Holder holder{Seat::Across};
    Watch watch;             ///< Of the route that `plan` counts.
    double frameTime = 0;    ///< Of the last frame.
    float frameSeconds = 0;  ///< That it stands for.
    Text remarked;           ///< As in `Screen`, and so is the next.
    int remarks = 0;
    std::chrono::steady_clock::time_point lastStep;
    bool isStale = false;  ///< A frame has changed more than the overlay.
    bool follows = false, stopsAtStages = false;
    int scanNumber = 0, rescans = 0, plan = 0;            ///< As in `Gaze`.
    int editorNumber = 0, turnsSeen = 0, turnsShown = 0;  ///< As in `Screen`.

    Gathering noPictures() const { return Gathering(options.size, options.mirrored); }
    /// Takes a frame's time and the cube's pose, before any stage hears of it.
    void notePose(const Sight& sight);
    void forgetPose() { watch = {}, holder.forgetGrip(); }
    /// Adds a step among the moves, which may be backwards, to the work's effort.
    void countStep(int moves);
    void redraw() { isStale = true; }
    /// Has these words spoken, or with none the instruction again.
    void remark(const Text& words = {}) { remarked = words, ++remarks, redraw(); }
    /// Notes the work as it is, for Undo.
    void remember(std::optional<int> facelet = {});
    /// A notice about what has just been done, with a button that undoes it.
    void offerUndo(const Text& news, const Text& label = say("Undo that"));
    /// Leaves the cube on the shelf, and begins another with these pictures.
    void putAside(Gathering pictures);
    /// Puts a cube in the editor, in place of the one before and its moves.
    void edit(const Draft& draft, bool trusted);
    /// The user's edits and moves stay, unless there are new faces and these make another cube. True when they do.
    bool takeScan(ScanResult scan, bool news = true);
};

}  // namespace cubelens
