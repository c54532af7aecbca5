#pragma once

#include "scanner/session/gathering.hpp"
#include "workflow/events.hpp"

namespace cubelens {

/// Work that takes too long for `apply`. It owns all that it uses, so it can run on any thread, at any later time.
struct Job {
    enum class Kind : std::uint8_t { Decode, Reconsider, Solve, Compare, Review };
    static constexpr int kKinds = 5;
    using Send = std::function<void(Event)>;
    struct Search {
        Cube cube;
        SolveOptions options;
        /// What is to be sent for its outcome.
        std::function<void(Result<Solution>, const Send&)> answer;
    };

    Kind kind;
    /// Raised by the workflow when it no longer wants the result. Whoever else raises it gets the best so far.
    std::stop_source stop;
    /// What it sends must be applied to the workflow.
    std::function<void(const Send&)> run;
    /// What `run` does, where that is a search, for a front end that has searches made in another program.
    std::optional<Search> search;
};

struct WorkflowOptions {
    Profile profile = defaultProfile();
    std::optional<int> size;  ///< Unset, the pictures decide.
    std::optional<bool> mirrored;
    double holdSeconds = Aim::kRecordedHoldSeconds;       ///< For moving pictures that are not live.
    int threads = 0;                                      ///< As in `SolveOptions`.
    std::optional<std::chrono::milliseconds> searchTime;  ///< Likewise.
};

/// The one owner of the user's cube, from the first frame to the last move. It starts no thread and opens no file: a
/// front end sends it events, runs the jobs that it gives back, and draws its state.
class Workflow {
public:
    explicit Workflow(WorkflowOptions options = {});

    std::vector<Job> apply(Event event);
    const State& state() const { return state_; }
    /// What `Resumed` takes.
    Kept kept() const;

private:
    /// Why the faces are decoded, which decides whether to go on from a whole cube.
    enum class Occasion : std::uint8_t { Routine, LiveNews, End };
    struct Ticket {
        int number = 0;
        std::stop_source stop;
    };
    /// What Undo returns to.
    struct Moment {
        Work work;
        Gathering gathering;
        std::optional<int> facelet;  ///< That was painted next.
        bool putAside = false;       ///< The whole of it was.
    };
    using Task = std::function<void(int job, const std::stop_token& stop, const Job::Send& send)>;

    // Jobs, pages and history, in workflow.cpp.
    void on(const event::WentTo& event);
    void on(const event::StartedOver& event);
    void on(const event::Resumed& event);
    void on(const event::Undid& event);
    void on(const event::Redid& event);
    void start(Job::Kind kind, const Task& task);
    void cancel(Job::Kind kind);
    bool isCurrent(Job::Kind kind, int job) const;
    int nextNumber(Job::Kind kind) const { return tickets_[static_cast<int>(kind)].number + 1; }
    void takeStock();
    void goTo(Activity activity);
    void remember(std::optional<int> facelet = {});
    void putAside();
    void welcomeBack();
    void dropDecoding();
    void forgetFrames();
    Moment momentOf(const Work& work) const;
    void restore(Moment moment);
    void travel(std::vector<Moment>& from, std::vector<Moment>& to);

    // In scanning.cpp.
    void on(const event::InputBegan& event);
    void on(event::Seen& event);
    void on(const event::Skipped& event);
    void on(const event::InputEnded& event);
    void on(const event::TookStock& event);
    void on(const event::Captured& event);
    void on(const event::Rescanned& event);
    void on(const event::Removed& event);
    void on(const event::Answered& event);
    void on(const event::Reopened& event);
    void on(const event::ProfileChanged& event);
    void on(const event::Tuned& event);
    void on(event::Decoded& event);
    void on(const event::Weighed& event);
    Gathering emptyGathering() const { return Gathering(options_.size, options_.mirrored); }
    Gathering& intake() { return later_ ? *later_ : gathering_; }
    void holdNewPicturesApart();
    void decode(Occasion occasion);
    void takeNews();
    void takeScan(ScanResult scan, bool news);
    void switchToNewcomer();
    void dropNewcomer(Activity next);
    void confirmOrCorrect(const LaterPictures& pictures, Occasion occasion);
    void leaveScan();

    // In editing.cpp.
    void on(const event::Entered& event);
    void on(const event::Painted& event);
    void on(const event::TurnedFace& event);
    void on(const event::Resized& event);
    void on(const event::Repaired& event);
    void on(const event::ChoseRival& event);
    void on(const event::Reconsidered& event);
    void open(const Draft& draft, bool trusted);
    void edit(const std::function<void(Draft&)>& change, std::optional<int> facelet = {});
    void reconsider();

    // In solving.cpp.
    void on(const event::MethodChosen& event);
    void on(const event::WentBack& event);
    void on(const event::Replanned& event);
    void on(const event::Stepped& event);
    void on(const event::SearchStopped& event);
    void on(const event::CompareAsked& event);
    void on(const event::CompareClosed& event);
    void on(const event::Prepared& event);
    void on(const event::Searched& event);
    void on(event::Solved& event);
    void on(const event::Compared& event);
    void search(Cube cube);
    void startSearch(Job::Kind kind, const Job::Search& search);
    void dropMoves();
    SolveOptions solveOptions() const;

    // In guiding.cpp.
    void on(const event::Followed& event);
    void on(const event::Unwatched& event);
    void on(const event::Practised& event);
    void on(const event::HintAsked& event);
    void on(event::Reviewed& event);
    void on(const event::GotLost& event);
    void on(event::Glimpsed& event);
    void on(const event::Recognised& event);
    void review(bool paused);
    void recover(std::string message, bool doubted);
    void endRecovery();
    void restartRecovery();
    void goOnFrom(const Cube& cube);

    WorkflowOptions options_;
    State state_;
    Gathering gathering_;
    /// Pictures that come once the cube is known, or that are to start afresh, wait here until it is clear what they
    /// are.
    std::optional<Gathering> later_;
    Gathering shownAgain_;    ///< During a recovery.
    std::string outOfSight_;  ///< What the camera said when it lost the cube, until it has it again.
    Activity beforeInput_ = Activity::Scan;
    bool afresh_ = false, inputIsNew_ = false;
    bool hasNews_ = false;      ///< The faces have changed since they were last decoded.
    bool scannedAnew_ = false;  ///< The cube has come from pictures since the camera was last left.
    std::optional<Occasion> undecoded_;
    /// What the user last had moves for, unless they have shown or entered a cube since.
    std::optional<Cube> lastHeld_;
    std::vector<Moment> past_, future_;
    std::vector<Profile> untuned_;
    std::optional<int> lastControl_;
    std::array<Ticket, Job::kKinds> tickets_;
    std::vector<Job> jobs_;
};

}  // namespace cubelens
