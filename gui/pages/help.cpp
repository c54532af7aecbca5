#include "gui/pages/help.hpp"

#include "gui/look/controls.hpp"

namespace cubelens::gui {
namespace {

void show(QWidget* parent, const QString& title, std::initializer_list<std::pair<QString, QString>> parts) {
    auto* const dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(720);
    auto* const all = column({});
    for (const auto& [heading, text] : parts) {
        all->addWidget(label(heading, "title"));
        all->addWidget(label(text));
    }
    all->addLayout(closingRow(dialog));
    all->setContentsMargins(24, 24, 24, 24);
    dialog->setLayout(all);
    // Left to itself, Qt keeps a dialog to two thirds of the screen, and cuts the text off.
    dialog->resize(dialog->minimumWidth(), all->totalHeightForWidth(dialog->minimumWidth()));
    dialog->open();
}

}  // namespace

void showHelp(QWidget* parent) {
    show(parent, ui("Help"),
         {{ui("1  Scan"), ui("Show the camera each side of the cube, in any order and any way up, or drop photos on "
                             "the window. Space captures at once.")},
          {ui("2  Check"), ui("Compare any marked stickers with the real cube. To change one, choose a colour and "
                              "click it.")},
          {ui("3  Solve"), ui("Hold the cube as the small picture shows, and make the move in the headline. The "
                              "arrow keys step on and back.")},
          {ui("Hands free"),
           ui("Keep the cube in the camera’s view, and the moves go on by themselves. If you get lost, "
              "show it the cube. Speech and chimes can be switched off in Settings.")},
          {ui("Learning"),
           ui("Choose “Teach me, layer by layer”. Tick Practise to hide the moves, and press H for a hint.")},
          {ui("Timer"),
           ui("Make the scramble before the camera, and solve. The clock starts and stops by itself, or by Space.")},
          {ui("Nothing is lost"), ui("Ctrl+Z undoes your last change, Recent cubes has the earlier cubes, and the "
                                     "window opens again where you left off.")}});
}

void showAbout(QWidget* parent) {
    show(parent, ui("About Cubelens"),
         {{"Cubelens " CUBELENS_VERSION,
           ui("Scans a Rubik’s cube and shows the moves. No picture leaves this computer. It is built on OpenCV, Qt "
              "and FFmpeg.")}});
}

}  // namespace cubelens::gui
