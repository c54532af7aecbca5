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
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::gui {
namespace fs = std::filesystem;
namespace {

/// The order that takes the fewest turns of the wrist, and where the eye must be to see each face.
struct Suggestion {
    Face face;
    QPointF eye;
};
constexpr std::array<Suggestion, kFaceCount> kSuggestions{{{Face::F, {-14, 12}},
                                                           {Face::R, {-104, 12}},
                                                           {Face::B, {-194, 12}},
                                                           {Face::L, {-284, 12}},
                                                           {Face::U, {-284, 76}},
                                                           {Face::D, {-284, -76}}}};

constexpr std::array kGuideSizes{3, 2, 4, 5, 6, 7};

QLabel* centred(QLabel* text) {
    text->setAlignment(Qt::AlignCenter);
    return text;
}

}  // namespace

ScanPage::ScanPage(Settings& settings, Flow& flow, Feed& feed) : settings_(settings), flow_(flow), feed_(feed) {
    headline_ = centred(label(ui("Looking for a camera…"), "headline"));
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

    camera_ = choice(ui("Camera"), {},
                     [this](int chosen) { feed_.useCamera({cameras_[chosen].name, cameras_[chosen].number, true}); });
    camera_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    camera_->setMinimumContentsLength(14);
    guide_ = choice(ui("How the face is found"), {ui("Find the cube")}, [this](int) { applyGuide(); });
    for (const int size : kGuideSizes) guide_->addItem(ui("Fixed %1×%1 grid").arg(size));
    capture_ = button(ui("Capture (Space)"), [this] {
        if (flow_.state().faceInView) return flow_.send(event::Captured{});
        announce(notice_, ui("No face is in view. If the cube is never found, choose a fixed grid under the picture."));
    });
    cameraBar_ = group(row({camera_, guide_, kStretch, capture_}));
    replayBar_ = buildReplayBar();
    layOutPage(this, column({headline_, {stage_, 1}, cameraBar_, replayBar_}), buildSide());
    cameraBar_->hide();
    replayBar_->hide();
    setFocusProxy(picture_);

    swing_.setDuration(2600);
    swing_.setLoopCount(-1);
    connect(&swing_, &QVariantAnimation::valueChanged, this, [this](const QVariant& eye) {
        if (isVisible())
            suggestion_->lookFrom(static_cast<float>(eye.toPointF().x()), static_cast<float>(eye.toPointF().y()));
    });
    follow();
    draw();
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
    trouble_ = centred(label({}, "title"));
    cameraOffer_ = button(ui("Use the camera"), [this] { useLastCamera(); });
    auto* const ways =
        column({button(
                    ui("Open photos or a video…"), [this] { browse(false); }, "primary"),
                button(ui("Open a folder…"), [this] { browse(true); }), cameraOffer_, sampleButton(),
                button(ui("Enter the colours by hand"), [this] { flow_.send(event::Entered{Draft()}); })});
    auto* const offers = column({kStretch, trouble_, row({kStretch, {ways, 2}, kStretch}),
                                 centred(label(ui("You can also drop files on this window."), "hint")), kStretch});
    offers->setSpacing(22);
    return card(offers);
}

QWidget* ScanPage::buildReplayBar() {
    pause_ = button(ui("Pause"), [this] {
        setPaused(!paused_);
        feed_.setPaused(paused_);
    });
    const auto seek = [this](int position) {
        setPaused(true);
        feed_.seek(std::max(1, position));
    };
    scrubber_ = slider(ui("Position in the replay"), 1, seek);
    scrubber_->setMinimum(1);
    auto* const back = button("‹", [=, this] { seek(position_ - 1); });
    auto* const forward = button("›", [=, this] { seek(position_ + 1); });
    back->setAccessibleName(ui("Previous frame"));
    forward->setAccessibleName(ui("Next frame"));
    backToCamera_ = button(ui("Use the camera"), [this] { useLastCamera(); });
    return group(row({pause_, back, forward, {scrubber_, 1}, backToCamera_}));
}

QLayout* ScanPage::buildSide() {
    progress_ = label({}, "title");
    net_ = new NetView(settings_.stickers, false);
    suggestion_ = new CubeView(settings_.stickers, CubeView::Use::Picture);
    suggestion_->setFixedSize(104, 104);
    next_ = label({});
    notice_ = label({});
    notice_->setObjectName("notice");
    startOver_ = button(ui("Start over"), [this] { flow_.send(event::StartedOver{}); });
    continue_ = button(ui("Continue"), [this] { flow_.send(event::WentTo{Activity::Solve}); }, "primary");
    lampOffer_ = button(ui("Use the screen as a lamp"), [this] { lightLamp(); });
    lampOffer_->hide();
    profile_ = label({}, "hint");
    pictures_ = button({}, {});
    pictures_->setObjectName("pictures");
    pictures_->setMenu(new QMenu(pictures_));
    connect(pictures_->menu(), &QMenu::aboutToShow, this, &ScanPage::listPictures);
    return column({row({{column({progress_, profile_}), 1}, pictures_}),
                   {net_, 1},
                   row({suggestion_, {next_, 1}}),
                   notice_,
                   lampOffer_,
                   row({startOver_, kStretch, continue_})});
}

void ScanPage::follow() {
    connect(&feed_, &Feed::previewed, this, &ScanPage::showPreview);
    connect(&flow_, &Flow::changed, this, &ScanPage::draw);
    connect(&feed_, &Feed::camerasListed, this, &ScanPage::showCameras);
    connect(&feed_, &Feed::replayEnded, this, [this] { setPaused(true); });
    connect(this, &ScanPage::filesChosen, this, [this] { setPaused(false); });
    connect(&feed_, &Feed::cameraOpened, this, [this](const CameraInfo& camera) {
        camera_->setCurrentIndex(
            static_cast<int>(std::ranges::find(cameras_, camera.number, &CameraInfo::number) - cameras_.begin()));
        if (std::exchange(cameraTrouble_, false)) announce(notice_, ui("The camera is working now. Carry on."), "good");
    });
    connect(&feed_, &Feed::cameraFailed, this, [this](const Error& error) {
        cameraTrouble_ = true;
        offerWays(qt(error.message));
    });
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

void ScanPage::offerWays(const QString& trouble) {
    lamp_->close();
    lampOffer_->hide();
    headline_->setText(ui("Let’s look at your cube"));
    trouble_->setText(trouble.isEmpty() ? ui("Cubelens needs to see each of its six sides.") : trouble);
    cameraOffer_->setVisible(trouble.isEmpty());
    stage_->setCurrentIndex(1);
    replayBar_->hide();
    cameraBar_->setVisible(!trouble.isEmpty() && cameras_.size() > 1);
}

void ScanPage::lightLamp() {
    lamp_->setGeometry(screen()->geometry());
    lamp_->showFullScreen();
    lamp_->activateWindow();
}

void ScanPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) lamp_->close();
}

void ScanPage::setPaused(bool paused) {
    paused_ = paused;
    pause_->setText(paused ? ui("Play") : ui("Pause"));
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

void ScanPage::listPictures() {
    pictures_->menu()->clear();
    for (const auto& picture : flow_.state().pictures()) {
        const auto name = qt(fs::path(picture).filename().string()).replace('&', "&&");
        pictures_->menu()->addAction(ui("Remove %1").arg(name), this,
                                     [=, this] { flow_.send(event::Removed{picture}); });
    }
}

void ScanPage::showPreview(const Preview& preview) {
    // Advice that changed with every frame could not be read.
    constexpr int kLeastAdviceMs = 700;
    live_ = preview.live;
    position_ = preview.position;
    stage_->setCurrentIndex(0);
    cameraBar_->setVisible(live_);
    replayBar_->setVisible(!live_);
    picture_->display(preview.image, preview.glimpse, live_);
    scrubber_->setMaximum(std::max(1, preview.known));
    if (!scrubber_->isSliderDown()) scrubber_->setValue(position_);

    const auto advice = preview.glimpse.advice;
    auto words = qt(inWords(advice));
    if (guide_->currentIndex() > 0) words = ui("Line a side up with the grid, and press Space.");
    if (!live_) words = ui("Picture %1").arg(position_);
    if (words != headline_->text() && (!live_ || advice >= Advice::HoldStill || adviceHeld_.hasExpired())) {
        headline_->setText(words);
        adviceHeld_.setRemainingTime(kLeastAdviceMs);
    }
    // Once offered it stays, or it would vanish as a hand leaves the picture to reach for it.
    lampOffer_->setVisible(live_ && (!lampOffer_->isHidden() || isAboutLight(advice)));
    if (lamp_->isVisible()) lamp_->display(preview.image, preview.glimpse, headline_->text(), progress_->text());
}

void ScanPage::draw() {
    const auto& state = flow_.state();
    profile_->setText(ui("Colour profile: %1").arg(qt(state.profile.name)));
    if (std::exchange(drawn_, state.scanOnShow()) == state.scanOnShow()) return;
    const auto& result = *drawn_;
    pictures_->setText(ui("Pictures: %1").arg(state.pictures().size()));
    pictures_->setEnabled(!state.pictures().empty());
    const bool complete = state.inputEnded;
    const auto net = netOf(result);
    const auto seen = std::min<std::ptrdiff_t>(
        std::ssize(result.faces), (std::ssize(net) - std::ranges::count(net, kBlank)) / (result.size * result.size));
    progress_->setText(ui("Sides: %1 of 6").arg(seen));
    net_->display(result.size, net, result.doubts);
    startOver_->setEnabled(!result.faces.empty() || !state.isEmpty());
    continue_->setEnabled(!result.faces.empty());
    continue_->setText(result.cube || result.faces.empty() ? ui("Continue") : ui("Finish by hand"));
    setRole(continue_, result.cube ? "primary" : "plain");
    suggest(result);

    QStringList problems;
    if (result.error && (complete || result.faces.size() >= kFaceCount)) problems << qt(result.error->message);
    for (const auto& input : result.leftOut) {
        if (!live_ && problems.size() < 3) problems << qt(input.message);
    }
    problems.removeDuplicates();
    announce(notice_, problems.join('\n'));
    if (complete && !live_)
        headline_->setText(result.cube ? ui("That is the whole cube.") : ui("That is not the whole cube yet."));
}

void ScanPage::suggest(const ScanResult& result) {
    const auto net = netOf(result);
    const int cells = result.size * result.size;
    const auto* const next = std::ranges::find_if(kSuggestions, [&](const Suggestion& side) {
        return !net[index(side.face) * cells] ||
               std::ranges::count(result.missingFaces, kColours[index(side.face)]) > 0;
    });
    suggestion_->display(result.size, Draft(result).net());
    swing_.stop();
    if (next == kSuggestions.end()) {
        suggestion_->lookFrom(CubeModel().yaw, CubeModel().pitch);
        next_->setText(result.cube ? ui("That is enough to know the whole cube.")
                                   : ui("Show the sides again, one at a time."));
        return;
    }
    const auto colour = qt(translated(name(kColours[index(next->face)])));
    next_->setText(Puzzle::of(result.size).fixedCell()
                       ? ui("Next, show the side with the %1 centre. Any order works, and any way up.").arg(colour)
                       : ui("Next, show another side. Any order works, and any way up."));
    const auto from = next == kSuggestions.begin() ? QPointF(40, 20) : next[-1].eye;
    swing_.setKeyValues({{0, from}, {0.15, from}, {0.5, next->eye}, {1, next->eye}});
    swing_.start();
}

void ScanPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        (live_ ? capture_ : pause_)->click();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        continue_->click();
    } else {
        event->ignore();
    }
}

}  // namespace cubelens::gui
