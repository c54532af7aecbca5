#include "workflow/scan_session.hpp"

#include <algorithm>

namespace cubelens {
namespace {

bool isSearch(const Job& job) {
    return job.kind >= Job::Kind::Solve;
}

}  // namespace

bool ScanSession::send(const Event& event) {
    auto jobs = workflow.apply(event);
    std::erase_if(waiting_, [](const Job& job) { return job.stop.stop_requested(); });
    std::ranges::move(jobs, std::back_inserter(waiting_));
    return !jobs.empty();
}

bool ScanSession::hasSearch() const {
    return std::ranges::any_of(waiting_, isSearch);
}

std::optional<Job> ScanSession::take(bool search) {
    const auto found = std::ranges::find(waiting_, search, isSearch);
    if (found == waiting_.end()) return std::nullopt;
    auto job = std::move(*found);
    waiting_.erase(found);
    return job;
}

std::optional<Job> ScanSession::takeSearch() {
    return take(true);
}

void ScanSession::finishReading() {
    while (const auto job = take(false)) job->run([this](const Event& event) { send(event); });
}

void ScanSession::finishAll() {
    finishReading();
    while (const auto job = takeSearch()) job->run([this](const Event& event) { send(event); });
}

ScanSession::Look ScanSession::look(const Frame& frame) {
    const auto sight = eye_.look(frame, workflow.gaze());
    return {sight.glimpse, send(sight)};
}

ScanResult ScanSession::result() {
    send(event::TookStock{});
    finishReading();
    return *workflow.work().scan;
}

}  // namespace cubelens
