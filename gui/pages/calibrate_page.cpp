#include "gui/pages/calibrate_page.hpp"

#include <QCheckBox>
#include <QSlider>

#include <opencv2/imgproc.hpp>

#include "calibration/learning.hpp"
#include "calibration/masks.hpp"
#include "gui/look/theme.hpp"
#include "gui/pages/profile_bar.hpp"
#include "gui/views/hsv_plot.hpp"
#include "gui/views/picture_view.hpp"

namespace cubelens::gui {

CalibratePage::CalibratePage(const Settings& settings, Flow& flow, Feed& feed)
    : settings_(settings), flow_(flow), state_(flow.state()) {
    headline_ = label({}, "hint");
    picture_ = new PictureView(settings.stickers, ui("Camera picture"));
    picture_->setObjectName("eyedropper");
    picture_->setFocusPolicy(Qt::StrongFocus);
    picture_->setCursor(Qt::CrossCursor);
    picture_->onPick = [this](const QPointF& place) { pick(place); };
    plot_ = new HsvPlot(settings.stickers);
    overlaps_ = label({});
    notice_ = label({});
    notice_->hide();
    profiles_ = new ProfileBar(profile_);
    locked_ = tick(ui("Keep these ranges fixed while scanning"),
                   [this](bool on) { tune([=](Profile& changed) { changed.locked = on; }); });

    frozen_ = tick(ui("Freeze the picture"), {});
    undo_ = button(ui("Undo"), [this] { flow_.send(event::Undid{}); });
    auto* const reset = button(ui("Reset the colours"), [this] {
        tune([](Profile& changed) {
            auto usual = defaultProfile();
            usual.name = changed.name;
            usual.mirrored = changed.mirrored;
            changed = usual;
        });
    });

    auto* const main = column({label(ui("Most cubes need no calibration"), "headline"),
                               headline_,
                               row({frozen_, kStretch, undo_, reset}),
                               {row({{picture_, 4}, {buildMasks(), 5}}), 3},
                               {plot_, 2}});
    layOutPage(this, main,
               column({profiles_, button(ui("Learn from my cube"), [this] { learn(); }), buildSliders(), locked_,
                       overlaps_, notice_, kStretch,
                       button(
                           ui("Save the profile"),
                           [this] {
                               announce(notice_, {});
                               emit saveWanted();
                           },
                           "primary")}));
    setFocusProxy(picture_);

    connect(profiles_, &ProfileBar::chosen, this, [this](const Profile& other) {
        announce(notice_, {});
        emit changed(other);
    });
    connect(profiles_, &ProfileBar::failed, this, [this](const Error& error) { announce(notice_, qt(error.message)); });
    connect(&colours_, &QButtonGroup::idClicked, this, &CalibratePage::refresh);
    connect(&feed, &Feed::previewed, this, [this](const Preview& preview) {
        if (frozen_->isChecked() && isVisible()) return;
        preview_ = preview;
        if (isVisible()) showMasks();
    });
    connect(&flow, &Flow::changed, this, &CalibratePage::refresh);
}

QLayout* CalibratePage::buildMasks() {
    auto* const grid = new QGridLayout;
    grid->setSpacing(6);
    for (const auto colour : kColours) {
        const int at = index(colour);
        masks_[at] = new PictureView(settings_.stickers, ui("What counts as %1").arg(qt(translated(name(colour)))));
        auto* const select = button(nameOf(colour), {});
        select->setCheckable(true);
        select->setChecked(colour == Colour::Red);
        colours_.addButton(select, at);
        auto* const cell = column({{masks_[at], 1}, select});
        cell->setSpacing(2);
        grid->addLayout(cell, at / 3, at % 3);
    }
    return grid;
}

QLayout* CalibratePage::buildSliders() {
    const std::array lowest{ui("Lowest hue"), ui("Lowest saturation"), ui("Lowest brightness")};
    const std::array highest{ui("Highest hue"), ui("Highest saturation"), ui("Highest brightness")};
    auto* const all = column({});
    all->setSpacing(2);
    for (int channel = 0; channel < 3; ++channel) {
        all->addWidget(limits_[channel] = label({}));
        for (const bool high : {false, true}) {
            const int number = 2 * channel + (high ? 1 : 0);
            const auto set = [=, this](int value) {
                tune([&](Profile& changed) { changed.setLimit(chosen(), channel, high, value); },
                     index(chosen()) * static_cast<int>(sliders_.size()) + number);
            };
            sliders_[number] = slider((high ? highest : lowest)[channel], channel == 0 ? kHues - 1 : 255, set);
            auto* const end = new QLabel(high ? ui("to") : ui("from"));
            setRole(end, "hint");
            end->setMinimumWidth(44);
            all->addLayout(row({end, {sliders_[number], 1}}));
        }
    }
    return all;
}

void CalibratePage::tune(const std::function<void(Profile&)>& change, std::optional<int> control) {
    auto profile = profile_;
    change(profile);
    announce(notice_, {});
    flow_.send(event::Tuned{profile, control});
}

void CalibratePage::pick(const QPointF& place) {
    constexpr int kReach = 3;
    const auto& picture = preview_.picture;
    const cv::Point centre(qRound(place.x() * picture.cols), qRound(place.y() * picture.rows));
    const auto patch =
        cv::Rect(centre.x - kReach, centre.y - kReach, 2 * kReach + 1, 2 * kReach + 1) & cv::Rect({}, picture.size());
    if (patch.empty()) return;
    tune([&](Profile& changed) { changed = learnt(changed, chosen(), picture(patch)); });
}

void CalibratePage::learn() {
    if (!state_.scan->cube) {
        announce(notice_, ui("First show the camera all six sides, or open photos of them. Then press this again."));
        return;
    }
    tune([this](Profile& changed) { changed = learnt(changed, samplesByColour(state_.scan->faces)); });
    announce(notice_, ui("The ranges now fit your cube. Save the profile to keep them."), "good");
}

void CalibratePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CalibratePage::refresh() {
    if (!isVisible()) return;
    const auto& range = profile_.ranges[index(chosen())];
    const std::array titles{ui("%1: hue %2 to %3"), ui("%1: saturation %2 to %3"), ui("%1: brightness %2 to %3")};
    for (int channel = 0; channel < 3; ++channel) {
        limits_[channel]->setText(
            titles[channel].arg(nameOf(chosen())).arg(range.low[channel]).arg(range.high[channel]));
        sliders_[2 * channel]->setValue(range.low[channel]);
        sliders_[2 * channel + 1]->setValue(range.high[channel]);
    }
    QStringList pairs;
    for (const auto colour : kColours) {
        colours_.button(index(colour))->setIcon(stickerIcon(colour, settings_.stickers));
        for (const auto other : std::span(kColours).first(index(colour))) {
            if (profile_.ranges[index(colour)].overlaps(profile_.ranges[index(other)]))
                pairs << nameOf(other) + "–" + nameOf(colour);
        }
    }
    announce(overlaps_, pairs.isEmpty() ? QString() : ui("These ranges overlap: %1.").arg(pairs.join(", ")));
    undo_->setEnabled(state_.canUndo);
    locked_->setChecked(profile_.locked);
    profiles_->refresh();
    plot_->display(profile_, chosen(), samplesByColour(state_.scan->faces));
    showMasks();
}

void CalibratePage::showMasks() {
    constexpr double kMaskSide = 240;
    const auto& picture = preview_.picture;
    headline_->setText(picture.empty()
                           ? ui("Plug in a camera, or open a photo, to see what each colour takes in.")
                           : ui("If a colour is misread, choose it and click one of its stickers in the picture."));
    if (picture.empty()) return;
    picture_->display(preview_.image, {}, preview_.live);
    cv::Mat3b small;
    const double shrink = kMaskSide / std::max(picture.cols, picture.rows);
    cv::resize(picture, small,
               {std::max(1, cvRound(picture.cols * shrink)), std::max(1, cvRound(picture.rows * shrink))});
    const auto masks = colourMasks(small, profile_);
    for (int at = 0; at < kColourCount; ++at) {
        const auto& ink = settings_.stickers.colours[at];
        cv::Mat3b shown(small.size(), cv::Vec3b(23, 18, 16));
        shown.setTo(cv::Scalar(ink.blue(), ink.green(), ink.red()), masks[at]);
        masks_[at]->display(toImage(shown), {}, preview_.live);
    }
}

}  // namespace cubelens::gui
