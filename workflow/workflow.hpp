#pragma once

#include "scanner/session/gathering.hpp"
#include "workflow/events.hpp"

namespace cubelens {

/// Work that takes too long for `apply`. It owns all that it uses, so it can run on any thread, at any later time.
struct Job {
    enum class Kind : std::uint8_t { Decode, Reconsider, Solve, Compare };
    static constexpr int kKinds = 4;
    using Send = std::function<void(Event)>;

    Kind kind;
    /// Raised by the workflow when it no longer wants the result. Whoever else raises it gets the best so far.
    std::stop_source stop;
    /// What it sends must be applied to the workflow.
    std::function<void(const Send&)> run;
};

struct WorkflowOptions {
    Profile profile = defaultProfile();
    std::optional<int> size;  ///< Unset, the pictures decide.
    std::optional<bool> mirrored;
    double holdSeconds = Aim::kRecordedHoldSeconds;  ///< For moving pictures that are not live.
    int threads = 0;                                 ///< As in `SolveOptions`.
};

/// The one owner of the user's cube, from the first frame to the last move. It starts no thread and opens no file: a
/// front end sends it events, runs the jobs that it gives back, and draws its state.
class Workflow {
public:
    explicit Workflow(WorkflowOptions options = {});

    std::vector<Job> apply(Event event);
    const State& state() const { return state_; }

private:
    /// Why the faces are decoded, which decides whether to go on from a whole cube.
    enum class Occasion : std::uint8_t { Routine, LiveNews, End };
    struct Ticket {
        int number = 0;
        std::stop_source stop;
    };
    using Work = std::function<void(int job, const std::stop_token& stop, const Job::Send& send)>;

    void on(const event::InputBegan& event);
    void on(event::Seen& event);
    void on(const event::Skipped& event);
    void on(const event::InputEnded& event);
    void on(const event::TookStock& event);
    void on(const event::Captured& event);
    void on(const event::Rescanned& event);
    void on(const event::Resumed& event);
    void on(const event::StartedOver& event);
    void on(const event::ProfileChanged& event);
    void on(const event::WentTo& event);
    void on(const event::Entered& event);
    void on(const event::Painted& event);
    void on(const event::TurnedFace& event);
    void on(const event::Resized& event);
    void on(const event::Repaired& event);
    void on(const event::ChoseRival& event);
    void on(const event::Undid& event);
    void on(const event::Redid& event);
    void on(const event::MethodChosen& event);
    void on(const event::Stepped& event);
    void on(const event::Followed& event);
    void on(const event::SearchStopped& event);
    void on(const event::CompareAsked& event);
    void on(const event::CompareClosed& event);
    void on(event::Decoded& event);
    void on(const event::Reconsidered& event);
    void on(const event::Searched& event);
    void on(event::Solved& event);
    void on(const event::Compared& event);

    void start(Job::Kind kind, const Work& work);
    void cancel(Job::Kind kind);
    bool isCurrent(Job::Kind kind, int job) const;

    void decode(Occasion occasion);
    void takeNews();
    void open(const Draft& draft, bool trusted);
    void edit(const std::function<void(Draft&)>& change);
    void takeEdit();
    void reconsider();
    void search(const Cube& cube);
    void dropMoves();

    WorkflowOptions options_;
    State state_;
    Gathering gathering_;
    bool live_ = false;
    std::optional<Occasion> undecoded_;
    std::array<Ticket, Job::kKinds> tickets_;
    std::vector<Job> jobs_;
};

}  // namespace cubelens
