#include "solver/notation/links.hpp"

#include <algorithm>

#include "data/query.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

std::optional<std::string> fieldOf(std::string_view link, const std::string& name) {
    link.remove_prefix(link.find('?') + 1);
    auto fields = parseForm(link.substr(0, link.find('#')));
    // A link that was copied from a page's source has "&amp;" between its fields.
    for (const auto& key : {name, "amp;" + name}) {
        if (fields.contains(key)) return fields[key];
    }
    return std::nullopt;
}

}  // namespace

bool isLink(std::string_view text) {
    return std::ranges::any_of(
        std::array{"http://", "https://", "alg.cubing.net/", "alpha.twizzle.net/", "twizzle.net/"},
        [&](const char* start) { return text.starts_with(start); });
}

std::string twizzleLink(const Cube& cube, const Moves& solution) {
    // Twizzle takes no stickers. It starts white up and green front, so it is told to turn that cube into this one.
    const auto end = cube * solution;
    const auto grip = std::ranges::find(grips(), end, [&](const Moves& held) { return Cube(cube.size()) * held; });
    auto setUp = grip == grips().end() ? Moves() : *grip;
    std::ranges::copy(inverse(solution), std::back_inserter(setUp));
    return fmt::format("https://alpha.twizzle.net/edit/?puzzle={0}x{0}x{0}&setup-alg={1}&alg={2}", cube.size(),
                       formEncoded(toText(setUp, cube.size())), formEncoded(toText(solution, cube.size())));
}

Result<int> sizeOfLink(std::string_view link, int usual) {
    const auto puzzle = fieldOf(link, "puzzle");
    if (!puzzle) return usual;
    for (int size = Puzzle::kSmallest; size <= Puzzle::kLargest; ++size) {
        if (*puzzle == fmt::format("{0}x{0}x{0}", size)) return size;
    }
    return fail(ErrorCode::BadMove,
                fmt::format("This link is for the puzzle \"{}\". Cubelens takes cubes from 2x2x2 to 7x7x7.", *puzzle));
}

Result<std::string> setUpOfLink(std::string_view link) {
    if (const auto twizzle = fieldOf(link, "setup-alg")) return *twizzle;
    if (auto algCubing = fieldOf(link, "setup")) {
        std::ranges::replace(*algCubing, '_', ' ');
        std::ranges::replace(*algCubing, '-', '\'');
        return *algCubing;
    }
    return fail(ErrorCode::BadMove,
                "This link has no set-up moves. Use a Twizzle or alg.cubing.net link with the scramble in its Setup "
                "box, or paste the moves themselves.");
}

}  // namespace cubelens
