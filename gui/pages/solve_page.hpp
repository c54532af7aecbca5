#pragma once

#include <QTimer>

#include "gui/look/parts.hpp"
#include "gui/settings/settings.hpp"
#include "gui/work/feed.hpp"

namespace cubelens::gui {

class CubeView;
class MoveList;
class NetView;
class PictureView;

/// Step three: the moves, one at a time, with the camera beside them.
class SolvePage : public QWidget {
    Q_OBJECT

public:
    SolvePage(const Settings& settings, Flow& flow, Feed& feed);

    void draw();
    Result<void> saveSheet(const QString& file) const;

signals:
    void courseWanted();
    void told(const QString& news);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildLesson();
    QLayout* buildControls();
    QLayout* buildSide();
    QWidget* buildShare();
    const Solution& solution() const { return *flow_.workflow().work().playback->solution; }
    void showPlace();
    void showCamera(const QImage& image);
    void compare();
    int turnMilliseconds() const;

    const Settings& settings_;
    Flow& flow_;
    Parts controls_;
    Parts words_;  ///< They wait while a turn is being shown.
    int turnsShown_;
    QTimer rest_;

    CubeView *view_, *grip_;
    NetView* net_;
    PictureView* picture_;
    QLabel *advice_, *case_;
    QWidget *camera_, *lesson_, *holding_;
    MoveList* list_;
    QSlider* speed_;
};

}  // namespace cubelens::gui
