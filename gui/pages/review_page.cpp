#include "gui/pages/review_page.hpp"

#include <QComboBox>
#include <QDesktopServices>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTextBrowser>

#include "gui/views/cube_view.hpp"
#include "gui/views/picture_view.hpp"
#include "gui/views/time_views.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens::gui {

ReviewPage::ReviewPage(const Settings& settings, Flow& flow, Films& films) : flow_(flow), films_(films), parts_(flow) {
    constexpr int kFrameMs = 25;
    picture_ = new PictureView(settings.stickers, ui("The video of the solve"));
    cube_ = new CubeView(settings.stickers, CubeView::Use::Watching);
    timeline_ = new Timeline;
    parts_.bind(timeline_, "turn", [](const Control&) {});
    auto* const penalty = parts_.choice("penalty");
    penalty->setMinimumWidth(160);
    layOutPage(
        this,
        column({row({parts_.button("close-time"), {centred(parts_.line("review-title", "headline")), 1}, penalty}),
                {row({{picture_, 4}, {cube_, 3}}), 1},
                timeline_,
                buildControls(),
                parts_.line("review-verdict")}),
        buildSide());
    player_.setInterval(kFrameMs);
    connect(timeline_, &Timeline::valueChanged, this, &ReviewPage::showMoment);
    connect(&player_, &QTimer::timeout, this, [this] {
        timeline_->setValue(timeline_->value() + qRound(static_cast<double>(played_.restart()) * speed()));
        if (timeline_->value() == timeline_->maximum()) setPlaying(false);
    });
}

QLayout* ReviewPage::buildControls() {
    play_ = parts_.button("replay", [this] { setPlaying(!player_.isActive()); }, "primary");
    speed_ = choice(ui("Speed"), {"1×", "½×", "¼×"}, [](int) {});
    moment_ = new QLabel;
    moment_->setMinimumWidth(60);
    auto* const pace = group(row({speed_, moment_}));
    parts_.bind(pace, "pause-replay", [](const Control&) {});
    return row({play_, pace, kStretch,
                parts_.button("keep-video", [this] { emit videoWanted(films_.of(Replay::Film::Camera)); })});
}

QLayout* ReviewPage::buildSide() {
    turns_ = new QTextBrowser;
    turns_->setOpenLinks(false);
    turns_->setFrameShape(QFrame::NoFrame);
    turns_->setFocusPolicy(Qt::TabFocus);
    turns_->setAccessibleName(ui("The turns, by stage"));
    connect(turns_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        setPlaying(false);
        timeline_->setValue(replay_.value().account.turns.at(link.path().toUInt()).ms);
        flow_.press("turn", link.path().toStdString());
    });
    auto* const scramble = parts_.line("review-scramble", "hint");
    scramble->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const auto twizzle = [this] { QDesktopServices::openUrl(QUrl(qt(flow_.screen().controls.at("twizzle").value))); };
    return column({parts_.line("review-summary", "urgent"),
                   scramble,
                   {turns_, 1},
                   parts_.line("review-doubts"),
                   parts_.choice("correction"),
                   row({parts_.button("twizzle", twizzle), parts_.button("add-time"), parts_.button("delete-time")})});
}

double ReviewPage::speed() const {
    return 1.0 / (1 << speed_->currentIndex());
}

void ReviewPage::setPlaying(bool playing) {
    if (!replay_) return;
    if (playing && timeline_->value() == timeline_->maximum()) timeline_->setValue(timeline_->minimum());
    played_.start();
    playing ? player_.start() : player_.stop();
    const auto& controls = flow_.screen().controls;
    if (controls.contains("replay")) play_->setText(qt(controls.at(playing ? "pause-replay" : "replay").label));
}

void ReviewPage::draw() {
    parts_.draw();
    const auto& replay = flow_.screen().replay;
    const bool isNew = !replay || !replay_ || replay->number != replay_->number;
    replay_ = replay;
    picture_->setVisible(!replay || films_.of(replay->film));
    cube_->setVisible(replay.has_value());
    if (!replay) return player_.stop(), picture_->display({}), turns_->clear();
    timeline_->display(*replay);
    if (isNew) timeline_->setValue(replay->from);
    setPlaying(player_.isActive() && !isNew);
    made_ = SIZE_MAX - 1;
    showMoment();
}

void ReviewPage::showMoment() {
    constexpr int kTurnMs = 90;
    if (!replay_) return;
    const auto& account = replay_->account;
    const int now = timeline_->value();
    moment_->setText(qt(clockText(std::clamp(now - account.began(), 0, account.ended() - account.began()) / 10)));
    if (const auto film = films_.of(replay_->film))
        picture_->display(toImage(film->frame(film->numberAt(now / 1000.0)).picture));
    const std::size_t made =
        std::ranges::upper_bound(account.turns, now, {}, &Account::Turn::ms) - account.turns.begin();
    const auto before = std::exchange(made_, made);
    if (made == before) return;
    auto moves = account.moves();
    moves.resize(made);
    const auto cube = account.cube * moves;
    if (made == before + 1 && player_.isActive()) {
        cube_->display(cube * inverse(Moves{moves.back()}));
        cube_->animate(moves.back(), qRound(kTurnMs / speed()), [=, this] { cube_->display(cube); });
    } else {
        cube_->display(cube);
    }
    listTurns();
}

void ReviewPage::listTurns() {
    const auto colourOf = [this](QPalette::ColorRole role) { return palette().color(role).name(); };
    QString page;
    for (const auto& [title, figures, spell, first, end] : replay_.value().stages) {
        page += QString(
                    "<p style='margin: 0 0 8px'><span style='color: %1'>■</span> <b>%2</b><br>"
                    "<span style='color: %3; font-size: 12px'>%4</span>%5")
                    .arg(QColor(spell.tint).name(), qt(title).toHtmlEscaped(), colourOf(QPalette::PlaceholderText),
                         qt(figures).toHtmlEscaped(), first < end ? "<br>" : "");
        for (auto number = first; number < end; ++number) {
            const auto& turn = replay_->account.turns[number];
            const bool isNow = number + 1 == made_;
            const auto back = isNow ? colourOf(QPalette::Highlight) : turn.sure ? "transparent" : "#FFD591";
            const auto ink = isNow ? "white" : turn.sure ? colourOf(QPalette::Text) : "black";
            page += QString(
                        "<a href='%1' name='%1' style='color: %2; background: %3; text-decoration: "
                        "none'>&nbsp;%4%5&nbsp;</a> ")
                        .arg(QString::number(number), ink, back, qt(toText(turn.move)), turn.sure ? "" : "?");
        }
        page += "</p>";
    }
    const int scrolled = turns_->verticalScrollBar()->value();
    turns_->setHtml(page);
    turns_->verticalScrollBar()->setValue(scrolled);
    const auto stage = std::ranges::lower_bound(replay_->stages, made_, {}, &Replay::Stage::end);
    if (player_.isActive() && stage != replay_->stages.end())
        turns_->scrollToAnchor(QString::number(stage->first - (stage->first > 0 ? 1 : 0)));
}

void ReviewPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) return flow_.press("close-time");
    if (event->key() == Qt::Key_Space) return setPlaying(!player_.isActive());
    if (!replay_ || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) return event->ignore();
    const auto& turns = replay_->account.turns;
    const int now = timeline_->value();
    const auto next = std::ranges::upper_bound(turns, now, {}, &Account::Turn::ms);
    const auto last = std::ranges::lower_bound(turns, now, {}, &Account::Turn::ms);
    setPlaying(false);
    if (event->key() == Qt::Key_Right) return timeline_->setValue(next == turns.end() ? replay_->to : next->ms);
    timeline_->setValue(last == turns.begin() ? replay_->from : (last - 1)->ms);
}

}  // namespace cubelens::gui
