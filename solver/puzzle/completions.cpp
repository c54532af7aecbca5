#include "solver/puzzle/completions.hpp"

#include <algorithm>
#include <bit>
#include <bitset>

#include "solver/puzzle/mending.hpp"

namespace cubelens {
namespace {

using ColourSet = std::bitset<kColourCount>;

/// From 0 up to 1. The standard distributions differ between libraries.
double shareOf(std::mt19937_64& random) {
    return std::ldexp(static_cast<double>(random() >> 11), -53);
}

/// The colours that each sticker may have, in one scheme. It is empty when no solvable cube fits.
class Deduction {
public:
    Deduction(const Net& net, const Scheme& scheme)
        : net_(net), puzzle_(Puzzle::of(sizeOf(net))), solved_(puzzle_.size(), scheme), colours_(net.size()) {
        const Completions completions(net, scheme);
        bool possible = completions.count() > 0;
        // Enough to meet both of two cubes, but for a chance of one in 2^63.
        constexpr int kDrawn = 64;
        std::mt19937_64 random(net.size());
        for (int drawn = 0; possible && drawn < (completions.count() > 1 ? kDrawn : 1); ++drawn) {
            const auto cube = toCube(completions.any(random), puzzle_.size(), scheme);
            for (int facelet = 0; facelet < cube.stickerCount(); ++facelet) colours_[facelet].set(index(cube[facelet]));
        }
        for (const auto& orbit : puzzle_.orbits()) {
            if (possible && (orbit.kind == Orbit::Kind::Wings || orbit.kind == Orbit::Kind::Centres))
                possible = deduce(orbit);
        }
        if (!possible) colours_.clear();
    }

    const std::vector<ColourSet>& colours() const { return colours_; }

private:
    /// Wings and centres may lie in any order. If only one order fits, some slot can always take only one kind of the
    /// pieces that are left.
    bool deduce(const Orbit& orbit) {
        auto pieces = orbit.places;
        auto slots = orbit.places;
        const auto settles = [&](const Slot& slot) {
            auto found = pieces.end();
            for (const int facelet : slot) colours_[facelet].reset();
            for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
                const auto agrees = [&](int at, int home) { return net_[at].value_or(solved_[home]) == solved_[home]; };
                if (!std::ranges::equal(slot, *piece, agrees)) continue;
                found = piece;
                for (std::size_t side = 0; side < slot.size(); ++side)
                    colours_[slot[side]].set(index(solved_[(*piece)[side]]));
            }
            if (!std::ranges::all_of(slot, [&](int facelet) { return colours_[facelet].count() == 1; })) return false;
            pieces.erase(found);
            return true;
        };
        while (std::erase_if(slots, settles) > 0) {
        }
        return std::ranges::none_of(slots, [&](const Slot& slot) { return colours_[slot.front()].none(); });
    }

    const Net& net_;
    const Puzzle& puzzle_;
    Cube solved_;
    std::vector<ColourSet> colours_;
};

/// Those that agree with the fixed centres. Where there are none, one grip of each scheme will do.
std::vector<Scheme> schemesFor(const Net& net) {
    const auto& puzzle = Puzzle::of(sizeOf(net));
    std::vector<Scheme> schemes;
    auto scheme = kWesternScheme;
    for (bool more = true; more; more = std::ranges::next_permutation(scheme).found) {
        const auto agrees = [&](Colour colour, int mark) { return net[mark].value_or(colour) == colour; };
        const bool isFirstGrip = scheme[0] == Colour::White && scheme[1] < std::min({scheme[2], scheme[4], scheme[5]});
        if (puzzle.fixedCell() ? std::ranges::equal(scheme, puzzle.landmarks(), agrees) : isFirstGrip)
            schemes.push_back(scheme);
    }
    return schemes;
}

}  // namespace

std::vector<std::vector<Completions::Fit>> Completions::fitsIn(const Orbit& orbit, const Net& net,
                                                               const Scheme& scheme) {
    const auto& puzzle = Puzzle::of(sizeOf(net));
    std::vector<std::vector<Fit>> fits;
    for (const auto& slot : orbit.places) {
        auto& fitting = fits.emplace_back();
        for (std::size_t option = 0; option < orbit.places.size() * slot.size(); ++option) {
            const Fit fit{static_cast<std::uint8_t>(option / slot.size()),
                          static_cast<std::uint8_t>(option % slot.size())};
            bool agrees = true;
            for (std::size_t side = 0; side < slot.size(); ++side) {
                const auto colour = scheme[index(puzzle.faceOf(orbit.places[fit.piece][side]))];
                agrees = agrees && net[slot[(side + fit.turn) % slot.size()]].value_or(colour) == colour;
            }
            if (agrees) fitting.push_back(fit);
        }
    }
    return fits;
}

Completions::Counts::Counts(const Orbit& orbit, const Net& net, const Scheme& scheme)
    : orbit_(&orbit), sides_(orbit.sides()), fits_(fitsIn(orbit, net, scheme)), ways_(2 * sides_ << fits_.size()) {
    const unsigned all = (1U << fits_.size()) - 1;
    ways_[indexOf(all, 0, false)] = 1;
    for (unsigned used = all; used-- > 0;) {
        for (int both = 0; both < 2 * sides_; ++both) {
            const Rest rest{used, both / 2, both % 2 == 1};
            for (const auto fit : fits_[std::popcount(used)])
                ways_[indexOf(used, rest.twist, rest.odd)] += waysAfter(rest, fit);
        }
    }
}

Completions::Counts::Rest Completions::Counts::after(const Rest& rest, Fit fit) const {
    return {rest.used | 1U << fit.piece, (rest.twist + sides_ - fit.turn) % sides_,
            rest.odd != (std::popcount(rest.used >> fit.piece) % 2 == 1)};
}

double Completions::Counts::waysAfter(const Rest& rest, Fit fit) const {
    if ((rest.used >> fit.piece & 1) != 0) return 0;
    const auto [used, twist, odd] = after(rest, fit);
    return ways_[indexOf(used, twist, odd)];
}

void Completions::Counts::draw(bool odd, Pieces& pieces, std::mt19937_64& random) const {
    const auto [which, turns] = pieces.of(*orbit_);
    Rest rest{0, 0, odd};
    for (std::size_t slot = 0; slot < fits_.size(); ++slot) {
        double left = shareOf(random) * ways_[indexOf(rest.used, rest.twist, rest.odd)];
        Fit chosen{};
        for (const auto fit : fits_[slot]) {
            const double ways = waysAfter(rest, fit);
            if (ways > 0 && left >= 0) chosen = fit;
            left -= ways;
        }
        which[slot] = chosen.piece;
        turns[slot] = chosen.turn;
        rest = after(rest, chosen);
    }
}

Completions::Completions(const Net& net, const Scheme& scheme) {
    const auto& puzzle = Puzzle::of(sizeOf(net));
    orbits_.emplace_back(puzzle.corners(), net, scheme);
    const auto* const edges = puzzle.find(Orbit::Kind::MiddleEdges);
    if (edges != nullptr && count() > 0) orbits_.emplace_back(*edges, net, scheme);
}

double Completions::countWith(bool odd) const {
    double count = 1;
    for (const auto& orbit : orbits_) count *= orbit.with(odd);
    return count;
}

Pieces Completions::any(std::mt19937_64& random) const {
    const bool odd = countWith(false) == 0 || shareOf(random) * count() < countWith(true);
    Pieces pieces;
    for (const auto& orbit : orbits_) orbit.draw(odd, pieces, random);
    return pieces;
}

Result<Cube> workedOut(const Net& net) {
    std::vector<ColourSet> colours(net.size());
    const auto most = [&] { return std::ranges::max_element(colours, {}, &ColourSet::count); };
    for (const auto& scheme : schemesFor(net)) {
        const Deduction deduction(net, scheme);
        std::ranges::transform(deduction.colours(), colours, colours.begin(), std::bit_or());
        if (most()->count() > 1) break;
    }
    Cube cube(sizeOf(net));
    const int open = static_cast<int>(most() - colours.begin());
    if (colours[open].none())
        return fail(ErrorCode::ImpossiblePiece, say("No solvable cube has these stickers, whatever the unknown ones "
                                                    "are. Look again at those that are filled in."));
    if (colours[open].count() > 1)
        return fail(ErrorCode::UnknownSticker,
                    say("Several cubes have these stickers. Look at the {}, and fill it in.", placeOf(cube, open)),
                    {open});
    for (int facelet = 0; facelet < cube.stickerCount(); ++facelet)
        cube[facelet] = kColours[std::countr_zero(colours[facelet].to_ulong())];
    return cube;
}

}  // namespace cubelens
