#pragma once

#include <QObject>
#include <atomic>
#include <future>

#include "workflow/workflow.hpp"

namespace cubelens::gui {

/// The workflow on the window's thread. It runs the jobs on others, and keeps the user's work on disk.
class Flow : public QObject {
    Q_OBJECT

public:
    explicit Flow(const Profile& profile) : workflow_({profile}) {}
    ~Flow() override;

    const State& state() const { return workflow_.state(); }
    void send(Event event);
    /// The same from any thread. It is applied a moment later, in order.
    void post(Event event);
    /// Takes up the work of the last run. Until then nothing is written.
    void resume();

signals:
    void changed();
    void failed(const cubelens::Error& error);

private:
    struct Running {
        std::stop_source stop;
        std::future<void> end;
    };

    void run(const Job& job);
    void keep();

    Workflow workflow_;
    std::vector<Running> running_;
    bool keeping_ = false;
    std::atomic<int> latestRevision_ = 0;
    std::future<void> writing_;
};

}  // namespace cubelens::gui
