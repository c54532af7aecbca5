#include "cli/batch.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include <nlohmann/json.hpp>

#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens::cli {
namespace {

class Batch {
public:
    Batch(std::istream& in, int size, SolveOptions options, const Reporter& reporter)
        : in_(in), size_(size), options_(std::move(options)), reporter_(reporter) {
        if (options_.threads > 1) options_.threads = 1;
    }

    void work() {
        while (const auto job = nextJob()) {
            finish(job->number, parseSolvableCube(job->line, size_).and_then([&](const Cube& cube) {
                return solve(cube, options_);
            }));
        }
    }

    ExitStatus status() const { return status_; }

private:
    struct Job {
        std::size_t number;
        std::string line;
    };

    // How far reading may run ahead of printing while one hard cube holds the others up.
    static constexpr std::size_t kWindow = 1024;

    std::optional<Job> nextJob() {
        const std::scoped_lock reading(inputMutex_);
        if (in_.peek() == std::istream::traits_type::eof()) return std::nullopt;
        Job job{read_++};
        // Past the limit the rest of the line is dropped, and the parser refuses what is left.
        for (char c = 0; in_.get(c) && c != '\n';) {
            if (c == '\r' && in_.peek() != '\n') break;
            if (job.line.size() <= kLongestText) job.line += c;
        }
        std::unique_lock printing(outputMutex_);
        roomFreed_.wait(printing, [&] { return job.number < printed_ + kWindow; });
        return job;
    }

    void finish(std::size_t number, Result<Solution> result) {
        const std::scoped_lock printing(outputMutex_);
        waiting_[number % kWindow] = std::move(result);
        while (const auto next = std::exchange(waiting_[printed_ % kWindow], std::nullopt)) {
            print(*next);
            ++printed_;
        }
        roomFreed_.notify_all();
    }

    void print(const Result<Solution>& result) {
        if (result) {
            reporter_.result(reporter_.json ? toJson(*result) : Json(), toText(result->moves()));
            return;
        }
        reporter_.result({{"error", toJson(result.error())}}, "error: " + result.error().message);
        status_ = std::max(status_, statusOf(result.error()));
    }

    std::istream& in_;
    int size_;
    SolveOptions options_;
    const Reporter& reporter_;
    std::mutex inputMutex_, outputMutex_;
    std::condition_variable roomFreed_;
    std::size_t read_ = 0, printed_ = 0;
    std::vector<std::optional<Result<Solution>>> waiting_{kWindow};
    ExitStatus status_ = Done;
};

}  // namespace

ExitStatus solveBatch(std::istream& in, int size, const SolveOptions& options, const Reporter& reporter) {
    Batch batch(in, size, options, reporter);
    in.tie(nullptr);
    {
        std::vector<std::jthread> helpers;
        for (int k = 1; k < options.threads; ++k) helpers.emplace_back([&] { batch.work(); });
        batch.work();
    }
    return batch.status();
}

}  // namespace cubelens::cli
