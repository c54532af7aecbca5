#pragma once

#include <QWidget>

#include "calibration/profile.hpp"
#include "gui/look/theme.hpp"

namespace cubelens::gui {

/// A profile's ranges and a cube's samples, with hue across and saturation up. Overlaps are hatched.
class HsvPlot : public QWidget {
public:
    explicit HsvPlot(const StickerStyle& style);

    void display(const Profile& profile, std::optional<Colour> chosen, const PerColour<std::vector<Rgb>>& samples);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPointF placeOf(double hue, double saturation) const;
    QPainterPath areaOf(const HsvRange& range) const;

    const StickerStyle& style_;
    PerColour<HsvRange> ranges_;
    std::optional<Colour> chosen_;
    PerColour<std::vector<Rgb>> samples_;
};

}  // namespace cubelens::gui
