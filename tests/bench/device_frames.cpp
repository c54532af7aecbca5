// The native side of web/page/tests/figures.mjs: the same calls as the page's worker makes, compiled for this machine.
// It reads messages, one to a line. Each "frame" or "watch" has the next picture of a file as its pixels.

#include <chrono>
#include <fstream>
#include <iostream>

#include <opencv2/core.hpp>

#include "web/device/exports.hpp"
#include "web/device/host.hpp"

bool hostReadTable(const char* /*name*/, const char* /*version*/, void* /*start*/, std::size_t /*bytes*/) {
    return false;
}
void hostKeepTable(const char* /*name*/, const char* /*version*/, const void* /*start*/, std::size_t /*bytes*/) {}
void hostPrepared(double /*share*/) {}

int main(int argc, char** argv) {
    constexpr std::streamsize kFrameBytes = 640L * 480 * 4;
    if (argc != 2) return 2;
    cv::setNumThreads(1);
    std::ifstream frames(argv[1], std::ios::binary);
    for (std::string head; std::getline(std::cin, head);) {
        const bool hasFrame = head.find("\"ms\"") != std::string::npos;
        auto* const message = cubelensMessage(head.size() + (hasFrame ? kFrameBytes : 0));
        frames.read(message + head.copy(message, head.size()), hasFrame ? kFrameBytes : 0);
        const auto began = std::chrono::steady_clock::now();
        cubelensAsk(head.size());
        std::cout << std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count()
                  << '\n';
    }
}
