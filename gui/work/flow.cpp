#include "gui/work/flow.hpp"

#include <sys/resource.h>

#include "platform/media/scan_file.hpp"
#include "platform/store/places.hpp"

namespace cubelens::gui {
namespace {

std::filesystem::path unfinishedFile() {
    return store::dataFolder() / ("unfinished" + std::string(kScanExtension));
}

}  // namespace

Flow::~Flow() {
    for (auto& job : running_) job.stop.request_stop();
}

void Flow::send(Event event) {
    const bool isFrame = std::holds_alternative<event::Seen>(event);
    const auto unfinished = state().unfinished;
    const auto jobs = workflow_.apply(std::move(event));
    for (const auto& job : jobs) run(job);
    if (state().unfinished != unfinished) keep(state().unfinished);
    if (!isFrame || !jobs.empty()) emit changed();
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
        // On Linux this lowers the one thread, so that drawing comes first.
        if (job.kind != Job::Kind::Decode) ::setpriority(PRIO_PROCESS, 0, 10);
        try {
            job.run([this](Event event) { post(std::move(event)); });
        } catch (const std::exception& exception) {
            emit failed(
                {ErrorCode::Internal, say("Cubelens failed unexpectedly: {}. Your cube is kept.", exception.what())});
        }
    };
    running_.push_back({job.stop, std::async(std::launch::async, work)});
}

/// A scan that cannot be kept on disk goes on all the same.
void Flow::keep(const std::shared_ptr<const SavedScan>& scan) {
    writing_ = std::async(std::launch::async, [scan, file = unfinishedFile(), earlier = std::move(writing_)]() mutable {
        if (earlier.valid()) earlier.get();
        std::error_code ignored;
        if (scan) std::ignore = saveScan(file, *scan);
        if (!scan && checkNotNewer(file)) std::filesystem::remove(file, ignored);
    });
}

void Flow::resume() {
    if (const auto frame = loadScan(unfinishedFile())) send(event::Resumed{frame->saved});
}

}  // namespace cubelens::gui
