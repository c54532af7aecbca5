#include "gui/pages/solve_page.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollArea>
#include <QSlider>

#include "gui/views/cube_view.hpp"
#include "gui/views/drawn.hpp"
#include "gui/views/move_list.hpp"
#include "gui/views/net_view.hpp"
#include "gui/views/picture_view.hpp"
#include "gui/views/sheet.hpp"
#include "solver/notation/links.hpp"

namespace cubelens::gui {

constexpr int kFastest = 10;
constexpr int kRoomForAll = 1200;

SolvePage::SolvePage(const Settings& settings, Flow& flow, Feed& feed)
    : settings_(settings), flow_(flow), controls_(flow), words_(flow), turnsShown_(flow.screen().turnsShown) {
    view_ = new CubeView(settings.stickers, CubeView::Use::Watching);
    view_->setObjectName("solving");
    // With an arrow, so that warming up draws all that a solution will.
    view_->display(3, Net(54), Move());
    picture_ = new PictureView(settings.stickers, ui("Your cube, with the next move on it"));
    advice_ = label({}, "hint");
    advice_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    advice_->setFixedHeight(3 * fontMetrics().height());
    camera_ = group(column({{picture_, 1}, advice_}));
    net_ = new NetView(settings.stickers, false);
    auto* const instruction = centred(words_.line("instruction", "headline", "alarm"));
    // With room for two lines, the cube stays put.
    instruction->setMinimumHeight(66);
    auto* const main = column({instruction,
                               centred(words_.line("counter", "hint", "title")),
                               centred(words_.line("ending", "title")),
                               {row({{view_, 4}, {net_, 3}, {camera_, 6}, {buildLesson(), 5}}), 1},
                               buildControls()});
    layOutPage(this, main, buildSide());
    setFocusProxy(view_);
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, [this] { flow_.press("tick"); });
    connect(&feed, &Feed::previewed, this, [this](const Preview& preview) {
        if (camera_->isVisible()) showCamera(preview.image);
    });
}

QWidget* SolvePage::buildLesson() {
    auto* const explanation = words_.line("explanation");
    explanation->setAlignment(Qt::AlignTop);
    case_ = centred(new QLabel);
    auto* const words = column({explanation, words_.line("sequence", "sequence"), case_,
                                words_.line("notation", "hint"), words_.line("legend", "hint"), kStretch});
    words->setSpacing(4);
    auto* const scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::TabFocus);
    scroll->setWidget(group(words));
    setRole(scroll->widget(), "news");
    lesson_ = new QFrame;
    setRole(lesson_, "lesson");
    lesson_->setLayout(column({{scroll, 1}, words_.button("remind")}));
    lesson_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    lesson_->layout()->setContentsMargins(12, 10, 12, 10);
    return lesson_;
}

QLayout* SolvePage::buildControls() {
    speed_ = slider(ui("Speed"), kFastest, [](int) {});
    speed_->setValue(3);
    speed_->setFixedWidth(110);
    auto* const pace = group(row({new QLabel(ui("Speed")), speed_}));
    controls_.bind(pace, "tick", [](const Control&) {});
    return column({row({kStretch, controls_.button("previous"), controls_.button("play"), controls_.button("next"),
                        controls_.button("hint"), kStretch}),
                   row({kStretch, pace, controls_.tick("stops"), controls_.tick("follow"), kStretch})});
}

QWidget* SolvePage::buildShare() {
    auto* const share = controls_.button("share", [] {});
    auto* const menu = new QMenu(share);
    menu->addAction(ui("Copy the moves"), this, [this] {
        const auto& grip = grips()[flow_.workflow().work().playback->grip];
        QApplication::clipboard()->setText(qt(toText(inGrip(solution().moves(), grip), solution().cube.size())));
        emit told(ui("The moves are copied."));
    });
    auto* const twizzle = menu->addAction(ui("Open in Twizzle"), this, [this] {
        QDesktopServices::openUrl(QUrl(qt(twizzleLink(solution().cube, solution().moves()))));
    });
    menu->addAction(ui("Save a page to print…"), this, [this] {
        const auto file = askWhereToPrint(this, "cube.pdf");
        if (file.isEmpty() || !flow_.screen().instruction) return;
        const auto saved = saveSheet(file);
        saved ? emit told(ui("Saved as %1.").arg(file)) : flow_.send(event::Failed{saved.error()});
    });
    connect(&flow_, &Flow::changed, menu, [=, this] { menu->setEnabled(flow_.screen().instruction.has_value()); });
    // Twizzle is told the cube by the moves that solve it.
    connect(menu, &QMenu::aboutToShow, twizzle,
            [=, this] { twizzle->setEnabled(flow_.screen().instruction && solution().endsSolved()); });
    share->setMenu(menu);
    return share;
}

QLayout* SolvePage::buildSide() {
    grip_ = new CubeView(settings_.stickers, CubeView::Use::Picture);
    grip_->setFixedSize(104, 104);
    auto* const spelled = words_.line("spelled", "hint");
    spelled->setTextInteractionFlags(Qt::TextSelectableByMouse);
    spelled->setFocusPolicy(Qt::NoFocus);
    list_ = new MoveList;
    connect(list_, &MoveList::chosen, this, [this](int number) { flow_.press("moves", std::to_string(number)); });
    return column({row({{controls_.choice("method"), 1}, controls_.button("compare", [this] { compare(); })}),
                   row({{controls_.choice("goal"), 1}, controls_.button("course", [this] { emit courseWanted(); })}),
                   row({{controls_.choice("cross"), 1}, controls_.button("paint-goal")}),
                   controls_.tick("practise"),
                   controls_.tick("seat"),
                   holding_ = group(row({grip_, {words_.line("hold"), 1}})),
                   words_.line("summary", "title"),
                   spelled,
                   {list_, 1},
                   controls_.line("searching"),
                   controls_.button("stop-looking"),
                   controls_.button("back"),
                   words_.button("again"),
                   words_.button("drill-again"),
                   words_.button("another"),
                   words_.button("teach"),
                   words_.button("solve-rest"),
                   row({controls_.button("lost"), controls_.button("fix"), buildShare()})});
}

void SolvePage::compare() {
    auto* const dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto methods = flow_.screen().controls.at("method");
    dialog->setWindowTitle(qt(methods.label));
    const auto figures = std::make_shared<Parts>(flow_);
    auto* const table = new QGridLayout(dialog);
    table->setContentsMargins(24, 24, 24, 24);
    table->setHorizontalSpacing(24);
    table->setSizeConstraint(QLayout::SetFixedSize);
    for (const auto& method : methods.options) {
        const auto choose = [=, this] {
            dialog->accept();
            flow_.press("method", method.value);
        };
        auto* const figure = figures->line("compared-" + method.value);
        figure->setWordWrap(false);
        table->addWidget(button(qt(method.label), choose), table->rowCount(), 0);
        table->addWidget(figure, table->rowCount() - 1, 1);
    }
    table->addLayout(closingRow(dialog), table->rowCount(), 1);
    connect(dialog, &QDialog::finished, this, [this] { flow_.send(event::CompareAsked{false}); });
    connect(&flow_, &Flow::changed, dialog, [figures] { figures->draw(); });
    flow_.press("compare");
    dialog->open();
}

int SolvePage::turnMilliseconds() const {
    return qRound(1400 * std::pow(0.75, speed_->value()));
}

/// While a turn is being shown, no news cuts it short, unless that is of another place.
void SolvePage::draw() {
    const auto& screen = flow_.screen();
    controls_.draw();
    camera_->setVisible(screen.page == Activity::Solve && flow_.workflow().gaze().camera);
    if (flow_.workflow().desk().cameraTrouble || camera_->isHidden()) showCamera({});
    if (std::exchange(turnsShown_, screen.turnsShown) != screen.turnsShown && screen.turning && screen.cube) {
        const auto lit = view_->model().spotlight;
        view_->display(*screen.cube * inverse(Moves{*screen.turning}), screen.turning);
        view_->lightUp(lit);
        view_->animate(*screen.turning, turnMilliseconds(), [this] { showPlace(); });
    }
    if (!view_->isTurning() || !screen.turning) showPlace();
}

void SolvePage::showPlace() {
    const auto& screen = flow_.screen();
    const auto& work = flow_.workflow().work();
    words_.draw();
    holding_->setVisible(!screen.controls.contains("another"));
    lesson_->setVisible(screen.lines.contains("explanation"));
    net_->setVisible(camera_->isHidden() && lesson_->isHidden());
    // The real cube has the arrow then, and the words need the room.
    const bool hadFocus = hasFocus();
    view_->setVisible(camera_->isHidden() || lesson_->isHidden() || window()->width() > kRoomForAll);
    setFocusProxy(view_->isHidden() ? nullptr : view_);
    if (hadFocus) setFocus();
    case_->setPixmap(screen.picture ? pixmapOf(*screen.picture, height() / 5, settings_.stickers) : QPixmap());
    if (screen.page != Activity::Solve) return;
    const int size = work.start.size();
    const auto stickersOf = [&](const std::optional<Cube>& cube) {
        return cube ? netOf(*cube) : Net(work.solving->stickerCount());
    };
    view_->display(size, stickersOf(screen.cube), screen.instruction ? screen.instruction->move : std::nullopt);
    net_->display(size, stickersOf(screen.cube));
    grip_->display(size, stickersOf(screen.grip));
    view_->lightUp(screen.spotlight);
    list_->setEnabled(screen.cube.has_value());
    list_->display(screen.rows, work.playback ? work.playback->done : 0);
    // Time to make the move oneself.
    if (screen.playing && !rest_.isActive()) rest_.start(speed_->value() == kFastest ? 0 : 3 * turnMilliseconds());
    if (!screen.playing) rest_.stop();
}

void SolvePage::showCamera(const QImage& image) {
    const auto& desk = flow_.workflow().desk();
    picture_->display(image, image.isNull() ? Overlay() : desk.overlay, desk.overlay.mirrored);
    announce(advice_, qt(desk.cameraTrouble ? desk.cameraTrouble->message : desk.overlay.advice),
             desk.overlay.urgent ? "urgent" : "hint");
}

Result<void> SolvePage::saveSheet(const QString& file) const {
    return gui::saveSheet(sheetOf(solution()), settings_.stickers, file);
}

void SolvePage::keyPressEvent(QKeyEvent* event) {
    const char* const onwards =
        flow_.workflow().desk().stopsAtStages && flow_.screen().controls.contains("stops") ? "play" : "next";
    const std::map<int, const char*> keys{{Qt::Key_Space, flow_.screen().controls.contains("hint") ? "hint" : "play"},
                                          {Qt::Key_H, "hint"},
                                          {Qt::Key_Return, onwards},
                                          {Qt::Key_Enter, onwards},
                                          {Qt::Key_Right, "next"},
                                          {Qt::Key_Left, "previous"}};
    keys.contains(event->key()) ? flow_.press(keys.at(event->key())) : event->ignore();
}

}  // namespace cubelens::gui
