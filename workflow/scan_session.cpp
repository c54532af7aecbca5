#include "workflow/scan_session.hpp"

#include <utility>

namespace cubelens {

bool ScanSession::send(Event event) {
    const int scanNumber = state().scanNumber;
    auto jobs = workflow_.apply(std::move(event));
    if (state().scanNumber != scanNumber) viewfinder_ = {};
    for (auto& job : jobs) waiting_[static_cast<int>(job.kind)] = std::move(job);
    return !jobs.empty();
}

bool ScanSession::hasSearch(Job::Kind kind) const {
    const auto& job = waiting_[static_cast<int>(kind)];
    return job && job->search && !job->stop.stop_requested();
}

std::optional<Job> ScanSession::take(Job::Kind kind) {
    auto job = std::exchange(waiting_[static_cast<int>(kind)], std::nullopt);
    return job && !job->stop.stop_requested() ? job : std::nullopt;
}

void ScanSession::finish(Job::Kind kind) {
    if (const auto job = take(kind)) job->run([this](Event event) { send(std::move(event)); });
}

ScanSession::Look ScanSession::look(const Frame& frame) {
    const auto glimpse = viewfinder_.look(frame, state().aim);
    return {glimpse, send(event::Seen{glimpse, state().scanNumber})};
}

ScanResult ScanSession::result() {
    send(event::TookStock{});
    finish(Job::Kind::Decode);
    return *state().scan;
}

}  // namespace cubelens
