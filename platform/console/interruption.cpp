#include "platform/console/interruption.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace cubelens {
namespace {

#ifdef _WIN32
constexpr int kHangUp = SIGBREAK;
#else
constexpr int kHangUp = SIGHUP;
#endif

std::atomic<bool> interrupted = false;

void handleWith(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM, kHangUp}) {
        // Under nohup, what was ignored stays so.
        if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
    }
}

}  // namespace

Interruption::Interruption() {
    handleWith([](int number) {
        interrupted = true;
        std::signal(number, SIG_DFL);
    });
}

Interruption::~Interruption() {
    handleWith(SIG_DFL);
}

bool Interruption::hasCome() {
    return interrupted;
}

}  // namespace cubelens
