#pragma once

#include <QVariantAnimation>

#include "gui/look/parts.hpp"
#include "gui/settings/settings.hpp"
#include "gui/work/feed.hpp"

class QStackedWidget;

namespace cubelens::gui {

class CubeView;
class Lamp;
class NetView;
class PictureView;

/// Step one: the live picture, and the faces gathered so far.
class ScanPage : public QWidget {
    Q_OBJECT

public:
    ScanPage(Settings& settings, Flow& flow, Feed& feed);

    void draw();
    /// Asks for files, or for a folder.
    void browse(bool folder);
    /// Turns the whole screen white, until this page is left.
    void lightLamp();

signals:
    void courseWanted();
    void filesChosen(const std::vector<std::filesystem::path>& files, bool afresh);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* buildOffers();
    QWidget* buildReplayBar();
    QLayout* buildSide();
    QPushButton* sampleButton();
    void showPreview(const Preview& preview);
    void showSource();
    void showCameras(const std::vector<CameraInfo>& cameras);
    void applyGuide();

    Settings& settings_;
    Flow& flow_;
    Feed& feed_;
    Parts parts_;
    std::shared_ptr<const ScanResult> drawn_;
    std::vector<CameraInfo> cameras_;
    bool paused_ = false;
    int position_ = 0, replayed_ = 0;  ///< In the replay, if there is one, and the id of its cube.
    QVariantAnimation swing_;

    QLabel *advice_, *progress_, *file_;
    QStackedWidget* stage_;
    PictureView* picture_;
    Lamp* lamp_;
    NetView* net_;
    CubeView* suggestion_;
    QComboBox *camera_, *guide_;
    QPushButton *pause_, *lampOffer_;
    QSlider* scrubber_;
    QWidget *cameraBar_, *replayBar_;
};

}  // namespace cubelens::gui
