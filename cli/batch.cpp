#include "cli/batch.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include <nlohmann/json.hpp>

#include "cli/watched_solve.hpp"
#include "platform/store/text_file.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/cube_list.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens::cli {
namespace {

class Batch {
public:
    Batch(std::istream& in, const CubeFlags& reading, const SolveFlags& flags, SolveOptions options,
          const Reporter& reporter)
        : lines_(in, kLongestText, CubeList::kLongestDocument),
          list_([this] { return lines_.next(); }, reading.size()),
          reading_(reading),
          flags_(flags),
          options_(std::move(options)),
          reporter_(reporter) {
        if (options_.threads > 1) options_.threads = 1;
    }

    void work() {
        while (const auto job = nextJob()) {
            const auto& entry = job->entry;
            const auto cube =
                entry.text.and_then([&](const auto& text) { return reading_.solvable(text, entry.size); });
            if (cube) flags_.noteUnused(cube->size(), reporter_, true);
            auto solution = cube.and_then([&](const Cube& read) { return solve(read, options_); });
            if (!solution) solution.error().message = fmt::format("{}: {}", entry.where, solution.error().message);
            finish(job->number, std::move(solution));
        }
    }

    /// The cubes that were begun are still printed.
    void interrupt() {
        const std::scoped_lock printing(outputMutex_);
        interrupted_ = true;
        endIfInterrupted();
    }

    ExitStatus status() const { return status_; }
    bool wasEmpty() const { return begun_ == 0; }

private:
    struct Job {
        std::size_t number;
        CubeList::Entry entry;
    };

    // How far reading may run ahead of printing while one hard cube holds the others up.
    static constexpr std::size_t kWindow = 1024;

    std::optional<Job> nextJob() {
        const std::scoped_lock reading(inputMutex_);
        auto entry = list_.next();
        if (!entry) return std::nullopt;
        std::unique_lock printing(outputMutex_);
        roomFreed_.wait(printing, [&] { return begun_ < printed_ + kWindow; });
        if (interrupted_) return std::nullopt;
        return Job{begun_++, std::move(*entry)};
    }

    /// A worker that waits for input would never return.
    void endIfInterrupted() const {
        if (interrupted_ && printed_ == begun_) StopOnInterrupt::giveIn();
    }

    void finish(std::size_t number, Result<Solution> result) {
        const std::scoped_lock printing(outputMutex_);
        waiting_[number % kWindow] = std::move(result);
        while (const auto next = std::exchange(waiting_[printed_ % kWindow], std::nullopt)) {
            print(*next);
            ++printed_;
        }
        endIfInterrupted();
        roomFreed_.notify_all();
    }

    void print(const Result<Solution>& result) {
        if (result) {
            reporter_.result(reporter_.json ? toJson(*result) : Json(), toText(result->moves(), result->cube.size()));
            return;
        }
        reporter_.result({{"error", toJson(result.error())}}, "error: " + result.error().message);
        status_ = std::max(status_, statusOf(result.error()));
    }

    LineReader lines_;
    CubeList list_;
    const CubeFlags& reading_;
    const SolveFlags& flags_;
    SolveOptions options_;
    const Reporter& reporter_;
    std::mutex inputMutex_, outputMutex_;
    std::condition_variable roomFreed_;
    std::size_t begun_ = 0, printed_ = 0;
    bool interrupted_ = false;
    std::vector<std::optional<Result<Solution>>> waiting_{kWindow};
    ExitStatus status_ = Done;
};

}  // namespace

ExitStatus solveBatch(std::istream& in, const CubeFlags& reading, const SolveFlags& flags, const SolveOptions& options,
                      const Reporter& reporter) {
    std::optional<StopOnInterrupt> interrupt;
    std::stop_source searches;
    auto watched = options;
    if (options.method == "optimal") {
        interrupt.emplace();
        watched.stop = searches.get_token();
        watched.onProgress = [](const Progress&) { StopOnInterrupt::arm(); };
    }
    Batch batch(in, reading, flags, watched, reporter);
    const std::stop_callback onInterrupt(interrupt ? interrupt->token() : std::stop_token(), [&] {
        batch.interrupt();
        searches.request_stop();
    });
    in.tie(nullptr);
    {
        std::vector<std::jthread> helpers;
        for (int k = 1; k < options.threads; ++k) helpers.emplace_back([&] { batch.work(); });
        batch.work();
    }
    if (batch.wasEmpty()) notice("The batch holds no cube.");
    return batch.status();
}

}  // namespace cubelens::cli
