#pragma once

#include "gui/look/controls.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens::gui {

/// Chooses how to solve, from a list or by comparing the methods on the cube at hand.
class MethodBar : public QWidget {
    Q_OBJECT

public:
    explicit MethodBar(const std::optional<Cube>& cube);

    std::string method() const;

signals:
    void chosen();

private:
    void compare();

    const std::optional<Cube>& cube_;
    QComboBox* methods_;
};

}  // namespace cubelens::gui
