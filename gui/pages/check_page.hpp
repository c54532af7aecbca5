#pragma once

#include <QButtonGroup>

#include "gui/look/parts.hpp"
#include "gui/settings/settings.hpp"

namespace cubelens::gui {

class CubeView;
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
    QWidget* buildQuestion();
    QLayout* buildSide();
    const Draft& draft() const { return flow_.screen().draft; }
    void paintAndAdvance(Colour colour);
    void undo();
    void showEvidence();
    void showQuestion(const Question& question);

    const Settings& settings_;
    Flow& flow_;
    Parts parts_;
    int editorNumber_ = -1;

    NetView* net_;
    CubeView* asked_;
    QButtonGroup brushes_, answers_;
    QGridLayout* answerPlaces_;
    QLabel *photo_, *caption_;
    QWidget *evidence_, *rivals_, *size_;
};

}  // namespace cubelens::gui
