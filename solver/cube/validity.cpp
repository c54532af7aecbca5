#include "solver/cube/validity.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

namespace cubelens {
namespace {

/// The colour that shares the fewest corners with `colour`: on a real cube, none.
Colour oppositeOnPocket(const Cube& cube, Colour colour) {
    std::array<int, kColourCount> shared{};
    for (const auto& slot : kCornerFacelets) {
        const auto colourAt = [&](int facelet) { return cube[faceletOnSize(facelet, 2)]; };
        if (std::ranges::count(slot, colour, colourAt) == 0) continue;
        for (const int facelet : slot) ++shared[index(colourAt(facelet))];
    }
    return kColours[std::ranges::min_element(shared) - shared.begin()];
}

/// Runs the checks in order, and words their messages.
class Inspection {
public:
    Inspection(const Cube& cube, Lettering lettering) : cube_(cube), lettering_(lettering), scheme_(schemeOf(cube)) {}

    Result<Pieces> run() {
        const bool pocket = cube_.size() == 2;
        auto checked = checkCounts();
        if (checked) checked = checkScheme();
        if (checked) checked = identify(kCornerFacelets, pieces_.corner, pieces_.twist);
        if (checked && !pocket) checked = identify(kEdgeFacelets, pieces_.edge, pieces_.flip);
        if (checked) checked = checkDistinct(kCornerFacelets, pieces_.corner);
        if (checked && !pocket) checked = checkDistinct(kEdgeFacelets, pieces_.edge);
        if (checked) checked = checkFlips();
        if (checked) checked = checkTwists();
        if (checked && !pocket) checked = checkParity();
        return checked.map([&] { return pieces_; });
    }

private:
    std::string nameOf(Colour colour) const {
        return lettering_ == Lettering::Colours ? translated(name(colour)) : std::string{kFaceLetters[index(colour)]};
    }

    std::vector<int> onCube(std::span<const int> slot) const {
        std::vector<int> facelets;
        for (const int facelet : slot) facelets.push_back(faceletOnSize(facelet, cube_.size()));
        return facelets;
    }

    std::vector<int> onCube(std::span<const int> first, std::span<const int> second) const {
        auto facelets = onCube(first);
        for (const int facelet : onCube(second)) facelets.push_back(facelet);
        return facelets;
    }

    /// Such as "white-red edge at the top-front".
    std::string describe(std::span<const int> slot) const {
        std::vector<std::string> colours;
        std::vector<std::string> places;
        for (const int facelet : slot) {
            colours.push_back(nameOf(cube_[faceletOnSize(facelet, cube_.size())]));
            places.push_back(translated(name(kFaces[faceOf(facelet)])));
        }
        const auto which = fmt::to_string(fmt::join(colours, "-"));
        const auto where = fmt::to_string(fmt::join(places, "-"));
        return slot.size() == 3 ? say("{} corner at the {}", which, where) : say("{} edge at the {}", which, where);
    }

    Result<void> checkCounts() const {
        std::vector<std::string> counts;
        std::vector<int> surplus;
        for (const auto colour : kColours) {
            const auto count = std::ranges::count(cube_.stickers(), colour);
            if (count != cube_.stickersPerFace()) counts.push_back(fmt::format("{} {}", count, nameOf(colour)));
            for (int facelet = 0; facelet < cube_.stickerCount(); ++facelet) {
                if (count > cube_.stickersPerFace() && cube_[facelet] == colour) surplus.push_back(facelet);
            }
        }
        if (counts.empty()) return {};
        return fail(ErrorCode::ColourCount,
                    say("A cube has {} stickers of each colour, but this one has {}. Look again at the colour "
                        "that has too many.",
                        cube_.stickersPerFace(), fmt::to_string(fmt::join(counts, ", "))),
                    surplus);
    }

    Result<void> checkScheme() const {
        for (int a = 0; a < kFaceCount; ++a) {
            for (int b = a + 1; b < kFaceCount; ++b) {
                if (scheme_[a] != scheme_[b]) continue;
                if (cube_.size() == 2) return impossible(suspectOnPocket());
                return fail(ErrorCode::BadCentres,
                            say("The {} and {} centres are both {}. Each face has a centre of its own colour: "
                                "look at these two again.",
                                translated(name(kFaces[a])), translated(name(kFaces[b])), nameOf(scheme_[a])),
                            {9 * a + 4, 9 * b + 4});
            }
        }
        return {};
    }

    /// A corner that shows one colour twice, or else the one that the scheme was taken from.
    std::span<const int> suspectOnPocket() const {
        for (const auto& slot : kCornerFacelets) {
            const auto at = onCube(slot);
            if (cube_[at[0]] == cube_[at[1]] || cube_[at[1]] == cube_[at[2]] || cube_[at[0]] == cube_[at[2]])
                return slot;
        }
        return kCornerFacelets[kAnchorCorner];
    }

    tl::unexpected<Error> impossible(std::span<const int> slot) const {
        return fail(ErrorCode::ImpossiblePiece,
                    say("The {} cannot exist on this cube. Look at its stickers again, and check that each "
                        "face is the right way up.",
                        describe(slot)),
                    onCube(slot));
    }

    template <std::size_t Sides, std::size_t Count>
    Result<void> identify(const std::array<std::array<int, Sides>, Count>& slots,
                          std::array<std::uint8_t, Count>& pieces, std::array<std::uint8_t, Count>& turns) const {
        for (std::size_t slot = 0; slot < Count; ++slot) {
            bool found = false;
            for (std::size_t option = 0; option < Count * Sides && !found; ++option) {
                pieces[slot] = option / Sides;
                turns[slot] = option % Sides;
                found = true;
                for (std::size_t side = 0; side < Sides; ++side) {
                    const int facelet = faceletOnSize(slots[slot][(side + turns[slot]) % Sides], cube_.size());
                    found = found && cube_[facelet] == scheme_[faceOf(slots[pieces[slot]][side])];
                }
            }
            if (!found) return impossible(slots[slot]);
        }
        return {};
    }

    template <std::size_t Sides, std::size_t Count>
    Result<void> checkDistinct(const std::array<std::array<int, Sides>, Count>& slots,
                               const std::array<std::uint8_t, Count>& pieces) const {
        for (std::size_t a = 0; a < Count; ++a) {
            for (std::size_t b = a + 1; b < Count; ++b) {
                if (pieces[a] != pieces[b]) continue;
                return fail(ErrorCode::DuplicatePiece,
                            say("The {} and the {} are the same piece. Look at the stickers of both again.",
                                describe(slots[a]), describe(slots[b])),
                            onCube(slots[a], slots[b]));
            }
        }
        return {};
    }

    /// Turning any one piece back would do. The one that is turned in its own home is the most natural to name.
    template <std::size_t Count>
    static std::size_t culprit(const std::array<std::uint8_t, Count>& pieces,
                               const std::array<std::uint8_t, Count>& turns, int excess) {
        for (std::size_t slot = 0; slot < Count; ++slot) {
            if (pieces[slot] == slot && turns[slot] == excess) return slot;
        }
        return 0;
    }

    Result<void> checkFlips() const {
        if (std::accumulate(pieces_.flip.begin(), pieces_.flip.end(), 0) % 2 == 0) return {};
        const auto& slot = kEdgeFacelets[culprit(pieces_.edge, pieces_.flip, 1)];
        return fail(ErrorCode::FlippedEdge,
                    say("An edge is flipped, so no turns can solve this cube. If the colours are right, take "
                        "out any one edge, such as the {}, and put it back the other way round.",
                        describe(slot)),
                    onCube(slot));
    }

    Result<void> checkTwists() const {
        const int excess = std::accumulate(pieces_.twist.begin(), pieces_.twist.end(), 0) % 3;
        if (excess == 0) return {};
        const auto& slot = kCornerFacelets[culprit(pieces_.corner, pieces_.twist, excess)];
        return fail(ErrorCode::TwistedCorner,
                    say("A corner is twisted, so no turns can solve this cube. If the colours are right, twist "
                        "any one corner, such as the {}, a third of a turn {}.",
                        describe(slot), excess == 1 ? say("anticlockwise") : say("clockwise")),
                    onCube(slot));
    }

    Result<void> checkParity() const {
        if (isOdd(pieces_.corner) == isOdd(pieces_.edge)) return {};
        int first = 0;
        while (first < kEdgeCount && pieces_.edge[first] == first) ++first;
        const int second = first < kEdgeCount ? pieces_.edge[first] : 1;
        const auto& a = kEdgeFacelets[first % kEdgeCount];
        const auto& b = kEdgeFacelets[second];
        return fail(ErrorCode::SwappedPieces,
                    say("Two pieces have changed places, so no turns can solve this cube. If the colours are "
                        "right, take out any two edges, such as the {} and the {}, and swap them, so that the "
                        "first-named colours change places.",
                        describe(a), describe(b)),
                    onCube(a, b));
    }

    const Cube& cube_;
    Lettering lettering_;
    Scheme scheme_;
    Pieces pieces_;
};

}  // namespace

Scheme schemeOf(const Cube& cube) {
    if (cube.size() != 2) return cube.centres();
    Scheme scheme{};
    for (const int facelet : kCornerFacelets[kAnchorCorner]) {
        const auto colour = cube[faceletOnSize(facelet, 2)];
        scheme[faceOf(facelet)] = colour;
        scheme[index(opposite(kFaces[faceOf(facelet)]))] = oppositeOnPocket(cube, colour);
    }
    return scheme;
}

Scheme namingScheme(const Cube& cube) {
    const auto own = schemeOf(cube);
    const bool fixedByCube = cube.size() == 2 || cube.size() % 2 == 1;
    return fixedByCube && std::ranges::is_permutation(own, kColours) ? own : kWesternScheme;
}

Result<Pieces> validate(const Cube& cube, Lettering lettering) {
    if (cube.size() != 2 && cube.size() != 3) {
        return fail(ErrorCode::BadUsage, say("Only the 2x2x2 and the 3x3x3 can be checked and solved."));
    }
    return Inspection(cube, lettering).run();
}

std::optional<Face> mistypedFace(const Cube& cube) {
    const int cells = cube.stickersPerFace();
    const auto isMendable = [&](Face face) {
        const int first = index(face) * cells;
        std::vector<Cube> mended(3, cube);
        for (int cell = 0; cell < cells; ++cell) {
            for (int turns = 1; turns < 4; ++turns)
                mended[turns - 1][first + cell] = cube[first + cellBeforeTurning(cell, turns, cube.size())];
            for (const auto colour : kColours) mended.emplace_back(cube)[first + cell] = colour;
            for (int other = 0; other < cell; ++other) {
                auto& exchanged = mended.emplace_back(cube);
                std::swap(exchanged[first + cell], exchanged[first + other]);
            }
        }
        return std::ranges::any_of(mended, [](const Cube& candidate) { return validate(candidate).has_value(); });
    };
    if (std::ranges::count_if(kFaces, isMendable) != 1) return std::nullopt;
    return *std::ranges::find_if(kFaces, isMendable);
}

}  // namespace cubelens
