#pragma once

#include "solver/methods/layers.hpp"

namespace cubelens::method {

/// The few sequences that the whole method is made of.
enum class Routine : std::uint8_t {
    RightTrigger,
    FrontTrigger,
    RightInsert,
    LeftInsert,
    CrossMaker,
    Sune,
    CornerCycle,
    EdgeCycle
};

const Moves& movesOf(Routine routine);
Sequence sequenceOf(Routine routine);

/// The colours of the corner or edge that has this number.
std::vector<Colour> cornerColours(const Position& position, int corner);
std::vector<Colour> edgeColours(const Position& position, int edge);

/// One stage of the beginner's method.
struct Lesson {
    /// A step that the lesson allows. Its sentence is only made for the steps that are chosen.
    struct Option {
        Moves moves;
        std::function<Text()> sentence;
        std::vector<std::vector<Colour>> pieces;
        std::optional<Routine> routine;
    };

    std::string_view name, aim;
    bool (*isDone)(const Position&);
    /// The steps that lead on from a position that is not done. Any run of them ends the lesson.
    std::vector<Option> (*options)(const Position&);
};

std::array<Lesson, 3> firstLayersLessons();
std::array<Lesson, 4> lastLayerLessons();

/// The colour of a face's centre.
Text colourOf(const Position& position, Face face);

}  // namespace cubelens::method
