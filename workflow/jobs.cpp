#include "workflow/jobs.hpp"

#include <algorithm>
#include <utility>

#include "solver/methods/compare.hpp"
#include "solver/methods/solve.hpp"
#include "workflow/handwriting.hpp"

namespace cubelens {

using namespace event;

namespace {

Timing withTurns(const Job::Transcribe& job) {
    auto timing = job.timing;
    const auto transcript = transcribe(job.tape);
    if (transcript.isCutShort || transcript.turns.empty()) return timing;
    const auto& account = timing.account.emplace(accountOf(transcript, timing.scramble));
    const bool isWhole = job.tape.end || account.endsSolved();
    if (isWhole && !job.isByKey && !account.turns.empty()) timing.ms = account.ended() - account.began();
    return timing;
}

}  // namespace

void Job::run(const std::function<void(Event)>& send) const {
    const auto report = [&](auto news) { send(Reported{number, std::move(news)}); };
    const auto token = stop.get_token();
    if (const auto* const decode = std::get_if<Decode>(&task)) {
        report(Decoded{decode->pictures.result(decode->profile, token)});
    } else if (const auto* const later = std::get_if<Weigh>(&task)) {
        report(Weighed{weigh(later->pictures, later->all, later->profile, token)});
    } else if (const auto* const edited = std::get_if<Reconsider>(&task)) {
        auto draft = edited->draft;
        draft.reconsider(edited->profile, token);
        report(Reconsidered{draft});
    } else if (const auto* const search = std::get_if<Search>(&task)) {
        auto options = search->options;
        options.stop = token;
        if (kind == Kind::Solve) options.onProgress = [&](const Progress& progress) { report(Searched{progress}); };
        if (kind == Kind::Solve) options.onTables = [&](double share) { report(Prepared{share}); };
        report(Solved{solve(search->cube, options)});
    } else if (const auto* const seen = std::get_if<Transcribe>(&task)) {
        report(Transcribed{withTurns(*seen)});
    } else if (const auto* const correction = std::get_if<Correct>(&task)) {
        auto timing = correction->timing;
        timing.account = corrected(timing.account.value(), correction->turn, correction->made);
        report(Transcribed{timing});
    } else {
        std::ignore = compareMethods(std::get<Compare>(task).cube, std::chrono::seconds(1), token,
                                     [&](const std::vector<Solution>& soFar) { report(Compared{soFar}); });
    }
}

void Jobs::start(Job::Kind kind, Job::Task task) {
    cancel(kind);
    const auto& job = started_.emplace_back(Job{kind, ++lastNumber_, std::move(task)});
    current_[kind] = {job.number, job.stop};
}

void Jobs::cancel(Job::Kind kind) {
    if (const auto job = current_.extract(kind)) job.mapped().second.request_stop();
}

void Jobs::cancelAll() {
    while (!current_.empty()) cancel(current_.begin()->first);
}

bool Jobs::isCurrent(int number, std::optional<Job::Kind> kind) const {
    return std::ranges::any_of(
        current_, [&](const auto& job) { return job.second.first == number && job.first == kind.value_or(job.first); });
}

std::vector<Job> Jobs::take() {
    std::erase_if(started_, [](const Job& job) { return job.stop.stop_requested(); });
    return std::exchange(started_, {});
}

}  // namespace cubelens
