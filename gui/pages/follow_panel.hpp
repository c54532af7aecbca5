#pragma once

#include "gui/look/controls.hpp"
#include "gui/settings/settings.hpp"
#include "gui/work/feed.hpp"
#include "workflow/watcher.hpp"

namespace cubelens::gui {

class PictureView;

/// The camera beside the moves. It shows the next move on the real cube, and reports what it sees being made.
class FollowPanel : public QWidget {
    Q_OBJECT

public:
    FollowPanel(const Settings& settings, const Flow& flow, Feed& feed);

    void start(const Route& route);
    /// Nothing more is reported about the last moves.
    void stop();
    /// The page now shows the move after this many, or else hides it.
    void setShown(int done, bool showsMove);

signals:
    void noticed(const cubelens::FollowEvent& event);

private:
    void take(int plan, const QImage& image, const FollowStep& step, const std::optional<Glimpse>& glimpse);

    const Flow& flow_;
    Feed& feed_;
    int plan_ = 0, shown_ = 0;
    bool running_ = false, showsMove_ = true;
    Adviser adviser_;
    PictureView* picture_;
    QLabel* status_;
};

}  // namespace cubelens::gui
