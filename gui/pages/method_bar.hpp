#pragma once

#include "gui/look/controls.hpp"
#include "gui/work/flow.hpp"

namespace cubelens::gui {

/// Chooses how to solve, from a list or by comparing the methods on the cube at hand.
class MethodBar : public QWidget {
public:
    explicit MethodBar(Flow& flow);

private:
    void draw();
    void choose(int method);
    void compare();

    Flow& flow_;
    QComboBox *methods_, *cross_;
    QWidget* choices_;
    QLabel* whyNot_;
};

}  // namespace cubelens::gui
