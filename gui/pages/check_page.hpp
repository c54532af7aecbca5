#pragma once

#include <QButtonGroup>

#include "gui/look/parts.hpp"
#include "gui/settings/settings.hpp"

namespace cubelens::gui {

class NetView;

/// Step two: the grid editor.
class CheckPage : public QWidget {
public:
    CheckPage(const Settings& settings, Flow& flow);

    void draw();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* buildPalette();
    QLayout* buildSide();
    const Draft& draft() const { return flow_.screen().draft; }
    void paintAndAdvance(Colour colour);
    void undo();
    void showEvidence();

    const Settings& settings_;
    Flow& flow_;
    Parts parts_;
    int editorNumber_ = -1;

    NetView* net_;
    QButtonGroup brushes_;
    QLabel *photo_, *caption_;
    QWidget *evidence_, *size_;
};

}  // namespace cubelens::gui
