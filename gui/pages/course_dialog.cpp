#include "gui/pages/course_dialog.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>
#include <QToolButton>

#include "gui/views/cube_view.hpp"
#include "gui/views/drawn.hpp"
#include "gui/views/sheet.hpp"

namespace cubelens::gui {

CourseDialog::CourseDialog(const Settings& settings, Flow& flow, QWidget* parent)
    : QDialog(parent), style_(settings.stickers), flow_(flow), parts_(flow), list_(new QScrollArea) {
    style_.own = kUsualInks;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(qt(flow.screen().controls.at("course").label));
    resize(parent->window()->size() - QSize(20, 20));
    list_->setWidgetResizable(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto sizes = flow.screen().controls.at("size");
    auto* const size =
        choice(qt(sizes.label), {}, [=, this](int chosen) { list(std::stoi(sizes.options[chosen].value)); });
    for (const auto& option : sizes.options) size->addItem(qt(option.label));
    size->setCurrentIndex(static_cast<int>(std::ranges::find(sizes.options, sizes.value, &Control::Option::value) -
                                           sizes.options.begin()));
    auto* const print = button(ui("Save a page to print…"), [this] {
        const auto file = askWhereToPrint(this, "course.pdf");
        const auto saved = file.isEmpty() ? Result<void>() : saveSheet(courseSheet(size_), style_, file);
        if (!file.isEmpty()) progress_->setText(saved ? ui("Saved as %1.").arg(file) : qt(saved.error().message));
    });
    layOutPage(this, column({row({size, kStretch, print}), parts_.bar("skills"), {list_, 1}, parts_.tick("fading")}),
               buildCase());
    layout()->setContentsMargins(16, 12, 16, 12);

    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, [this] {
        constexpr int kSlowTurn = 1200;
        cube_->animate(*shown_.frames[frame_].move, kSlowTurn, [this] { showFrame(frame_ + 1, true); });
    });
    connect(&flow, &Flow::changed, this, [this] { parts_.draw(); });
    parts_.draw();
    const auto& place = flow.workflow().work().playback;
    if (place && place->step() != nullptr) caseId_ = place->step()->caseId;
    list(std::stoi(sizes.value));
}

QLayout* CourseDialog::buildCase() {
    cube_ = new CubeView(style_, CubeView::Use::Watching);
    cube_->setObjectName("demonstration");
    cube_->setMinimumSize(140, 140);
    title_ = label({}, "title");
    words_ = label({});
    move_ = centred(label({}, "hint"));
    move_->setFixedHeight(2 * fontMetrics().lineSpacing());
    progress_ = label({}, "hint");
    play_ = button(ui("Play it slowly"), [this] { showFrame(0, true); });
    auto* const drill = parts_.button(
        "drill",
        [this] {
            flow_.press("drill", fmt::format("{} {}", size_, caseId_));
            accept();
        },
        "primary");
    return column({title_,
                   words_,
                   {cube_, 1},
                   move_,
                   progress_,
                   row({{play_, 1}, button(ui("Close"), [this] { reject(); })}),
                   drill});
}

QWidget* CourseDialog::buildEntry(const Sheet::Entry& entry) {
    constexpr int kSide = 76;
    auto* const tile = new QToolButton;
    tile->setObjectName(qt(entry.caseId));
    tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    tile->setIcon(pixmapOf(entry.picture, kSide, style_));
    tile->setIconSize({kSide, kSide});
    tile->setText(qt(entry.title));
    tile->setAccessibleDescription(qt(entry.words));
    tile->setCheckable(true);
    cases_.addButton(tile);
    connect(tile, &QToolButton::toggled, this, [=, this](bool on) {
        if (!on) return;
        title_->setText(qt(entry.label()));
        choose(entry.caseId);
    });
    return tile;
}

QWidget* CourseDialog::buildSection(const Sheet::Section& section) {
    const auto pictured = [this](const Drawing& drawing, int side) {
        auto* const picture = new QLabel;
        picture->setPixmap(pixmapOf(drawing, side, style_));
        return centred(picture);
    };
    auto* const head = row({{column({label(qt(section.heading), "title"), label(qt(section.note))}), 1}});
    if (section.goal) head->insertWidget(0, pictured(*section.goal, 72));
    const int columns = (width() > 1100 ? 4 : 3) * (section.isOfMoves ? 2 : 1);
    auto* const grid = new QGridLayout;
    for (int place = 0; place < columns; ++place) grid->setColumnStretch(place, 1);
    for (int place = 0; const auto& entry : section.entries) {
        grid->addWidget(section.isOfMoves
                            ? group(column({pictured(entry.picture, 56), centred(label(qt(entry.title)))}))
                            : buildEntry(entry),
                        place / columns, place % columns);
        ++place;
    }
    return card(column({head, grid}));
}

void CourseDialog::list(int size) {
    const auto sheet = courseSheet(size_ = size);
    auto* const all = column({label(qt(sheet.title), "headline")});
    for (const auto& words : sheet.preface) all->addWidget(label(qt(words)));
    for (const auto& section : sheet.sections) all->addWidget(buildSection(section));
    list_->setWidget(group(all));
    all->setContentsMargins(0, 0, 8, 0);
    setRole(list_->widget(), "shelf");
    auto* const same = caseId_.empty() ? nullptr : list_->findChild<QAbstractButton*>(qt(caseId_));
    if (same != nullptr) QTimer::singleShot(0, same, [=, this] { list_->ensureWidgetVisible(same, 0, 150); });
    (same != nullptr ? same : cases_.buttons().front())->setChecked(true);
}

void CourseDialog::choose(const std::string& caseId) {
    shown_ = *demonstrate(caseId_ = caseId, size_, flow_.workflow().desk().skills);
    words_->setText(qt(shown_.words));
    progress_->setText(qt(shown_.progress));
    play_->setEnabled(shown_.frames.size() > 1);
    showFrame(0, false);
}

void CourseDialog::showFrame(std::size_t number, bool goesOn) {
    constexpr int kTimeToRead = 900;
    const auto& frame = shown_.frames[frame_ = number];
    cube_->display(shown_.size, frame.colours, frame.move);
    move_->setText(qt(frame.words));
    goesOn&& frame.move ? rest_.start(kTimeToRead) : rest_.stop();
}

}  // namespace cubelens::gui
