#include "platform/console/interruption.hpp"

#include <array>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <mutex>

namespace cubelens {
namespace {

#ifdef _WIN32
constexpr int kHangUp = SIGBREAK;
#else
constexpr int kHangUp = SIGHUP;
#endif

std::atomic<bool> interrupted = false;

constexpr std::array kEndings{SIGINT, SIGTERM, kHangUp};

/// What was ignored stays so, as under nohup or in a shell's background.
void handleWith(int number, void (*handler)(int)) {
    if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
}

void noteOnce(int number) {
    interrupted = true;
    std::signal(number, SIG_DFL);
}

}  // namespace

Interruption::Interruption(Of work) {
    interrupted = false;
    if (work == Of::Camera) {
        for (const int number : kEndings) handleWith(number, noteOnce);
    } else {
        handleWith(SIGINT, [](int) { interrupted = true; });
        watcher_ = std::jthread([this](const std::stop_token& ended) { watch(ended); });
    }
}

Interruption::~Interruption() {
    for (const int number : kEndings) handleWith(number, SIG_DFL);
}

bool Interruption::hasCome() {
    return interrupted;
}

/// A signal handler may do little more than set a flag, so this thread passes it on.
void Interruption::watch(const std::stop_token& ended) {
    using namespace std::chrono_literals;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    const auto endsWithin = [&](auto time) {
        return alarm.wait_for(lock, ended, time, [&] { return ended.stop_requested(); });
    };
    while (!interrupted) {
        if (endsWithin(10ms)) return;
    }
    stop_.request_stop();
    if (!endsWithin(700ms)) giveIn();
}

void Interruption::giveIn() {
    std::signal(SIGINT, SIG_DFL);
    std::raise(SIGINT);
}

}  // namespace cubelens
