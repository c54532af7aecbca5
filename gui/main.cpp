#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>
#include <iostream>

#include "calibration/profile_store.hpp"
#include "gui/main_window.hpp"
#include "scanner/camera/interruption.hpp"

namespace {

using namespace cubelens;

constexpr int kBadUsage = 2;

constexpr const char* kHelp = R"(Open the window
Usage: cubelens gui [OPTIONS] [FILE...]

  FILE...      Photos, a folder, a video or a saved scan to replay, in place of the camera
  --camera N   Use /dev/videoN
  --profile P  A colour profile's name or file

Example:
  cubelens gui samples/video
)";

constexpr const char* kNoDisplay =
    R"(There is no display, so the window cannot open. Cubelens works in the terminal too:
  ./run scan samples/stickered    reads six photos, and prints the moves
  ./run --help                    lists the other commands
)";

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* variable) { return !qEnvironmentVariableIsEmpty(variable); });
}

Result<gui::Launch> launchOf(const QCommandLineParser& parser) {
    gui::Launch launch;
    for (const auto& file : parser.positionalArguments()) launch.files.emplace_back(file.toStdString());
    if (parser.isSet("camera")) {
        bool number = false;
        launch.camera = parser.value("camera").toInt(&number);
        if (!number) return fail(ErrorCode::BadUsage, "--camera takes a number, such as 0.");
    }
    if (!parser.isSet("profile")) return launch;
    return loadProfile(parser.value("profile").toStdString()).map([&](const Profile& profile) {
        launch.profile = profile;
        return launch;
    });
}

}  // namespace

int main(int argc, char** argv) {
    QStringList words(argv, argv + argc);
    if (words.value(1) == "gui") words.removeAt(1);
    QCommandLineParser parser;
    parser.addOptions({{"camera", "", "N"}, {"profile", "", "P"}, QCommandLineOption(QStringList{"h", "help"})});
    const auto launch = parser.parse(words) ? launchOf(parser)
                                            : fail(ErrorCode::BadUsage,
                                                   parser.errorText().toStdString() + " See \"cubelens gui --help\".");
    if (launch && parser.isSet("help")) {
        std::cout << kHelp;
        return 0;
    }
    if (!launch || !hasDisplay()) {
        std::cerr << (launch ? kNoDisplay : launch.error().message + "\n");
        return kBadUsage;
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Cubelens");
    QApplication::setDesktopFileName("cubelens");
    const Interruption interruption;
    QTimer watch;
    watch.callOnTimeout([] {
        if (Interruption::hasCome()) QApplication::exit();
    });
    watch.start(100);
    gui::MainWindow window(*launch);
    window.show();
    return QApplication::exec();
}
