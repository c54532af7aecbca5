#include "solver/notation/links.hpp"

#include <algorithm>

#include "data/query.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {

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
                       formEncoded(toText(setUp)), formEncoded(toText(solution)));
}

Result<std::string> setUpOfLink(std::string_view link) {
    link.remove_prefix(link.find('?') + 1);
    auto fields = parseForm(link.substr(0, link.find('#')));
    // A link that was copied from a page's source has "&amp;" between its fields.
    for (const std::string before : {"", "amp;"}) {
        if (fields.contains(before + "setup-alg")) return fields[before + "setup-alg"];
        if (!fields.contains(before + "setup")) continue;
        auto algCubing = fields[before + "setup"];
        std::ranges::replace(algCubing, '_', ' ');
        std::ranges::replace(algCubing, '-', '\'');
        return algCubing;
    }
    return fail(ErrorCode::BadMove,
                "This link has no set-up moves. Use a Twizzle or alg.cubing.net link with the scramble in its Setup "
                "box, or paste the moves themselves.");
}

}  // namespace cubelens
