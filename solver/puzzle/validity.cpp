#include "solver/puzzle/validity.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cubelens {
namespace {

/// The colour that shares the fewest corners with `colour`: on a real cube, none.
Colour oppositeByCorners(const Cube& cube, Colour colour) {
    std::array<int, kColourCount> shared{};
    const auto colourAt = [&](int facelet) { return cube[facelet]; };
    for (const auto& slot : cube.puzzle().corners().places) {
        if (std::ranges::count(slot, colour, colourAt) == 0) continue;
        for (const int facelet : slot) ++shared[index(cube[facelet])];
    }
    return kColours[std::ranges::min_element(shared) - shared.begin()];
}

Slot joined(Slot first, const Slot& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Text nameIn(Lettering lettering, Colour colour) {
    return lettering == Lettering::Colours ? translated(name(colour)) : Text(std::string{kFaceLetters[index(colour)]});
}

/// Runs the checks in order, and words their messages.
class Inspection {
public:
    Inspection(const Cube& cube, Lettering lettering) : cube_(cube), lettering_(lettering), scheme_(schemeOf(cube)) {}

    Result<Pieces> run() {
        auto checked = checkCounts();
        if (checked) checked = checkScheme();
        for (const auto check : {&Inspection::identify, &Inspection::checkDistinct}) {
            for (const auto& orbit : puzzle_.orbits()) {
                if (checked) checked = (this->*check)(orbit);
            }
        }
        for (const auto& orbit : puzzle_.orbits()) {
            if (checked && orbit.kind == Orbit::Kind::Wings) checked = checkWings(orbit);
            if (checked && orbit.kind == Orbit::Kind::Centres) checked = checkCentres(orbit);
        }
        const auto* const edges = puzzle_.find(Orbit::Kind::MiddleEdges);
        if (checked && edges != nullptr) checked = checkFlips(*edges);
        if (checked) checked = checkTwists();
        if (checked && edges != nullptr) checked = checkParity(*edges);
        return checked.map([&] { return pieces_; });
    }

private:
    Text nameOf(Colour colour) const { return nameIn(lettering_, colour); }
    Text describe(const Slot& slot) const { return describePiece(cube_, slot, lettering_); }

    Result<void> checkCounts() const {
        std::vector<Text> counts;
        std::vector<int> surplus;
        for (const auto colour : kColours) {
            const auto count = std::ranges::count(cube_.stickers(), colour);
            if (count != cube_.stickersPerFace()) counts.push_back(sentences({std::to_string(count), nameOf(colour)}));
            for (int facelet = 0; facelet < cube_.stickerCount(); ++facelet) {
                if (count > cube_.stickersPerFace() && cube_[facelet] == colour) surplus.push_back(facelet);
            }
        }
        if (counts.empty()) return {};
        return fail(ErrorCode::ColourCount,
                    say("A cube has {} stickers of each colour, but this one has {}. Look again at the colour "
                        "that has too many.",
                        cube_.stickersPerFace(), listOf(counts, ", ")),
                    surplus);
    }

    Result<void> checkScheme() const {
        for (int a = 0; a < kFaceCount; ++a) {
            for (int b = a + 1; b < kFaceCount; ++b) {
                if (scheme_[a] != scheme_[b]) continue;
                if (!puzzle_.fixedCell()) return impossible(suspectCorner());
                return fail(ErrorCode::BadCentres,
                            say("The {} and {} centres are both {}. Each face has a centre of its own colour: "
                                "look at these two again.",
                                translated(name(kFaces[a])), translated(name(kFaces[b])), nameOf(scheme_[a])),
                            {puzzle_.landmarks()[a], puzzle_.landmarks()[b]});
            }
        }
        return {};
    }

    /// A corner that shows one colour twice, or else the one that the scheme was taken from.
    Slot suspectCorner() const {
        for (const auto& at : puzzle_.corners().places) {
            if (cube_[at[0]] == cube_[at[1]] || cube_[at[1]] == cube_[at[2]] || cube_[at[0]] == cube_[at[2]]) return at;
        }
        return puzzle_.landmarks();
    }

    tl::unexpected<Error> impossible(const Slot& slot) const {
        return fail(ErrorCode::ImpossiblePiece,
                    say("The {} cannot exist on this cube. Look at its stickers again, and check that each "
                        "face is the right way up.",
                        describe(slot)),
                    slot);
    }

    Result<void> identify(const Orbit& orbit) {
        const auto [pieces, turns] = pieces_.of(orbit);
        // A piece's colours, from the side that it is turned to, as one number.
        const auto coloursAt = [](const Cube& cube, const Slot& slot, std::size_t turn) {
            int colours = 0;
            for (std::size_t side = turn; side < turn + slot.size(); ++side)
                colours = colours * kColourCount + index(cube[slot[side < slot.size() ? side : side - slot.size()]]);
            return colours;
        };
        std::array<int, kEdgeCount> homes{};
        for (std::size_t piece = 0; piece < pieces.size(); ++piece)
            homes[piece] = coloursAt(solved_, orbit.places[piece], 0);
        for (std::size_t slot = 0; slot < pieces.size(); ++slot) {
            pieces[slot] = pieces.size();
            for (int turn = 0; turn < orbit.sides() && pieces[slot] >= pieces.size(); ++turn) {
                pieces[slot] = std::ranges::find(homes, coloursAt(cube_, orbit.places[slot], turn)) - homes.begin();
                turns[slot] = turn;
            }
            if (pieces[slot] >= pieces.size()) return impossible(orbit.places[slot]);
        }
        return {};
    }

    Result<void> checkDistinct(const Orbit& orbit) {
        const auto pieces = pieces_.of(orbit).first;
        for (std::size_t a = 0; a < pieces.size(); ++a) {
            for (std::size_t b = a + 1; b < pieces.size(); ++b) {
                if (pieces[a] != pieces[b]) continue;
                return fail(ErrorCode::DuplicatePiece,
                            say("The {} and the {} are the same piece. Look at the stickers of both again.",
                                describe(orbit.places[a]), describe(orbit.places[b])),
                            joined(orbit.places[a], orbit.places[b]));
            }
        }
        return {};
    }

    /// A wing cannot flip in its place, so one that is put in the other way round looks like its twin.
    Result<void> checkWings(const Orbit& wings) const {
        std::map<std::pair<Colour, Colour>, const Slot*> places;
        for (const auto& home : wings.places)
            places[{scheme_[index(puzzle_.faceOf(home[0]))], scheme_[index(puzzle_.faceOf(home[1]))]}] = nullptr;
        for (const auto& slot : wings.places) {
            if (!places.contains({cube_[slot[0]], cube_[slot[1]]})) return impossible(slot);
        }
        for (const auto& slot : wings.places) {
            const auto* const twin = std::exchange(places[{cube_[slot[0]], cube_[slot[1]]}], &slot);
            if (twin == nullptr) continue;
            return fail(ErrorCode::DuplicatePiece,
                        say("The {} and the {} are the same piece. Look at the stickers of both again.",
                            describe(*twin), describe(slot)),
                        joined(*twin, slot));
        }
        return {};
    }

    Result<void> checkCentres(const Orbit& centres) const {
        constexpr std::size_t kOfEachColour = 4;
        for (const auto colour : kColours) {
            Slot alike;
            for (const auto& slot : centres.places) {
                if (cube_[slot.front()] == colour) alike.push_back(slot.front());
            }
            if (alike.size() <= kOfEachColour) continue;
            const int cell = centres.places.front().front();
            return fail(
                ErrorCode::BadCentres,
                say("Of the centre pieces like the one in row {}, column {}, {} are {}, but a cube has four of each "
                    "colour. Look at them again.",
                    cell / cube_.size() + 1, cell % cube_.size() + 1, alike.size(), nameOf(colour)),
                alike);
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

    Result<void> checkFlips(const Orbit& edges) const {
        if (std::accumulate(pieces_.flip.begin(), pieces_.flip.end(), 0) % 2 == 0) return {};
        const auto& slot = edges.places[culprit(pieces_.edge, pieces_.flip, 1)];
        return fail(ErrorCode::FlippedEdge,
                    say("An edge is flipped, so no turns can solve this cube. If the colours are right, take "
                        "out any one edge, such as the {}, and put it back the other way round.",
                        describe(slot)),
                    slot);
    }

    Result<void> checkTwists() const {
        const int excess = std::accumulate(pieces_.twist.begin(), pieces_.twist.end(), 0) % 3;
        if (excess == 0) return {};
        const auto& slot = puzzle_.corners().places[culprit(pieces_.corner, pieces_.twist, excess)];
        return fail(ErrorCode::TwistedCorner,
                    say("A corner is twisted, so no turns can solve this cube. If the colours are right, twist "
                        "any one corner, such as the {}, a third of a turn {}.",
                        describe(slot), excess == 1 ? say("anticlockwise") : say("clockwise")),
                    slot);
    }

    Result<void> checkParity(const Orbit& edges) const {
        if (isOdd(pieces_.corner) == isOdd(pieces_.edge)) return {};
        int first = 0;
        while (first < kEdgeCount && pieces_.edge[first] == first) ++first;
        const int second = first < kEdgeCount ? pieces_.edge[first] : 1;
        const auto& a = edges.places[first % kEdgeCount];
        const auto& b = edges.places[second];
        return fail(ErrorCode::SwappedPieces,
                    say("Two pieces have changed places, so no turns can solve this cube. If the colours are "
                        "right, take out any two edges, such as the {} and the {}, and swap them, so that the "
                        "first-named colours change places.",
                        describe(a), describe(b)),
                    joined(a, b));
    }

    const Cube& cube_;
    const Puzzle& puzzle_ = cube_.puzzle();
    Lettering lettering_;
    Scheme scheme_;
    Cube solved_{cube_.size(), scheme_};
    Pieces pieces_;
};

}  // namespace

Scheme schemeOf(const Cube& cube) {
    const auto& puzzle = cube.puzzle();
    if (puzzle.fixedCell()) return cube.centres();
    Scheme scheme{};
    for (const int facelet : puzzle.landmarks()) {
        scheme[index(puzzle.faceOf(facelet))] = cube[facelet];
        scheme[index(opposite(puzzle.faceOf(facelet)))] = oppositeByCorners(cube, cube[facelet]);
    }
    return scheme;
}

Scheme namingScheme(const Cube& cube) {
    const auto own = schemeOf(cube);
    const bool fixedByCube = cube.size() == Puzzle::kSmallest || cube.puzzle().fixedCell();
    return fixedByCube && std::ranges::is_permutation(own, kColours) ? own : kWesternScheme;
}

Result<Pieces> validate(const Cube& cube, Lettering lettering) {
    if (cube.size() < Puzzle::kSmallest || cube.size() > Puzzle::kLargest) {
        return fail(ErrorCode::BadUsage, say("Cubes from 2x2x2 to {0}x{0}x{0} can be checked.", Puzzle::kLargest));
    }
    return Inspection(cube, lettering).run();
}

Result<void> checkSeeable(int size) {
    if (size <= Puzzle::kLargestRead) return {};
    return fail(
        ErrorCode::TooLarge,
        fmt::format("A camera can follow cubes up to the {0}x{0}x{0}. Use solve for this one.", Puzzle::kLargestRead));
}

bool isAnywhere(ErrorCode fault) {
    return fault == ErrorCode::FlippedEdge || fault == ErrorCode::TwistedCorner || fault == ErrorCode::SwappedPieces;
}

Text describePiece(const Cube& cube, const Slot& slot, Lettering lettering) {
    std::vector<Text> colours;
    std::vector<Text> places;
    for (const int facelet : slot) {
        colours.push_back(nameIn(lettering, cube[facelet]));
        places.push_back(translated(name(cube.puzzle().faceOf(facelet))));
    }
    const auto which = listOf(colours, "-");
    const auto where = listOf(places, "-");
    if (slot.size() == 3) return say("{} corner at the {}", which, where);
    if (cube.size() <= 3) return say("{} edge at the {}", which, where);
    const int cell = slot.front() % cube.stickersPerFace();
    return say("{} edge at the {} (row {}, column {} of the {})", which, where, cell / cube.size() + 1,
               cell % cube.size() + 1, places.front());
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
