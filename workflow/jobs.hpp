#pragma once

#include "workflow/events.hpp"

namespace cubelens {

/// Work that takes too long for `apply`. It is a plain value, so it can be run at any later time, by any thread or by a
/// browser's worker.
struct Job {
    // clang-format off
    struct Decode { Gathering pictures; Profile profile; };
    struct Weigh { LaterPictures pictures; std::optional<Gathering> all; Profile profile; };
    struct Reconsider { Draft draft; Profile profile; };
    struct Search { Cube cube; SolveOptions options; };
    struct Compare { Cube cube; };
    /// Gives a time its turns. Unless it was taken by key, they then say how long it was.
    struct Transcribe { Tape tape; Timing timing; bool isByKey; };
    struct Correct { Timing timing; std::size_t turn; std::optional<Move> made; };
    // clang-format on
    using Task = std::variant<Decode, Weigh, Reconsider, Search, Compare, Transcribe, Correct>;
    /// What it is for. A new job calls off the last one of its kind.
    enum class Kind : std::uint8_t { Decode, Reconsider, Transcribe, Solve, Review, Compare };

    Kind kind;
    int number;
    Task task;
    /// Raised by the workflow when it no longer wants the result. Whoever else raises it gets the best so far.
    std::stop_source stop;

    /// What it sends must be applied to the workflow.
    void run(const std::function<void(Event)>& send) const;
};

/// The jobs whose results are still wanted.
class Jobs {
public:
    void start(Job::Kind kind, Job::Task task);
    void cancel(Job::Kind kind);
    void cancelAll();
    bool isCurrent(int number, std::optional<Job::Kind> kind = {}) const;
    /// Those that have been started since the last call.
    std::vector<Job> take();

private:
    std::map<Job::Kind, std::pair<int, std::stop_source>> current_;
    std::vector<Job> started_;
    int lastNumber_ = 0;
};

}  // namespace cubelens
