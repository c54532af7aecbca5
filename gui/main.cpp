#include <QApplication>
#include <QTimer>

#include "gui/main_window.hpp"
#include "platform/console/command.hpp"
#include "platform/console/interruption.hpp"
#include "platform/store/profiles.hpp"

namespace {

using namespace cubelens;

constexpr const char* kNoDisplay =
    R"(There is no display, so the window cannot open. Cubelens works in the terminal too:
  ./run scan samples/stickered    reads six photos, and prints the moves
  ./run --help                    lists the other commands)";

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* variable) { return !qEnvironmentVariableIsEmpty(variable); });
}

struct Arguments {
    std::vector<std::string> files;
    std::string profile;
    std::optional<int> camera;
};

cli::ExitStatus openWindow(const Arguments& arguments, const cli::Reporter& reporter) {
    gui::Launch launch{.files = {arguments.files.begin(), arguments.files.end()}, .camera = arguments.camera};
    if (!arguments.profile.empty()) {
        const auto profile = loadProfile(arguments.profile);
        if (!profile) return reporter.failure(profile.error());
        launch.profile = *profile;
    }
    if (!hasDisplay()) return reporter.failure({ErrorCode::BadUsage, kNoDisplay});

    std::string name = "cubelens-gui";
    std::array<char*, 2> words{name.data(), nullptr};
    int wordCount = 1;
    const QApplication application(wordCount, words.data());
    QApplication::setApplicationName("Cubelens");
    QApplication::setDesktopFileName("cubelens");
    const Interruption interruption;
    QTimer watch;
    watch.callOnTimeout([] {
        if (Interruption::hasCome()) QApplication::exit();
    });
    watch.start(100);
    gui::MainWindow window(launch);
    window.show();
    QApplication::exec();
    return cli::Done;
}

cli::Action declareWindow(cli::Options& declare) {
    const auto arguments = std::make_shared<Arguments>();
    declare.words("FILE", arguments->files,
                  "Photos, a folder, a video or a saved scan to replay, in place of the camera");
    declare.number(
        "--camera", {0, INT32_MAX}, [arguments](auto number) { arguments->camera = number; },
        "Use the camera of this number");
    declare.text("--profile", arguments->profile, "A colour profile's name or file");
    return [arguments](const cli::Reporter& reporter) { return openWindow(*arguments, reporter); };
}

}  // namespace

int main(int argc, char** argv) {
    return cli::runAlone({"gui", "Open the window", "cubelens gui samples/video", declareWindow},
                         std::span(argv, argc));
}
