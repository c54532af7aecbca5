#pragma once

#include <QAbstractButton>
#include <QLabel>
#include <functional>

#include "gui/main_window.hpp"
#include "gui/views/net_view.hpp"
#include "tests/support/stand_in_camera.hpp"

namespace cubelens::test {

/// Works the real window as a user does: by what it shows, with the mouse and the keyboard.
class Window : public ::testing::Test {
protected:
    using Page = gui::MainWindow::Page;

    /// Closes the window if it is open, and opens a new one.
    void start(const gui::Launch& launch = {});

    static bool soon(const std::function<bool()>& holds);
    bool reaches(Page page) const;
    /// Waits until some visible text contains these words.
    bool says(const QString& words) const;

    /// The visible widget with this accessible name, object name or caption.
    QWidget* find(const QString& name) const;
    void click(const QString& name) const;
    /// From a menu.
    void choose(const QString& entry) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& text) const;
    void drop(const std::filesystem::path& file) const;

    gui::NetView* editor() const;
    void paint(int facelet, Colour colour) const;
    /// Waits for the moves, and tells whether they solve this cube when it is held as the window says.
    bool movesSolve(const Cube& cube) const;

    std::filesystem::path photosOf(const Cube& cube, const std::string& folder) const;

    Scratch scratch;
    StandInCamera camera{scratch};
    std::unique_ptr<gui::MainWindow> window;
};

}  // namespace cubelens::test
