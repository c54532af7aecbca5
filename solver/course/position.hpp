#pragma once

#include "solver/course/course.hpp"

namespace cubelens::course {

/// A cube as it is held for the layer lessons. A big one's centres and edges are whole.
class Position {
public:
    /// On a 2x2x2, the corner at the bottom back left is taken to be finished.
    explicit Position(const Cube& cube);

    const Cube& cube() const { return cube_; }
    Colour colourOf(Face face) const { return homes_[index(face)]; }
    void make(const Moves& moves) { cube_ *= moves, homes_ *= rotationsAmong(moves); }

    /// The number of the first lesson that is not done, or their count.
    int lesson() const;

    /// As it is held now.
    bool shows(const Case& what) const { return what.picture.fits(small().stickers()); }

    /// A case that fits after these turns of the whole cube and the top.
    struct Choice {
        const Case* what;
        Moves setUp;
    };
    /// Those that the lesson allows. Any run of them ends it.
    std::vector<Choice> choices() const;
    Step stepFor(const Choice& choice) const;

private:
    static Moves rotationsAmong(Moves moves);
    /// As a 3x3x3 with centres.
    Cube small() const;

    Cube cube_, homes_;
};

/// The grip to begin in: with `first` at the bottom, or else the side that has come furthest, or else white.
Moves gripToBegin(const Cube& cube, std::optional<Colour> first);

/// The layer lessons from here to the end, each step being the choice that takes the least setting up.
std::vector<Stage> teachLayers(Position position);

}  // namespace cubelens::course
