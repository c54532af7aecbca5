#include "solver/methods/lessons.hpp"

#include "solver/notation/move_text.hpp"

namespace cubelens::method {
namespace {

const Sequence& rowOf(Routine routine) {
    const auto named = [](std::string_view name, const char* moves) {
        return Sequence{translated(name), parseMoves(moves).value()};
    };
    static const std::array kSequences{named(phrase("Right trigger"), "R U R'"),
                                       named(phrase("Front trigger"), "F' U' F"),
                                       named(phrase("Right insert"), "U R U' R' U' F' U F"),
                                       named(phrase("Left insert"), "U' L' U L U F U' F'"),
                                       named(phrase("Cross maker"), "F R U R' U' F'"),
                                       named(phrase("Sune"), "R U R' U R U2 R'"),
                                       named(phrase("Corner cycle"), "R' F R' B2 R F' R' B2 R2"),
                                       named(phrase("Edge cycle"), "F2 U L R' F2 L' R U F2")};
    return kSequences[static_cast<int>(routine)];
}

std::vector<Colour> coloursAt(const Position& position, const auto& facelets) {
    std::vector<Colour> colours;
    colours.reserve(facelets.size());
    for (const int facelet : facelets) colours.push_back(position.scheme[faceOf(facelet)]);
    return colours;
}

}  // namespace

const Moves& movesOf(Routine routine) {
    return rowOf(routine).moves;
}

Sequence sequenceOf(Routine routine) {
    return rowOf(routine);
}

std::vector<Colour> cornerColours(const Position& position, int corner) {
    return coloursAt(position, kCornerFacelets[corner]);
}

std::vector<Colour> edgeColours(const Position& position, int edge) {
    return coloursAt(position, kEdgeFacelets[edge]);
}

Text colourOf(const Position& position, Face face) {
    return translated(name(position.scheme[index(face)]));
}

}  // namespace cubelens::method
