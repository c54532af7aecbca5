#include "gui/pages/solve_page.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QSlider>

#include "gui/pages/follow_panel.hpp"
#include "gui/pages/method_bar.hpp"
#include "gui/views/cube_view.hpp"
#include "gui/views/move_list.hpp"
#include "gui/views/sheet.hpp"
#include "platform/store/files.hpp"
#include "solver/methods/solve.hpp"
#include "solver/notation/links.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"

namespace cubelens::gui {
namespace {

constexpr std::size_t kLongestSpelledOut = 50;
constexpr int kFastest = 10;

}  // namespace

SolvePage::SolvePage(Settings& settings, Scanner& scanner) : settings_(settings) {
    headline_ = label({}, "headline");
    headline_->setObjectName("instruction");
    counter_ = label({}, "hint");
    for (auto* const text : {headline_, counter_}) text->setAlignment(Qt::AlignCenter);
    view_ = new CubeView(settings.stickers, CubeView::Use::Watching);
    view_->setObjectName("solving");
    explanation_ = label({});
    camera_ = new FollowPanel(settings, scanner);
    connect(camera_, &FollowPanel::noticed, this, &SolvePage::take);
    auto* const controls = buildControls();
    layOutPage(this, column({headline_, counter_, {row({{view_, 2}, {camera_, 3}}), 1}, explanation_, controls}),
               buildSide());
    setFocusProxy(view_);
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &SolvePage::advance);
    clear();
}

QLayout* SolvePage::buildControls() {
    previous_ = button(ui("‹ Previous"), [this] {
        setPlaying(false);
        jumpTo(view_->isTurning() ? done_ : done_ - 1);
    });
    play_ = button({}, [this] { setPlaying(!playing_); });
    next_ = button(
        ui("Next ›"),
        [this] {
            setPlaying(false);
            advance();
        },
        "primary");
    speed_ = slider(ui("Speed"), kFastest, [](int) {});
    speed_->setValue(3);
    speed_->setFixedWidth(110);
    stopAtStages_ = tick(ui("Stop after each stage"), {});
    follow_ = tick(ui("Follow with the camera"), [this](bool on) {
        settings_.follow = on;
        finished_ = false;
        refreshFollowing();
    });
    follow_->setChecked(settings_.follow);
    fromHere_ = button(ui("New moves from here"), [this] { emit solveWanted(Cube(*astray_)); });
    return column({row({kStretch, previous_, play_, next_, fromHere_, kStretch}),
                   row({kStretch, new QLabel(ui("Speed")), speed_, stopAtStages_, follow_, kStretch})});
}

QLayout* SolvePage::buildSide() {
    grip_ = new CubeView(settings_.stickers, CubeView::Use::Picture);
    grip_->setFixedSize(104, 104);
    hold_ = label({});
    summary_ = label({}, "title");
    summary_->setObjectName("summary");
    sequence_ = label({}, "hint");
    sequence_->setObjectName("moves");
    sequence_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    sequence_->setFocusPolicy(Qt::NoFocus);
    notice_ = label({});

    list_ = new MoveList;
    connect(list_, &MoveList::chosen, this, [this](int number) {
        setPlaying(false);
        jumpTo(number);
    });

    share_ = button(ui("Share…"), {});
    auto* const menu = new QMenu(share_);
    menu->addAction(ui("Copy the moves"), this, [this] {
        QApplication::clipboard()->setText(qt(toText(moves_)));
        announce(notice_, ui("The moves are copied."), "good");
    });
    menu->addAction(ui("Open in Twizzle"), this,
                    [this] { QDesktopServices::openUrl(QUrl(qt(twizzleLink(solution_->cube, moves_)))); });
    menu->addAction(ui("Save a page to print…"), this, &SolvePage::print);
    share_->setMenu(menu);
    methods_ = new MethodBar(cube_);
    connect(methods_, &MethodBar::chosen, this, [this] {
        if (const auto same = cube_) solve(*same);
    });
    stop_ = button(ui("Stop looking, and keep these moves"), [this] { stopLooking(); });
    return column({methods_,
                   row({grip_, {hold_, 1}}),
                   summary_,
                   sequence_,
                   {list_, 1},
                   notice_,
                   stop_,
                   row({button(ui("I’m lost"), [this] { emit rescanWanted(); }),
                        button(ui("Fix colours"), [this] { emit checkWanted(); }), share_})});
}

void SolvePage::stopLooking() {
    searching_.cancel();
    ++searches_;
    stop_->hide();
    announce(notice_, {});
}

void SolvePage::clear() {
    stopLooking();
    setPlaying(false);
    cube_.reset();
    solution_.reset();
    moves_.clear();
    stageEnds_.clear();
    list_->clear();
    done_ = 0;
    for (auto* const text : {headline_, counter_, hold_, summary_, sequence_}) text->clear();
    for (auto* const control : {previous_, play_, next_, share_}) control->setEnabled(false);
    announce(explanation_, {});
    stopAtStages_->hide();
    setAstray(std::nullopt);
    fromHere_->hide();
    finished_ = false;
    refreshFollowing();
    // With an arrow, so that warming up draws all that a solution will.
    view_->display(3, Net(54), Move());
}

void SolvePage::solve(const Cube& cube) {
    clear();
    cube_ = cube;
    headline_->setText(ui("Finding the moves…"));
    hold_->setText(qt(howToHold(cube)));
    grip_->display(cube);
    view_->display(cube);
    view_->lookFrom(CubeModel().yaw, CubeModel().pitch);
    methods_->setHidden(cube.size() != 3);
    const auto onProgress = [this, search = searches_](const Progress& progress) {
        QMetaObject::invokeMethod(this, [=, this] {
            if (search == searches_) showProgress(progress);
        });
    };
    searching_.start(
        [=, method = methods_->method()](const std::stop_token& stop) {
            return cubelens::solve(cube, {.method = method, .stop = stop, .onProgress = onProgress});
        },
        [this](const Result<Solution>& solution) {
            stopLooking();
            present(solution);
        });
}

/// The optimal search's first answer can be followed while it goes on looking.
void SolvePage::showProgress(const Progress& progress) {
    if (!solution_) present(Solution{*cube_, "optimal", {{{}, progress.best}}});
    announce(notice_, ui("Looking for fewer moves. There is no way in %1 or fewer.").arg(progress.ruledOut), "note");
    stop_->show();
}

void SolvePage::present(const Result<Solution>& solution) {
    if (!solution) {
        headline_->setText(ui("No moves were found"));
        announce(notice_, qt(solution.error().message));
        return;
    }
    // Someone who has begun on the first answer must be able to finish it.
    if (solution_ && (done_ > 0 || view_->isTurning())) return;
    solution_ = *solution;
    moves_ = solution->moves();
    const int length = halfTurnLength(moves_);
    summary_->setText((solution->optimal ? ui("Turns: %1, the fewest possible") : ui("Turns: %1")).arg(length));
    sequence_->setText(qt(toText(moves_)));
    sequence_->setHidden(moves_.size() > kLongestSpelledOut);
    share_->setEnabled(true);
    play_->setEnabled(!moves_.empty());
    stopAtStages_->setVisible(solution->stages.size() > 1);
    // Room for the longest sentence, so that the cube does not change size from step to step.
    explanation_->setMinimumHeight(solution->stages.front().steps.empty() ? 0 : 6 * fontMetrics().height());
    listMoves();
    jumpTo(0);
    refreshFollowing();
}

void SolvePage::setHasCamera(bool has) {
    if (std::exchange(hasCamera_, has) != has) refreshFollowing();
}

bool SolvePage::wantsCamera() const {
    return hasCamera_ && settings_.follow && !finished_;
}

void SolvePage::refreshFollowing() {
    follow_->setVisible(hasCamera_);
    camera_->setVisible(wantsCamera());
    camera_->stop();
    if (solution_) jumpTo(done_);
    if (solution_ && wantsCamera()) camera_->start(solution_->cube, moves_, done_);
    emit cameraWishChanged();
}

void SolvePage::take(const FollowEvent& event) {
    using Kind = FollowEvent::Kind;
    if (event.kind == Kind::Lost || (event.kind == Kind::Resumed && (!astray_ || !event.undo.empty()))) return;
    setPlaying(false);
    jumpTo(event.kind == Kind::Finished ? static_cast<int>(moves_.size()) : event.done);
    if (event.kind == Kind::Finished) {
        finished_ = true;
        refreshFollowing();
    }
    if (event.kind != Kind::WrongMove) return;
    setAstray(cubeAfter(done_) * inverse(event.undo));
    view_->display(*astray_, event.undo.front());
    headline_->setText(qt(event.message));
    counter_->setText(ui("To undo it: %1.").arg(qt(inWords(event.undo.front()))));
    fromHere_->show();
}

void SolvePage::setAstray(std::optional<Cube> cube) {
    setRole(headline_, cube ? "alarm" : "headline");
    setRole(counter_, cube ? "title" : "hint");
    astray_ = std::move(cube);
}

Cube SolvePage::cubeAfter(int done) const {
    return solution_->cube * Moves(moves_.begin(), moves_.begin() + done);
}

void SolvePage::listMoves() {
    list_->display(*solution_);
    stageEnds_.clear();
    explanations_.clear();
    int number = 0;
    for (const auto& stage : solution_->stages) {
        number += static_cast<int>(stage.moves.size());
        for (const auto& step : stage.steps)
            explanations_.insert(explanations_.end(), step.moves.size(), qt(step.text));
        explanations_.resize(number, qt(stage.note));
        stageEnds_.push_back(number);
    }
}

void SolvePage::jumpTo(int done) {
    const int count = static_cast<int>(moves_.size());
    done_ = std::clamp(done, 0, count);
    const auto move = done_ < count ? std::optional(moves_[done_]) : std::nullopt;
    const auto now = cubeAfter(done_);
    camera_->setShown(done_);
    setAstray(std::nullopt);
    fromHere_->hide();
    view_->display(now, move);
    grip_->display(now);
    hold_->setText(qt(howToHold(now)));
    headline_->setText(move ? qt(inWords(*move)) : ui("Solved!"));
    const auto where = wantsCamera() ? ui("Move %1 of %2. Follow the arrow on your cube.")
                                     : ui("Move %1 of %2. Make it on your cube, then press Next.");
    counter_->setText(move ? where.arg(done_ + 1).arg(count) : QString());
    announce(explanation_, move ? explanations_[done_] : QString(), "note");
    previous_->setEnabled(done_ > 0);
    next_->setEnabled(move.has_value());
    list_->mark(done_);
}

int SolvePage::turnMilliseconds() const {
    return qRound(1400 * std::pow(0.75, speed_->value()));
}

void SolvePage::advance() {
    if (view_->isTurning()) jumpTo(done_ + 1);
    if (done_ >= std::ssize(moves_)) return;
    view_->animate(moves_[done_], turnMilliseconds(), [this] {
        jumpTo(done_ + 1);
        const bool stageOver = stopAtStages_->isChecked() && std::ranges::count(stageEnds_, done_) > 0;
        if (done_ == std::ssize(moves_) || stageOver) setPlaying(false);
        // Time to make the move oneself.
        if (playing_) rest_.start(speed_->value() == kFastest ? 0 : 3 * turnMilliseconds());
    });
}

void SolvePage::setPlaying(bool playing) {
    playing_ = playing && !moves_.empty();
    play_->setText(playing_ ? ui("Pause") : ui("Play"));
    rest_.stop();
    if (!playing_ || view_->isTurning()) return;
    if (done_ == std::ssize(moves_)) jumpTo(0);
    advance();
}

Result<void> SolvePage::saveSheet(const QString& file) const {
    return store::writeAtomically(file.toStdString(), solutionSheet(*solution_, settings_.stickers).toStdString());
}

void SolvePage::print() {
    const auto file = QFileDialog::getSaveFileName(this, ui("Save a page to print…"), QDir::home().filePath("cube.pdf"),
                                                   "PDF (*.pdf)");
    if (file.isEmpty() || !solution_) return;
    const auto saved = saveSheet(file);
    announce(notice_, saved ? ui("Saved as %1.").arg(file) : qt(saved.error().message), saved ? "good" : "warning");
}

void SolvePage::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

void SolvePage::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_Space:
            play_->click();
            break;
        case Qt::Key_Return:
        case Qt::Key_Enter:
            (stopAtStages_->isChecked() && stopAtStages_->isVisible() ? play_ : next_)->click();
            break;
        case Qt::Key_Right:
            next_->click();
            break;
        case Qt::Key_Left:
            previous_->click();
            break;
        default:
            event->ignore();
    }
}

}  // namespace cubelens::gui
