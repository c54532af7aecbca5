#pragma once

#include "workflow/workflow.hpp"

namespace cubelens {

/// A workflow and an eye on the caller's own thread, for the terminal, the libraries and the page. Jobs wait until
/// their results are asked for, so that a folder of photos is decoded once.
class ScanSession {
public:
    struct Look : Glimpse {
        bool added;  ///< It gave the scan something new.
    };

    explicit ScanSession(WorkflowOptions options) : workflow(std::move(options)) {}

    /// True when that leaves a job to do.
    bool send(const Event& event);
    bool hasSearch() const;
    /// Hands over the search that is waiting.
    std::optional<Job> takeSearch();
    /// Runs the jobs that are waiting, apart from searches.
    void finishReading();
    /// Runs those too.
    void finishAll();

    Look look(const Frame& frame);
    /// Looks at a source of frames to its end. `onFace` gets each photo, and each frame of a video that gave a new
    /// face.
    void lookAtAll(auto& source, const std::function<void(const Frame&)>& onFace = {}) {
        for (auto frame = source.next(); !frame || *frame; frame = source.next()) {
            if (!frame) {
                send(event::Skipped{frame.error()});
            } else if (look(**frame).added && onFace) {
                onFace(**frame);
            }
        }
    }
    /// Decodes what has been gathered so far.
    ScanResult result();

    Workflow workflow;  ///< Events go through `send`.

private:
    std::optional<Job> take(bool search);

    Eye eye_;
    std::vector<Job> waiting_;
};

}  // namespace cubelens
