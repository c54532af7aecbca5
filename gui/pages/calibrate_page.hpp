#pragma once

#include <QButtonGroup>

#include "gui/look/parts.hpp"
#include "gui/settings/settings.hpp"
#include "gui/work/feed.hpp"

namespace cubelens::gui {

class HsvPlot;
class PictureView;

/// Shows what each colour's range takes in, and lets the user change it.
class CalibratePage : public QWidget {
public:
    CalibratePage(const Settings& settings, Flow& flow, Feed& feed);

    void draw();

private:
    QLayout* buildProfiles();
    QLayout* buildMasks();
    QLayout* buildSliders();
    const Tuning& tuning() const { return flow_.workflow().desk().tuning; }
    const Control& control(const std::string& name) const { return flow_.screen().controls.at(name); }
    void pick(const QPointF& place);
    void showMasks();

    const Settings& settings_;
    Flow& flow_;
    Parts parts_;
    Preview preview_;

    PictureView* picture_;
    PerColour<PictureView*> masks_{};
    QButtonGroup colours_;
    HsvPlot* plot_;
};

}  // namespace cubelens::gui
