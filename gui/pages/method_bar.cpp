#include "gui/pages/method_bar.hpp"

#include <QComboBox>
#include <QDialog>

#include "solver/methods/solve.hpp"

namespace cubelens::gui {
namespace {

QString titleOf(const std::string& method) {
    if (method == "fast") return ui("Few moves, at once");
    if (method == "beginner") return ui("Teach me, layer by layer");
    if (method == "cfop") return ui("As speedcubers do (CFOP)");
    if (method == "optimal") return ui("Fewest moves, proven");
    return qt(method).left(1).toUpper() + qt(method).mid(1);
}

}  // namespace

MethodBar::MethodBar(Flow& flow) : flow_(flow) {
    methods_ = choice(ui("How to solve"), {}, [this](int chosen) { choose(chosen); });
    methods_->setObjectName("methods");
    methods_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    cross_ = choice(ui("Colour of the cross"), {ui("Cross: as the method chooses")},
                    [this](int) { choose(methods_->currentIndex()); });
    for (const auto colour : kColours) cross_->addItem(ui("Cross: %1").arg(qt(translated(name(colour)))));
    choices_ = group(column({row({{methods_, 1}, button(ui("Compare…"), [this] { compare(); })}), cross_}));
    whyNot_ = label({});
    setLayout(column({choices_, whyNot_}));
    layout()->setContentsMargins(0, 0, 0, 0);
    connect(&flow, &Flow::changed, this, &MethodBar::draw);
    draw();
}

void MethodBar::draw() {
    const auto& approach = flow_.state().approach;
    const auto names = methodNames(flow_.state().start.size());
    if (methods_->count() != std::ssize(names)) {
        methods_->clear();
        for (const auto& name : names) methods_->addItem(titleOf(name));
    }
    const auto method = flow_.state().method();
    methods_->setCurrentIndex(static_cast<int>(std::ranges::find(names, method) - names.begin()));
    cross_->setCurrentIndex(approach.cross ? index(*approach.cross) + 1 : 0);
    cross_->setVisible(Approach{method}.startsWithCross());
    announce(whyNot_, qt(flow_.state().whyNoMethod()), "hint");
    choices_->setVisible(whyNot_->isHidden());
}

void MethodBar::choose(int method) {
    const int cross = cross_->currentIndex() - 1;
    flow_.send(
        event::MethodChosen{{methodNames(flow_.state().start.size())[method], cross < 0 ? kBlank : kColours[cross]}});
}

void MethodBar::compare() {
    auto* const dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ui("How to solve"));
    auto* const table = new QGridLayout(dialog);
    table->setContentsMargins(24, 24, 24, 24);
    table->setHorizontalSpacing(24);
    table->setSizeConstraint(QLayout::SetFixedSize);
    for (int number = 0; number < methods_->count(); ++number) {
        table->addWidget(button(methods_->itemText(number),
                                [=, this] {
                                    dialog->accept();
                                    choose(number);
                                }),
                         number, 0);
        table->addWidget(new QLabel(ui("Finding the moves…")), number, 1);
    }
    connect(dialog, &QDialog::finished, this, [this] { flow_.send(event::CompareClosed{}); });
    connect(&flow_, &Flow::changed, dialog, [this, table] {
        const auto& solutions = flow_.state().comparison;
        for (int number = 0; solutions && number < std::ssize(*solutions); ++number) {
            const auto& solution = (*solutions)[number];
            const bool unproven = solution.method == "optimal" && !solution.optimal;
            const auto text = unproven ? ui("Moves: %1, not proven after %2 ms") : ui("Moves: %1, found in %2 ms");
            static_cast<QLabel*>(table->itemAtPosition(number, 1)->widget())
                ->setText(text.arg(heldForFirstTurn(solution).moves().size()).arg(solution.milliseconds, 0, 'f', 1));
        }
    });
    flow_.send(event::CompareAsked{});
    dialog->open();
}

}  // namespace cubelens::gui
