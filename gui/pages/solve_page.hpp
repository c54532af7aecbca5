#pragma once

#include <QTimer>

#include "gui/look/controls.hpp"
#include "gui/settings/settings.hpp"
#include "gui/work/feed.hpp"

namespace cubelens::gui {

class CubeView;
class FollowPanel;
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
    void refreshFollowing();
    void take(const FollowEvent& event);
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
    bool searching_ = false;
    bool playing_ = false, hasCamera_ = false, finished_ = false;
    QTimer rest_;

    CubeView *view_, *grip_;
    QLabel *headline_, *counter_, *hold_, *summary_, *sequence_, *notice_, *explanation_;
    MethodBar* methods_;
    FollowPanel* camera_;
    MoveList* list_;
    QPushButton *previous_, *play_, *next_, *share_, *stop_, *fromHere_, *toStart_, *another_;
    QSlider* speed_;
    QCheckBox *stopAtStages_, *follow_;
};

}  // namespace cubelens::gui
