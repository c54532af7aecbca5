#pragma once

#include <QObject>
#include <future>
#include <stop_token>
#include <vector>

#include <sys/resource.h>

namespace cubelens::gui {

/// Runs one job at a time off the window's thread. Starting another stops the last, whose result is dropped.
/// Each job has a thread of its own: in a pool, a long search would hold up the short jobs behind it.
class Background : public QObject {
public:
    ~Background() override { cancel(); }

    /// `work` takes a stop token, and must own all that it uses. `done` gets its result, on the window's thread.
    template <class Work, class Done>
    void start(const Work& work, const Done& done) {
        cancel();
        stop_ = {};
        std::erase_if(
            jobs_, [](const auto& job) { return job.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
        jobs_.push_back(std::async(std::launch::async, [=, this, token = stop_.get_token()] {
            // On Linux this lowers the one thread, so that drawing comes first.
            ::setpriority(PRIO_PROCESS, 0, 10);
            QMetaObject::invokeMethod(this, [=, result = work(token)] {
                if (!token.stop_requested()) done(result);
            });
        }));
    }

    void cancel() { stop_.request_stop(); }

private:
    std::stop_source stop_;
    std::vector<std::future<void>> jobs_;
};

}  // namespace cubelens::gui
