#pragma once

#include <QButtonGroup>

#include "gui/look/controls.hpp"
#include "gui/settings/settings.hpp"
#include "gui/work/flow.hpp"

namespace cubelens::gui {

class NetView;

/// Step two: the grid editor.
class CheckPage : public QWidget {
    Q_OBJECT

public:
    CheckPage(const Settings& settings, Flow& flow);

    /// Draws everything again, as after a change of palette.
    void refresh();

signals:
    void learningWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* buildPalette();
    QLayout* buildSide();
    const Draft& draft() const { return flow_.state().draft(); }
    void paintAndAdvance(Colour colour);
    void undo();
    void showVerdict();
    void showEvidence();

    const Settings& settings_;
    Flow& flow_;
    int editorNumber_ = -1;

    NetView* net_;
    QButtonGroup brushes_;
    QLabel *headline_, *verdict_, *photo_, *caption_, *rivalCount_;
    QWidget *rivalBar_, *evidence_;
    QComboBox* size_;
    QPushButton *undo_, *redo_, *repair_, *rescan_, *learn_, *solve_;
};

}  // namespace cubelens::gui
