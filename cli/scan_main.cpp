#include <array>

#include "cli/commands.hpp"

int main(int argc, char** argv) {
    using namespace cubelens::cli;
    constexpr std::array kCommands{
        Command{"scan", "Read a cube from photos or a video, and solve it", "cubelens scan samples/stickered",
                declareScan},
        Command{"follow", "Follow a solve on video", "cubelens follow solve.mp4 --from \"F R U\" --moves \"U' R' F'\"",
                declareFollow},
        Command{"reconstruct", "Write down a solve from video, and explain it", "cubelens reconstruct solve.mp4",
                declareReconstruct},
        Command{"guide", "Scan a cube, and talk its holder through the moves", "cubelens guide --method beginner",
                declareGuide},
        Command{"camera", "List and try the cameras, or record a clip", "cubelens camera --record clip.mkv",
                declareCamera},
        Command{"calibrate", "Learn a colour profile from pictures of a cube",
                "cubelens calibrate samples/stickerless-warm --save kitchen", declareCalibrate},
        Command{"profile", "List, show or delete colour profiles", "cubelens profile show classic", declareProfile},
    };
    return run(kCommands, std::span(argv, argc));
}
