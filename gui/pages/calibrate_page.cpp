#include "gui/pages/calibrate_page.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QSlider>

#include <opencv2/imgproc.hpp>

#include "calibration/masks.hpp"
#include "gui/views/hsv_plot.hpp"
#include "gui/views/picture_view.hpp"
#include "platform/store/profiles.hpp"
#include "platform/store/text_file.hpp"

namespace cubelens::gui {

CalibratePage::CalibratePage(const Settings& settings, Flow& flow, Feed& feed)
    : settings_(settings), flow_(flow), parts_(flow) {
    picture_ = new PictureView(settings.stickers, ui("Camera picture"));
    picture_->setObjectName("eyedropper");
    picture_->setFocusPolicy(Qt::StrongFocus);
    picture_->setCursor(Qt::CrossCursor);
    picture_->onPick = [this](const QPointF& place) { pick(place); };
    plot_ = new HsvPlot(settings.stickers);
    auto* const frozen = tick(ui("Freeze the picture"), {});
    auto* const main = column({parts_.line("tuning-headline", "headline"),
                               parts_.line("tuning-hint", "hint"),
                               row({frozen, kStretch, parts_.button("camera"), parts_.button("untune")}),
                               {row({{picture_, 4}, {buildMasks(), 5}}), 3},
                               {plot_, 2}});
    layOutPage(this, main,
               column({buildProfiles(), parts_.line("profile", "hint"),
                       row({parts_.button("learn"), parts_.button("reset")}), buildSliders(), parts_.tick("locked"),
                       parts_.line("overlaps"), kStretch, parts_.button("save-profile", [this] {
                           flow_.press("save-profile", control("profile-name").value);
                       })}));
    setFocusProxy(picture_);
    connect(&colours_, &QButtonGroup::idClicked, this,
            [this](int at) { flow_.send(event::ColourChosen{kColours[at]}); });
    connect(&feed, &Feed::previewed, this, [=, this](const Preview& preview) {
        if (frozen->isChecked() && isVisible()) return;
        preview_ = preview;
        if (isVisible()) showMasks();
    });
}

QLayout* CalibratePage::buildProfiles() {
    const auto named = [this](const char* action) {
        const auto name = QInputDialog::getText(this, qt(control("profiles").label), qt(control("profile-name").label),
                                                QLineEdit::Normal, qt(control("profile-name").value));
        if (!name.trimmed().isEmpty()) flow_.press(action, name.trimmed().toStdString());
    };
    auto* const manage = button(ui("Manage…"), {});
    auto* const menu = new QMenu(manage);
    menu->addAction(ui("Duplicate…"), this, [=] { named("save-profile"); });
    parts_.entry(menu, "rename", [=] { named("rename"); });
    parts_.entry(menu, "delete");
    parts_.entry(menu, "import", [this] {
        const auto file = QFileDialog::getOpenFileName(this, qt(control("import").label), {}, "JSON (*.json)");
        if (file.isEmpty()) return;
        const auto text = readText(file.toStdString(), kLargestProfile);
        flow_.send(text ? Event(event::ProfileImported{*text, QFileInfo(file).fileName().toStdString()})
                        : event::Failed{text.error()});
    });
    parts_.entry(menu, "export", [this] {
        const auto file = QFileDialog::getSaveFileName(this, qt(control("export").label),
                                                       QDir::home().filePath("profile.json"), "JSON (*.json)");
        if (file.isEmpty()) return;
        if (const auto saved = exportProfile(tuning().profile(), file.toStdString()); !saved)
            flow_.send(event::Failed{saved.error()});
    });
    manage->setMenu(menu);
    return row({{parts_.choice("profiles"), 1}, manage});
}

QLayout* CalibratePage::buildMasks() {
    auto* const grid = new QGridLayout;
    grid->setSpacing(6);
    for (const auto colour : kColours) {
        const int at = index(colour);
        masks_[at] = new PictureView(settings_.stickers, ui("What counts as %1").arg(qt(translated(name(colour)))));
        auto* const select = button(nameOf(colour), {});
        select->setCheckable(true);
        colours_.addButton(select, at);
        auto* const cell = column({{masks_[at], 1}, select});
        cell->setSpacing(2);
        grid->addLayout(cell, at / 3, at % 3);
    }
    return grid;
}

QLayout* CalibratePage::buildSliders() {
    auto* const grid = new QGridLayout;
    grid->setColumnMinimumWidth(2, 30);
    for (int number = 0; number < 6; ++number) {
        const auto name = "limit-" + std::to_string(number);
        auto* const title = new QLabel;
        auto* const value = new QLabel;
        parts_.bind(value, name, [=](const Control& limit) {
            title->setText(qt(limit.label));
            value->setText(limit.enabled ? qt(limit.value) : QString());
            value->setAccessibleName({});
        });
        grid->addWidget(title, number, 0);
        grid->addWidget(parts_.slider(name, number < 2 ? kHues - 1 : UINT8_MAX), number, 1);
        grid->addWidget(value, number, 2);
    }
    return grid;
}

void CalibratePage::pick(const QPointF& place) {
    constexpr int kReach = 3;
    const auto& picture = preview_.picture;
    const cv::Point centre(qRound(place.x() * picture.cols), qRound(place.y() * picture.rows));
    const auto patch =
        cv::Rect(centre.x - kReach, centre.y - kReach, 2 * kReach + 1, 2 * kReach + 1) & cv::Rect({}, picture.size());
    if (!patch.empty()) flow_.send(event::Learnt{picture(patch)});
}

void CalibratePage::draw() {
    parts_.draw();
    const auto chosen = tuning().chosen();
    for (const auto colour : kColours) colours_.button(index(colour))->setIcon(stickerIcon(colour, settings_.stickers));
    if (chosen) colours_.button(index(*chosen))->setChecked(true);
    plot_->display(tuning().profile(), chosen, samplesByColour(flow_.screen().scan->faces));
    showMasks();
}

void CalibratePage::showMasks() {
    constexpr double kMaskSide = 240;
    const auto& picture = preview_.picture;
    if (picture.empty()) return;
    picture_->display(preview_.image, {}, preview_.live);
    cv::Mat3b small;
    const double shrink = kMaskSide / std::max(picture.cols, picture.rows);
    cv::resize(picture, small,
               {std::max(1, cvRound(picture.cols * shrink)), std::max(1, cvRound(picture.rows * shrink))});
    const auto masks = colourMasks(small, tuning().profile());
    for (int at = 0; at < kColourCount; ++at) {
        const auto& ink = settings_.stickers.colours[at];
        cv::Mat3b shown(small.size(), cv::Vec3b(23, 18, 16));
        shown.setTo(cv::Scalar(ink.blue(), ink.green(), ink.red()), masks[at]);
        masks_[at]->display(toImage(shown), {}, preview_.live);
    }
}

}  // namespace cubelens::gui
