#pragma once

#include <mutex>

#include "web/pictures.hpp"
#include "workflow/instruction.hpp"
#include "workflow/watcher.hpp"

namespace cubelens::web {

/// One user's workflow, which lasts from request to request.
struct Session {
    std::string name;
    ScanSession work;
    Watcher watcher;
    Narrator narrator;
    std::shared_ptr<const Solution> lastSent;
    bool isNew = true;
    std::mutex mutex;

    /// Starts one under a new name, and forgets the one that has been idle longest.
    static std::shared_ptr<Session> named(const std::string& name, const WorkflowOptions& options);
    static std::shared_ptr<Session> ofPage(const std::string& name) {
        return named("workflow of " + name, {.threads = 1});
    }

    Result<void> lookAtPhotos(const std::vector<Photo>& photos);
    /// Looks at one picture from a camera, and gives the `advice`, the `sides` in view, and whether it was `news`.
    Result<Json> lookAtFrame(const Request& request, int milliseconds);
    /// The same during the moves, with the `arrows` for the next one.
    Result<Json> watchFrame(const Request& request, int milliseconds);
    /// Hands over the search that is waiting.
    std::optional<Job> takeSearch();
};

Result<void> checkCount(const std::vector<Photo>& photos);

}  // namespace cubelens::web
