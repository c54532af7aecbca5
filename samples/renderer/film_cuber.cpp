// Films a cuber who scrambles a solved cube, inspects it and solves it, for the tests that feed a camera. It prints the
// solve.

#include <iostream>

#include <opencv2/videoio.hpp>

#include "platform/store/table_cache.hpp"
#include "samples/renderer/cuber.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/move_text.hpp"

int main(int argc, char** argv) {
    using namespace cubelens;
    constexpr int kRate = 30;
    constexpr double kTurnsPerSecond = 3, kFirstSeconds = 2, kInspection = 2, kLastSeconds = 3;
    const auto scramble = parseMoves(argc == 3 ? argv[1] : "?");
    if (!scramble) return std::cerr << "Usage: film-cuber SCRAMBLE FILE.mp4\n", 2;
    TableCache::install();
    const auto moves = solve(Cube() * *scramble, {.method = "cfop"}).value().moves();
    const render::Scene scene{.size = {480, 360}, .seed = 15};
    cv::VideoWriter writer(argv[2], cv::CAP_FFMPEG, cv::VideoWriter::fourcc('a', 'v', 'c', '1'), kRate, scene.size);
    if (!writer.isOpened())
        return std::cerr << "Cannot write the video. OpenCV needs FFmpeg with an H.264 encoder.\n", 2;
    render::Cuber cuber(Cube(), {render::Body::Black, true}, scene, {kTurnsPerSecond, kRate});
    cuber.onFrame = [&](const cv::Mat3b& picture, double /*time*/) { writer.write(picture); };
    cuber.hold(kFirstSeconds);
    cuber.make(*scramble);
    cuber.hold(kInspection);
    cuber.make(moves);
    cuber.hold(kLastSeconds);
    std::cout << toText(moves) << '\n';
}
