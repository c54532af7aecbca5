#pragma once

#include "workflow/workflow.hpp"

namespace cubelens {

/// A workflow and a viewfinder on the caller's own thread, for the terminal and the server. Jobs wait until their
/// results are asked for, so that a folder of photos is decoded once.
class ScanSession {
public:
    struct Look : Glimpse {
        bool added;  ///< It gave the scan something new.
    };

    explicit ScanSession(WorkflowOptions options) : workflow_(std::move(options)) {}

    const State& state() const { return workflow_.state(); }
    Kept kept() const { return workflow_.kept(); }
    /// True when that leaves a job to do.
    bool send(Event event);
    bool hasSearch(Job::Kind kind) const;
    /// Hands over the waiting job of this kind.
    std::optional<Job> take(Job::Kind kind);
    /// Runs it, if there is one.
    void finish(Job::Kind kind);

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

private:
    Workflow workflow_;
    Viewfinder viewfinder_;
    std::array<std::optional<Job>, Job::kKinds> waiting_;
};

}  // namespace cubelens
