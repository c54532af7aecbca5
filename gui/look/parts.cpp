#include "gui/look/parts.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QSlider>

namespace cubelens::gui {

QLabel* Parts::line(const std::string& name, const char* role, const char* toned) {
    auto* const made = label({}, role);
    made->setObjectName(qt(name));
    drawings_.emplace_back([=](const Screen& screen) {
        constexpr std::array kTints{"", "note", "good", "warning"};
        const auto found = screen.lines.find(name);
        if (found == screen.lines.end()) return made->hide();
        const auto tone = static_cast<int>(found->second.tone);
        announce(made, qt(found->second.text), tone == 0 ? role : toned != nullptr ? toned : kTints[tone]);
    });
    return made;
}

QWidget* Parts::bar(const std::string& name) {
    constexpr int kMostButtons = 3;
    auto* const made = new QFrame;
    auto* const text = label({});
    auto* const all = row({{text, 1}});
    all->setContentsMargins(16, 0, 16, 0);
    made->setLayout(all);
    std::array<QPushButton*, kMostButtons> answers{};
    for (auto*& answer : answers) {
        all->addWidget(answer = gui::button({}, {}));
        answer->hide();
        QObject::connect(answer, &QPushButton::clicked, answer,
                         [=, this] { flow_.press(answer->objectName().toStdString()); });
    }
    drawings_.emplace_back([=](const Screen& screen) {
        const auto found = screen.lines.find(name);
        if (found == screen.lines.end()) return made->hide();
        const auto& [words, tone, buttons] = found->second;
        text->setText(qt(words));
        setRole(made, tone == Line::Tone::Warning ? "trouble" : "news");
        for (int at = 0; at < kMostButtons; ++at) {
            answers[at]->setVisible(at < std::ssize(buttons));
            if (at >= std::ssize(buttons)) continue;
            answers[at]->setObjectName(qt(buttons[at].name));
            answers[at]->setText(qt(buttons[at].label));
        }
        made->show();
    });
    return made;
}

void Parts::bind(QWidget* widget, const std::string& name, const std::function<void(const Control&)>& show) {
    widget->setObjectName(qt(name));
    drawings_.emplace_back([=](const Screen& screen) {
        const auto found = screen.controls.find(name);
        if (found == screen.controls.end()) return widget->hide();
        widget->setAccessibleName(qt(found->second.label));
        widget->setEnabled(found->second.enabled);
        show(found->second);
        widget->show();
    });
}

QPushButton* Parts::button(const std::string& name, const std::function<void()>& act, const char* role) {
    auto* const made = gui::button({}, act ? act : [=, this] { flow_.press(name); }, role);
    bind(made, name, [=](const Control& control) {
        made->setText(qt(control.label));
        if (role == nullptr) setRole(made, control.primary ? "primary" : "plain");
    });
    return made;
}

QCheckBox* Parts::tick(const std::string& name) {
    auto* const made = gui::tick({}, [=, this](bool on) { flow_.press(name, on ? "true" : "false"); });
    bind(made, name, [=](const Control& control) {
        made->setText(qt(control.label));
        made->setChecked(control.value == "true");
    });
    return made;
}

QComboBox* Parts::choice(const std::string& name) {
    auto* const made = gui::choice({}, {}, [=, this](int chosen) {
        const auto& controls = flow_.screen().controls;
        if (controls.contains(name)) flow_.press(name, controls.at(name).options.at(chosen).value);
    });
    made->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    bind(made, name, [=](const Control& control) {
        // In place, so that a list that is open stays so.
        while (made->count() > std::ssize(control.options)) made->removeItem(made->count() - 1);
        for (int at = 0; const auto& [value, text] : control.options) {
            at < made->count() ? made->setItemText(at, qt(text)) : made->addItem(qt(text));
            if (value == control.value) made->setCurrentIndex(at);
            ++at;
        }
    });
    return made;
}

QSlider* Parts::slider(const std::string& name, int most) {
    auto* const made = gui::slider({}, most, [=, this](int value) { flow_.press(name, std::to_string(value)); });
    bind(made, name, [=](const Control& control) { made->setValue(std::stoi(control.value)); });
    return made;
}

void Parts::entry(QMenu* menu, const std::string& name, const std::function<void()>& act, const QKeySequence& keys) {
    auto* const made = menu->addAction(QString(), menu, act ? act : [=, this] { flow_.press(name); });
    made->setShortcut(keys);
    drawings_.emplace_back([=](const Screen& screen) {
        const auto& control = screen.controls.at(name);
        made->setText(qt(control.label));
        made->setEnabled(control.enabled);
    });
}

void Parts::draw() const {
    for (const auto& drawing : drawings_) drawing(flow_.screen());
}

}  // namespace cubelens::gui
