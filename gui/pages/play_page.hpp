#pragma once

#include <deque>
#include <random>

#include "gui/look/controls.hpp"
#include "gui/settings/settings.hpp"
#include "solver/puzzle/cube.hpp"

class QLineEdit;

namespace cubelens::gui {

class CubeView;

/// A free cube to turn.
class PlayPage : public QWidget {
    Q_OBJECT

public:
    PlayPage(const Settings& settings, const Cube& cube);

    /// With every move made that has been asked for, also those that are still to be shown.
    const Cube& cube() const { return cube_; }

signals:
    void solveWanted(const cubelens::Cube& cube);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void start(const Cube& cube);
    void make(const Moves& moves);
    void undo();
    void enqueue(const Moves& moves);
    void showNext();
    void applyTyped();

    Cube cube_, shown_;
    std::vector<Moves> history_;
    std::deque<Move> queue_;
    std::mt19937_64 random_{std::random_device()()};

    CubeView* view_;
    QLineEdit* typed_;
    QLabel *made_, *notice_;
    QPushButton *undo_, *solve_;
};

}  // namespace cubelens::gui
