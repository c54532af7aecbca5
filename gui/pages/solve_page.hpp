#pragma once

#include <QTimer>

#include "gui/look/controls.hpp"
#include "gui/settings.hpp"
#include "gui/work/background.hpp"
#include "gui/work/scanner.hpp"
#include "solver/methods/solution.hpp"

namespace cubelens::gui {

class CubeView;
class FollowPanel;
class MethodBar;
class MoveList;

/// Step three: the moves, one at a time.
class SolvePage : public QWidget {
    Q_OBJECT

public:
    SolvePage(Settings& settings, Scanner& scanner);

    /// Starts a search. The result of an earlier one is dropped.
    void solve(const Cube& cube);
    /// Drops the moves, which are for a cube that has since been changed.
    void clear();
    const std::optional<Cube>& cube() const { return cube_; }
    /// Following is offered only while the source is a camera.
    void setHasCamera(bool has);
    bool wantsCamera() const;
    Result<void> saveSheet(const QString& file) const;

signals:
    void rescanWanted();
    void checkWanted();
    /// The cube has left the plan, and is this one now.
    void solveWanted(const cubelens::Cube& cube);
    void cameraWishChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* buildControls();
    QLayout* buildSide();
    void present(const Result<Solution>& solution);
    void showProgress(const Progress& progress);
    void stopLooking();
    void listMoves();
    void refreshFollowing();
    void take(const FollowEvent& event);
    void setAstray(std::optional<Cube> cube);
    Cube cubeAfter(int done) const;
    void jumpTo(int done);
    void advance();
    void setPlaying(bool playing);
    void print();
    int turnMilliseconds() const;

    Settings& settings_;
    std::optional<Cube> cube_;
    std::optional<Solution> solution_;
    Moves moves_;
    int done_ = 0;  ///< How many of the moves have been made.
    bool playing_ = false, hasCamera_ = false, finished_ = false;
    std::optional<Cube> astray_;  ///< The real cube, after a wrong move.
    std::vector<int> stageEnds_;
    std::vector<QString> explanations_;  ///< For each move.
    int searches_ = 0;
    Background searching_;
    QTimer rest_;

    CubeView *view_, *grip_;
    QLabel *headline_, *counter_, *hold_, *summary_, *sequence_, *notice_, *explanation_;
    MethodBar* methods_;
    FollowPanel* camera_;
    MoveList* list_;
    QPushButton *previous_, *play_, *next_, *share_, *stop_, *fromHere_;
    QSlider* speed_;
    QCheckBox *stopAtStages_, *follow_;
};

}  // namespace cubelens::gui
