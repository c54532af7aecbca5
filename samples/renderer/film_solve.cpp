// Films rendered hands that make some moves, for the tests that feed a browser's fake camera. A file that ends in
// .png gets only the first frame.

#include <iostream>

#include "platform/media/photo.hpp"
#include "samples/renderer/film.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/move_text.hpp"

namespace {

using namespace cubelens;

Result<void> filmSolve(const char* start, const char* made, const char* file) {
    constexpr double kFirstSeconds = 2, kRestSeconds = 0.5, kLastSeconds = 6;
    const auto cube = parseSolvableCube(start, 3);
    const auto moves = parseMoves(made);
    if (!cube || !moves) return fail(cube ? moves.error() : cube.error());
    render::Hands hands(*cube, {render::Body::Black, true}, {.size = {480, 360}, .seed = 15});
    if (std::string_view(file).ends_with(".png")) {
        hands.hold(1.0 / render::kFilmRate);
        return savePicture(file, hands.frames().front());
    }
    hands.hold(kFirstSeconds);
    for (const auto move : *moves) {
        hands.make(move);
        hands.hold(kRestSeconds);
    }
    hands.hold(kLastSeconds);
    if (render::saveFilm(file, hands.frames())) return {};
    return fail(ErrorCode::UnwritableFile, "Cannot write the video. OpenCV needs FFmpeg with an H.264 encoder.");
}

}  // namespace

int main(int argc, char** argv) {
    const auto made = argc == 4 ? filmSolve(argv[1], argv[2], argv[3])
                                : fail(ErrorCode::BadUsage, "Usage: film-solve CUBE MOVES FILE");
    if (!made) std::cerr << made.error().message << '\n';
    return made ? 0 : 2;
}
