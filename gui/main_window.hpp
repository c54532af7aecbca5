#pragma once

#include <QButtonGroup>
#include <QMainWindow>

#include "gui/settings/settings.hpp"
#include "gui/voice/voice.hpp"
#include "gui/work/feed.hpp"

class QLabel;
class QStackedWidget;

namespace cubelens::gui {

class CalibratePage;
class CheckPage;
class ScanPage;
class SolvePage;

/// What the command line asks of the window.
struct Launch {
    std::vector<std::filesystem::path> files;
    std::optional<int> camera;
    /// Unset, each camera gets the profile that it had last.
    std::optional<Profile> profile;
};

/// Holds the pages, and shows the one that the workflow is at.
class MainWindow : public QMainWindow {
public:
    using Page = Activity;

    explicit MainWindow(const Launch& launch = {});
    ~MainWindow() override;

    Page page() const;
    const State& state() const { return flow_.state(); }
    const Voice& voice() const { return voice_; }
    void openFiles(const std::vector<std::filesystem::path>& files, bool afresh = false);
    Result<void> saveScanTo(const std::filesystem::path& file) const;

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* buildHeader();
    QWidget* buildMenu();
    void askWhereToSaveVideo();
    void connectPages();
    void draw();
    void directCamera();
    void solveWithoutCamera(const Cube& cube, const std::string& readAs = {});
    void paste();
    void startAgain();
    void useProfile(const Profile& profile);
    void useProfileOf(const QString& camera);
    void keepProfile(const Profile& profile, const QString& thanks);
    void applySettings();
    void tell(const QString& message, bool good);

    Settings settings_;
    bool profileGiven_;
    QString source_;  ///< The camera's name, or empty for files.
    Flow flow_;
    Feed feed_;
    Voice voice_;

    QButtonGroup tabs_;
    QStackedWidget* pages_;
    QLabel* message_;
    ScanPage* scan_;
    CheckPage* check_;
    SolvePage* solve_;
    CalibratePage* calibrate_;
};

}  // namespace cubelens::gui
