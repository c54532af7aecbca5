#include "gui/pages/timer_page.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QListWidget>
#include <QStackedLayout>
#include <QStandardPaths>

#include "gui/views/net_view.hpp"
#include "gui/views/picture_view.hpp"
#include "gui/views/time_views.hpp"
#include "platform/store/files.hpp"
#include "solver/review/report.hpp"

namespace cubelens::gui {

TimerPage::TimerPage(const Settings& settings, Flow& flow, Feed& feed, Films& films)
    : flow_(flow),
      films_(films),
      parts_(flow),
      views_(new QStackedLayout(this)),
      review_(new ReviewPage(settings, flow, films)) {
    constexpr int kTickMs = 100;
    auto* const timer = new QWidget;
    layOutPage(timer, buildMain(settings), buildSide());
    views_->addWidget(timer);
    views_->addWidget(review_);
    ticker_.setInterval(kTickMs);
    connect(&ticker_, &QTimer::timeout, this,
            [this] { flow_.screen().controls.contains("clock-tick") ? flow_.press("clock-tick") : ticker_.stop(); });
    connect(&feed, &Feed::previewed, this, [this](const Preview& preview) {
        if (picture_->isVisible()) picture_->display(preview.image, {}, flow_.workflow().desk().overlay.mirrored);
    });
}

QLayout* TimerPage::buildMain(const Settings& settings) {
    scramble_ = centred(label({}, "scramble"));
    scramble_->setObjectName("scramble");
    scramble_->setTextFormat(Qt::RichText);
    // With room for two lines of each, the picture stays put.
    scramble_->setFixedHeight(76);
    auto* const advice = centred(parts_.line("timer-advice", "title", "alarm-title"));
    picture_ = new PictureView(settings.stickers, ui("The camera’s picture"));
    net_ = new NetView(settings.stickers, false);
    net_->setMinimumSize(80, 60);
    auto* const clock = parts_.line("clock", "clock", "clock-aside");
    clock->setWordWrap(false);
    auto* const words = group(column({advice}));
    words->setFixedHeight(66);
    auto* const middle = group(column({kStretch, centred(clock), parts_.button("last-time"), {net_, 4}, kStretch}));
    middle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return column({scramble_,
                   words,
                   {row({{picture_, 1}, {middle, 1}}), 1},
                   parts_.line("camera-trouble"),
                   row({parts_.button("rescramble"), {parts_.button("clock-key"), 1}}),
                   row({kStretch, parts_.tick("timer-camera"), parts_.tick("strict"), kStretch})});
}

QLayout* TimerPage::buildSide() {
    chart_ = new ChartView;
    times_ = new QListWidget;
    times_->setFocusPolicy(Qt::TabFocus);
    times_->setMinimumHeight(60);
    const auto open = [this](const QListWidgetItem* item) {
        flow_.press("times", item->data(Qt::UserRole).toString().toStdString());
    };
    connect(times_, &QListWidget::itemClicked, this, open);
    connect(times_, &QListWidget::itemActivated, this, open);
    parts_.bind(times_, "times", [this](const Control& times) { listTimes(times); });
    return column({row({{parts_.choice("timed"), 1}, parts_.button("choose-video", [this] { chooseVideo(); })}),
                   parts_.line("unread-times"),
                   parts_.line("best-time", "urgent"),
                   parts_.line("average-5"),
                   parts_.line("average-12"),
                   {chart_, 3},
                   {times_, 2},
                   row({parts_.button("export-times", [this] { exportTimes(); }), parts_.button("clear-times")})});
}

/// In place, so that a click on one is not lost to a tick of the clock.
void TimerPage::listTimes(const Control& times) {
    while (times_->count() > std::ssize(times.options)) delete times_->takeItem(times_->count() - 1);
    for (int at = 0; const auto& [date, words] : times.options) {
        auto* const item = at < times_->count() ? times_->item(at) : new QListWidgetItem(times_);
        item->setText(qt(words));
        item->setData(Qt::UserRole, qt(date));
        ++at;
    }
}

void TimerPage::chooseVideo() {
    auto* const dialog = new QFileDialog(this, qt(flow_.screen().controls.at("choose-video").label));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) { films_.read(file.toStdString()); });
    dialog->open();
}

void TimerPage::exportTimes() {
    const auto suggested = QStandardPaths::writableLocation(QStandardPaths::HomeLocation) + "/cubelens-times.txt";
    auto* const dialog = new QFileDialog(this, qt(flow_.screen().controls.at("export-times").label), suggested);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
        const auto saved =
            store::writeAtomically(file.toStdString(), csTimerText(flow_.workflow().desk().timer.logbook.all()));
        flow_.send(saved ? Event(event::TimesExported{}) : event::Failed{saved.error()});
    });
    dialog->open();
}

void TimerPage::draw() {
    const auto& screen = flow_.screen();
    parts_.draw();
    review_->draw();
    if (screen.page != Activity::Time) return;
    auto* const view = views_->widget(screen.isReviewing ? 1 : 0);
    const bool isNew = views_->currentWidget() != view;
    views_->setCurrentWidget(view);
    setFocusProxy(view);
    if (isNew) view->setFocus();
    if (screen.isReviewing) return;

    QStringList moves;
    for (int number = 0; const auto& move : screen.scramble) {
        const auto role = number < screen.scrambleDone    ? QPalette::Mid
                          : number == screen.scrambleDone ? QPalette::Link
                                                          : QPalette::Text;
        const auto text = number++ == screen.scrambleDone ? "<u>" + qt(move) + "</u>" : qt(move);
        moves << QString("<span style='color: %1'>%2</span>").arg(palette().color(role).name(), text);
    }
    scramble_->setText(moves.join("&nbsp; "));
    scramble_->setAccessibleName(qt(listOf(std::vector<Text>(screen.scramble.begin(), screen.scramble.end()))));
    picture_->setVisible(flow_.workflow().gaze().camera && !flow_.workflow().desk().cameraTrouble);
    net_->setVisible(screen.cube.has_value());
    if (screen.cube) net_->display(3, netOf(*screen.cube));
    chart_->display(screen.chart);
    if (screen.controls.contains("clock-tick") && !ticker_.isActive()) ticker_.start();
}

void TimerPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) return flow_.press("clock-key");
    event->key() == Qt::Key_Escape ? flow_.press("rescramble") : event->ignore();
}

}  // namespace cubelens::gui
