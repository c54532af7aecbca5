#include "gui/views/move_list.hpp"

#include "gui/look/text.hpp"

namespace cubelens::gui {
namespace {

constexpr int kMoveNumber = Qt::UserRole;

}  // namespace

MoveList::MoveList() {
    setAccessibleName(qt(say("The moves")));
    setFocusPolicy(Qt::TabFocus);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* current) {
        if (current != nullptr) emit chosen(current->data(kMoveNumber).toInt());
    });
}

void MoveList::display(const std::vector<Screen::Row>& rows, int done) {
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(rows)) delete takeItem(count() - 1);
    QListWidgetItem* current = nullptr;
    for (int at = 0; const auto& [text, words, number] : rows) {
        auto* const line = at < count() ? item(at) : new QListWidgetItem(this);
        auto weight = font();
        weight.setBold(!number);
        line->setFont(weight);
        line->setFlags(number ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
        line->setText(number ? QString("%1.  %2  ·  %3").arg(*number + 1).arg(qt(text), qt(words)) : qt(text));
        line->setData(kMoveNumber, number.value_or(-1));
        if (number == done) current = line;
        ++at;
    }
    if (current == currentItem()) return;
    setCurrentItem(current);
    if (currentItem() != nullptr) scrollToItem(currentItem(), QAbstractItemView::PositionAtCenter);
}

}  // namespace cubelens::gui
