#pragma once

#include <mutex>

#include "web/message.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::web {

/// One user's workflow, which lasts from request to request.
struct Session {
    std::string name;
    ScanSession work;
    bool isNew = true;
    std::mutex mutex;

    /// Starts one under a new name, and forgets the one that has been idle longest.
    static std::shared_ptr<Session> named(const std::string& name, const WorkflowOptions& options);

    /// Looks at the files of a multipart form.
    Result<void> lookAtPhotos(const std::vector<Upload>& uploads);
    /// Looks at one picture from a camera, and gives the `advice`, the `sides` in view, and whether it was `news`.
    Result<Json> lookAtFrame(const Request& request, int milliseconds);
};

}  // namespace cubelens::web
