#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <QtConcurrentRun>
#include <stop_token>

namespace cubelens::gui {

/// Runs one job at a time off the window's thread. Starting another stops the last, whose result is dropped.
class Background : public QObject {
public:
    ~Background() override { cancel(); }

    /// `work` takes a stop token, and must own all that it uses. `done` gets its result, on the window's thread.
    template <class Work, class Done>
    void start(Work work, Done done) {
        cancel();
        stop_ = {};
        const auto token = stop_.get_token();
        using Value = decltype(work(token));
        auto* const watcher = new QFutureWatcher<Value>(this);
        connect(watcher, &QFutureWatcher<Value>::finished, this, [=] {
            watcher->deleteLater();
            if (!token.stop_requested()) done(watcher->result());
        });
        watcher->setFuture(QtConcurrent::run([=] { return work(token); }));
    }

    void cancel() { stop_.request_stop(); }

private:
    std::stop_source stop_;
};

}  // namespace cubelens::gui
