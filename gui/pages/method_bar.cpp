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
    methods_ =
        choice(ui("How to solve"), {}, [this](int chosen) { flow_.send(event::MethodChosen{methodNames()[chosen]}); });
    methods_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& name : methodNames()) methods_->addItem(titleOf(name));
    setLayout(row({{methods_, 1}, button(ui("Compare…"), [this] { compare(); })}));
    layout()->setContentsMargins(0, 0, 0, 0);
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
                                    methods_->setCurrentIndex(number);
                                    dialog->accept();
                                    flow_.send(event::MethodChosen{methodNames()[number]});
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
            const auto text = unproven ? ui("Turns: %1, not proven after %2 ms") : ui("Turns: %1, found in %2 ms");
            static_cast<QLabel*>(table->itemAtPosition(number, 1)->widget())
                ->setText(text.arg(halfTurnLength(solution.moves())).arg(solution.milliseconds, 0, 'f', 1));
        }
    });
    flow_.send(event::CompareAsked{});
    dialog->open();
}

}  // namespace cubelens::gui
