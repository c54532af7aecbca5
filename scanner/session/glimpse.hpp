#pragma once

#include "scanner/locate/lighting.hpp"
#include "scanner/session/frame.hpp"

namespace cubelens {

/// Why a frame's face is, or is not, being captured.
enum class Advice : std::uint8_t {
    NoCube,
    OtherPuzzle,
    TooDark,
    Backlit,
    TooFar,
    Tilted,
    Moving,
    Glare,
    HoldStill,
    Captured
};

constexpr bool isAboutLight(Advice advice) {
    return advice == Advice::TooDark || advice == Advice::Backlit;
}

/// A sentence for the person who holds the cube.
Text inWords(Advice advice);

/// A face that is offered to a scan.
struct Shot {
    FaceView view;
    bool convincing = true;
    /// The same photo read as a cube of the other size.
    std::optional<FaceView> otherSize;
    /// It was seen at a slant, beside the face that the photo is of.
    bool beside = false;
    bool otherPuzzle = false;  ///< It is faint, and more likely of another puzzle.
};

/// What one frame showed, without its pixels.
struct Glimpse {
    enum class Kind : std::uint8_t { Photo, Moving, Guided };
    struct Outline {
        Grid grid;                                   ///< In the frame's own pixels.
        std::vector<std::optional<Colour>> colours;  ///< Of the sample points, by the masks.
        float progress = 0;                          ///< Towards capture, from 0 to 1.
    };

    Advice advice = Advice::NoCube;
    std::vector<Outline> faces;  ///< Most frontal first.
    Lighting light;

    Kind kind = Kind::Moving;
    std::string source;
    std::vector<Shot> shots;         ///< The faces that are ready to be kept.
    std::optional<FaceView> inView;  ///< The face to keep if the user asks, steady or not.
    /// The faces' names do not follow on from the frame before.
    bool startsRun = false;
    std::shared_ptr<const SavedScan> saved;
};

}  // namespace cubelens
