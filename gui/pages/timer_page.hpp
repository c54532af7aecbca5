#pragma once

#include <QTimer>

#include "gui/pages/review_page.hpp"

class QListWidget;
class QStackedLayout;

namespace cubelens::gui {

class ChartView;
class NetView;

/// The timer beside the user's times, or else one of those in review.
class TimerPage : public QWidget {
public:
    TimerPage(const Settings& settings, Flow& flow, Feed& feed, Films& films);

    void draw();
    ReviewPage* review() const { return review_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* buildMain(const Settings& settings);
    QLayout* buildSide();
    void chooseVideo();
    void exportTimes();
    void listTimes(const Control& times);

    Flow& flow_;
    Films& films_;
    Parts parts_;
    QTimer ticker_;

    QStackedLayout* views_;
    ReviewPage* review_;
    QLabel* scramble_;
    PictureView* picture_;
    NetView* net_;
    ChartView* chart_;
    QListWidget* times_;
};

}  // namespace cubelens::gui
