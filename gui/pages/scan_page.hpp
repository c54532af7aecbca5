#pragma once

#include <QDeadlineTimer>
#include <QVariantAnimation>

#include "gui/look/controls.hpp"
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

    /// Asks for files, or for a folder.
    void browse(bool folder);
    /// Or any other that works.
    CameraWish lastCamera() const { return {settings_.camera.toStdString(), settings_.cameraNumber}; }
    void useLastCamera() { feed_.useCamera(lastCamera()); }
    /// In place of the picture, shows the ways to give a cube. `trouble` is the camera's.
    void offerWays(const QString& trouble = {});
    /// Turns the whole screen white, until this page is left.
    void lightLamp();

signals:
    void filesChosen(const std::vector<std::filesystem::path>& files, bool afresh);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* buildOffers();
    QWidget* buildReplayBar();
    QLayout* buildSide();
    QPushButton* sampleButton();
    void follow();

    void showPreview(const Preview& preview);
    void draw();
    void listPictures();
    void showCameras(const std::vector<CameraInfo>& cameras);
    void suggest(const ScanResult& result);
    void setPaused(bool paused);
    void applyGuide();

    Settings& settings_;
    Flow& flow_;
    Feed& feed_;
    std::shared_ptr<const ScanResult> drawn_;
    std::vector<CameraInfo> cameras_;
    bool live_ = false, paused_ = false, cameraTrouble_ = false;
    int position_ = 0;
    QDeadlineTimer adviceHeld_;
    QVariantAnimation swing_;

    QLabel *headline_, *trouble_, *progress_, *next_, *notice_, *profile_;
    QStackedWidget* stage_;
    PictureView* picture_;
    Lamp* lamp_;
    NetView* net_;
    CubeView* suggestion_;
    QComboBox *camera_, *guide_;
    QPushButton *capture_, *continue_, *startOver_, *pause_, *backToCamera_, *lampOffer_, *cameraOffer_, *pictures_;
    QSlider* scrubber_;
    QWidget *cameraBar_, *replayBar_;
};

}  // namespace cubelens::gui
