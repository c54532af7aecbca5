// How soon the window is up, and how it keeps pace with a camera while a search runs. See docs/figures.md.

#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>
#include <iostream>
#include <thread>
#include <utility>

#include <sys/resource.h>

#include "gui/main_window.hpp"
#include "gui/views/picture_view.hpp"
#include "platform/store/table_cache.hpp"
#include "solver/methods/solve.hpp"
#include "solver/puzzle/random.hpp"

namespace {

using namespace cubelens;

/// Counts the different pictures that the preview paints.
class Paints : public QObject {
public:
    int count = 0;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* const view = event->type() == QEvent::Paint ? dynamic_cast<gui::PictureView*>(watched) : nullptr;
        if (view != nullptr && std::exchange(last_, view->picture().cacheKey()) != view->picture().cacheKey()) ++count;
        return false;
    }

private:
    qint64 last_ = 0;
};

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

}  // namespace

int main(int argc, char** argv) {
    cubelens::TableCache::install();
    // Long enough for five faces of the sample video; with the sixth, the window leaves the camera for the moves.
    constexpr int kPreviewMs = 4000;
    constexpr int kSolvingMs = 4000;
    QApplication application(argc, argv);
    Paints paints;
    application.installEventFilter(&paints);
    gui::MainWindow window;
    window.show();
    while (paints.count == 0) runFor(1);
    std::cout << "first picture at "
              << std::chrono::duration_cast<std::chrono::milliseconds>(
                     std::chrono::system_clock::now().time_since_epoch())
                     .count()
              << " ms since 1970\n";

    std::mt19937_64 random(1);
    const std::jthread search([cube = randomCube(random)](const std::stop_token& stop) {
        // As the window runs its own searches.
        ::setpriority(PRIO_PROCESS, 0, 10);
        std::ignore = solve(cube, {.time = std::chrono::minutes(1), .stop = stop});
    });

    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] { longest = std::max(longest, sinceTick.restart()); });
    sinceTick.start();
    ticker.start(1);
    paints.count = 0;
    runFor(kPreviewMs);
    std::cout << "scanning: " << paints.count * 1000.0 / kPreviewMs << " pictures a second, longest stall "
              << std::exchange(longest, 0) << " ms\n";
    runFor(kSolvingMs);
    std::cout << "going on to the moves: longest stall " << longest << " ms\n";
    return window.page() == gui::MainWindow::Page::Solve ? 0 : 1;
}
