#pragma once

#include <QTimer>

#include "gui/look/controls.hpp"
#include "gui/settings/settings.hpp"
#include "gui/work/feed.hpp"
#include "workflow/instruction.hpp"

namespace cubelens::gui {

class CubeView;
class FollowPanel;
class LessonPanel;
class MethodBar;
class MoveList;

/// Step three: the moves, one at a time.
class SolvePage : public QWidget {
    Q_OBJECT

public:
    SolvePage(Settings& settings, Flow& flow, Feed& feed);

    /// Following is offered only while the source is a camera.
    void setHasCamera(bool has);
    bool wantsCamera() const;
    Result<void> saveSheet(const QString& file) const;

signals:
    void rescanWanted();
    void anotherCubeWanted();
    void cameraWishChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* buildControls();
    QLayout* buildSide();
    const std::optional<Playback>& playback() const { return flow_.state().playback; }
    void draw();
    void showWaiting();
    void showSolution();
    void showPlace();
    void showInstruction(const Instruction& instruction);
    bool isFollowing() const { return hasCamera_ && settings_.follow; }
    void refreshFollowing();
    void take(const FollowEvent& event);
    void getLost();
    void jumpTo(int done);
    void advance();
    void setPlaying(bool playing);
    void print();
    int turnMilliseconds() const;

    Settings& settings_;
    Flow& flow_;
    /// What is on show.
    std::optional<Cube> cube_;
    std::shared_ptr<const Solution> solution_;
    Instruction instruction_;
    bool searching_ = false, practising_ = false;
    bool playing_ = false, hasCamera_ = false, finished_ = false;
    QTimer rest_;

    CubeView *view_, *grip_;
    QLabel *headline_, *counter_, *hold_, *summary_, *sequence_, *notice_;
    LessonPanel* lesson_;
    QWidget* pace_;
    MethodBar* methods_;
    FollowPanel* camera_;
    MoveList* list_;
    QPushButton *previous_, *play_, *next_, *share_, *stop_, *fromHere_, *toStart_, *another_, *hint_;
    QSlider* speed_;
    QCheckBox *stopAtStages_, *follow_, *practise_;
};

}  // namespace cubelens::gui
