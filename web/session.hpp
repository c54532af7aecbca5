#pragma once

#include <mutex>

#include "web/api.hpp"
#include "workflow/narrator.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::web {

/// One user's workflow, which lasts from call to call.
struct Session : ScanSession {
    using ScanSession::ScanSession;

    Narrator narrator;
    std::shared_ptr<const Solution> lastSent;
    std::optional<Reconstruction> reconstruction;  ///< Of the video that is being read.
    int secondsRead = 0;
    bool isNew = true;
    std::mutex mutex;

    /// Starts one under a new name, and forgets the one that has been idle longest.
    static std::shared_ptr<Session> named(const std::string& name, const WorkflowOptions& options);
    static std::shared_ptr<Session> ofPage(const std::string& name) {
        return named("workflow of " + name, {.threads = 1});
    }

    Result<void> lookAtPhotos(const std::vector<api::Photo>& photos);
    /// Looks at one picture from a camera, and gives the `advice`, the `sides` and `arrows` to draw on it, and whether
    /// it was `news`.
    Result<Json> lookAtFrame(const api::Call& call, int milliseconds);
    /// Takes one of the events by which a page shows a video of a solve. It gives the `order` in which the frames are
    /// wanted next, and for a frame whether `more` are.
    Result<Json> readVideo(const std::string& event, const api::Call& call, int milliseconds);
};

}  // namespace cubelens::web
