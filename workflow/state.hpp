#pragma once

#include "scanner/session/viewfinder.hpp"
#include "workflow/draft.hpp"
#include "workflow/playback.hpp"

namespace cubelens {

enum class Activity : std::uint8_t { Scan, Check, Solve, Calibrate, Play };

/// All that a front end draws. What is behind a pointer never changes, so a new pointer means something new to draw.
struct State {
    Activity activity = Activity::Scan;
    Profile profile;

    // The scan.
    Aim aim;             ///< For whoever looks at the frames.
    int scanNumber = 0;  ///< Raised by starting over.
    std::shared_ptr<const ScanResult> scan = std::make_shared<ScanResult>();
    int rescans = 0;  ///< Raised by dropping a face, which frames that were seen before may give again.
    bool faceInView = false;
    bool inputEnded = false;  ///< The scan is of all the files that were given.
    bool resumed = false;     ///< All its faces are from an earlier run.
    /// What should outlive the program, until the moves are on show.
    std::shared_ptr<const SavedScan> unfinished;

    // The cube. Each edit adds a draft, and undoing goes back among them.
    std::vector<Draft> drafts{Draft()};
    std::size_t draftInUse = 0;
    int editorNumber = 0;  ///< Raised when the drafts begin anew.
    /// The scan is sure, or the user has had it before their eyes.
    bool trusted = true;

    // The moves.
    std::string method = "fast";
    std::optional<Cube> solving;  ///< The cube that they are for, found or not.
    std::optional<Playback> playback;
    std::optional<int> ruledOut;  ///< While a search goes on for fewer moves: there is no way in this many.
    std::optional<Error> failure;
    std::shared_ptr<const std::vector<Solution>> comparison;  ///< By every method.

    const Draft& draft() const { return drafts[draftInUse]; }
    bool isScanning() const { return activity == Activity::Scan || activity == Activity::Calibrate; }
    bool canSolve() const { return trusted && draft().cube(); }
    /// The scan as the user has corrected it.
    SavedScan saved() const;
};

}  // namespace cubelens
