#pragma once

#include <QDeadlineTimer>

#include "gui/look/controls.hpp"
#include "gui/settings/settings.hpp"
#include "gui/work/feed.hpp"

namespace cubelens::gui {

class PictureView;

/// The camera beside the moves. It shows the next move on the real cube, and reports what it sees being made.
class FollowPanel : public QWidget {
    Q_OBJECT

public:
    FollowPanel(const Settings& settings, Feed& feed);

    void start(const Cube& cube, const Moves& moves, int done);
    /// Nothing more is reported about the last moves.
    void stop();
    /// The page now shows the move after this many.
    void setShown(int done);

signals:
    void noticed(const cubelens::FollowEvent& event);

private:
    void take(int plan, const QImage& image, const FollowStep& step);

    Feed& feed_;
    int plan_ = 0, shown_ = 0;
    bool running_ = false;
    QString trouble_;
    QDeadlineTimer outOfSightFor_;
    PictureView* picture_;
    QLabel* status_;
};

}  // namespace cubelens::gui
