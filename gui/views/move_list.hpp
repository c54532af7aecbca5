#pragma once

#include <QListWidget>

#include "workflow/screen.hpp"

namespace cubelens::gui {

/// A solution's moves in notation and in words, under the names of their stages. Moves count from 0.
class MoveList : public QListWidget {
    Q_OBJECT

public:
    MoveList();

    /// Marks the move after `done`, if there is one.
    void display(const std::vector<Screen::Row>& rows, int done);

signals:
    /// By the user, and never by `display`.
    void chosen(int number);
};

}  // namespace cubelens::gui
