#include "gui/views/hsv_plot.hpp"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>
#include <span>

#include "gui/look/text.hpp"
#include "gui/look/theme.hpp"

namespace cubelens::gui {
namespace {

// The plot starts at purple, so that red, which wraps through 0, is in one piece.
constexpr int kFirstHue = 148;
constexpr int kStrip = 10;

}  // namespace

HsvPlot::HsvPlot(const StickerStyle& style) : style_(style) {
    setAccessibleName(ui("Ranges and samples by hue and saturation"));
    setToolTip(accessibleName());
    setMinimumHeight(70);
}

void HsvPlot::display(const Profile& profile, std::optional<Colour> chosen,
                      const PerColour<std::vector<Rgb>>& samples) {
    ranges_ = profile.ranges;
    chosen_ = chosen;
    samples_ = samples;
    update();
}

QPointF HsvPlot::placeOf(double hue, double saturation) const {
    return {std::fmod(hue - kFirstHue + kHues, kHues) / kHues * width(),
            4 + (1 - saturation / 255) * (height() - kStrip - 10)};
}

QPainterPath HsvPlot::areaOf(const HsvRange& range) const {
    const auto corner = placeOf(range.low[0], range.high[1]);
    const double hues = (range.high[0] - range.low[0] + kHues) % kHues + 1;
    const QRectF box(corner, QPointF(corner.x() + hues / kHues * width(), placeOf(0, range.low[1]).y()));
    QPainterPath area;
    area.addRect(box);
    area.addRect(box.translated(-width(), 0));
    return area.simplified();
}

void HsvPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto palette = QApplication::palette();
    painter.fillRect(rect(), palette.base());
    QLinearGradient hues(0, 0, width(), 0);
    for (int step = 0; step <= 12; ++step)
        hues.setColorAt(step / 12.0, QColor::fromHsv((2 * kFirstHue + 30 * step) % 360, 230, 240));
    painter.fillRect(0, height() - kStrip, width(), kStrip, hues);

    for (const auto colour : kColours) {
        const auto& range = ranges_[index(colour)];
        auto fill = colour == Colour::White ? QColor(Qt::gray) : style_.colours[index(colour)];
        fill.setAlpha(70);
        painter.setBrush(fill);
        painter.setPen(colour == chosen_ ? QPen(palette.text(), 2) : QPen(palette.mid(), 1));
        painter.drawPath(areaOf(range));
        painter.setPen(palette.text().color());
        painter.drawText(QRectF(placeOf(range.middle()[0], range.low[1]) - QPointF(20, 20), QSizeF(40, 20)),
                         Qt::AlignCenter, qt(markOf(colour)));
        for (const auto& other : std::span(ranges_).first(index(colour))) {
            if (range.overlaps(other))
                painter.fillPath(areaOf(range) & areaOf(other), QBrush(palette.text().color(), Qt::DiagCrossPattern));
        }
    }
    const auto inside = rect().adjusted(6, 4, -6, -kStrip - 4);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignBottom, ui("↑ saturation"));
    painter.drawText(inside, Qt::AlignRight | Qt::AlignBottom, ui("hue →"));
    painter.setPen(QPen(QColor(0, 0, 0, 170), 1));
    for (const auto colour : kColours) {
        painter.setBrush(style_.colours[index(colour)]);
        for (const auto& sample : samples_[index(colour)]) {
            const auto hsv = toHsv(sample);
            painter.drawEllipse(placeOf(hsv[0] + 0.5, hsv[1]), 3.5, 3.5);
        }
    }
}

}  // namespace cubelens::gui
