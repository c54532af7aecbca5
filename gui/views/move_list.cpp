#include "gui/views/move_list.hpp"

#include "gui/look/text.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"

namespace cubelens::gui {
namespace {

constexpr int kMoveNumber = Qt::UserRole;

}  // namespace

MoveList::MoveList() {
    setAccessibleName(ui("The moves"));
    setFocusPolicy(Qt::TabFocus);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* current) {
        if (current != nullptr) emit chosen(current->data(kMoveNumber).toInt());
    });
}

void MoveList::display(const Solution& solution) {
    const QSignalBlocker quiet(this);
    clear();
    int number = 0;
    for (const auto& stage : solution.stages) {
        if (solution.stages.size() > 1) addHeading(stage, stage.moves.empty());
        for (const auto move : stage.moves) {
            auto* const line = new QListWidgetItem(QString("%1.  %2  ·  %3")
                                                       .arg(number + 1)
                                                       .arg(qt(toText(move, solution.cube.size())), qt(inWords(move))),
                                                   this);
            line->setData(kMoveNumber, number++);
        }
    }
}

void MoveList::displayStages(const Solution& solution, int done) {
    const QSignalBlocker quiet(this);
    clear();
    for (int number = 0; number < std::ssize(solution.stages); ++number)
        addHeading(solution.stages[number], number < done);
    if (done < count()) item(done)->setText("› " + item(done)->text());
}

void MoveList::addHeading(const Stage& stage, bool done) {
    const auto name = qt(stage.caseName.empty() ? stage.name : stage.name + ": " + stage.caseName);
    auto* const heading = new QListWidgetItem(done ? name + "  ✓" : name, this);
    auto bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setFlags(Qt::NoItemFlags);
}

void MoveList::mark(int number) {
    const QSignalBlocker quiet(this);
    setCurrentItem(nullptr);
    for (int line = 0; line < count(); ++line) {
        if (item(line)->data(kMoveNumber) == number) setCurrentRow(line);
    }
    if (currentItem() != nullptr) scrollToItem(currentItem(), QAbstractItemView::PositionAtCenter);
}

}  // namespace cubelens::gui
