#pragma once

#include <QListWidget>

#include "solver/methods/solution.hpp"

namespace cubelens::gui {

/// A solution's moves in notation and in words, under the names of their stages. Moves count from 0.
class MoveList : public QListWidget {
    Q_OBJECT

public:
    MoveList();

    void display(const Solution& solution);
    /// Only the stages, of which so many are done.
    void displayStages(const Solution& solution, int done);
    /// Marks none when the number is past the last move.
    void mark(int number);

signals:
    /// By the user, and never by `mark`.
    void chosen(int number);

private:
    void addHeading(const Stage& stage, bool done);
};

}  // namespace cubelens::gui
