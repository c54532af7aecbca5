#include <opencv2/imgproc.hpp>

#include "calibration/profile.hpp"
#include "samples/renderer/film.hpp"
#include "samples/renderer/straight_faces.hpp"
#include "scanner/decode/namer.hpp"
#include "scanner/locate/sampling.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/support/scratch.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::test {
namespace {

using namespace render;

constexpr float kGamma = 2.2F;

/// The cube gets a thirtieth of the light, and a window at its right spreads a blue veil over it.
cv::Mat3b beforeWindow(const cv::Mat3b& picture) {
    const int window = picture.cols / 2 + picture.rows / 4 + 6;
    cv::Mat3b seen(picture.size(), cv::Vec3b::all(255));
    for (int x = 0; x < window; ++x) {
        const float veil = 0.002F + 0.09F * std::exp(static_cast<float>(x - window) / 45);
        for (int at = 0; at < 3 * picture.rows; ++at) {
            const int channel = at % 3;
            const float light =
                std::pow(picture(at / 3, x)[channel] / 255.0F, kGamma) / 30 + veil * (1.4F - 0.4F * channel);
            seen(at / 3, x)[channel] = cv::saturate_cast<std::uint8_t>(255 * std::pow(light, 1 / kGamma));
        }
    }
    return seen;
}

std::vector<std::vector<Colour>> facesIn(const cv::Mat3b& picture) {
    const Pyramid pyramid(picture);
    const auto cube = locate(pyramid).cube;
    std::vector<std::vector<Colour>> faces;
    if (!cube || !cube->isConvincing()) return faces;
    for (const auto& face : readFaces(sampleCube(pyramid, cube->faces, ""), defaultProfile()))
        faces.push_back(face.colours);
    return faces;
}

bool shows(const std::vector<std::vector<Colour>>& faces, const Cube& cube, Face face) {
    return std::ranges::any_of(faces, [&](const auto& read) {
        return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int turns) {
            int same = 0;
            for (int cell = 0; cell < 9; ++cell)
                same += read[cellBeforeTurning(cell, turns, 3)] == cube[9 * index(face) + cell] ? 1 : 0;
            return same == 9;
        });
    });
}

TEST(HardLight, AFaceBeforeAWindowIsReadThroughItsHaze) {
    std::mt19937_64 random(1);
    for (int trial = 0; trial < 6; ++trial) {
        const auto cube = randomCube(random);
        EXPECT_TRUE(shows(facesIn(beforeWindow(photograph(cube, {}, {}, {}))), cube, Face::F)) << trial;
    }
}

TEST(HardLight, AWhiteBodyIsNotTakenForHaze) {
    auto picture = photograph(Cube(), {.body = Body::White}, {showing(Face::R)}, {.light = cv::Vec3f::all(0.1F)});
    picture.colRange(0, 100).setTo(255);
    EXPECT_TRUE(shows(facesIn(picture), Cube(), Face::R));
}

TEST(HardLight, ADimRedFaceAndADimOrangeOneAreTwo) {
    Look look;
    look.paints[index(Colour::Red)] = {205, 82, 70};
    look.paints[index(Colour::Orange)] = {215, 130, 72};
    ScanSession session({defaultProfile()});
    double time = 0;
    for (const auto face : {Face::R, Face::L, Face::R}) {
        const auto picture = photograph(Cube(), look, {showing(face)}, {.light = cv::Vec3f::all(0.15F)});
        for (int frame = 0; frame < 10; ++frame) session.look({picture, "", time += 0.1});
        time += 1;
    }
    EXPECT_EQ(session.result().faces.size(), 2U);
}

TEST(HardLight, NoiseInTheDarkIsAveragedOverFrames) {
    const auto cube = sampleState("stickered");
    const auto errorAfter = [&](int frames) {
        const auto samplesAt = [&](float noise) {
            ScanSession session({defaultProfile()});
            for (std::uint64_t frame = 1; std::cmp_less_equal(frame, frames); ++frame) {
                const Scene scene{
                    .size = {320, 240}, .light = cv::Vec3f::all(0.04F), .noise = noise, .clutter = 0, .seed = frame};
                session.look({photograph(cube, {}, {}, scene), "", 0.03 * static_cast<double>(frame)});
            }
            session.send(event::Captured{});
            return session.result().faces.at(0).view.samples;
        };
        const auto clean = samplesAt(0);
        const auto noisy = samplesAt(0.025F);
        double error = 0;
        for (int cell = 0; cell < 9; ++cell) error += cv::norm(noisy[cell].rgb - clean[cell].rgb);
        return error;
    };
    EXPECT_LT(errorAfter(15), 0.6 * errorAfter(1));
}

TEST(HardLight, AnAmberOrangeIsToldFromYellowAndFromItsRed) {
    Look look{.body = Body::Stickerless};
    look.paints[index(Colour::Red)] = {250, 84, 16};
    look.paints[index(Colour::Orange)] = {250, 176, 20};
    look.paints[index(Colour::Yellow)] = {250, 244, 18};
    const auto cube = scrambled("R U2 F' L D B2 R' F U L2 D'");
    const auto faces = facesIn(photograph(cube, look, {.rotation = about(0, 32) * about(1, -41), .width = 0.42F}, {}));
    for (const auto face : {Face::U, Face::R, Face::F}) EXPECT_TRUE(shows(faces, cube, face)) << letter(face);
}

TEST(HardLight, SteepSidesAreFoundAtTheEdgeOfAWideLens) {
    std::mt19937_64 random(2);
    const Pose pose{.rotation = about(0, 27) * about(1, -28), .width = 0.42F, .distance = 3};
    for (int trial = 0; trial < 4; ++trial) {
        const auto cube = randomCube(random);
        // Towards its edge, a wide lens draws things out along the way to its middle.
        cv::Mat3b picture;
        cv::warpAffine(photograph(cube, {.body = Body::Stickerless}, pose, {}), picture,
                       cv::Matx23f(1.04F, -0.06F, 0, -0.06F, 1.04F, 0), {640, 480});
        const auto faces = facesIn(picture);
        for (const auto face : {Face::U, Face::R, Face::F})
            EXPECT_TRUE(shows(faces, cube, face)) << trial << letter(face);
    }
}

TEST(Namer, NamesNewRendersHoweverTheirFacesAreOrderedAndTurned) {
    constexpr int kPictures = 100;
    std::mt19937_64 random(77);
    cv::RNG rooms(77);
    int right = 0;
    for (int picture = 0; picture < kPictures; ++picture) {
        const auto cube = randomCube(random);
        std::vector<FaceView> views;
        for (const auto& upright : straightFaces(cube, 3, naming::kPatch, rooms)) {
            const int turns = rooms.uniform(0, 4);
            auto& view =
                views.emplace_back(FaceView{.crop = upright.clone(), .placings = {{1, kFaces[views.size()], turns}}});
            if (turns > 0) cv::rotate(upright, view.crop, 3 - turns);
        }
        std::ranges::shuffle(views, random);
        const auto costs = naming::nameStickers(views);
        bool whole = true;
        for (int sticker = 0; sticker < 27; ++sticker) {
            const auto [run, face, turns] = views[sticker / 9].placings.front();
            const auto& own = costs[sticker / 9 * 9 + cellBeforeTurning(sticker % 9, turns, 3)];
            whole = whole && own[index(cube[9 * index(face) + sticker % 9])] == 0 && std::ranges::max(own) > 0;
        }
        right += whole ? 1 : 0;
    }
    // In training it gets 88%, of pictures that are often hard for a person.
    EXPECT_GE(right, 80);
}

}  // namespace
}  // namespace cubelens::test
