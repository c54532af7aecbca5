#include "gui/main_window.hpp"

#include <QClipboard>
#include <QDialog>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QStackedWidget>
#include <QStandardPaths>
#include <utility>

#include "calibration/learning.hpp"
#include "gui/look/theme.hpp"
#include "gui/pages/calibrate_page.hpp"
#include "gui/pages/check_page.hpp"
#include "gui/pages/help.hpp"
#include "gui/pages/notice_bar.hpp"
#include "gui/pages/play_page.hpp"
#include "gui/pages/scan_page.hpp"
#include "gui/pages/settings_dialog.hpp"
#include "gui/pages/solve_page.hpp"
#include "gui/views/cube_model.hpp"
#include "platform/media/scan_file.hpp"
#include "platform/store/places.hpp"
#include "platform/store/profiles.hpp"
#include "solver/notation/cube_text.hpp"

namespace cubelens::gui {
namespace {

QIcon cubeIcon() {
    QPixmap picture(256, 256);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    CubeModel{.yaw = -45, .pitch = 30, .zoom = 1.1F}.paint(painter, picture.rect(), {});
    painter.end();
    return picture;
}

}  // namespace

MainWindow::MainWindow(const Launch& launch)
    : settings_(Settings::load()),
      profileGiven_(launch.profile),
      flow_(launch.profile.value_or(defaultProfile())),
      feed_(flow_),
      voice_(settings_, flow_) {
    useLanguage(settings_.language);
    voice_.applySettings();
    applyTheme(settings_.theme);
    setWindowTitle("Cubelens");
    setWindowIcon(cubeIcon());
    setAcceptDrops(true);
    setMinimumSize(1100, 640);
    resize(1240, 680);

    auto* const play = new PlayPage(settings_);
    pages_ = new QStackedWidget;
    pages_->addWidget(scan_ = new ScanPage(settings_, flow_, feed_));
    pages_->addWidget(check_ = new CheckPage(settings_, flow_));
    pages_->addWidget(solve_ = new SolvePage(settings_, flow_, feed_));
    pages_->addWidget(calibrate_ = new CalibratePage(settings_, flow_, feed_));
    pages_->addWidget(play);
    message_ = label({});
    auto* const body = column({buildHeader(), new NoticeBar(flow_, [this] { startAgain(); }), message_, {pages_, 1}});
    body->setSpacing(0);
    setCentralWidget(group(body));
    connectPages();
    connect(play, &PlayPage::solveWanted, this, [this](const Cube& cube) { solveWithoutCamera(cube); });
    draw();
    scan_->setFocus();

    flow_.resume();
    const CameraWish wish = launch.camera ? CameraWish{.number = launch.camera, .noOther = true} : scan_->lastCamera();
    if (!launch.files.empty()) {
        openFiles(launch.files, true);
    } else if (!state().isEmpty() && !state().live && !launch.camera) {
        useProfileOf("");
        scan_->offerWays();
    } else if (state().isScanning()) {
        feed_.useCamera(wish);
    } else {
        solve_->setHasCamera(true);
        feed_.prepareCamera(wish);
    }
}

MainWindow::~MainWindow() {
    // The pages refer to the members, so they go first.
    delete takeCentralWidget();
    settings_.save();
}

QWidget* MainWindow::buildHeader() {
    auto* const logo = new QLabel;
    logo->setPixmap(windowIcon().pixmap(QSize(34, 34), devicePixelRatioF()));
    auto* const brand = new QLabel("Cubelens");
    setRole(brand, "brand");
    auto* const bar = row({logo, brand, kStretch});
    const std::array titles{ui("1  Scan"), ui("2  Check"), ui("3  Solve"), ui("Calibrate"), ui("Free play")};
    for (int number = 0; number < std::ssize(titles); ++number) {
        const auto page = static_cast<Page>(number);
        auto* const tab = button(titles[number], [=, this] { flow_.send(event::WentTo{page}); }, "tab");
        tab->setCheckable(true);
        tab->setShortcut(QKeySequence(QString("Ctrl+%1").arg(number + 1)));
        tabs_.addButton(tab, number);
        if (page == Page::Calibrate) bar->addStretch(1);
        bar->addWidget(tab);
    }
    bar->addWidget(buildMenu());
    bar->setContentsMargins(20, 8, 20, 8);
    auto* const header = new QFrame;
    setRole(header, "header");
    header->setLayout(bar);
    return header;
}

QWidget* MainWindow::buildMenu() {
    auto* const opener = button(ui("Menu"), {});
    auto* const menu = new QMenu(opener);
    const auto offer = [&](const QString& text, const QKeySequence& keys, const std::function<void()>& action) {
        auto* const entry = menu->addAction(text, this, action);
        entry->setShortcut(keys);
        addAction(entry);
    };
    offer(ui("New scan"), QKeySequence::New, [this] { startAgain(); });
    offer(ui("Undo"), {}, [this] { flow_.send(event::Undid{}); });
    offer(ui("Open photos or a video…"), QKeySequence::Open, [this] { scan_->browse(false); });
    offer(ui("Open a folder…"), {}, [this] { scan_->browse(true); });
    offer(ui("Enter the colours by hand"), {}, [this] { flow_.send(event::Entered{Draft()}); });
    offer(ui("Paste a scramble or a cube"), QKeySequence::Paste, [this] { paste(); });
    offer(ui("Save scan…"), QKeySequence::Save, [this] {
        std::error_code ignored;
        std::filesystem::create_directories(store::dataFolder(), ignored);
        const auto suggested = store::dataFolder() / ("cube" + std::string(kScanExtension));
        const auto file = QFileDialog::getSaveFileName(this, ui("Save scan…"), qt(suggested.string()));
        if (file.isEmpty()) return;
        const auto saved = saveScanTo(file.toStdString());
        tell(saved ? ui("Saved as %1.").arg(file) : qt(saved.error().message), saved.has_value());
    });
    offer(ui("Save the scan’s video…"), {}, [this] { askWhereToSaveVideo(); });
    menu->addSeparator();
    offer(ui("Use the screen as a lamp"), QKeySequence(Qt::CTRL | Qt::Key_L), [this] {
        flow_.send(event::WentTo{Page::Scan});
        scan_->lightLamp();
    });
    offer(ui("Settings"), QKeySequence(Qt::CTRL | Qt::Key_Comma),
          [this] { settingsDialog(settings_, !voice_.isMute(), [this] { applySettings(); }, this)->open(); });
    offer(ui("Help"), QKeySequence::HelpContents, [this] { showHelp(this); });
    offer(ui("About Cubelens"), {}, [this] { showAbout(this); });
    offer(ui("Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), [this] { close(); });
    opener->setMenu(menu);
    return opener;
}

void MainWindow::askWhereToSaveVideo() {
    const auto suggested = QStandardPaths::writableLocation(QStandardPaths::HomeLocation) + "/cubelens-scan.mkv";
    auto* const dialog = new QFileDialog(this, ui("Save the scan’s video…"), suggested);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("mkv");
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& file) { feed_.saveVideo(file.toStdString()); });
    dialog->open();
}

void MainWindow::connectPages() {
    const auto warn = [this](const Error& error) { tell(qt(error.message), false); };
    connect(&feed_, &Feed::failed, this, warn);
    connect(&flow_, &Flow::failed, this, warn);
    connect(&feed_, &Feed::videoSaved, this, [this](const std::filesystem::path& file) {
        tell(ui("Saved as %1. It shows all that the camera saw, so watch it before you share it.")
                 .arg(qt(file.string())),
             true);
    });
    connect(&flow_, &Flow::changed, this, &MainWindow::draw);
    connect(&feed_, &Feed::cameraOpened, this, [this](const CameraInfo& camera) {
        solve_->setHasCamera(true);
        settings_.camera = qt(camera.name);
        settings_.cameraNumber = camera.number;
        if (source_ != settings_.camera) useProfileOf(settings_.camera);
    });
    connect(scan_, &ScanPage::filesChosen, this, &MainWindow::openFiles);
    connect(check_, &CheckPage::learningWanted, this, [this] {
        keepProfile(learnt(flow_.state().profile, flow_.state().draft().samples()),
                    ui("The profile “%1” now knows this cube’s colours."));
    });
    connect(solve_, &SolvePage::cameraWishChanged, this, &MainWindow::directCamera);
    connect(solve_, &SolvePage::anotherCubeWanted, this, &MainWindow::startAgain);
    connect(solve_, &SolvePage::rescanWanted, this, [this] {
        startAgain();
        tell(ui("Scan the cube as it is now, and you will get the moves from there."), true);
    });
    connect(calibrate_, &CalibratePage::changed, this, &MainWindow::useProfile);
    connect(calibrate_, &CalibratePage::saveWanted, this,
            [this] { keepProfile(flow_.state().profile, ui("Saved as %1.")); });
}

MainWindow::Page MainWindow::page() const {
    return static_cast<Page>(pages_->currentIndex());
}

void MainWindow::draw() {
    const auto& state = flow_.state();
    tabs_.button(static_cast<int>(state.activity))->setChecked(true);
    tabs_.button(static_cast<int>(Page::Solve))->setEnabled(state.canSolve());
    if (page() == state.activity) return;
    announce(message_, {});
    pages_->setCurrentIndex(static_cast<int>(state.activity));
    pages_->currentWidget()->setFocus();
    directCamera();
    const auto mirrored = page() == Page::Solve ? state.draft().mirrorAnswer() : std::nullopt;
    if (!mirrored || mirrored == state.profile.mirrored) return;
    auto answered = state.profile;
    answered.mirrored = mirrored;
    keepProfile(answered, ui("The profile “%1” will remember this, so you will not be asked again."));
}

void MainWindow::directCamera() {
    using Use = Feed::Use;
    const auto& state = flow_.state();
    const bool following = state.activity == Page::Solve && solve_->wantsCamera();
    feed_.setUse(state.isScanning() ? Use::Scanning : following ? Use::Following : Use::None);
}

void MainWindow::tell(const QString& message, bool good) {
    announce(message_, message, good ? "good" : "warning");
}

void MainWindow::openFiles(const std::vector<std::filesystem::path>& files, bool afresh) {
    solve_->setHasCamera(false);
    if (!source_.isEmpty() || flow_.state().profile == defaultProfile()) useProfileOf("");
    feed_.useFiles(files, afresh);
}

void MainWindow::solveWithoutCamera(const Cube& cube, const std::string& readAs) {
    solve_->setHasCamera(false);
    flow_.send(event::Entered{Draft(cube), readAs});
    flow_.send(event::WentTo{Page::Solve, !readAs.empty()});
}

void MainWindow::paste() {
    const auto text = QGuiApplication::clipboard()->text().toStdString();
    const auto read = readSolvableCube(text, {.usual = state().draft().size()});
    read ? solveWithoutCamera(read->cube, read->readAs) : tell(qt(read.error().message), false);
}

void MainWindow::startAgain() {
    if (page() == Page::Calibrate) flow_.send(event::WentTo{Page::Scan});
    // Someone who works from photos has not asked for the camera.
    const bool live = state().live;
    if (!live) feed_.useNothing();
    flow_.send(event::StartedOver{});
    live ? scan_->useLastCamera() : scan_->offerWays();
}

Result<void> MainWindow::saveScanTo(const std::filesystem::path& file) const {
    const auto scan = flow_.state().saved();
    if (scan.views.empty() && !scan.confirmed)
        return fail(ErrorCode::NoCube, say("There is nothing to save yet. Scan a cube first."));
    return saveScan(file, scan);
}

void MainWindow::useProfile(const Profile& profile) {
    if (!profileGiven_) settings_.profiles[source_] = qt(profile.name);
    flow_.send(event::ProfileChanged{profile});
}

void MainWindow::useProfileOf(const QString& camera) {
    source_ = camera;
    if (profileGiven_) return;
    const auto profile = loadProfile(settings_.profiles.value(camera, "default").toStdString());
    useProfile(profile.value_or(defaultProfile()));
    if (!profile) tell(qt(profile.error().message), false);
}

/// What is learnt belongs to one camera, so it never goes into a built-in profile, which all cameras share.
void MainWindow::keepProfile(const Profile& profile, const QString& thanks) {
    auto kept = profile;
    if (builtInProfile(kept.name)) kept.name = (source_.isEmpty() ? ui("My photos") : source_).toStdString();
    const auto saved = saveProfile(kept);
    useProfile(kept);
    settings_.save();
    tell(saved ? thanks.arg(qt(kept.name)) : qt(saved.error().message), saved.has_value());
}

void MainWindow::applySettings() {
    settings_.save();
    applyTheme(settings_.theme);
    voice_.applySettings();
    check_->refresh();
    calibrate_->refresh();
    for (auto* const widget : findChildren<QWidget*>()) widget->update();
}

void MainWindow::showEvent(QShowEvent* event) {
    if (event->spontaneous()) return;
    // A page's first drawing loads fonts and compiles shaders. That goes unnoticed now, and would not in mid-scan.
    for (auto* const next : std::initializer_list<QWidget*>{check_, solve_}) {
        next->resize(pages_->size());
        next->grab();
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    event->matches(QKeySequence::Undo) && page() != Page::Play ? flow_.send(event::Undid{}) : event->ignore();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    std::vector<std::filesystem::path> files;
    for (const auto& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) files.emplace_back(url.toLocalFile().toStdString());
    }
    openFiles(files);
}

}  // namespace cubelens::gui
