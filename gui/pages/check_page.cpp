#include "gui/pages/check_page.hpp"

#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>

#include "gui/look/theme.hpp"
#include "gui/views/cube_view.hpp"
#include "gui/views/net_view.hpp"
#include "gui/views/picture_view.hpp"

namespace cubelens::gui {
namespace {

/// A facelet's face as it was photographed, laid out as in the net, with that facelet ringed.
QPixmap ringed(const Draft& draft, int facelet, double pixelRatio) {
    constexpr int kSide = 130;
    const int size = draft.size();
    const int cell = facelet % (size * size);
    QPixmap picture(QSize(kSide, kSide) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::gray);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(QRect(0, 0, kSide, kSide), toImage(photoOf(draft, kFaces[facelet / (size * size)])));
    const QRectF box(QPointF(QPoint(cell % size, cell / size)) * kSide / size, QSizeF(kSide, kSide) / size);
    for (const auto& pen : {QPen(Qt::black, 6), QPen(Qt::white, 3)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 6, 6);
    }
    painter.end();
    return picture;
}

/// The letter on the stickers, where a keyboard has it.
QChar keyOf(Colour colour) {
    const auto shown = qt(markOf(colour));
    return shown.size() == 1 && shown[0].unicode() < 128 ? shown[0] : QChar(letter(colour));
}

}  // namespace

CheckPage::CheckPage(const Settings& settings, Flow& flow) : settings_(settings), flow_(flow), parts_(flow) {
    net_ = new NetView(settings.stickers, true);
    net_->setObjectName("editor");
    auto* const palette = buildPalette();
    layOutPage(this, column({centred(parts_.line("headline", "headline")), {net_, 1}, palette}), buildSide());
    setFocusProxy(net_);
    net_->onCursor = [this] { showEvidence(); };
    net_->onActivate = [this](int facelet) {
        const int brush = brushes_.checkedId();
        if (flow_.screen().twists != Twists() && facelet % 9 == 4) return flow_.press("twist", std::to_string(facelet));
        const auto colour = brush >= 0 && brush < kColourCount ? kColours[brush] : kBlank;
        flow_.send(brush < 0 ? Event(event::Dismissed{}) : event::Painted{facelet, colour});
    };
}

QLayout* CheckPage::buildPalette() {
    auto* const palette = row({kStretch});
    palette->setSpacing(6);
    QStringList keys;
    for (const auto colour : kColours) {
        keys << keyOf(colour);
        auto* const brush = button({}, {});
        brush->setCheckable(true);
        brush->setIconSize({26, 26});
        setRole(brush, "brush");
        brush->setAccessibleName(nameOf(colour));
        brush->setToolTip(ui("%1 (key %2 or %3)").arg(nameOf(colour)).arg(keyOf(colour)).arg(index(colour) + 1));
        brushes_.addButton(brush, index(colour));
        palette->addWidget(brush);
    }
    auto* const blank = button("?", {});
    blank->setCheckable(true);
    setRole(blank, "brush");
    parts_.bind(blank, "blank", [blank](const Control& control) { blank->setToolTip(qt(control.label)); });
    brushes_.addButton(blank, kColourCount);
    palette->addWidget(blank);
    palette->addStretch(1);
    auto* const hint = label(ui("Choose a colour, then click stickers. Or move with the arrow keys and type %1.")
                                 .arg(keys.join(QChar::Nbsp)),
                             "hint");
    hint->setAlignment(Qt::AlignCenter);
    return column({palette, hint});
}

QWidget* CheckPage::buildQuestion() {
    asked_ = new CubeView(settings_.stickers, CubeView::Use::Picture);
    asked_->setFixedSize(150, 150);
    answerPlaces_ = new QGridLayout;
    for (const auto colour : kColours) {
        auto* const answer = button(nameOf(colour), [=, this] { flow_.press("answer", {letter(colour)}); });
        answer->setObjectName(QString("answer-") + letter(colour));
        answers_.addButton(answer, index(colour));
        answerPlaces_->addWidget(answer);
    }
    auto* const question = group(column({row({asked_, {parts_.line("question", "urgent"), 1}}), answerPlaces_}));
    parts_.bind(question, "answer", [this](const Control& /*control*/) { showQuestion(*flow_.screen().question); });
    return question;
}

void CheckPage::showQuestion(const Question& question) {
    asked_->display(draft().size(), question.held);
    asked_->lightUp({.home = {question.facelet}});
    for (int place = 0; const auto colour : kColours) {
        auto* const answer = answers_.button(index(colour));
        answer->setIcon(stickerIcon(colour, settings_.stickers));
        answer->setVisible(question.answers.contains(colour));
        if (!question.answers.contains(colour)) continue;
        answerPlaces_->addWidget(answer, place / 3, place % 3);
        ++place;
    }
}

QLayout* CheckPage::buildSide() {
    const auto atCursor = [this](const char* name) {
        return parts_.button(name, [=, this] { flow_.press(name, std::to_string(net_->cursorFacelet())); });
    };
    photo_ = new QLabel;
    photo_->setAccessibleName(ui("The sticker as it was photographed"));
    caption_ = label({}, "hint");
    evidence_ = group(row({photo_, {column({caption_, atCursor("rescan")}), 1}}));
    auto* const undoing = parts_.button("undo", [this] { undo(); });
    undoing->setShortcut(QKeySequence::Undo);
    size_ = parts_.choice("size");
    return column({parts_.line("verdict"), parts_.line("turning", "hint"), parts_.button("repair"), buildQuestion(),
                   rivals_ = group(column({centred(parts_.line("rivals", "title")),
                                           row({parts_.button("last-rival"), {parts_.button("rival"), 1}})})),
                   evidence_, kStretch, row({undoing, parts_.button("redo"), {atCursor("turn-side"), 1}}),
                   atCursor("twist"), parts_.button("remember"), size_, parts_.button("confirm")});
}

void CheckPage::draw() {
    const auto& screen = flow_.screen();
    const auto& now = draft();
    parts_.draw();
    net_->display(now.size(), now.net(), screen.doubts, screen.faults);
    net_->propose(now.repair());
    net_->mark(screen.twists);
    for (const auto colour : kColours) {
        auto* const brush = brushes_.button(index(colour));
        brush->setIcon(stickerIcon(colour, settings_.stickers));
        // There is no room for two numbers of three digits.
        const auto whole = QString("/%1").arg(now.size() * now.size());
        brush->setText(QString::number(std::ranges::count(now.net(), colour)) + (now.size() < 10 ? whole : ""));
    }
    rivals_->setVisible(screen.controls.contains("rival") && !screen.question);
    // The photo needs the room.
    size_->setVisible(now.scan().faces.empty() && screen.controls.contains("turn-side"));
    if (std::exchange(editorNumber_, screen.editorNumber) == screen.editorNumber) return;
    const auto blank = std::ranges::find(now.net(), kBlank) - now.net().begin();
    net_->moveCursor(now.doubts().empty() ? static_cast<int>(blank % std::ssize(now.net())) : now.doubts().front());
}

void CheckPage::showEvidence() {
    const auto caption = describeEvidence(draft(), net_->cursorFacelet());
    evidence_->setVisible(!caption.empty() && !flow_.screen().question);
    caption_->setText(qt(caption));
    if (!caption.empty()) photo_->setPixmap(ringed(draft(), net_->cursorFacelet(), devicePixelRatioF()));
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
    const auto facelet = flow_.screen().lastEdit;
    flow_.send(event::Undid{});
    if (facelet && *facelet < std::ssize(net_->net())) net_->moveCursor(*facelet);
}

void CheckPage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool plain = (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
    const auto* const typed = std::ranges::find(kColours, key, [](Colour colour) { return keyOf(colour).unicode(); });
    if (key >= Qt::Key_1 && key <= Qt::Key_6 && plain) {
        paintAndAdvance(kColours[key - Qt::Key_1]);
    } else if (plain && typed != kColours.end()) {
        paintAndAdvance(*typed);
    } else if (key == Qt::Key_Question || key == Qt::Key_Delete) {
        flow_.send(event::Painted{net_->cursorFacelet(), kBlank});
    } else if (key == Qt::Key_Backspace && flow_.screen().lastEdit) {
        undo();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        flow_.press("confirm");
    } else {
        event->ignore();
    }
}

}  // namespace cubelens::gui
