#include "gui/pages/check_page.hpp"

#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>

#include "gui/look/theme.hpp"
#include "gui/views/net_view.hpp"
#include "gui/views/picture_view.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::gui {
namespace {

/// A facelet's face as it was photographed, laid out as in the net, with that facelet ringed.
QPixmap ringed(const Draft& draft, int facelet, double pixelRatio) {
    constexpr int kSide = 150;
    const int size = draft.size();
    const int first = facelet - facelet % (size * size);
    const auto cellBox = [&](int cell, double whole) {
        return QRectF(QPointF(QPoint(cell % size, cell / size)) * whole / size, QSizeF(whole, whole) / size);
    };
    QPixmap picture(QSize(kSide, kSide) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::gray);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (int cell = 0; cell < size * size; ++cell) {
        if (const auto seen = draft.evidence(first + cell)) {
            const auto crop = toImage(seen->first->view.crop);
            painter.drawImage(cellBox(cell, kSide), crop, cellBox(seen->second, crop.width()));
        }
    }
    const auto box = cellBox(facelet - first, kSide);
    for (const auto& pen : {QPen(Qt::black, 6), QPen(Qt::white, 3)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 6, 6);
    }
    painter.end();
    return picture;
}

/// The letter on the stickers, where a keyboard has it.
QChar keyOf(Colour colour) {
    const auto shown = letterOf(colour);
    return shown.size() == 1 && shown[0].unicode() < 128 ? shown[0] : QChar(letter(colour));
}

}  // namespace

CheckPage::CheckPage(const Settings& settings, Flow& flow) : settings_(settings), flow_(flow) {
    headline_ = label({}, "headline");
    headline_->setAlignment(Qt::AlignCenter);
    net_ = new NetView(settings.stickers, true);
    net_->setObjectName("editor");
    auto* const palette = buildPalette();
    layOutPage(this, column({headline_, {net_, 1}, palette}), buildSide());
    setFocusProxy(net_);
    net_->onCursor = [this] { showEvidence(); };
    net_->onActivate = [this](int facelet) {
        if (brushes_.checkedId() >= 0) flow_.send(event::Painted{facelet, kColours[brushes_.checkedId()]});
    };
    connect(&flow, &Flow::changed, this, &CheckPage::refresh);
    refresh();
}

QLayout* CheckPage::buildPalette() {
    auto* const palette = row({kStretch});
    palette->setSpacing(6);
    QStringList keys;
    for (const auto colour : kColours) {
        keys << keyOf(colour);
        auto* const brush = button({}, {});
        brush->setCheckable(true);
        brush->setIconSize({28, 28});
        brush->setAccessibleName(nameOf(colour));
        brush->setToolTip(ui("%1 (key %2 or %3)").arg(nameOf(colour)).arg(keyOf(colour)).arg(index(colour) + 1));
        brushes_.addButton(brush, index(colour));
        palette->addWidget(brush);
    }
    palette->addStretch(1);
    auto* const hint =
        label(ui("Choose a colour, then click stickers. Or move with the arrow keys and type %1.").arg(keys.join(' ')),
              "hint");
    hint->setAlignment(Qt::AlignCenter);
    return column({palette, hint});
}

QLayout* CheckPage::buildSide() {
    verdict_ = label({});
    verdict_->setObjectName("verdict");
    repair_ = button({}, [this] { flow_.send(event::Repaired{}); });
    repair_->setObjectName("repair");

    rivalCount_ = label({}, "title");
    rivalCount_->setAlignment(Qt::AlignCenter);
    auto* const earlier = button(ui("‹ Previous"), [this] { flow_.send(event::ChoseRival{-1}); });
    auto* const later = button(ui("Next ›"), [this] { flow_.send(event::ChoseRival{1}); });
    rivalBar_ = group(row({earlier, {rivalCount_, 1}, later}));

    photo_ = new QLabel;
    photo_->setAccessibleName(ui("The sticker as it was photographed"));
    caption_ = label({}, "hint");
    rescan_ = button(ui("Rescan this side"), [this] { flow_.send(event::Rescanned{net_->cursorFacelet()}); });
    evidence_ = group(row({photo_, {column({caption_, rescan_}), 1}}));

    auto* const turn = button(ui("Turn this side"), [this] {
        flow_.send(event::TurnedFace{Puzzle::of(draft().size()).faceOf(net_->cursorFacelet())});
    });
    undo_ = button(ui("Undo"), [this] { undo(); });
    redo_ = button(ui("Redo"), [this] { flow_.send(event::Redid{}); });
    undo_->setShortcut(QKeySequence::Undo);
    redo_->setShortcut(QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z));
    learn_ = button(ui("Remember these colours"), [this] { emit learningWanted(); });
    size_ = sizeChoice([this](int size) { flow_.send(event::Resized{size}); });
    solve_ = button(ui("Show the moves"), [this] { flow_.send(event::WentTo{Activity::Solve}); }, "primary");
    return column(
        {verdict_, repair_, rivalBar_, evidence_, kStretch, row({undo_, redo_, {turn, 1}}), learn_, size_, solve_});
}

void CheckPage::refresh() {
    const auto& state = flow_.state();
    const auto& now = draft();
    const auto cube = now.cube();
    net_->display(now.size(), now.net(), state.solving ? std::vector<int>() : now.doubts(), now.verdict().faults);
    net_->propose(now.repair());
    for (const auto colour : kColours) {
        auto* const brush = brushes_.button(index(colour));
        brush->setIcon(stickerIcon(colour, settings_.stickers));
        brush->setText(QString("%1/%2").arg(std::ranges::count(now.net(), colour)).arg(now.size() * now.size()));
    }
    const bool scanned = !now.scan().faces.empty();
    undo_->setEnabled(state.canUndo);
    redo_->setEnabled(state.canRedo);
    size_->setVisible(!scanned);
    size_->setCurrentIndex(now.size() - Puzzle::kSmallest);
    learn_->setVisible(scanned);
    learn_->setEnabled(cube.has_value());
    solve_->setEnabled(cube.has_value());
    solve_->setText(now.rivals().empty() ? ui("Show the moves") : ui("This is my cube"));
    headline_->setText(scanned || state.solving ? ui("Does this match your cube?") : ui("Colour in your cube"));
    showVerdict();
    if (std::exchange(editorNumber_, state.editorNumber) == state.editorNumber) return;
    const auto blank = std::ranges::find(now.net(), kBlank) - now.net().begin();
    net_->moveCursor(now.doubts().empty() ? static_cast<int>(blank % std::ssize(now.net())) : now.doubts().front());
}

void CheckPage::showVerdict() {
    const auto& now = draft();
    using enum Draft::Verdict::Kind;
    const auto [kind, message, faults] = now.verdict();
    if (kind == Unfinished) {
        announce(verdict_,
                 qt(message) + " " +
                     ui("Keep the same side on top as you turn the cube to its left, right and back. Tip it "
                        "towards you for the top, and away for the bottom."),
                 "note");
    } else {
        announce(verdict_, qt(message), kind == Good ? "good" : "warning");
    }

    const auto& repair = now.repair();
    int changes = 0;
    for (int facelet = 0; repair && facelet < repair->stickerCount(); ++facelet)
        changes += (*repair)[facelet] != now.net()[facelet] ? 1 : 0;
    repair_->setVisible(repair.has_value());
    repair_->setText(ui("Take the repair shown (stickers: %1)").arg(changes));

    const auto rivals = std::ssize(now.rivals());
    rivalBar_->setVisible(rivals > 0);
    rivalCount_->setText(now.rivalOnShow() < rivals ? ui("Cube %1 of %2").arg(now.rivalOnShow() + 1).arg(rivals)
                                                    : QString());
}

void CheckPage::showEvidence() {
    const auto seen = draft().evidence(net_->cursorFacelet());
    const bool pictured = seen && !seen->first->view.crop.empty();
    evidence_->setVisible(pictured);
    if (!pictured) return;
    photo_->setPixmap(ringed(draft(), net_->cursorFacelet(), devicePixelRatioF()));
    caption_->setText(ui("The chosen sticker as the camera saw it. It was read as: %1.")
                          .arg(qt(translated(name(seen->first->colours[seen->second])))));
}

/// Typing runs on through the face, as on a form, and steps over the centres.
void CheckPage::paintAndAdvance(Colour colour) {
    const int facelet = net_->cursorFacelet();
    const bool wasBlank = !draft().net()[facelet];
    flow_.send(event::Painted{facelet, colour});
    const auto& net = draft().net();
    const auto blank = std::find(net.begin() + facelet, net.end(), std::nullopt);
    if (wasBlank && blank != net.end()) net_->moveCursor(static_cast<int>(blank - net.begin()));
}

void CheckPage::undo() {
    const auto facelet = flow_.state().lastEdit;
    flow_.send(event::Undid{});
    if (facelet) net_->moveCursor(*facelet);
}

void CheckPage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool plain = (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
    const auto* const typed = std::ranges::find(kColours, key, [](Colour colour) { return keyOf(colour).unicode(); });
    if (key >= Qt::Key_1 && key <= Qt::Key_6 && plain) {
        paintAndAdvance(kColours[key - Qt::Key_1]);
    } else if (plain && typed != kColours.end()) {
        paintAndAdvance(*typed);
    } else if (key == Qt::Key_Backspace && flow_.state().lastEdit) {
        undo();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        solve_->click();
    } else {
        event->ignore();
    }
}

}  // namespace cubelens::gui
