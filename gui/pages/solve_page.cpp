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
#include "gui/pages/lesson_panel.hpp"
#include "gui/pages/method_bar.hpp"
#include "gui/views/cube_view.hpp"
#include "gui/views/move_list.hpp"
#include "gui/views/sheet.hpp"
#include "platform/store/files.hpp"
#include "solver/notation/links.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"

namespace cubelens::gui {
namespace {

constexpr std::size_t kLongestSpelledOut = 50;
constexpr int kFastest = 10;

}  // namespace

SolvePage::SolvePage(Settings& settings, Flow& flow, Feed& feed) : settings_(settings), flow_(flow) {
    headline_ = label({}, "headline");
    headline_->setObjectName("instruction");
    counter_ = label({}, "hint");
    for (auto* const text : {headline_, counter_}) text->setAlignment(Qt::AlignCenter);
    view_ = new CubeView(settings.stickers, CubeView::Use::Watching);
    view_->setObjectName("solving");
    lesson_ = new LessonPanel;
    camera_ = new FollowPanel(settings, flow, feed);
    connect(camera_, &FollowPanel::noticed, this, &SolvePage::take);
    auto* const controls = buildControls();
    layOutPage(this, column({headline_, counter_, {row({{view_, 2}, {camera_, 3}}), 1}, lesson_, controls}),
               buildSide());
    setFocusProxy(view_);
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &SolvePage::advance);
    connect(&flow, &Flow::changed, this, &SolvePage::draw);
    showWaiting();
    stop_->hide();
    notice_->hide();
}

QLayout* SolvePage::buildControls() {
    previous_ = button(ui("‹ Previous"), [this] {
        setPlaying(false);
        jumpTo(playback()->done - 1);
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
    practise_ = tick(ui("Practise, with the moves hidden"), [this](bool on) {
        if (on != flow_.state().practising) flow_.send(event::Practised{on});
    });
    hint_ = button(ui("Give me a hint"), [this] { flow_.send(event::HintAsked{}); }, "primary");
    pace_ = group(row({new QLabel(ui("Speed")), speed_, stopAtStages_}));
    fromHere_ = button(ui("New moves from here"), [this] { flow_.send(event::Replanned{}); });
    another_ = button(ui("Solve another cube"), [this] { emit anotherCubeWanted(); }, "primary");
    // What comes and goes has a side to itself, so that Next stays put.
    auto* const extras = group(row({fromHere_, another_, kStretch}));
    extras->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return column(
        {row({kStretch, previous_, play_, next_, hint_, {extras, 1}}), row({kStretch, pace_, follow_, kStretch})});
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
        QApplication::clipboard()->setText(sequence_->text());
        announce(notice_, ui("The moves are copied."), "good");
    });
    menu->addAction(ui("Open in Twizzle"), this,
                    [this] { QDesktopServices::openUrl(QUrl(qt(twizzleLink(solution_->cube, solution_->moves())))); });
    menu->addAction(ui("Save a page to print…"), this, &SolvePage::print);
    share_->setMenu(menu);
    methods_ = new MethodBar(flow_);
    stop_ = button(ui("Stop looking, and keep these moves"), [this] { flow_.send(event::SearchStopped{}); });
    toStart_ = button(ui("My cube is as it was at the start"), [this] { flow_.send(event::WentBack{}); });
    return column({methods_,
                   practise_,
                   row({grip_, {hold_, 1}}),
                   summary_,
                   sequence_,
                   {list_, 1},
                   notice_,
                   stop_,
                   toStart_,
                   row({button(ui("I’m lost"), [this] { getLost(); }),
                        button(ui("Fix colours"), [this] { flow_.send(event::WentTo{Activity::Check}); }), share_})});
}

/// While a turn is being animated, no news cuts it short.
void SolvePage::draw() {
    const auto& state = flow_.state();
    const auto solution = playback() ? playback()->solution : nullptr;
    if (solution != solution_ || state.solving != cube_ || state.isPractising() != practising_) {
        practising_ = state.isPractising();
        solution_ = solution;
        cube_ = state.solving;
        announce(notice_, {});
        setPlaying(false);
        finished_ = false;
        solution ? showSolution() : showWaiting();
    } else if (solution && !view_->isTurning() && instructionFor(state) != instruction_) {
        showPlace();
    }
    if (!solution) {
        counter_->setText(state.prepared ? ui("Getting ready for cubes of this size, which is needed only once: %1%")
                                               .arg(qRound(100 * *state.prepared))
                                         : QString());
    }
    toStart_->setVisible(state.startsMidway() && !practising_);
    if (state.ruledOut) {
        announce(notice_, ui("Looking for fewer moves. There is no way in %1 or fewer.").arg(*state.ruledOut), "note");
    } else if (searching_) {
        announce(notice_, {});
    }
    stop_->setVisible(searching_ = state.ruledOut.has_value());
    if (!state.failure) return;
    headline_->setText(ui("No moves were found"));
    announce(notice_, qt(state.failure->message));
}

void SolvePage::showWaiting() {
    setPlaying(false);
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (auto* const text : {headline_, counter_, hold_, summary_, sequence_}) text->clear();
    for (auto* const control : {previous_, play_, next_, share_}) control->setEnabled(false);
    lesson_->hide();
    hint_->hide();
    stopAtStages_->hide();
    fromHere_->hide();
    another_->hide();
    setRole(headline_, "headline");
    refreshFollowing();
    // With an arrow, so that warming up draws all that a solution will.
    view_->display(3, Net(54), Move());
    if (!cube_) return;
    headline_->setText(ui("Finding the moves…"));
    setRole(counter_, "hint");
    hold_->setText(qt(howToHold(*cube_)));
    grip_->display(*cube_);
    view_->display(*cube_);
}

void SolvePage::showSolution() {
    const auto moves = solution_->moves();
    summary_->setText((solution_->optimal ? ui("Moves: %1, the fewest possible") : ui("Moves: %1")).arg(moves.size()));
    sequence_->setText(qt(toText(moves, solution_->cube.size())));
    sequence_->setHidden(moves.size() > kLongestSpelledOut || practising_);
    for (auto* const part : std::initializer_list<QWidget*>{summary_, previous_, play_, next_, pace_, share_})
        part->setHidden(practising_);
    share_->setEnabled(true);
    play_->setEnabled(!moves.empty());
    stopAtStages_->setVisible(solution_->stages.size() > 1);
    list_->display(*solution_);
    refreshFollowing();
}

void SolvePage::showPlace() {
    using Kind = Instruction::Kind;
    const auto& place = *playback();
    instruction_ = instructionFor(flow_.state());
    const auto& [kind, headline, detail, move] = instruction_;
    const auto now = place.cube();
    camera_->setShown(place.done, move.has_value());
    view_->display(now.size(), kind == Kind::ShowCube ? Net(now.stickerCount()) : netOf(now), move);
    grip_->display(now);
    hold_->setText(qt(howToHold(now)));
    const auto* const turn = kind == Kind::Move || kind == Kind::Hint ? &place.turns[place.done] : nullptr;
    const auto teaching = turn != nullptr ? teachingOf(turn->step, now, turn->move) : Teaching();
    lesson_->display(turn != nullptr ? qt(turn->explanation) : QString(), teaching, !teaching.notation.empty());
    view_->lightUp(teaching.spotlight);
    for (auto* const part : std::initializer_list<QWidget*>{list_, sequence_, hold_})
        part->setEnabled(kind != Kind::ShowCube);
    previous_->setEnabled(place.done > 0);
    next_->setEnabled(place.next().has_value());
    practising_ ? list_->displayStages(*solution_, place.stage() + (kind == Kind::Solved ? 1 : 0))
                : list_->mark(place.done);
    fromHere_->setVisible(kind == Kind::Undo && !practising_);
    another_->setVisible(kind == Kind::Solved);
    hint_->setVisible(practising_ && kind != Kind::Solved);
    hint_->setEnabled(kind == Kind::Goal);
    showInstruction(instruction_);
}

void SolvePage::showInstruction(const Instruction& instruction) {
    using Kind = Instruction::Kind;
    const auto& place = *playback();
    setRole(headline_, instruction.kind == Kind::Undo || instruction.kind == Kind::ShowCube ? "alarm" : "headline");
    setRole(counter_, instruction.kind == Kind::Move ? "hint" : "title");
    headline_->setText(qt(instruction.headline));
    counter_->setText(qt(instruction.detail));
    if (instruction.kind != Kind::Move) return;
    const auto where = wantsCamera() ? ui("Move %1 of %2. Follow the arrow on your cube.")
                                     : ui("Move %1 of %2. Make it on your cube, then press Next.");
    const auto stage = place.stageName().empty() ? QString() : qt(place.stageName()) + "  ·  ";
    counter_->setText(stage + where.arg(place.done + 1).arg(place.length()));
}

void SolvePage::setHasCamera(bool has) {
    if (std::exchange(hasCamera_, has) != has) refreshFollowing();
}

bool SolvePage::wantsCamera() const {
    return isFollowing() && !finished_;
}

void SolvePage::refreshFollowing() {
    follow_->setVisible(hasCamera_);
    camera_->setVisible(wantsCamera());
    camera_->stop();
    // Only the camera can tell what someone has done who finds their own way.
    practise_->setVisible(isFollowing() && flow_.state().canPractise());
    practise_->setChecked(flow_.state().practising);
    if (!isFollowing() && (practising_ || flow_.state().recovery)) {
        // A moment later, since at a restart the work comes back just before the camera does.
        QTimer::singleShot(0, this, [this] {
            if (!isFollowing()) flow_.send(event::Unwatched{});
        });
    }
    if (playback()) showPlace();
    if (playback() && wantsCamera())
        camera_->start({solution_->cube, solution_->moves(), playback()->done, practising_});
    emit cameraWishChanged();
}

void SolvePage::take(const FollowEvent& event) {
    const auto before = std::pair(playback()->done, playback()->mistake);
    flow_.send(event::Followed{event});
    if (before != std::pair(playback()->done, playback()->mistake)) {
        setPlaying(false);
        showPlace();
    }
    if (event.kind != FollowEvent::Kind::Finished || playback()->next()) return;
    finished_ = true;
    refreshFollowing();
}

/// After the last move the camera rests, and is woken for this.
void SolvePage::getLost() {
    if (!isFollowing() || !playback()) return emit rescanWanted();
    if (std::exchange(finished_, false)) refreshFollowing();
    flow_.send(event::GotLost{});
}

void SolvePage::jumpTo(int done) {
    flow_.send(event::Stepped{done});
    showPlace();
}

int SolvePage::turnMilliseconds() const {
    return qRound(1400 * std::pow(0.75, speed_->value()));
}

void SolvePage::advance() {
    jumpTo(playback()->done);
    const auto move = playback()->next();
    if (!move) return;
    view_->animate(*move, turnMilliseconds(), [this] {
        showPlace();
        if (!playback()->next() || (stopAtStages_->isChecked() && playback()->isBetweenStages())) setPlaying(false);
        // Time to make the move oneself.
        if (playing_) rest_.start(speed_->value() == kFastest ? 0 : 3 * turnMilliseconds());
    });
    // The move counts from now, whatever the user does before its animation ends.
    flow_.send(event::Stepped{playback()->done + 1});
}

void SolvePage::setPlaying(bool playing) {
    playing_ = playing;
    play_->setText(playing_ ? ui("Pause") : ui("Play"));
    rest_.stop();
    if (!playing_ || view_->isTurning()) return;
    if (!playback()->next()) jumpTo(0);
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
    if (practising_)
        return event->key() == Qt::Key_H || event->key() == Qt::Key_Space ? hint_->click() : event->ignore();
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
