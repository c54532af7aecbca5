// Writes down rendered speed solves, from both seats in turn, and prints a row of the table in docs/figures.md.

#include <chrono>

#include <fmt/format.h>

#include "platform/store/table_cache.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/review/analysis.hpp"
#include "tests/support/cubed.hpp"

int main(int count, char** words) {
    using namespace cubelens;
    if (count != 6) {
        fmt::print(stderr, "Usage: rendered-cubers FIRST_SEED SOLVES TURNS_A_SECOND FRAMES_A_SECOND HEIGHT\n");
        return 2;
    }
    TableCache::install();
    cv::setNumThreads(0);
    const int first = std::stoi(words[1]);
    const int solves = std::stoi(words[2]);
    const int height = std::stoi(words[5]);
    int exact = 0, sure = 0, wrong = 0, named = 0;
    double filmed = 0;
    std::chrono::duration<double> spent{};
    const auto timed = [&](const auto& work) {
        const auto began = std::chrono::steady_clock::now();
        work();
        spent += std::chrono::steady_clock::now() - began;
    };
    for (int seed = first; seed < first + solves; ++seed) {
        test::Cubed cubed(seed, {height * 16 / 9, height}, {std::stod(words[3]), std::stoi(words[4]), seed % 2 == 1});
        Reconstruction reconstruction(cubed.solution.cube, defaultProfile());
        cubed.cuber.onFrame = [&](const cv::Mat3b& picture, double time) {
            timed([&] { reconstruction.look({picture, "video", time}); });
        };
        cubed.film();
        timed([&] { reconstruction.endShowing(); });
        filmed += cubed.cuber.time();
        const auto account = reconstruction.result().value_or(Written{{Cube(), {{.sure = false}}}}).account;
        exact += cubed.isExact(account) ? 1 : 0;
        sure += account.isSure() ? 1 : 0;
        wrong += account.isSure() && !cubed.isExact(account) ? 1 : 0;
        named += analyse(account).method == cubed.solution.method ? 1 : 0;
        fmt::print(stderr, "{} made    {}\n{} written {}\n", seed, toText(cubed.solution.moves()), seed,
                   toText(account.moves()));
    }
    fmt::print("| Solves | Exact | Sure | Sure but not exact | Method named | Work for a second of film |\n");
    fmt::print("| {} | {} | {} | {} | {} | {:.2f} s |\n", solves, exact, sure, wrong, named, spent.count() / filmed);
}
