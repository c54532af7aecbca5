#include "gui/views/move_list.hpp"

#include <QStyledItemDelegate>

#include "gui/look/text.hpp"

namespace cubelens::gui {
namespace {

constexpr int kMoveNumber = Qt::UserRole;

/// Qt's own measures a wrapped row without the style sheet's padding, and then cuts its last line off.
struct RowSizer : QStyledItemDelegate {
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& row) const override {
        constexpr QSize kPadding(24, 10);
        auto styled = option;
        initStyleOption(&styled, row);
        const int width = static_cast<const QListWidget*>(parent())->viewport()->width();
        const QRect room(0, 0, width - kPadding.width(), 0);
        return {width,
                styled.fontMetrics.boundingRect(room, Qt::TextWordWrap, styled.text).height() + kPadding.height()};
    }
};

}  // namespace

MoveList::MoveList() {
    setAccessibleName(qt(say("The moves")));
    setFocusPolicy(Qt::TabFocus);
    setWordWrap(true);
    setItemDelegate(new RowSizer(this));
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    // One that came and went would change the rows' width.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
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
    doItemsLayout();
    if (current == currentItem()) return;
    setCurrentItem(current);
    if (currentItem() != nullptr) scrollToItem(currentItem(), QAbstractItemView::PositionAtCenter);
}

}  // namespace cubelens::gui
