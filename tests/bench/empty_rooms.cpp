// Counts the rendered rooms with no cube in which a face is found: empty-rooms FIRST_SEED COUNT

#include <fmt/format.h>

#include "samples/renderer/renderer.hpp"
#include "scanner/locate/read.hpp"

int main(int count, char** words) {
    using namespace cubelens;
    if (count != 3) {
        fmt::print(stderr, "Usage: empty-rooms FIRST_SEED COUNT\n");
        return 2;
    }
    const std::uint64_t first = std::stoull(words[1]);
    const std::uint64_t rooms = std::stoull(words[2]);
    std::array<int, 2> found{};
    for (auto seed = first; seed < first + rooms; ++seed) {
        const auto room = render::photograph(Cube(), {}, {.centre = {9, 9}},
                                             {.clutter = 10 + static_cast<int>(seed % 6) * 10, .seed = seed});
        for (const int asPhoto : {0, 1}) {
            const auto reading = read(ImageView::of(room), {.search = {.thorough = asPhoto == 1}});
            if (!reading.convincing) continue;
            ++found[asPhoto];
            const auto& face = reading.faces.front().sighting;
            fmt::print("  seed {}: size {}, chance {:.2f}, score {:.2f}\n", seed, face.grid.size, face.chance,
                       face.score);
        }
    }
    fmt::print("Of {} rooms, {} give a face as frames, and {} as photos.\n", rooms, found[0], found[1]);
}
