#pragma once

#include <QButtonGroup>
#include <QMainWindow>

#include "gui/look/parts.hpp"
#include "gui/settings/settings.hpp"
#include "gui/voice/voice.hpp"
#include "gui/work/films.hpp"

class QStackedWidget;

namespace cubelens::gui {

class PlayPage;
class ScanPage;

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

    Page page() const { return workflow().page(); }
    const Workflow& workflow() const { return flow_.workflow(); }
    const Voice& voice() const { return voice_; }
    void openFiles(const std::vector<std::filesystem::path>& files, bool afresh = false);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    QWidget* buildNews();
    QWidget* buildHeader();
    QWidget* buildMenu();
    void openCourse();
    void askWhereToSaveScan();
    void askWhereToSaveVideo(const std::shared_ptr<const Clip>& take);
    void draw();
    void useProfileOf(const QString& camera);
    void openSettings();
    void saveSettings();
    void tell(const QString& news);

    Settings settings_;
    bool profileGiven_;
    std::optional<QString> source_;  ///< The camera's name, or empty for files.
    QString language_;               ///< That the pages were made in.
    Flow flow_;
    Feed feed_;
    Films films_;
    Voice voice_;

    std::optional<Parts> parts_;
    std::vector<std::function<void()>> drawings_;  ///< Of each page.
    QButtonGroup tabs_;
    QStackedWidget* pages_;
    QLabel* message_;
    ScanPage* scan_;
    PlayPage* play_ = nullptr;
};

}  // namespace cubelens::gui
