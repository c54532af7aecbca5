#include "gui/views/time_views.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "gui/look/text.hpp"
#include "gui/look/theme.hpp"

namespace cubelens::gui {
namespace {

constexpr int kInset = 8;  // Of the groove, so that the handle is whole at either end.

}  // namespace

ChartView::ChartView() {
    setMinimumHeight(110);
}

void ChartView::display(const Chart& chart) {
    chart_ = chart;
    QStringList keys;
    for (const auto& key : chart.keys) keys << qt(key.words);
    setAccessibleName(keys.join(", "));
    update();
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    constexpr int kFewestBars = 12, kSwatch = 9;
    if (chart_.bars.empty()) return;
    QPainter painter(this);
    auto small = font();
    small.setPixelSize(12);
    painter.setFont(small);
    const int line = painter.fontMetrics().height();
    std::vector<QPoint> places;
    QPoint next;
    for (const auto& key : chart_.keys) {
        const int wide = kSwatch + 4 + painter.fontMetrics().horizontalAdvance(qt(key.words));
        if (next.x() + wide > width()) next = {0, next.y() + line};
        places.push_back(next);
        next.rx() += wide + 10;
    }
    const QRectF plot(0, line, width(), height() - 2 * line - next.y() - 4);
    painter.setPen(palette().color(QPalette::Mid));
    for (const double y : {plot.top(), plot.bottom()}) painter.drawLine(QLineF(0, y, width(), y));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect(), Qt::AlignTop, qt(chart_.scale));
    for (std::size_t number = 0; number < places.size(); ++number) {
        const auto at = places[number] + QPoint(0, qRound(plot.bottom()) + 4);
        painter.fillRect(at.x(), at.y() + (line - kSwatch) / 2, kSwatch, kSwatch, QColor(chart_.keys[number].tint));
        painter.drawText(QRect(at + QPoint(kSwatch + 4, 0), size()), Qt::AlignTop, qt(chart_.keys[number].words));
    }
    const double step = plot.width() / std::max<int>(kFewestBars, static_cast<int>(chart_.bars.size()));
    const auto heightOf = [&](int ms) { return plot.bottom() - plot.height() * ms / chart_.most; };
    for (double x = 0; const auto& bar : chart_.bars) {
        for (const auto& [from, to, tint] : bar)
            painter.fillRect(QRectF(QPointF(x, heightOf(to)), QPointF(x + 0.8 * step, heightOf(from))), QColor(tint));
        x += step;
    }
}

Timeline::Timeline() {
    setFixedHeight(46);
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSingleStep(100);
    setPageStep(1000);
}

void Timeline::display(const Replay& replay) {
    replay_ = replay;
    setRange(replay.from, replay.to);
    update();
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    setValue(minimum() + qRound((event->position().x() - kInset) / (width() - 2 * kInset) * (maximum() - minimum())));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto xOf = [&](int ms) {
        return kInset + (width() - 2.0 * kInset) * (ms - minimum()) / std::max(1, maximum() - minimum());
    };
    const auto boxOf = [&](int from, int to) { return QRectF(QPointF(xOf(from), 6), QPointF(xOf(to), 32)); };
    painter.fillRect(boxOf(minimum(), maximum()), palette().color(QPalette::Mid));
    for (const auto& stage : replay_.stages)
        painter.fillRect(boxOf(stage.spell.from, stage.spell.to), QColor(stage.spell.tint));
    for (const auto& [from, to] : replay_.pauses) {
        painter.fillRect(boxOf(from, to), QColor(255, 255, 255, 110));
        painter.fillRect(boxOf(from, to), QBrush(QColor(0, 0, 0, 70), Qt::BDiagPattern));
    }
    auto small = font();
    small.setPixelSize(12);
    painter.setFont(small);
    for (const auto& stage : replay_.stages) {
        const auto box = boxOf(stage.spell.from, stage.spell.to);
        painter.setPen(inkOn(QColor(stage.spell.tint)));
        if (painter.fontMetrics().horizontalAdvance(qt(stage.title)) + 4 < box.width())
            painter.drawText(box, Qt::AlignCenter, qt(stage.title));
    }
    for (const auto& turn : replay_.account.turns) {
        painter.setPen(turn.sure ? QPen(palette().color(QPalette::PlaceholderText), 1)
                                 : QPen(QColor(0xE0, 0x6C, 0), 3));
        if (!turn.isRotation()) painter.drawLine(QLineF(xOf(turn.ms), 35, xOf(turn.ms), turn.sure ? 40 : 44));
    }
    painter.setPen(
        QPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Text), 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(xOf(value()), 2, xOf(value()), height() - 2));
}

}  // namespace cubelens::gui
