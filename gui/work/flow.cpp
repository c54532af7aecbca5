#include "gui/work/flow.hpp"

#ifdef __linux__
#include <sys/resource.h>
#endif

#include "platform/media/scan_file.hpp"
#include "platform/media/work_file.hpp"
#include "platform/store/places.hpp"

namespace cubelens::gui {
namespace {

std::filesystem::path workFile() {
    return store::dataFolder() / "work.json";
}

/// All that 1.0.0 kept.
std::filesystem::path unfinishedFile() {
    return store::dataFolder() / ("unfinished" + std::string(kScanExtension));
}

}  // namespace

Flow::~Flow() {
    for (auto& job : running_) job.stop.request_stop();
}

void Flow::send(Event event) {
    const bool wasFrame = isFrame(event);
    const int revision = state().revision;
    const auto jobs = workflow_.apply(std::move(event));
    for (const auto& job : jobs) run(job);
    if (keeping_ && state().revision != revision) keep();
    if (!wasFrame || !jobs.empty()) emit changed();
}

void Flow::post(Event event) {
    QMetaObject::invokeMethod(this, [this, later = std::move(event)] { send(later); }, Qt::QueuedConnection);
}

/// Each job has a thread of its own, and nothing waits for it before the program ends: one that is building a table
/// cannot be stopped, and in a pool a long search would hold up the short jobs behind it.
void Flow::run(const Job& job) {
    std::erase_if(running_, [](const Running& old) {
        return old.end.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    const auto work = [this, job] {
#ifdef __linux__
        // On Linux this lowers the one thread, so that drawing comes first.
        if (job.kind != Job::Kind::Decode) ::setpriority(PRIO_PROCESS, 0, 10);
#endif
        try {
            job.run([this](Event event) { post(std::move(event)); });
        } catch (const std::exception& exception) {
            emit failed(
                {ErrorCode::Internal, say("Cubelens failed unexpectedly: {}. Your cube is kept.", exception.what())});
        }
    };
    running_.push_back({job.stop, std::async(std::launch::async, work)});
}

/// Work that cannot be kept on disk goes on all the same. Of writes that queue up, only the last is made.
void Flow::keep() {
    const int revision = latestRevision_ = state().revision;
    writing_ = std::async(std::launch::async, [this, revision, kept = workflow_.kept(), file = workFile(),
                                               old = unfinishedFile(), earlier = std::move(writing_)]() mutable {
        if (earlier.valid()) earlier.get();
        if (revision != latestRevision_ || !saveWork(file, kept)) return;
        std::error_code ignored;
        if (!kept.work.isEmpty() && checkNotNewer(old)) std::filesystem::remove(old, ignored);
    });
}

void Flow::resume() {
    std::error_code ignored;
    if (const auto frame = loadScan(unfinishedFile())) {
        send(event::Reopened{frame->saved});
    } else if (const auto kept = loadWork(workFile())) {
        send(event::Resumed{*kept});
    } else if (exists(workFile(), ignored)) {
        emit failed(kept.error());
    }
    keeping_ = true;
}

}  // namespace cubelens::gui
