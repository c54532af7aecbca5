#include "gui/main_window.hpp"

#include <QDialog>
#include <QDragEnterEvent>
#include <QFileDialog>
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
#include "gui/pages/play_page.hpp"
#include "gui/pages/scan_page.hpp"
#include "gui/pages/solve_page.hpp"
#include "gui/settings_dialog.hpp"
#include "gui/views/cube_model.hpp"
#include "platform/media/scan_file.hpp"
#include "platform/store/places.hpp"
#include "platform/store/profiles.hpp"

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
      profile_(launch.profile.value_or(defaultProfile())),
      profileGiven_(launch.profile),
      scanner_(profile_) {
    useLanguage(settings_.language);
    applyTheme(settings_.theme);
    setWindowTitle("Cubelens");
    setWindowIcon(cubeIcon());
    setAcceptDrops(true);
    setMinimumSize(1100, 640);
    resize(1240, 680);

    auto* const play = new PlayPage(settings_);
    pages_ = new QStackedWidget;
    pages_->addWidget(scan_ = new ScanPage(settings_, scanner_));
    pages_->addWidget(check_ = new CheckPage(settings_, profile_));
    pages_->addWidget(solve_ = new SolvePage(settings_, scanner_));
    pages_->addWidget(calibrate_ = new CalibratePage(settings_, profile_, scanner_));
    pages_->addWidget(play);
    message_ = label({});
    auto* const body = column({buildHeader(), message_, {pages_, 1}});
    body->setSpacing(0);
    setCentralWidget(group(body));
    connectPages();
    connect(play, &PlayPage::solveWanted, this, [this](const Cube& cube) {
        solve_->setHasCamera(false);
        solveKnown(cube);
    });
    goTo(Page::Scan);

    if (launch.files.empty()) {
        scanner_.resume();
        launch.camera ? scanner_.useCamera({.number = launch.camera, .noOther = true}) : scan_->useLastCamera();
    } else {
        openFiles(launch.files);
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
        auto* const tab = button(titles[number], [=, this] { page == Page::Solve ? confirm() : goTo(page); }, "tab");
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
    offer(ui("Open photos or a video…"), QKeySequence::Open, [this] { scan_->browse(false); });
    offer(ui("Open a folder…"), {}, [this] { scan_->browse(true); });
    offer(ui("Enter the colours by hand"), {}, [this] { emit scan_->byHandChosen(); });
    offer(ui("Save scan…"), QKeySequence::Save, [this] {
        std::error_code ignored;
        std::filesystem::create_directories(store::dataFolder(), ignored);
        const auto suggested = store::dataFolder() / ("cube" + std::string(kScanExtension));
        const auto file = QFileDialog::getSaveFileName(this, ui("Save scan…"), qt(suggested));
        if (file.isEmpty()) return;
        const auto saved = saveScanTo(file.toStdString());
        tell(saved ? ui("Saved as %1.").arg(file) : qt(saved.error().message), saved.has_value());
    });
    offer(ui("Save the scan’s video…"), {}, [this] { askWhereToSaveVideo(); });
    menu->addSeparator();
    offer(ui("Use the screen as a lamp"), QKeySequence(Qt::CTRL | Qt::Key_L), [this] {
        goTo(Page::Scan);
        scan_->lightLamp();
    });
    offer(ui("Settings"), QKeySequence(Qt::CTRL | Qt::Key_Comma),
          [this] { settingsDialog(settings_, [this] { applySettings(); }, this)->open(); });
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
            [this](const QString& file) { scanner_.saveVideo(file.toStdString()); });
    dialog->open();
}

void MainWindow::connectPages() {
    connect(&scanner_, &Scanner::failed, this, [this](const Error& error) { tell(qt(error.message), false); });
    connect(&scanner_, &Scanner::videoSaved, this, [this](const std::filesystem::path& file) {
        tell(ui("Saved as %1. It shows all that the camera saw, so watch it before you share it.").arg(qt(file)), true);
    });
    connect(&scanner_, &Scanner::scanned, this, &MainWindow::takeScan);
    connect(&scanner_, &Scanner::cameraOpened, this, [this](const CameraInfo& camera) {
        solve_->setHasCamera(true);
        settings_.camera = qt(camera.name);
        settings_.cameraNumber = camera.number;
        if (source_ != settings_.camera) useProfileOf(settings_.camera);
    });
    connect(scan_, &ScanPage::filesChosen, this, &MainWindow::openFiles);
    connect(scan_, &ScanPage::continued, this,
            [this] { result_.status == ScanResult::Status::Ok ? confirm() : goTo(Page::Check); });
    connect(scan_, &ScanPage::byHandChosen, this, [this] {
        check_->open(Draft());
        reviewed_ = true;
        goTo(Page::Check);
    });
    connect(check_, &CheckPage::edited, this, [this] {
        solve_->clear();
        tabs_.button(static_cast<int>(Page::Solve))->setEnabled(check_->draft().cube().has_value());
        auto unfinished = check_->draft().saved();
        // Until the user goes on, the cube on show is only a guess.
        if (!check_->draft().doubts().empty()) unfinished = {unfinished.views};
        if (!unfinished.views.empty()) scanner_.keep(unfinished);
    });
    connect(check_, &CheckPage::confirmed, this, &MainWindow::confirm);
    connect(check_, &CheckPage::rescanWanted, this, [this](const FaceView& view) {
        scanner_.forget(view);
        goTo(Page::Scan);
    });
    connect(check_, &CheckPage::learningWanted, this, [this] {
        keepProfile(learnt(profile_, check_->draft().samples()), ui("The profile “%1” now knows this cube’s colours."));
    });
    connect(solve_, &SolvePage::solveWanted, this, &MainWindow::solveKnown);
    connect(solve_, &SolvePage::cameraWishChanged, this, &MainWindow::directCamera);
    connect(solve_, &SolvePage::checkWanted, this, [this] { goTo(Page::Check); });
    connect(solve_, &SolvePage::rescanWanted, this, [this] {
        startAgain();
        tell(ui("No harm done. Scan the cube as it is now, and you will get the moves from there."), true);
    });
    connect(calibrate_, &CalibratePage::changed, this, &MainWindow::useProfile);
}

MainWindow::Page MainWindow::page() const {
    return static_cast<Page>(pages_->currentIndex());
}

void MainWindow::goTo(Page page) {
    if (page == Page::Check) review();
    announce(message_, {});
    pages_->setCurrentIndex(static_cast<int>(page));
    pages_->currentWidget()->setFocus();
    tabs_.button(static_cast<int>(page))->setChecked(true);
    tabs_.button(static_cast<int>(Page::Solve))->setEnabled(check_->draft().cube().has_value());
    directCamera();
}

void MainWindow::directCamera() {
    using Use = Scanner::Use;
    const bool following = page() == Page::Solve && solve_->wantsCamera();
    scanner_.setUse(page() == Page::Scan || page() == Page::Calibrate ? Use::Scanning
                    : following                                       ? Use::Following
                                                                      : Use::None);
}

void MainWindow::tell(const QString& message, bool good) {
    announce(message_, message, good ? "good" : "warning");
}

void MainWindow::openFiles(const std::vector<std::filesystem::path>& files, bool afresh) {
    // More pictures complete a scan that lacks faces; after a whole cube, they are of another.
    if (afresh || result_.cube) scanner_.startOver();
    if (page() != Page::Calibrate) goTo(Page::Scan);
    if (!source_.isEmpty() || profile_ == defaultProfile()) useProfileOf("");
    solve_->setHasCamera(false);
    scanner_.useFiles(files);
}

void MainWindow::startAgain() {
    scanner_.startOver();
    scan_->useLastCamera();
    goTo(Page::Scan);
}

void MainWindow::takeScan(const ScanResult& result, bool complete) {
    // The editor keeps the user's work unless the faces themselves have changed.
    const auto firstSample = [](const FaceReading& face) { return face.view.samples.front().rgb; };
    if (!std::ranges::equal(result.faces, result_.faces, {}, firstSample, firstSample) ||
        (result.faces.empty() && result.cube))
        reviewed_ = false;
    if (result.status != result_.status && page() != Page::Check && page() != Page::Solve) reviewed_ = false;
    result_ = result;
    if (!reviewed_) tabs_.button(static_cast<int>(Page::Solve))->setEnabled(result.status == ScanResult::Status::Ok);
    if (!complete || !result.cube || page() != Page::Scan) return;
    review();
    if (result.status == ScanResult::Status::Ok && check_->draft().cube()) {
        confirm();
    } else {
        goTo(Page::Check);
    }
}

void MainWindow::solveKnown(const Cube& cube) {
    check_->open(Draft(ScanResult{.status = ScanResult::Status::Ok, .size = cube.size(), .cube = cube}));
    reviewed_ = true;
    solve_->clear();
    confirm();
}

void MainWindow::review() {
    if (!std::exchange(reviewed_, true)) check_->open(Draft(result_));
}

void MainWindow::confirm() {
    review();
    const auto cube = check_->draft().cube();
    goTo(cube ? Page::Solve : Page::Check);
    if (!cube) return;
    scanner_.finish();
    if (solve_->cube() != *cube) solve_->solve(*cube);
    if (const auto mirrored = check_->draft().mirrorAnswer(); mirrored && mirrored != profile_.mirrored) {
        auto answered = profile_;
        answered.mirrored = mirrored;
        keepProfile(answered, ui("The profile “%1” will remember this, so you will not be asked again."));
    }
}

Result<void> MainWindow::saveScanTo(const std::filesystem::path& file) const {
    auto scan = (reviewed_ ? check_->draft() : Draft(result_)).saved();
    // A guess that the user has not gone on with stays a question.
    const auto& doubts = reviewed_ ? check_->draft().doubts() : result_.doubts;
    if (!doubts.empty() && solve_->cube() != scan.confirmed) scan = {scan.views};
    if (scan.views.empty() && !scan.confirmed)
        return fail(ErrorCode::NoCube, say("There is nothing to save yet. Scan a cube first."));
    return saveScan(file, scan);
}

void MainWindow::useProfile(const Profile& profile) {
    profile_ = profile;
    if (!profileGiven_) settings_.profiles[source_] = qt(profile.name);
    scanner_.setProfile(profile);
    calibrate_->refresh();
}

void MainWindow::useProfileOf(const QString& camera) {
    source_ = camera;
    if (profileGiven_) return;
    const auto profile = loadProfile(settings_.profiles.value(camera, "default").toStdString());
    useProfile(profile.value_or(defaultProfile()));
    if (!profile) tell(qt(profile.error().message), false);
}

/// What is learnt belongs to one camera, so it never goes into the profile that all cameras start from.
void MainWindow::keepProfile(const Profile& profile, const QString& thanks) {
    auto kept = profile;
    if (kept.name == defaultProfile().name) kept.name = (source_.isEmpty() ? ui("My photos") : source_).toStdString();
    const auto saved = saveProfile(kept);
    useProfile(kept);
    settings_.save();
    tell(saved ? thanks.arg(qt(kept.name)) : qt(saved.error().message), saved.has_value());
}

void MainWindow::applySettings() {
    settings_.save();
    applyTheme(settings_.theme);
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
