#pragma once

#include "calibration/profile.hpp"
#include "gui/look/controls.hpp"

namespace cubelens::gui {

/// Chooses among the saved profiles, and renames, duplicates, deletes, imports and exports them.
class ProfileBar : public QWidget {
    Q_OBJECT

public:
    explicit ProfileBar(const Profile& current);

    void refresh();

signals:
    void chosen(const cubelens::Profile& profile);
    void failed(const cubelens::Error& error);

private:
    void take(const Result<Profile>& profile);
    void copy(bool keepOriginal);
    void remove();
    void exportFile();

    const Profile& current_;
    QComboBox* names_;
};

}  // namespace cubelens::gui
