#include "workflow/address.hpp"

#include <algorithm>

#include "solver/methods/aims.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/cube_text.hpp"

namespace cubelens {

Fields addressOf(const Work& work) {
    if (!work.solving) return {};
    Fields address{{"cube", colourLetters(*work.start.whole())}, {"method", work.method()}};
    if (work.approach.cross) address["cross"] = {letter(*work.approach.cross)};
    if (work.solving != work.start.whole()) address["from"] = colourLetters(*work.solving);
    if (!work.ending.isWhole()) address["goal"] = work.ending.name;
    if (work.ending.net) address["to"] = lettersOf(*work.ending.net);
    if (work.ending.marksCentres()) address["centres"] = toText(work.ending.centres);
    if (work.ending.marksCentres() && address.contains("from")) address["from-centres"] = toText(work.solvingCentres);
    if (!work.playback) return address;
    const auto& solution = *work.playback->solution;
    const auto grip =
        std::ranges::find_if(grips(), [&](const auto& turns) { return *work.solving * turns == solution.cube; });
    if (grip == grips().end()) return address;
    address["moves"] = toText(*grip + solution.moves(), solution.cube.size());
    address["done"] = std::to_string(work.playback->done);
    return address;
}

Result<Link> readAddress(const Fields& address) {
    const auto field = [&](const char* name, const char* usual) {
        return address.contains(name) ? address.at(name) : usual;
    };
    Link link{{field("method", "fast"), colourOfLetter(field("cross", ".")[0])}};
    if (const auto known = checkMethod(link.approach.method); !known) return fail(known.error());
    const auto damaged =
        fail(ErrorCode::BadUsage, say("This link is damaged or cut short. Copy the whole of it again."));
    const auto start = parseSolvableCube(field("cube", ""));
    const auto centres = parseTwists(field("centres", ""));
    const auto fromCentres = parseTwists(field("from-centres", ""));
    if (!centres || !fromCentres) return damaged;
    link.ending = {field("goal", ""), address.contains("to") ? netOfLetters(address.at("to")) : std::nullopt, *centres};
    link.centres = *fromCentres;
    if (link.ending != Ending() && (!start || !link.ending.suits(start->size()))) return damaged;
    if (!address.contains("moves") && !address.contains("from")) return link;
    const auto from = address.contains("from") ? parseSolvableCube(address.at("from")) : start;
    if (!start || !from || start->size() != from->size()) return damaged;
    link.from = *from;
    if (!address.contains("from")) link.centres = link.ending.centres;
    if (!address.contains("moves")) return link;
    const auto moves = parseMoves(address.at("moves"), from->size());
    SolveOptions options{.centres = byFace(link.centres, from->centres()), .cross = link.approach.cross};
    link.ending.aim(options);
    const auto aimed = aimedFrom(*from, options);
    if (!moves || !aimed || !arrives({*from, {}, {{{}, *moves}}}, *aimed)) return damaged;
    link.place = {*moves, std::atoi(field("done", "0").c_str())};
    return link;
}

}  // namespace cubelens
