#include "solver/notation/links.hpp"

#include <algorithm>

#include "data/query.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {
namespace {

Fields fieldsOf(std::string_view link) {
    link.remove_prefix(link.find('?') + 1);
    Fields fields;
    for (const auto& [given, value] : parseForm(link.substr(0, link.find('#')))) {
        std::string_view name = given;
        // A link that was copied from a page's source has "&amp;" between its fields, and Twizzle's were once longer.
        for (const std::string_view before : {"amp;", "experimental-"})
            name.remove_prefix(name.starts_with(before) ? before.size() : 0);
        fields[std::string(name)] = value;
    }
    return fields;
}

/// alg.cubing.net and CubeDB write a space as _ and a prime as -, and a range's dash as &#45;. Twizzle writes moves as
/// they are.
std::string unescaped(std::string_view moves) {
    constexpr std::string_view kDash = "&#45;";
    std::string plain;
    for (std::size_t at = 0; at < moves.size(); ++at) {
        if (moves.substr(at).starts_with(kDash)) {
            plain += '-';
            at += kDash.size() - 1;
        } else {
            plain += moves[at] == '_' ? ' ' : (moves[at] == '-' ? '\'' : moves[at]);
        }
    }
    return plain;
}

/// Whether the set-up is where the link's moves end, and not where they start.
Result<bool> endsAtSetUp(Fields& fields) {
    const auto& way = fields[fields.contains("setup-anchor") ? "setup-anchor" : "type"];
    if (way == "end" || way == "alg" || way == "reconstruction-end-with-setup") return true;
    if (way.empty() || way == "start" || way == "moves" || way == "reconstruction") return false;
    return fail(
        ErrorCode::BadMove,
        say("This link plays its moves as \"{}\", which Cubelens does not know. Paste the scramble itself.", way));
}

}  // namespace

bool isLink(std::string_view text) {
    return std::ranges::any_of(std::array{"http://", "https://", "www.", "alg.cubing.net/", "alpha.twizzle.net/",
                                          "twizzle.net/", "cubedb.net/"},
                               [&](const char* start) { return text.starts_with(start); });
}

Result<SizedMoves> scrambleOfLink(std::string_view link, int size) {
    auto fields = fieldsOf(link);
    for (const char* name : {"rank", "puzzle", "puzzle-description"}) {
        if (fields[name].empty()) continue;
        const auto named = puzzleNamed(fields[name]);
        if (!named) return fail(named.error());
        size = named->size.value_or(size);
    }
    const bool isTwizzle = fields.contains("setup-alg") || fields.contains("setup-anchor");
    const auto movesIn = [&](const char* name) {
        return parseMoves(isTwizzle ? fields[name] : unescaped(fields[name]), size);
    };
    const auto backwards = endsAtSetUp(fields);
    if (!backwards) return fail(backwards.error());
    const auto* const setUpName = fields.contains("setup") ? "setup" : "scramble";
    const auto setUp = movesIn(isTwizzle ? "setup-alg" : setUpName);
    if (!setUp) return fail(setUp.error());
    const auto played = *backwards ? movesIn("alg") : Moves();
    if (!played) return fail(played.error());
    if (!setUp->empty() || !played->empty()) return SizedMoves{size, *setUp + inverse(*played)};
    return fail(ErrorCode::BadMove,
                say("This link has no set-up moves. Use a Twizzle, alg.cubing.net or CubeDB link with "
                    "the scramble in its Setup box, or paste the moves themselves."));
}

std::string twizzleLink(const Cube& cube, const Moves& solution) {
    // Twizzle takes no stickers. It starts white up and green front, so it is told to turn that cube into this one.
    const auto end = cube * solution;
    const auto grip = std::ranges::find(grips(), end, [&](const Moves& held) { return Cube(cube.size()) * held; });
    auto setUp = grip == grips().end() ? Moves() : *grip;
    std::ranges::copy(inverse(solution), std::back_inserter(setUp));
    return twizzleLink(cube.size(), setUp, toText(solution, cube.size()));
}

std::string twizzleLink(int size, const Moves& setUp, const std::string& alg) {
    return fmt::format("https://alpha.twizzle.net/edit/?puzzle={0}x{0}x{0}&setup-alg={1}&alg={2}", size,
                       formEncoded(toText(setUp, size)), formEncoded(alg));
}

}  // namespace cubelens
