#pragma once

#include "calibration/profile.hpp"
#include "scanner/locate/cube_search.hpp"
#include "scanner/locate/lighting.hpp"

namespace cubelens {

/// The pixels of an upright picture in sRGB, one byte to a channel, which belong to someone else.
struct ImageView {
    enum class Order : std::uint8_t { BGR, RGB, RGBA };

    const std::uint8_t* pixels;
    cv::Size size;
    Order order = Order::BGR;
    std::size_t stride = 0;  ///< Bytes from one row to the next; 0 when there is no gap between them.

    static ImageView of(const cv::Mat3b& picture) { return {picture.data, picture.size(), Order::BGR, picture.step}; }
};

struct ReadOptions {
    Profile masks = defaultProfile();
    LocateOptions search;
    /// In fractions of the picture. The stickers under this grid are read, and no face is looked for.
    std::optional<Grid> guide;
    std::string source;  ///< What messages call the picture.
    float scale = 1;     ///< Pixels of the original to a pixel of the picture.
};

/// A face in a picture, the way up that it has there.
struct SeenFace {
    Sighting sighting;
    FaceView view;                               ///< Where it is known how faces join, it has one placing, of run 0.
    std::vector<std::optional<Colour>> colours;  ///< Of the sample points, by the masks.

    /// Numbers its cells afresh, as `Grid::turned` does.
    void turn(int turns);
};

/// All that is known from one picture.
struct Reading {
    std::optional<CubePose> pose;  ///< Faces that lie side by side have none.
    std::vector<SeenFace> faces;   ///< Most frontal first.
    /// False for a faint face, which only a thorough search gives, and which other faces must vouch for.
    bool convincing = false;
    /// A lone face whose size is in doubt, read as one of the other size.
    std::optional<FaceView> otherSize;
    bool otherPuzzle = false;  ///< There is no convincing cube, but a puzzle of another kind.
    Lighting light;
    float exposure = 1;  ///< How bright the picture's bright parts are, from 0 to 1.

    std::vector<FaceView> views() const;
};

/// Finds the cube in a picture, and samples its stickers. It opens nothing and starts no thread.
Reading read(const ImageView& picture, const ReadOptions& options = {});

}  // namespace cubelens
