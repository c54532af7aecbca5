#pragma once

#include <QObject>
#include <atomic>
#include <future>

#include "workflow/workflow.hpp"

namespace cubelens::gui {

/// The workflow on the window's thread. It runs the jobs on others, and keeps the cubes and the profiles on disk.
class Flow : public QObject {
    Q_OBJECT

public:
    explicit Flow(const Profile& profile) : workflow_({profile}) {}
    ~Flow() override;

    const Workflow& workflow() const { return workflow_; }
    const Screen& screen() const { return workflow_.screen(); }
    void send(const Event& event);
    void press(const std::string& control, const std::string& value = {}) { send(event::Pressed{control, value}); }
    /// As `send`, from any thread. It is applied a moment later, in order.
    void post(Event event);
    /// Takes up the newest cube on the shelf.
    void resume();

signals:
    void changed();

private:
    struct Running {
        std::stop_source stop;
        std::future<void> end;
    };

    void run(const Job& job);
    void keep(Save save);
    void keep(const event::ProfileKept& order);
    void keepSkills(const std::optional<Skills>& before);
    void listShelf();

    Workflow workflow_;
    std::vector<Running> running_;
    std::atomic<int> latestSave_ = 0;
    std::future<void> writing_;
};

}  // namespace cubelens::gui
