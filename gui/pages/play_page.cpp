#include "gui/pages/play_page.hpp"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

#include "gui/views/cube_view.hpp"
#include "solver/notation/move_list.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "solver/puzzle/random.hpp"

namespace cubelens::gui {

PlayPage::PlayPage(const Settings& settings, const Cube& cube) {
    view_ = new CubeView(settings.stickers, CubeView::Use::Watching);
    view_->setObjectName("free");
    view_->onDragTurn = [this](Move move) { make({move}); };

    auto* const size = choice(ui("Size of the cube"), {}, [this](int at) { start(Cube(Puzzle::kSmallest + at)); });
    for (int n = Puzzle::kSmallest; n <= Puzzle::kLargest; ++n) size->addItem(QString("%1×%1×%1").arg(n));

    const auto patterns = builtInMoveList("patterns.csv");
    auto* const pattern = choice(ui("Make a pattern…"), {}, [=, this](int chosen) {
        size->setCurrentIndex(1);
        start(Cube());
        make(patterns[chosen].moves);
    });
    pattern->setPlaceholderText(ui("Make a pattern…"));
    for (const auto& entry : patterns) pattern->addItem(qt(translated(entry.name)));

    typed_ = new QLineEdit;
    typed_->setAccessibleName(ui("Type moves, such as R U R' U'"));
    typed_->setPlaceholderText(typed_->accessibleName());
    connect(typed_, &QLineEdit::returnPressed, this, &PlayPage::applyTyped);
    made_ = label({});
    made_->setAlignment(Qt::AlignTop);
    notice_ = label({});
    undo_ = button(ui("Undo"), [this] { undo(); });
    undo_->setShortcut(QKeySequence::Undo);
    solve_ = button(ui("Show the moves"), [this] { emit solveWanted(cube_); }, "primary");

    auto* const scramble = button(ui("Scramble"), [this] { start(randomCube(random_, cube_.size())); });
    auto* const reset = button(ui("Reset"), [this] { start(Cube(cube_.size())); });
    auto* const help =
        label(ui("Drag a sticker to turn its layer, or press R L U D F B. Shift turns the other way, and X Y Z turn "
                 "the whole cube. Drag beside the cube, or use the arrow keys, to look around."),
              "hint");
    layOutPage(this, column({{view_, 1}}),
               column({label(ui("A cube to play with"), "title"),
                       help,
                       row({size, {pattern, 1}}),
                       row({scramble, reset, undo_}),
                       row({{typed_, 1}, button(ui("Turn"), [this] { applyTyped(); })}),
                       notice_,
                       {made_, 1},
                       solve_}));
    setFocusProxy(view_);
    size->setCurrentIndex(cube.size() - Puzzle::kSmallest);
    start(cube);
}

void PlayPage::start(const Cube& cube) {
    cube_ = shown_ = cube;
    history_.clear();
    queue_.clear();
    view_->display(cube);
    enqueue({});
}

void PlayPage::make(const Moves& moves) {
    history_.push_back(moves);
    enqueue(moves);
}

void PlayPage::undo() {
    const auto last = history_.back();
    history_.pop_back();
    enqueue(inverse(last));
}

void PlayPage::enqueue(const Moves& moves) {
    constexpr std::ptrdiff_t kMostListed = 120;
    cube_ *= moves;
    queue_.insert(queue_.end(), moves.begin(), moves.end());
    Moves all;
    for (const auto& entry : history_) all.insert(all.end(), entry.begin(), entry.end());
    made_->setText((std::ssize(all) > kMostListed ? "… " : "") +
                   qt(toText(Moves(all.end() - std::min(kMostListed, std::ssize(all)), all.end()), cube_.size())));
    undo_->setEnabled(!history_.empty());
    announce(notice_, !history_.empty() && cube_.isSolved() ? ui("Solved!") : QString(), "good");
    if (!view_->isTurning()) showNext();
}

void PlayPage::showNext() {
    // A long sequence is not worth waiting for.
    constexpr std::size_t kMostAnimated = 40;
    if (queue_.size() > kMostAnimated) queue_.clear();
    if (queue_.empty()) shown_ = cube_;
    view_->display(shown_);
    if (queue_.empty()) return;
    const auto move = queue_.front();
    queue_.pop_front();
    shown_ *= move;
    view_->animate(move, queue_.empty() ? 200 : 130, [this] { showNext(); });
}

void PlayPage::applyTyped() {
    const auto moves = parseMoves(typed_->text().toStdString(), cube_.size());
    if (!moves) {
        announce(notice_, qt(moves.error().message));
    } else if (!moves->empty()) {
        make(*moves);
        typed_->selectAll();
    }
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    const bool plain = event->key() < 128 && (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
    const auto moves = parseMoves(std::string{plain ? static_cast<char>(event->key()) : ' '}, cube_.size());
    if (!moves || moves->empty()) {
        event->ignore();
        return;
    }
    make(event->modifiers().testFlag(Qt::ShiftModifier) ? inverse(*moves) : *moves);
}

}  // namespace cubelens::gui
