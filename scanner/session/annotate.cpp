#include "scanner/session/annotate.hpp"

#include <fmt/format.h>
#include <opencv2/imgproc.hpp>

#include "calibration/masks.hpp"
#include "calibration/profile.hpp"
#include "scanner/decode/decode.hpp"
#include "scanner/locate/read.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

const cv::Scalar kMagenta(255, 0, 255);

cv::Scalar inkOf(Colour colour) {
    const auto rgb = defaultProfile().references[index(colour)] * 280;
    return {rgb[2], rgb[1], rgb[0]};
}

void write(cv::Mat3b& picture, const std::string& text, cv::Point at) {
    cv::putText(picture, text, at, cv::FONT_HERSHEY_SIMPLEX, 0.6, {0, 0, 0}, 4, cv::LINE_AA);
    cv::putText(picture, text, at, cv::FONT_HERSHEY_SIMPLEX, 0.6, {255, 255, 255}, 1, cv::LINE_AA);
}

/// Each has its likeliest size, and the chance of that.
cv::Mat3b drawOutlines(const cv::Mat3b& original) {
    cv::Mat3b picture = original * 0.6;
    for (const auto& outline : outlinesInPhoto(Pyramid(original))) {
        const auto& corners = outline.corners;
        cv::polylines(picture, std::vector<cv::Point>(corners.begin(), corners.end()), true, kMagenta, 2, cv::LINE_AA);
        const auto size = std::max_element(outline.chances.begin() + Puzzle::kSmallest, outline.chances.end()) -
                          outline.chances.begin();
        write(picture, fmt::format("{}: {:.2f}", size, outline.chances[size]),
              outline.grid(1).centre() - cv::Point2f(32, -6));
    }
    return picture;
}

cv::Mat3b drawMasks(const cv::Mat3b& original, const Profile& profile) {
    cv::Mat3b picture(original.size(), cv::Vec3b::all(30));
    const auto masks = colourMasks(original, profile);
    for (const auto colour : kColours) picture.setTo(inkOf(colour), masks[index(colour)]);
    return picture;
}

void drawGrid(cv::Mat3b& picture, const Grid& grid) {
    const auto side = static_cast<float>(grid.size);
    for (int line = 0; line <= grid.size; ++line) {
        const auto at = static_cast<float>(line);
        cv::line(picture, grid.at(at, 0), grid.at(at, side), kMagenta, 2, cv::LINE_AA);
        cv::line(picture, grid.at(0, at), grid.at(side, at), kMagenta, 2, cv::LINE_AA);
    }
    for (int cell = 0; cell < grid.size * grid.size; ++cell)
        cv::circle(picture, grid.cellCentre(cell), 4, kMagenta, cv::FILLED, cv::LINE_AA);
}

cv::Mat3b drawCube(const cv::Mat3b& original, const Reading& reading) {
    cv::Mat3b picture = original.clone();
    std::string scores = "score";
    for (const auto& side : reading.faces) {
        drawGrid(picture, side.sighting.grid);
        scores += fmt::format(" {:.2f}", side.sighting.score);
    }
    write(picture, scores + (reading.convincing ? "" : ", faint"), {10, 24});
    return picture;
}

cv::Mat3b drawColours(const FaceReading& face) {
    constexpr int kCell = 120;
    const int size = face.view.size;
    cv::Mat3b picture;
    cv::resize(face.view.crop, picture, {size * kCell, size * kCell});
    for (int cell = 0; cell < size * size; ++cell) {
        const cv::Point middle = cv::Point(cell % size, cell / size) * kCell + cv::Point(kCell, kCell) / 2;
        cv::circle(picture, middle - cv::Point(0, 12), 18, {0, 0, 0}, cv::FILLED, cv::LINE_AA);
        cv::circle(picture, middle - cv::Point(0, 12), 15, inkOf(face.colours[cell]), cv::FILLED, cv::LINE_AA);
        write(picture, fmt::format("{} {:.2f}", letter(face.colours[cell]), face.confidence[cell]),
              middle + cv::Point(-34, 30));
    }
    return picture;
}

}  // namespace

std::vector<StagePicture> annotate(const Frame& frame, const Profile& profile, std::optional<int> size) {
    std::vector<StagePicture> stages{{"1-outlines", drawOutlines(frame.picture)},
                                     {"2-masks", drawMasks(frame.picture, profile)}};
    if (const auto reading = read(ImageView::of(frame.picture), {profile, {size}}); !reading.faces.empty()) {
        std::vector<cv::Mat> faces;
        for (const auto& face : readFaces(reading.views(), profile)) faces.push_back(drawColours(face));
        stages.push_back({"3-face", drawCube(frame.picture, reading)});
        stages.push_back({"4-colours", {}});
        cv::hconcat(faces, stages.back().picture);
    }
    return stages;
}

}  // namespace cubelens
