#include "gui/main_window.hpp"

#include <QClipboard>
#include <QDialog>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>
#include <QStandardPaths>
#include <utility>

#include <fmt/ranges.h>

#include "gui/pages/calibrate_page.hpp"
#include "gui/pages/check_page.hpp"
#include "gui/pages/course_dialog.hpp"
#include "gui/pages/help.hpp"
#include "gui/pages/play_page.hpp"
#include "gui/pages/scan_page.hpp"
#include "gui/pages/settings_dialog.hpp"
#include "gui/pages/shelf_page.hpp"
#include "gui/pages/solve_page.hpp"
#include "gui/pages/timer_page.hpp"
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
      profileGiven_(launch.profile),
      flow_(launch.profile.value_or(defaultProfile())),
      feed_(flow_, launch.camera ? CameraWish{.number = launch.camera, .noOther = true}
                                 : CameraWish{settings_.camera.toStdString(), settings_.cameraNumber}),
      films_(flow_, feed_),
      voice_(settings_, flow_) {
    applyTheme(settings_.theme);
    setWindowTitle("Cubelens");
    setWindowIcon(cubeIcon());
    setAcceptDrops(true);
    // With its title and a task bar, it fits a screen of 1024×600.
    setMinimumSize(1000, 530);
    resize(QSize(1240, 680).boundedTo(screen()->availableSize() - QSize(16, 40)));
    flow_.send(event::FollowChosen{settings_.follow, false});
    flow_.send(event::TimerSet{.isStrict = settings_.timesStrictly, .watches = settings_.timesByCamera});
    build();
    voice_.applySettings();

    connect(&flow_, &Flow::changed, this, &MainWindow::draw);
    connect(&feed_, &Feed::videoSaved, this, [this](const std::filesystem::path& file, const Text& shown) {
        tell(ui("Saved as %1. %2 Watch it before you share it.").arg(qt(file.string()), qt(shown)));
    });
    connect(&feed_, &Feed::cameraOpened, this, [this](const CameraInfo& camera) {
        settings_.camera = qt(camera.name);
        settings_.cameraNumber = camera.number;
        useProfileOf(settings_.camera);
    });

    useProfileOf("");
    flow_.resume();
    if (!launch.files.empty()) {
        openFiles(launch.files, true);
    } else if (page() == Page::Scan && (launch.camera || workflow().work().isEmpty())) {
        flow_.send(event::InputBegan{.live = true});
    } else if (launch.camera) {
        flow_.send(event::FollowChosen{settings_.follow});
    }
}

MainWindow::~MainWindow() {
    // The pages refer to the members, so they go first.
    delete takeCentralWidget();
    std::ignore = settings_.save();
}

/// The pages only draw, so they can be made again in another language.
void MainWindow::build() {
    useLanguage(language_ = settings_.language);
    const auto free = play_ != nullptr ? play_->cube() : Cube();
    delete takeCentralWidget();
    parts_.emplace(flow_);
    pages_ = new QStackedWidget;
    drawings_.clear();
    const auto add = [this](auto* page) {
        pages_->addWidget(page);
        drawings_.emplace_back([page] {
            if constexpr (requires { page->draw(); }) page->draw();
        });
        return page;
    };
    scan_ = add(new ScanPage(settings_, flow_, feed_));
    add(new CheckPage(settings_, flow_));
    auto* const solve = add(new SolvePage(settings_, flow_, feed_));
    add(new CalibratePage(settings_, flow_, feed_));
    play_ = add(new PlayPage(settings_, free));
    add(new ShelfPage(settings_, flow_));
    auto* const timer = add(new TimerPage(settings_, flow_, feed_, films_));
    connect(timer->review(), &ReviewPage::videoWanted, this, &MainWindow::askWhereToSaveVideo);
    connect(scan_, &ScanPage::filesChosen, this, &MainWindow::openFiles);
    connect(scan_, &ScanPage::courseWanted, this, &MainWindow::openCourse);
    connect(solve, &SolvePage::courseWanted, this, &MainWindow::openCourse);
    connect(solve, &SolvePage::told, this, &MainWindow::tell);
    connect(play_, &PlayPage::solveWanted, this,
            [this](const Cube& cube) { flow_.send(event::Entered{Draft(cube), true}); });

    message_ = label({});
    auto* const body = column({buildHeader(), {pages_, 1}, buildNews()});
    body->setSpacing(0);
    setCentralWidget(group(body));
    tell({});
    for (const auto& drawing : drawings_) drawing();
    draw();
    pages_->currentWidget()->setFocus();
}

/// A strip along the foot is kept for news, so that none shifts or hides anything. The most pressing lies on top.
QWidget* MainWindow::buildNews() {
    constexpr int kTwoLines = 44;
    auto* const pile = new QGridLayout;
    for (auto* const news : {parts_->bar("unsaved"), parts_->bar("notice"), parts_->bar("tuning"),
                             static_cast<QWidget*>(message_), parts_->bar("refusal")})
        pile->addWidget(news, 0, 0);
    auto* const strip = group(pile);
    strip->setFixedHeight(kTwoLines);
    return strip;
}

QWidget* MainWindow::buildHeader() {
    auto* const logo = new QLabel;
    logo->setPixmap(windowIcon().pixmap(QSize(34, 34), devicePixelRatioF()));
    auto* const bar = row({logo, kStretch});
    const std::array names{"to-scan", "to-check", "to-solve", "to-calibrate", "to-play", "to-shelf", "to-timer"};
    for (int number = 0; number < std::ssize(names); ++number) {
        auto* const tab = parts_->button(names[number], {}, "tab");
        tab->setCheckable(true);
        auto* const keys = new QShortcut(QKeySequence(QString("Ctrl+%1").arg(number + 1)), tab);
        connect(keys, &QShortcut::activated, tab, &QPushButton::click);
        tabs_.addButton(tab, number);
        if (static_cast<Page>(number) == Page::Calibrate) bar->addStretch(1);
        bar->addWidget(tab);
    }
    bar->addWidget(buildMenu());
    bar->setContentsMargins(16, 5, 16, 5);
    bar->setSpacing(4);
    auto* const header = new QFrame;
    setRole(header, "header");
    header->setLayout(bar);
    return header;
}

QWidget* MainWindow::buildMenu() {
    auto* const opener = button(ui("Menu"), {});
    auto* const menu = new QMenu(opener);
    const auto offer = [&](const QString& text, const QKeySequence& keys, const std::function<void()>& action) {
        menu->addAction(text, this, action)->setShortcut(keys);
    };
    parts_->entry(menu, "clear", {}, QKeySequence::New);
    parts_->entry(menu, "undo");
    offer(ui("Open photos or a video…"), QKeySequence::Open, [this] { scan_->browse(false); });
    offer(ui("Open a folder…"), {}, [this] { scan_->browse(true); });
    parts_->entry(menu, "by-hand");
    parts_->entry(
        menu, "paste", [this] { flow_.press("paste", QGuiApplication::clipboard()->text().toStdString()); },
        QKeySequence::Paste);
    parts_->entry(menu, "save-scan", [this] { askWhereToSaveScan(); }, QKeySequence::Save);
    offer(ui("Save the scan’s video…"), {}, [this] { askWhereToSaveVideo({}); });
    menu->addSeparator();
    parts_->entry(menu, "course", [this] { openCourse(); }, QKeySequence(Qt::CTRL | Qt::Key_T));
    offer(ui("Use the screen as a lamp"), QKeySequence(Qt::CTRL | Qt::Key_L), [this] {
        flow_.send(event::WentTo{Page::Scan});
        scan_->lightLamp();
    });
    offer(ui("Settings"), QKeySequence(Qt::CTRL | Qt::Key_Comma), [this] { openSettings(); });
    offer(ui("Help"), QKeySequence::HelpContents, [this] { showHelp(this); });
    offer(ui("About Cubelens"), {}, [this] { showAbout(this); });
    offer(ui("Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), [this] { close(); });
    addActions(menu->actions());
    opener->setMenu(menu);
    return opener;
}

void MainWindow::openCourse() {
    (new CourseDialog(settings_, flow_, centralWidget()))->open();
}

void MainWindow::askWhereToSaveScan() {
    std::error_code ignored;
    std::filesystem::create_directories(store::dataFolder(), ignored);
    const auto suggested = store::dataFolder() / ("cube" + std::string(kScanExtension));
    const auto file =
        QFileDialog::getSaveFileName(this, qt(flow_.screen().controls.at("save-scan").label), qt(suggested.string()));
    if (file.isEmpty()) return;
    const auto saved = saveScan(file.toStdString(), workflow().work().saved());
    saved ? tell(ui("Saved as %1.").arg(file)) : flow_.send(event::Failed{saved.error()});
}

void MainWindow::askWhereToSaveVideo(const std::shared_ptr<const Clip>& take) {
    const auto suggested = QStandardPaths::writableLocation(QStandardPaths::HomeLocation) +
                           (take ? "/cubelens-solve.mkv" : "/cubelens-scan.mkv");
    auto* const dialog = new QFileDialog(this, take ? ui("Save the video…") : ui("Save the scan’s video…"), suggested);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("mkv");
    const auto endings = qt(fmt::format(" (*{})", fmt::join(Clip::kEndings, " *")));
    const QStringList kinds{ui("The cube, with the room blurred") + endings, ui("The whole room") + endings};
    dialog->setNameFilters(kinds);
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& file) {
        feed_.saveVideo(file.toStdString(), dialog->selectedNameFilter() == kinds.back(), take);
    });
    dialog->open();
}

void MainWindow::draw() {
    const int number = static_cast<int>(page());
    if (std::exchange(settings_.stickers.own, flow_.screen().inks) != settings_.stickers.own) {
        for (auto* const widget : findChildren<QWidget*>()) widget->update();
    }
    parts_->draw();
    drawings_[number]();
    tabs_.button(number)->setChecked(true);
    if (pages_->currentIndex() != number) {
        tell({});
        pages_->setCurrentIndex(number);
        pages_->currentWidget()->setFocus();
    }
    const auto profile = qt(workflow().desk().tuning.stored().name);
    const bool hasNewProfile = !profileGiven_ && source_ && settings_.profiles.value(*source_, "default") != profile;
    if (hasNewProfile) settings_.profiles[*source_] = profile;
    const auto& desk = workflow().desk();
    const auto chosen = std::tuple(desk.follows, desk.timer.watches, desk.timer.isStrict);
    auto stored = std::tie(settings_.follow, settings_.timesByCamera, settings_.timesStrictly);
    if (stored == chosen && !hasNewProfile) return;
    stored = chosen;
    saveSettings();
}

void MainWindow::tell(const QString& news) {
    announce(message_, news, "thanks");
}

void MainWindow::openFiles(const std::vector<std::filesystem::path>& files, bool afresh) {
    useProfileOf("");
    feed_.useFiles(files, afresh);
}

void MainWindow::useProfileOf(const QString& camera) {
    if (std::exchange(source_, camera) == camera) return;
    const auto profile = profileGiven_ ? workflow().desk().tuning.profile()
                                       : loadProfile(settings_.profiles.value(camera, "default").toStdString());
    flow_.send(event::ProfileChanged{profile.value_or(defaultProfile()), camera.toStdString()});
    if (!profile) flow_.post(event::Failed{profile.error()});
}

void MainWindow::saveSettings() {
    if (const auto saved = settings_.save(); !saved) flow_.post(event::Failed{saved.error()});
}

void MainWindow::openSettings() {
    const auto apply = [this] {
        saveSettings();
        applyTheme(settings_.theme);
        if (language_ != settings_.language) {
            build();
            findChild<QDialog*>("settings")->done(0);
            QMetaObject::invokeMethod(this, &MainWindow::openSettings, Qt::QueuedConnection);
        }
        voice_.applySettings();
        draw();
        for (auto* const widget : findChildren<QWidget*>()) widget->update();
    };
    auto* const dialog = settingsDialog(settings_, voice_, apply, this);
    dialog->setObjectName("settings");
    dialog->open();
}

void MainWindow::showEvent(QShowEvent* event) {
    if (event->spontaneous()) return;
    // A page's first drawing loads fonts and compiles shaders. That goes unnoticed now, and would not in mid-scan.
    for (const auto step : {Page::Check, Page::Solve}) {
        auto* const next = pages_->widget(static_cast<int>(step));
        next->resize(pages_->size());
        next->grab();
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (page() == Page::Play || page() == Page::Time || event->key() != Qt::Key_Z ||
        !event->modifiers().testFlag(Qt::ControlModifier))
        return event->ignore();
    flow_.send(event->modifiers().testFlag(Qt::ShiftModifier) ? Event(event::Redid{}) : event::Undid{});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    std::vector<std::filesystem::path> files;
    for (const auto& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) files.emplace_back(url.toLocalFile().toStdString());
    }
    page() == Page::Time && !files.empty() ? films_.read(files.front()) : openFiles(files);
}

}  // namespace cubelens::gui
