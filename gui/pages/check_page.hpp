#pragma once

#include <QButtonGroup>

#include "gui/look/controls.hpp"
#include "gui/settings.hpp"
#include "gui/work/background.hpp"
#include "scanner/session/draft.hpp"

namespace cubelens::gui {

class NetView;

/// Step two: the grid editor.
class CheckPage : public QWidget {
    Q_OBJECT

public:
    CheckPage(const Settings& settings, const Profile& profile);

    void open(const Draft& draft);
    const Draft& draft() const { return history_[now_]; }
    /// Draws everything again, as after a change of palette.
    void refresh();

signals:
    void edited();
    void confirmed();
    void rescanWanted(const cubelens::FaceView& view);
    void learningWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* buildPalette();
    QLayout* buildSide();
    void edit(const std::function<void(Draft&)>& change);
    void travel(int steps);
    void reconsider();
    void paintAndAdvance(Colour colour);
    void showRival(int step);
    void showVerdict();
    void showEvidence();
    void rescan();

    const Settings& settings_;
    const Profile& profile_;
    std::vector<Draft> history_{Draft()};
    std::size_t now_ = 0;
    Background thinking_;

    NetView* net_;
    QButtonGroup brushes_;
    QLabel *headline_, *verdict_, *photo_, *caption_, *rivalCount_;
    QWidget *rivalBar_, *evidence_;
    QComboBox* size_;
    QPushButton *undo_, *redo_, *repair_, *rescan_, *learn_, *solve_;
};

}  // namespace cubelens::gui
