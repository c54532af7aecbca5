#pragma once

#include <QButtonGroup>

#include "gui/look/controls.hpp"
#include "gui/settings/settings.hpp"
#include "gui/work/feed.hpp"

namespace cubelens::gui {

class HsvPlot;
class PictureView;
class ProfileBar;

/// Shows what each colour's range takes in, and lets the user change it.
class CalibratePage : public QWidget {
    Q_OBJECT

public:
    CalibratePage(const Settings& settings, Flow& flow, Feed& feed);

    /// Draws everything again, after a change of profile or palette.
    void refresh();

signals:
    /// Another profile was chosen.
    void changed(const cubelens::Profile& profile);
    void saveWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildMasks();
    QLayout* buildSliders();
    Colour chosen() const { return kColours[colours_.checkedId()]; }
    void tune(const std::function<void(Profile&)>& change, std::optional<int> control = {});
    void pick(const QPointF& place);
    void learn();

    void showMasks();

    const Settings& settings_;
    Flow& flow_;
    const State& state_;
    const Profile& profile_ = state_.profile;
    Preview preview_;

    PictureView* picture_;
    PerColour<PictureView*> masks_{};
    QButtonGroup colours_;
    std::array<QSlider*, 6> sliders_{};
    std::array<QLabel*, 3> limits_{};
    HsvPlot* plot_;
    ProfileBar* profiles_;
    QCheckBox *locked_, *frozen_;
    QPushButton* undo_;
    QLabel *headline_, *overlaps_, *notice_;
};

}  // namespace cubelens::gui
