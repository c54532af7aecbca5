#pragma once

#include "solver/methods/solution.hpp"
#include "workflow/drawing.hpp"
#include "workflow/skills.hpp"

namespace cubelens {

/// Words and pictures to be printed or browsed: the course, or one cube's moves.
struct Sheet {
    struct Entry {
        Drawing picture;
        Text title, words;
        std::string moves;
        std::string caseId;  ///< In the course.

        Text label() const { return moves.empty() ? title : title + ": " + moves; }
    };
    struct Section {
        Text heading, note;
        std::optional<Drawing> goal;
        std::vector<Entry> entries;
        bool isOfMoves = false;  ///< Each entry is one move, and takes little room.
    };

    Text title;
    std::vector<Text> preface;
    std::vector<Section> sections;
    std::optional<int> pages;  ///< That it must fit on.
};

/// With the name of its case, where it has one.
Text headingOf(const Stage& stage);

Sheet courseSheet(int size);
Sheet sheetOf(const Solution& solution);

/// A case, to be played on the cube in space.
struct Demonstration {
    int size;
    Text words, progress;
    /// The stickers that matter before each move, and at the end.
    struct Frame {
        std::vector<std::optional<Colour>> colours;
        std::optional<Move> move;
        Text words;
    };
    std::vector<Frame> frames;
};
std::optional<Demonstration> demonstrate(std::string_view caseId, int size, const std::optional<Skills>& skills);

}  // namespace cubelens
