#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "gui/look/parts.hpp"
#include "gui/settings/settings.hpp"
#include "gui/work/films.hpp"

class QTextBrowser;

namespace cubelens::gui {

class CubeView;
class PictureView;
class Timeline;

/// One solve: its video beside the cube, on one timeline.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(const Settings& settings, Flow& flow, Films& films);

    void draw();

signals:
    void videoWanted(const std::shared_ptr<const cubelens::Clip>& film);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { setPlaying(false); }

private:
    QLayout* buildControls();
    QLayout* buildSide();
    void setPlaying(bool playing);
    double speed() const;
    void showMoment();
    void listTurns();

    Flow& flow_;
    Films& films_;
    Parts parts_;
    std::optional<Replay> replay_;
    std::size_t made_ = 0;
    QTimer player_;
    QElapsedTimer played_;

    PictureView* picture_;
    CubeView* cube_;
    Timeline* timeline_;
    QPushButton* play_;
    QComboBox* speed_;
    QLabel* moment_;
    QTextBrowser* turns_;
};

}  // namespace cubelens::gui
