#include "gui/pages/scan_page.hpp"

#include <QComboBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QScreen>
#include <QSlider>
#include <QStackedWidget>
#include <utility>

#include "gui/views/cube_view.hpp"
#include "gui/views/lamp.hpp"
#include "gui/views/net_view.hpp"
#include "gui/views/picture_view.hpp"
#include "platform/media/files.hpp"
#include "platform/media/scan_file.hpp"
#include "platform/store/places.hpp"

namespace cubelens::gui {
namespace fs = std::filesystem;
namespace {

/// By face: where the eye is for the side before it, and where it must be to see this one.
constexpr std::array<std::pair<QPointF, QPointF>, kFaceCount> kSwings{{{{-284, 12}, {-284, 76}},
                                                                       {{-14, 12}, {-104, 12}},
                                                                       {{40, 20}, {-14, 12}},
                                                                       {{-284, 76}, {-284, -76}},
                                                                       {{-194, 12}, {-284, 12}},
                                                                       {{-104, 12}, {-194, 12}}}};

constexpr std::array kGuideSizes{3, 2, 4, 5, 6, 7};

}  // namespace

ScanPage::ScanPage(Settings& settings, Flow& flow, Feed& feed)
    : settings_(settings), flow_(flow), feed_(feed), parts_(flow) {
    advice_ = centred(label({}, "headline"));
    picture_ = new PictureView(settings.stickers, ui("Camera picture"));
    picture_->setFocusPolicy(Qt::StrongFocus);
    picture_->onGuide = [this](const QRectF& guide) {
        settings_.guide = guide;
        applyGuide();
    };
    lamp_ = new Lamp(settings.stickers, this);
    stage_ = new QStackedWidget;
    stage_->addWidget(picture_);
    stage_->addWidget(buildOffers());

    camera_ = choice(ui("Camera"), {}, [this](int chosen) {
        feed_.chooseCamera({cameras_[chosen].name, cameras_[chosen].number, true});
    });
    guide_ = choice(ui("How the face is found"), {ui("Find the cube")}, [this](int) { applyGuide(); });
    for (const int size : kGuideSizes) guide_->addItem(ui("Fixed %1×%1 grid").arg(size));
    // A camera's name is the first to give way on a small screen.
    camera_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    cameraBar_ = group(row({{camera_, 1}, guide_, parts_.button("camera"), parts_.button("capture")}));
    replayBar_ = buildReplayBar();
    layOutPage(this,
               column({centred(parts_.line("headline", "headline")), advice_, {stage_, 1}, cameraBar_, replayBar_}),
               buildSide());
    setFocusProxy(picture_);
    applyGuide();

    swing_.setDuration(2600);
    swing_.setLoopCount(-1);
    connect(&swing_, &QVariantAnimation::valueChanged, this, [this](const QVariant& eye) {
        if (isVisible())
            suggestion_->lookFrom(static_cast<float>(eye.toPointF().x()), static_cast<float>(eye.toPointF().y()));
    });
    connect(&feed_, &Feed::previewed, this, &ScanPage::showPreview);
    connect(&feed_, &Feed::camerasListed, this, &ScanPage::showCameras);
    connect(&feed_, &Feed::pausedChanged, this, [this](bool paused) {
        paused_ = paused;
        pause_->setText(paused ? ui("Play") : ui("Pause"));
    });
    connect(&feed_, &Feed::cameraOpened, this, [this](const CameraInfo& camera) {
        camera_->setCurrentIndex(
            static_cast<int>(std::ranges::find(cameras_, camera.number, &CameraInfo::number) - cameras_.begin()));
    });
    feed_.nameCamerasAgain();
}

QPushButton* ScanPage::sampleButton() {
    auto* const offer = button(ui("Try a sample"), {});
    auto* const menu = new QMenu(offer);
    const std::array<std::pair<const char*, QString>, 7> samples{
        {{"video", ui("A video of six faces")},
         {"stickered", ui("Six photos")},
         {"corners", ui("Two photos from opposite corners")},
         {"stickerless-warm", ui("A stickerless cube in warm light")},
         {"white-body-dim", ui("A white cube in dim light")},
         {"pocket", ui("A 2×2×2")},
         {"big", ui("A 4×4×4")}}};
    for (const auto& [folder, title] : samples) {
        const auto path = store::samplesFolder() / folder;
        if (QFileInfo::exists(qt(path.string())))
            menu->addAction(title, this, [=, this] { emit filesChosen({path}, true); });
    }
    offer->setMenu(menu);
    offer->setEnabled(!menu->isEmpty());
    return offer;
}

QWidget* ScanPage::buildOffers() {
    auto* const ways =
        column({button(
                    ui("Open photos or a video…"), [this] { browse(false); }, "primary"),
                button(ui("Open a folder…"), [this] { browse(true); }), parts_.button("camera"), sampleButton(),
                parts_.button("by-hand"), parts_.button("course", [this] { emit courseWanted(); })});
    auto* const offers =
        column({kStretch, centred(parts_.line("welcome", "title")),
                centred(parts_.line("camera-trouble", "title", "title")), row({kStretch, {ways, 2}, kStretch}),
                centred(label(ui("You can also drop files on this window."), "hint")), kStretch});
    offers->setSpacing(16);
    return card(offers);
}

QWidget* ScanPage::buildReplayBar() {
    pause_ = button(ui("Pause"), [this] { feed_.setPaused(!paused_); });
    const auto seek = [this](int position) { feed_.seek(std::max(1, position)); };
    scrubber_ = slider(ui("Position in the replay"), 1, seek);
    scrubber_->setMinimum(1);
    auto* const back = button("‹", [=, this] { seek(position_ - 1); });
    auto* const forward = button("›", [=, this] { seek(position_ + 1); });
    back->setAccessibleName(ui("Previous frame"));
    forward->setAccessibleName(ui("Next frame"));
    file_ = label({}, "hint");
    file_->setObjectName("replayed");
    file_->setWordWrap(false);
    file_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return group(column({row({pause_, back, forward, {scrubber_, 1}}),
                         row({{file_, 1},
                              button(ui("Add more photos or a video…"), [this] { browse(false); }),
                              parts_.button("camera")})}));
}

QLayout* ScanPage::buildSide() {
    progress_ = parts_.line("progress", "title");
    net_ = new NetView(settings_.stickers, false);
    suggestion_ = new CubeView(settings_.stickers, CubeView::Use::Picture);
    suggestion_->setFixedSize(104, 104);
    lampOffer_ = button(ui("Use the screen as a lamp"), [this] { lightLamp(); });
    auto* const pictures = parts_.button("pictures", [] {});
    auto* const menu = new QMenu(pictures);
    pictures->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        menu->clear();
        for (const auto& option : flow_.screen().controls.at("pictures").options)
            menu->addAction(qt(option.label).replace('&', "&&"), this,
                            [=, this] { flow_.press("pictures", option.value); });
    });
    return column({row({{column({progress_, parts_.line("profile", "hint")}), 1}, pictures}),
                   {net_, 1},
                   row({suggestion_, {parts_.line("next-side"), 1}}),
                   parts_.line("problem"),
                   lampOffer_,
                   row({parts_.button("clear"), kStretch, parts_.button("confirm")})});
}

void ScanPage::browse(bool folder) {
    QString patterns = "*" + qt(std::string(kScanExtension));
    for (const auto& extension : pictureExtensions()) patterns += " *" + qt(extension) + " *" + qt(extension).toUpper();
    const auto chosen = folder ? QStringList{QFileDialog::getExistingDirectory(this, ui("Open a folder…"))}
                               : QFileDialog::getOpenFileNames(this, ui("Open photos or a video…"), {},
                                                               ui("Photos, videos and saved scans (%1)").arg(patterns));
    std::vector<fs::path> files;
    for (const auto& name : chosen) {
        if (!name.isEmpty()) files.emplace_back(name.toStdString());
    }
    if (!files.empty()) emit filesChosen(files, false);
}

void ScanPage::lightLamp() {
    lamp_->setGeometry(screen()->geometry());
    lamp_->showFullScreen();
    lamp_->activateWindow();
}

void ScanPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) lamp_->close();
}

void ScanPage::applyGuide() {
    const int size = kGuideSizes[std::max(0, guide_->currentIndex() - 1)];
    const bool fixed = guide_->currentIndex() > 0;
    const auto& box = settings_.guide;
    const auto grid = cv::Matx33d(box.width() / size, 0, box.left(), 0, box.height() / size, box.top(), 0, 0, 1);
    picture_->setGuide(fixed ? std::optional(box) : std::nullopt);
    feed_.setGuide(fixed ? std::optional(Grid{size, grid}) : std::nullopt);
}

void ScanPage::showCameras(const std::vector<CameraInfo>& cameras) {
    cameras_ = cameras;
    camera_->clear();
    for (const auto& camera : cameras) camera_->addItem(qt(camera.name));
}

void ScanPage::showPreview(const Preview& preview) {
    const auto& overlay = flow_.workflow().desk().overlay;
    position_ = preview.live ? 0 : preview.position;
    replayed_ = flow_.workflow().work().id;
    if (flow_.workflow().page() != Activity::Scan) return;
    picture_->display(preview.image, overlay, preview.live);
    file_->setText(file_->fontMetrics().elidedText(preview.file, Qt::ElideMiddle, std::max(120, file_->width())));
    scrubber_->setMaximum(std::max(1, preview.known));
    if (!scrubber_->isSliderDown()) scrubber_->setValue(position_);
    if (lamp_->isVisible()) lamp_->display(preview.image, overlay, progress_->text());
    showSource();
}

void ScanPage::showSource() {
    const auto& desk = flow_.workflow().desk();
    const bool live = desk.work.live;
    const bool replays = !live && position_ > 0 && (desk.work.id == replayed_ || desk.work.isEmpty());
    const bool isIdle = flow_.screen().lines.contains("welcome") && (!replays || desk.work.isEmpty());
    const bool offersWays = isIdle || (live && desk.cameraTrouble);
    if (stage_->currentIndex() != (offersWays ? 1 : 0)) {
        stage_->setCurrentIndex(offersWays ? 1 : 0);
        setFocusProxy(offersWays ? nullptr : picture_);
        if (flow_.screen().page == Activity::Scan) setFocus();
    }
    announce(advice_, live && !offersWays ? qt(desk.overlay.advice) : QString(), "headline");
    cameraBar_->setVisible(live && (!offersWays || cameras_.size() > 1));
    replayBar_->setVisible(replays);
    lampOffer_->setVisible(live && !offersWays && desk.overlay.wantsLight);
    if (live && offersWays) lamp_->close();
}

void ScanPage::draw() {
    const auto& screen = flow_.screen();
    parts_.draw();
    showSource();
    if (std::exchange(drawn_, screen.scan) == screen.scan) return;
    net_->display(drawn_->size, netOf(*drawn_), drawn_->doubts);
    suggestion_->display(drawn_->size, Draft(*drawn_).net());
    swing_.stop();
    if (!screen.nextSide) return suggestion_->lookFrom(CubeModel().yaw, CubeModel().pitch);
    const auto [from, to] = kSwings[index(*screen.nextSide)];
    swing_.setKeyValues({{0, from}, {0.15, from}, {0.5, to}, {1, to}});
    swing_.start();
}

void ScanPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        replayBar_->isVisible() ? pause_->click() : flow_.press("capture");
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        flow_.press("confirm");
    } else {
        event->ignore();
    }
}

}  // namespace cubelens::gui
