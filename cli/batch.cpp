#include "cli/batch.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include <nlohmann/json.hpp>

#include "platform/console/interruption.hpp"
#include "platform/store/text_file.hpp"
#include "solver/methods/aims.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/cube_list.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens::cli {
namespace {

class Batch {
public:
    Batch(std::istream& in, Question question, const Reporter& reporter)
        : lines_(in, kLongestText, CubeList::kLongestDocument),
          list_([this] { return lines_.next(); }),
          question_(std::move(question)),
          reporter_(reporter) {
        if (question_.options.threads > 1) question_.options.threads = 1;
    }

    void work() {
        while (const auto job = nextJob()) finish(job->number, answer(job->entry));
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
        ListedCube entry;
    };
    struct Answer {
        std::string where, readAs;
        Result<Solution> solution;
    };

    // How far reading may run ahead of printing while one hard cube holds the others up.
    static constexpr std::size_t kWindow = 1024;

    /// The target is read once for each size.
    const Result<SolveOptions>& optionsFor(const Cube& cube) {
        const std::scoped_lock aiming(optionsMutex_);
        auto& options = optionsBySize_[cube.size()];
        if (!options) question_.flags.noteUnused(cube.size(), reporter_, true);
        if (!options) options = question_.optionsFor(cube);
        return *options;
    }

    Answer answer(const ListedCube& entry) {
        const auto read =
            entry.text.and_then([&](const auto& text) { return question_.reading.solvable(text, entry.sizing); });
        if (!read) return {entry.where, {}, fail(read.error())};
        const auto& options = optionsFor(read->cube);
        return {entry.where, read->readAs, options ? solve(read->cube, *options) : fail(options.error())};
    }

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
        if (interrupted_ && printed_ == begun_) Interruption::giveIn();
    }

    void finish(std::size_t number, Answer result) {
        const std::scoped_lock printing(outputMutex_);
        waiting_[number % kWindow] = std::move(result);
        while (const auto next = std::exchange(waiting_[printed_ % kWindow], std::nullopt)) {
            print(*next);
            ++printed_;
        }
        endIfInterrupted();
        roomFreed_.notify_all();
    }

    void print(const Answer& answer) {
        const auto& [where, readAs, solution] = answer;
        if (!solution) {
            auto error = solution.error();
            error.message = fmt::format("{}: {}", where, error.message);
            reporter_.result({{"error", toJson(error)}}, "error: " + error.message);
            status_ = std::max(status_, statusOf(error));
            return;
        }
        // A notice for each of thousands would hide the one that differs.
        const int size = solution->cube.size();
        if (std::exchange(lastSize_, size) != size) tellReadAs(readAs, reporter_, where);
        reporter_.result(reporter_.json ? toJson(*solution, readAs) : Json(), toText(solution->moves(), size));
    }

    LineReader lines_;
    CubeList list_;
    Question question_;
    const Reporter& reporter_;
    std::map<int, std::optional<Result<SolveOptions>>> optionsBySize_;
    std::mutex inputMutex_, outputMutex_, optionsMutex_;
    std::condition_variable roomFreed_;
    std::size_t begun_ = 0, printed_ = 0;
    int lastSize_ = 0;
    bool interrupted_ = false;
    std::vector<std::optional<Answer>> waiting_{kWindow};
    ExitStatus status_ = Done;
};

}  // namespace

Result<SolveOptions> Question::optionsFor(const Cube& cube) const {
    if (!target) return options;
    return reading.target(*target, cube).map([&](const Net& wanted) {
        auto aimed = options;
        aimAt(aimed, wanted);
        return aimed;
    });
}

ExitStatus solveBatch(std::istream& in, Question question, const Reporter& reporter) {
    const Interruption interrupt(Interruption::Of::Search);
    std::stop_source searches;
    question.options.stop = searches.get_token();
    Batch batch(in, question, reporter);
    const std::stop_callback onInterrupt(interrupt.token(), [&] {
        batch.interrupt();
        searches.request_stop();
    });
    in.tie(nullptr);
    {
        std::vector<std::jthread> helpers;
        for (int k = 1; k < question.options.threads; ++k) helpers.emplace_back([&] { batch.work(); });
        batch.work();
    }
    if (batch.wasEmpty()) notice("The batch holds no cube.");
    return batch.status();
}

}  // namespace cubelens::cli
