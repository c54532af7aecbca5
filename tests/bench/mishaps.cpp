// Decodes clean views of random cubes that something has befallen, and prints a row of the table for each mishap.
// Usage: mishaps SEED COUNT [SIZE]

#include <map>

#include <fmt/format.h>
#include <opencv2/core.hpp>

#include "scanner/decode/decode.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"

namespace {

using namespace cubelens;

struct Mishap {
    const char* title;
    int exchanges = 0;  ///< Of one sticker with others in turn.
    int turns = 0;      ///< Of faces, all between two pictures.
    bool filmed = false;
};

constexpr std::array kMishaps{
    Mishap{"two stickers exchanged", 1},          Mishap{"three stickers gone round", 2},
    Mishap{"a turn between two photos", 0, 1},    Mishap{"a turn during a live scan", 0, 1, true},
    Mishap{"two turns between two photos", 0, 2}, Mishap{"six turns between two photos", 0, 6}};

FaceView viewOf(const Cube& cube, int face, int turns, cv::RNG& noise) {
    constexpr double kNoise = 0.012;
    FaceView view{"picture", cube.size()};
    for (int cell = 0; cell < cube.stickersPerFace(); ++cell) {
        const auto colour = cube[face * cube.stickersPerFace() + cellBeforeTurning(cell, turns, cube.size())];
        auto rgb = defaultProfile().references[index(colour)];
        for (auto& channel : rgb.val) channel += static_cast<float>(noise.gaussian(kNoise));
        view.samples.push_back({rgb});
    }
    return view;
}

bool looksTheSame(const Cube& a, const Cube& b, int face) {
    const int cells = a.stickersPerFace();
    return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int turns) {
        int cell = 0;
        while (cell < cells && a[face * cells + cell] == b[face * cells + cellBeforeTurning(cell, turns, a.size())])
            ++cell;
        return cell == cells;
    });
}

/// None where the mishap leaves a solvable cube that no picture contradicts.
std::optional<std::string> outcomeOf(const Mishap& mishap, int size, std::mt19937_64& random, cv::RNG& noise) {
    auto before = randomCube(random, size);
    const auto peeled = static_cast<int>(random() % before.stickerCount());
    for (int k = 0; k < mishap.exchanges; ++k)
        std::swap(before[peeled], before[static_cast<int>(random() % before.stickerCount())]);
    auto after = before;
    for (int k = 0; k < mishap.turns; ++k) after *= faceTurn(static_cast<int>(random() % kFaceTurnCount));
    std::array order{0, 1, 2, 3, 4, 5};
    std::ranges::shuffle(order, random);
    const auto cut = static_cast<int>(1 + random() % 5);
    const bool unseen =
        std::all_of(order.begin() + cut, order.end(), [&](int face) { return looksTheSame(before, after, face); });
    if (unseen && validate(after)) return std::nullopt;

    std::vector<FaceView> views;
    for (int at = 0; at < kFaceCount; ++at) {
        views.push_back(viewOf(at < cut ? before : after, order[at], static_cast<int>(random() % 4), noise));
        std::tie(views.back().moment, views.back().filmed) = std::pair(at + 1, mishap.filmed);
    }
    const auto result = decode(views, defaultProfile());
    if (result.status == ScanResult::Status::Unsure) return "asked";
    if (!result.cube) return "refused";
    if (result.status == ScanResult::Status::Failed) return "named";
    return isSameCube(*result.cube, after) ? "right" : "wrong";
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    std::mt19937_64 random(std::stoull(argv[1]));
    cv::RNG noise(random());
    for (const auto& mishap : kMishaps) {
        std::map<std::string, int> tally;
        for (int done = 0; done < std::stoi(argv[2]);) {
            const auto outcome = outcomeOf(mishap, argc > 3 ? std::stoi(argv[3]) : 3, random, noise);
            if (!outcome) continue;
            ++tally[*outcome];
            ++done;
        }
        fmt::print("| {} | {} | {} | {} | {} | {} |\n", mishap.title, tally["right"], tally["named"], tally["asked"],
                   tally["refused"], tally["wrong"]);
    }
}
