// The figures of docs/figures.md. Run on one core: taskset -c 0 build/bin/benchmarks

#include <benchmark/benchmark.h>
#include <opencv2/core.hpp>

#include "calibration/profile.hpp"
#include "platform/camera/pixels.hpp"
#include "platform/media/clip.hpp"
#include "platform/store/table_cache.hpp"
#include "samples/renderer/film.hpp"
#include "scanner/follow/follower.hpp"
#include "scanner/locate/sampling.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/camera/sensor.hpp"
#include "workflow/scan_session.hpp"

namespace {

using namespace cubelens;
using namespace cubelens::render;

Cube someCube() {
    std::mt19937_64 random(1);
    return randomCube(random);
}

/// A whole frame: following the face, sampling, the masks and capture.
void trackFrame(benchmark::State& state) {
    const auto frames = film(someCube(), {}, {}, 1);
    ScanSession session({defaultProfile()});
    for (std::size_t k = 0; state.KeepRunning(); ++k)
        session.look({frames[k % frames.size()], "", static_cast<double>(k) / kFilmRate});
}

void searchFrame(benchmark::State& state, const Pose& pose) {
    std::vector<cv::Mat3b> frames;
    for (std::uint64_t seed = 1; seed <= 8; ++seed)
        frames.push_back(photograph(someCube(), {}, pose, {.clutter = 60, .seed = seed}));
    for (std::size_t k = 0; state.KeepRunning(); ++k)
        ScanSession({defaultProfile()}).look({frames[k % frames.size()], "", 0.0});
}

/// One second of video, so that its milliseconds are thousandths of a core.
void watchEmptyRoom(benchmark::State& state) {
    constexpr int kRate = 30;
    std::vector<cv::Mat3b> frames;
    for (std::uint64_t seed = 1; seed <= 16; ++seed)
        frames.push_back(photograph(someCube(), {}, {.centre = {9, 9}}, {.clutter = 60, .seed = seed}));
    ScanSession session({defaultProfile()});
    for (std::size_t k = 0; state.KeepRunning();) {
        for (const auto end = k + kRate; k < end; ++k)
            session.look({frames[k % frames.size()], "", static_cast<double>(k) / kRate});
    }
}

void tumbleFrame(benchmark::State& state) {
    Hands hands(someCube(), {}, {});
    hands.tumble();
    ScanSession session({defaultProfile()});
    for (std::size_t k = 0; state.KeepRunning(); ++k)
        session.look({hands.frames()[k % hands.frames().size()], "", static_cast<double>(k) / kFilmRate});
}

/// A third of the frames show a layer in mid-turn, which is when the follower works hardest.
void followFrame(benchmark::State& state) {
    const auto moves = parseMoves("R U2 F' L D B2 U' R' F2 D'").value();
    Hands hands(someCube(), {}, {});
    for (const auto move : moves) hands.make(move);
    std::optional<Follower> follower;
    for (std::size_t k = 0; state.KeepRunning(); k = (k + 1) % hands.frames().size()) {
        if (k == 0) follower.emplace(someCube(), moves, defaultProfile());
        follower->look({hands.frames()[k], "", static_cast<double>(k) / kFilmRate});
    }
}

/// All that the live scan does with a camera's 1280×720 buffer: decoding, the scan, and keeping it for the video.
void liveFrame(benchmark::State& state, std::uint32_t format, bool withCube) {
    const Scene room{.size = {1280, 720}, .clutter = 60};
    auto frames = withCube ? film(someCube(), {}, room) : std::vector<cv::Mat3b>();
    for (auto scene = room; !withCube && scene.seed <= 8; ++scene.seed)
        frames.push_back(photograph(someCube(), {}, {.centre = {9, 9}}, scene));
    const v4l2_pix_format mode{1280, 720, format, V4L2_FIELD_NONE, 2 * 1280};
    std::vector<std::string> buffers;
    buffers.reserve(frames.size());
    for (const auto& frame : frames) buffers.push_back(test::encoded(frame, mode));
    BufferReader reader(mode);
    Clip clip(1 << 27);
    std::optional<ScanSession> session;
    for (std::size_t k = 0; state.KeepRunning(); ++k) {
        if (k % buffers.size() == 0) session.emplace(WorkflowOptions{defaultProfile()});
        auto frame = reader.read(buffers[k % buffers.size()]).value();
        frame.time = static_cast<double>(k) / 30;
        clip.add(frame);
        if (session->look(frame).added) benchmark::DoNotOptimize(session->result());
    }
}

void decodeCube(benchmark::State& state) {
    std::vector<FaceView> views;
    for (const auto& photo :
         photographFaces(someCube(), {}, {.light = {1, 0.7F, 0.4F}, .glareOn = 2, .fingerOn = 32})) {
        views.push_back(read(ImageView::of(photo)).faces.at(0).view);
    }
    while (state.KeepRunning()) benchmark::DoNotOptimize(decode(views, defaultProfile()));
}

}  // namespace

int main(int argc, char** argv) {
    cubelens::TableCache::install();
    using benchmark::RegisterBenchmark;

    cv::setNumThreads(1);
    for (auto* const registered : {
             RegisterBenchmark("frame/tracking", trackFrame),
             RegisterBenchmark("frame/searching, small cube", searchFrame, Pose{.width = 0.15F}),
             RegisterBenchmark("frame/searching, no cube", searchFrame, Pose{.centre = {9, 9}}),
             RegisterBenchmark("second/no cube", watchEmptyRoom),
             RegisterBenchmark("frame/tumbling", tumbleFrame)->Iterations(540),
             RegisterBenchmark("frame/following", followFrame)->Iterations(600),
             RegisterBenchmark("live/MJPEG, six faces", liveFrame, V4L2_PIX_FMT_MJPEG, true)->Iterations(340),
             RegisterBenchmark("live/MJPEG, no cube", liveFrame, V4L2_PIX_FMT_MJPEG, false)->Iterations(96),
             RegisterBenchmark("live/YUYV, six faces", liveFrame, V4L2_PIX_FMT_YUYV, true)->Iterations(340),
             RegisterBenchmark("live/YUYV, no cube", liveFrame, V4L2_PIX_FMT_YUYV, false)->Iterations(96),
             RegisterBenchmark("decode", decodeCube),
         }) {
        registered->Unit(benchmark::kMillisecond)->UseRealTime();
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
