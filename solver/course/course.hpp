#pragma once

#include "solver/course/picture.hpp"
#include "solver/methods/solution.hpp"

/// The beginner's method, as the table that a learner is given. Its lessons use nothing else.
namespace cubelens::course {

/// In the course's words, {0} is the first layer's colour and {1} the last's.
Text inColours(std::string_view words, Colour first = Colour::White, Colour last = Colour::Yellow);

struct Case {
    std::string_view id;  ///< Stored with a learner's progress.
    /// A case is used only where none of a lower rank fits.
    int rank;
    Picture picture;
    std::string_view words;  ///< What to look for, and how to hold the cube.
    Sequence sequence;       ///< Empty where the set-up is all.
    Moves example;           ///< They make the case on a solved cube.

    /// With the sequence's name.
    Text explained(Colour first = Colour::White, Colour last = Colour::Yellow) const;
};

struct Lesson {
    std::string_view name, aim;
    Picture goal;
    /// It places one piece at a time, for which the whole cube is turned as well as the top.
    bool isPieceByPiece;
    std::vector<Case> cases;
};

/// Those that make a big cube a 3x3x3. A smaller one has none.
const std::vector<Lesson>& reductionLessons(int size);
/// From the first layer to the end.
const std::vector<Lesson>& layerLessons(int size);

struct Entry {
    const Lesson& lesson;
    const Case& what;
};
std::optional<Entry> findCase(std::string_view id, int size);

/// The sequence that flips an edge's pieces down to this layer.
Moves edgeFlip(int depth);

}  // namespace cubelens::course
