#include "scanner/locate/read.hpp"

#include <opencv2/imgproc.hpp>

#include "scanner/locate/sampling.hpp"

namespace cubelens {
namespace {

cv::Mat3b asBgr(const ImageView& picture) {
    using enum ImageView::Order;
    cv::Mat given(picture.size, picture.order == RGBA ? CV_8UC4 : CV_8UC3, const_cast<std::uint8_t*>(picture.pixels),
                  picture.stride);
    if (picture.order == BGR) return given;
    cv::Mat3b converted;
    cv::cvtColor(given, converted, picture.order == RGBA ? cv::COLOR_RGBA2BGR : cv::COLOR_RGB2BGR);
    return converted;
}

void readUnderGuide(const Pyramid& pyramid, const ReadOptions& options, Reading& reading) {
    // A guide is never placed exactly, so only the middle of each cell is read.
    constexpr float kReach = 0.33F;
    const cv::Size2f size = pyramid.size();
    const Sighting guide{
        {options.guide->size, cv::Matx33f::diag({size.width, size.height, 1}) * options.guide->toPicture}, 1, kReach};
    reading.faces.push_back({guide, sampleFace(pyramid, guide, options.source, options.scale)});
    reading.convincing = true;
}

void readCube(const Pyramid& pyramid, const ReadOptions& options, Reading& reading) {
    const auto [cube, flat, otherPuzzle] = locate(pyramid, options.search);
    reading.otherPuzzle = otherPuzzle;
    reading.convincing = cube ? cube->isConvincing() : !flat.faces.empty();
    const auto& faces = cube ? cube->faces : flat.faces;
    auto views = sampleCube(pyramid, faces, options.source, options.scale);
    for (std::size_t k = 0; k < views.size(); ++k) {
        auto& face = reading.faces.emplace_back(SeenFace{faces[k].sighting, std::move(views[k])});
        face.sighting.grid = face.sighting.grid.upright();
        if (!cube && !flat.folds) face.view.placings.clear();
    }
    if (!cube) return;
    reading.pose = cube->pose;
    if (cube->otherSize && options.search.thorough)
        reading.otherSize = sampleFace(pyramid, *cube->otherSize, options.source, options.scale);
}

}  // namespace

void SeenFace::turn(int turns) {
    if (turns == 0) return;
    const auto before = *this;
    sighting.grid = sighting.grid.turned(turns);
    for (int cell = 0; cell < std::ssize(colours); ++cell) {
        const int source = cellBeforeTurning(cell, 4 - turns, view.size);
        view.samples[cell] = before.view.samples[source];
        colours[cell] = before.colours[source];
    }
    cv::rotate(before.view.crop, view.crop = cv::Mat3b(), cv::ROTATE_90_COUNTERCLOCKWISE + 1 - turns);
    for (auto& placing : view.placings) placing.turns = (placing.turns + turns) % 4;
}

std::vector<FaceView> Reading::views() const {
    std::vector<FaceView> all(faces.size());
    std::ranges::transform(faces, all.begin(), &SeenFace::view);
    return all;
}

Reading read(const ImageView& picture, const ReadOptions& options) {
    if (picture.size.empty()) return {};
    const Pyramid pyramid(asBgr(picture));
    Reading reading{.exposure = pyramid.exposure()};
    (options.guide ? readUnderGuide : readCube)(pyramid, options, reading);
    for (auto& face : reading.faces) face.colours = maskColours(face.view, options.masks);
    reading.light = lightingOf(pyramid, reading.faces.empty() ? nullptr : &reading.faces.front().view);
    return reading;
}

}  // namespace cubelens
