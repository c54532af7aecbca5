// Films rendered hands that make some moves, for the tests that feed a browser's fake camera. A file that ends in
// .png gets only the first frame, and a folder gets a photo of each face.

#include <iostream>

#include "platform/media/photo.hpp"
#include "samples/renderer/film.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/notation/move_text.hpp"

namespace {

using namespace cubelens;

Result<void> photographInto(const std::filesystem::path& folder, const Cube& cube) {
    for (int number = 1; const auto& photo : render::photographFaces(cube, {}, {.size = {800, 600}})) {
        if (auto saved = savePicture(folder / (std::to_string(number++) + ".jpg"), photo); !saved) return saved;
    }
    return {};
}

Result<void> filmSolve(const char* start, const char* made, const char* file) {
    constexpr double kFirstSeconds = 2, kRestSeconds = 0.5, kLastSeconds = 6;
    const auto cube = parseSolvableCube(start, std::nullopt);
    const auto moves = parseMoves(made);
    if (!cube || !moves) return fail(cube ? moves.error() : cube.error());
    if (std::filesystem::is_directory(file)) return photographInto(file, *cube);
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
