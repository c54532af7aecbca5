#include "tests/gui/driver.hpp"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTest>

#include "gui/look/text.hpp"
#include "platform/media/photo.hpp"
#include "samples/renderer/renderer.hpp"
#include "solver/notation/move_text.hpp"
#include "solver/notation/words.hpp"

namespace cubelens::test {

void Window::start(const gui::Launch& launch) {
    window.reset();
    window = std::make_unique<gui::MainWindow>(launch);
    window->show();
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 30'000));
}

bool Window::soon(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 60'000);
}

bool Window::reaches(Page page) const {
    return soon([&] { return window->page() == page; });
}

bool Window::says(const QString& words) const {
    QString said;
    const bool found = soon([&] {
        said.clear();
        for (const auto* const label : window->findChildren<QLabel*>())
            said += label->isVisible() ? label->text() + "\n" : "";
        return said.contains(words);
    });
    if (!found) qWarning().noquote() << "The window says:" << said;
    return found;
}

QWidget* Window::find(const QString& name) const {
    QWidget* found = nullptr;
    const auto isNamed = [&](QWidget* widget) {
        const auto* const button = qobject_cast<QAbstractButton*>(widget);
        const bool named = widget->accessibleName() == name || widget->objectName() == name ||
                           (button != nullptr && button->text() == name);
        if (named && widget->isVisible()) found = widget;
        return found != nullptr;
    };
    if (!soon([&] { return std::ranges::any_of(window->findChildren<QWidget*>(), isNamed); })) {
        throw std::runtime_error("nothing on show is called " + name.toStdString());
    }
    return found;
}

void Window::click(const QString& name) const {
    auto* const widget = find(name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {10, widget->height() / 2});
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

void Window::type(const QString& text) const {
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void Window::drop(const std::filesystem::path& file) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(gui::qt(file))});
    QDragEnterEvent entering({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropping({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &entering);
    QApplication::sendEvent(window.get(), &dropping);
}

gui::NetView* Window::editor() const {
    return dynamic_cast<gui::NetView*>(find("editor"));
}

void Window::paint(int facelet, Colour colour) const {
    click(gui::nameOf(colour));
    QTest::mouseClick(editor(), Qt::LeftButton, {}, editor()->boxOf(facelet).center().toPoint());
}

bool Window::movesSolve(const Cube& cube) const {
    if (!reaches(Page::Solve) || !says("Moves: ")) return false;
    const auto moves = parseMoves(qobject_cast<QLabel*>(find("spelled"))->text().toStdString(), cube.size());
    return moves && std::ranges::any_of(grips(), [&](const Moves& grip) {
               return (cube * grip * *moves).isSolved() && says(gui::qt(howToHold(cube * grip)));
           });
}

void Window::choose(const QString& entry) const {
    const auto actions = window->findChildren<QAction*>();
    const auto action = std::ranges::find(actions, entry, &QAction::text);
    ASSERT_NE(action, actions.end()) << entry.toStdString();
    (*action)->trigger();
}

std::filesystem::path Window::photosOf(const Cube& cube, const std::string& folder) const {
    int number = 0;
    for (const auto& photo : render::photographFaces(cube, {}, {.size = {320, 240}})) {
        EXPECT_TRUE(savePicture(scratch / folder / (std::to_string(++number) + ".png"), photo));
    }
    return scratch / folder;
}

}  // namespace cubelens::test

#ifdef __SANITIZE_ADDRESS__
// Libraries stay loaded, or what Mesa's driver keeps in its globals would count as leaked once it is unloaded.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#endif

int main(int argc, char** argv) {
    ::testing::InitGoogleTest(&argc, argv);
    // No test reaches for the machine's own voice or loudspeaker.
    qputenv("SPEECHD_ADDRESS", "unix_socket:/nonexistent");
    qputenv("SPEECHD_CMD", "/bin/false");
    qputenv("PULSE_SERVER", "unix:/nonexistent");
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
