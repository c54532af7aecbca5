#pragma once

#include "gui/look/controls.hpp"
#include "gui/work/flow.hpp"

class QMenu;

namespace cubelens::gui {

/// Widgets for the screen's lines and controls, by their names. Each is hidden while the screen does not have it.
class Parts {
public:
    explicit Parts(Flow& flow) : flow_(flow) {}

    /// It has this role while its tone is plain. With a `toned` role it takes that for any other, in place of a tint.
    QLabel* line(const std::string& name, const char* role = nullptr, const char* toned = nullptr);
    /// A line with its buttons, across the window.
    QWidget* bar(const std::string& name);
    /// `act` takes the place of pressing it with no value.
    QPushButton* button(const std::string& name, const std::function<void()>& act = {}, const char* role = nullptr);
    QCheckBox* tick(const std::string& name);
    QComboBox* choice(const std::string& name);
    QSlider* slider(const std::string& name, int most);
    void entry(QMenu* menu, const std::string& name, const std::function<void()>& act = {},
               const QKeySequence& keys = {});
    /// Calls `show` at each drawing, unless the screen lacks that control.
    void bind(QWidget* widget, const std::string& name, const std::function<void(const Control&)>& show);

    /// Call it once the widgets are laid out.
    void draw() const;

private:
    Flow& flow_;
    std::vector<std::function<void(const Screen&)>> drawings_;
};

}  // namespace cubelens::gui
