#pragma once

#include "solver/methods/layers.hpp"

namespace cubelens::method {

/// One stage of the beginner's method.
struct Lesson {
    /// A step that the lesson allows. Its sentence is only made for the steps that are chosen.
    struct Option {
        Moves moves;
        std::function<std::string()> sentence;
    };

    std::string_view name, aim;
    bool (*isDone)(const Position&);
    /// The steps that lead on from a position that is not done. Any run of them ends the lesson.
    std::vector<Option> (*options)(const Position&);
};

std::array<Lesson, 3> firstLayersLessons();
std::array<Lesson, 4> lastLayerLessons();

/// The colour of a face's centre, in the user's language.
std::string colourOf(const Position& position, Face face);

}  // namespace cubelens::method
