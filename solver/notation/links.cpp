#include "solver/notation/links.hpp"

#include <algorithm>
#include <optional>

#include "data/text.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {
namespace {

std::string formEncoded(const Moves& moves) {
    std::string value;
    for (const char c : toText(moves)) value += c == '\'' ? std::string("%27") : std::string{c == ' ' ? '+' : c};
    return value;
}

std::optional<std::string> parameter(std::string_view link, const std::string& key) {
    for (const char* before : {"?", "&", "&amp;"}) {
        const auto marker = before + key + "=";
        if (const auto at = link.find(marker); at != std::string_view::npos) {
            const auto rest = link.substr(at + marker.size());
            return formDecoded(rest.substr(0, rest.find_first_of("&#")));
        }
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
                       formEncoded(setUp), formEncoded(solution));
}

Result<std::string> setUpOfLink(std::string_view link) {
    if (auto twizzle = parameter(link, "setup-alg")) return *twizzle;
    if (auto algCubing = parameter(link, "setup")) {
        std::ranges::replace(*algCubing, '_', ' ');
        std::ranges::replace(*algCubing, '-', '\'');
        return *algCubing;
    }
    return fail(ErrorCode::BadMove,
                "This link has no set-up moves. Use a Twizzle or alg.cubing.net link with the scramble in its Setup "
                "box, or paste the moves themselves.");
}

}  // namespace cubelens
