#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "platform/media/files.hpp"
#include "platform/media/photo.hpp"
#include "platform/media/scan_file.hpp"
#include "samples/renderer/renderer.hpp"
#include "solver/notation/cube_text.hpp"
#include "tests/support/scratch.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::test {
namespace {

class ScanCommand : public ::testing::Test {
protected:
    /// A path holds a plain word too, but on Windows a string does not take a path.
    using Words = std::vector<std::filesystem::path>;

    static Outcome run(const Words& words) {
        std::vector<std::string> arguments;
        for (const auto& word : words) arguments.push_back(word.string());
        return cubelens(arguments);
    }

    Json scan(Words words) {
        words.insert(words.begin(), "scan");
        words.emplace_back("--json");
        outcome = run(words);
        return Json::parse(outcome.out);
    }

    static Words firstPhotos(int count) {
        Words photos;
        for (int k = 1; k <= count; ++k) photos.push_back(sample("stickered") / (std::to_string(k) + ".jpg"));
        return photos;
    }

    std::string emptyRoom() const {
        EXPECT_TRUE(savePicture(scratch / "room.png", render::photograph(Cube(), {}, {.centre = {9, 9}}, {})));
        return (scratch / "room.png").string();
    }

    Scratch scratch;
    Outcome outcome{};
};

TEST_F(ScanCommand, ReadsAndSolvesEverySample) {
    for (const char* name : {"stickered", "stickerless-warm", "white-body-dim", "pocket", "video"}) {
        const auto json = scan({sample(name)});
        const auto truth = sampleState(name);
        ASSERT_EQ(outcome.status, 0) << name;
        EXPECT_EQ(json["colours"], colourLetters(truth));
        EXPECT_TRUE((truth * parseMoves(json["solution"]["moves"].get<std::string>()).value()).isSolved());
    }
}

TEST_F(ScanCommand, TakesNamesInAnyScriptAndCountsAsPeopleDo) {
    const auto photos = firstPhotos(6);
    const Words names{"é.jpg", "IMG 9.jpg", "IMG 010.jpg", "IMG 11.jpg", "IMG 100.jpg", "面.jpg"};
    for (std::size_t at = 0; at < names.size(); ++at)
        scratch.write("魔方/" + names[at].string(), contentsOf(photos[at]));
    const auto json = scan({scratch / "魔方"});
    EXPECT_EQ(json["colours"], colourLetters(sampleState("stickered")));
    Words read;
    for (const auto& face : json["faces"])
        read.push_back(std::filesystem::path(face["source"].get<std::string>()).filename());
    EXPECT_EQ(read, names);

    const auto video = scratch.write("vidéo 面.mp4", contentsOf(sample("video/six-faces.mp4")));
    EXPECT_EQ(scan({video, "--no-solve"})["colours"], colourLetters(sampleState("video")));
}

TEST_F(ScanCommand, FourFacesOfSixAreKeptAndTheOthersAskedFor) {
    const auto json = scan(firstPhotos(4));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(json["error"]["code"], "missing_face");
    EXPECT_THAT(json["error"]["message"].get<std::string>(), HasSubstr("white and green centres"));
    EXPECT_EQ(json["faces"].size(), 4U);
}

TEST_F(ScanCommand, ADamagedFileIsNamedAndTheOtherFacesKept) {
    auto inputs = firstPhotos(3);
    inputs.insert(inputs.begin(), scratch.write("torn.jpg", contentsOf(inputs[0]).substr(0, 3000)));
    const auto json = scan(inputs);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(json["error"]["code"], "unreadable_file");
    EXPECT_THAT(json["error"]["message"].get<std::string>(), HasSubstr("torn.jpg"));
    EXPECT_EQ(json["faces"].size(), 3U);
}

TEST_F(ScanCommand, APhotoWithNoCubeIsNamed) {
    EXPECT_EQ(scan({emptyRoom()})["error"]["code"], "no_cube");
    EXPECT_EQ(scan({"--face", emptyRoom()})["faces"], Json::array());
    EXPECT_EQ(scan({sample("stickered"), emptyRoom()})["status"], "ok");
    EXPECT_THAT(outcome.err, HasSubstr("Left out: No cube was found in " + emptyRoom()));
}

TEST_F(ScanCommand, MirroredPhotosAreUnsureUntilAFlagSettlesIt) {
    for (const auto& photo : firstPhotos(6)) {
        auto picture = loadPhoto(photo)->picture;
        cv::flip(picture, picture, 1);
        EXPECT_TRUE(savePicture(scratch / "mirrored" / photo.filename(), picture));
    }
    EXPECT_EQ(scan({scratch / "mirrored"})["alternatives"].size(), 1U);
    EXPECT_EQ(outcome.status, 3);
    EXPECT_EQ(scan({scratch / "mirrored", "--mirror"})["colours"], colourLetters(sampleState("stickered")));
    EXPECT_EQ(outcome.status, 0);
}

TEST_F(ScanCommand, ARobotsReadingsKeepTheirGripOnAnyScale) {
    const auto cube = scrambled("R U F2 x y");
    for (const double scale : {0.003, 4.0}) {
        Json readings;
        for (const auto colour : cube.stickers()) {
            const auto paint = render::Look().paints[index(colour)];
            readings["rgb"].push_back({paint[0] * scale, paint[1] * scale, paint[2] * scale});
        }
        EXPECT_EQ(scan({"--rgb", scratch.write("rgb.json", readings.dump())})["colours"], colourLetters(cube));
        EXPECT_THAT(cubelens({"scan", "--rgb", "-", "--json"}, readings.dump()).out, HasSubstr(colourLetters(cube)));
    }
    EXPECT_THAT(cubelens({"scan", "--rgb", "-"}, std::string(2 << 20, ' ')).err, HasSubstr("over the limit of 1 MB"));
    EXPECT_THAT(
        scan({"--rgb", scratch.write("rgb.json", "{\"rgb\": [[1, 2, 3]]}")})["error"]["message"].get<std::string>(),
        HasSubstr("has 1 readings"));
}

TEST_F(ScanCommand, ReadsNumberedReadingsInTheOrderOfTheNetAndNamesThatOrderInAList) {
    for (const auto& cube : {sampleState("stickered"), scrambled("Rw U F' 2D L2 Bw R' U2 Fw D", 4)}) {
        Json numbered;
        Json list;
        for (const auto face : kNetOrder) {
            for (int cell = 0; cell < cube.stickersPerFace(); ++cell) {
                const auto paint = render::Look().paints[index(cube[index(face) * cube.stickersPerFace() + cell])];
                list.push_back({paint[0], paint[1], paint[2]});
                numbered[std::to_string(list.size())] = list.back();
            }
        }
        EXPECT_EQ(scan({"--rgb", scratch.write("a.json", numbered.dump()), "--no-solve"})["colours"],
                  colourLetters(cube));
        const auto flat = scratch.write("b.json", list.dump());
        EXPECT_THAT(scan({"--rgb", flat})["error"]["message"].get<std::string>(), HasSubstr("order U L F R B D"));
        EXPECT_EQ(scan({"--rgb", flat, "--order", "ULFRBD", "--no-solve"})["colours"], colourLetters(cube));
        numbered.erase("7");
        EXPECT_THAT(scan({"--rgb", scratch.write("c.json", numbered.dump())})["error"]["message"].get<std::string>(),
                    HasSubstr("has no reading 7"));
    }
}

TEST_F(ScanCommand, GivesAScriptTheMovesAloneAndTheGripBesideThem) {
    outcome = run({"scan", sample("stickered"), "--moves-only", "--seconds", "5"});
    EXPECT_TRUE((sampleState("stickered") * parseMoves(outcome.out).value()).isSolved());
    EXPECT_THAT(outcome.err, HasSubstr("Hold the cube"));
    EXPECT_THAT(outcome.err, HasSubstr("--seconds does not apply without --camera"));
}

TEST_F(ScanCommand, ALearntProfileNamesTheColoursOfAnUnusualCube) {
    // Its orange has faded to a dark brick, and its red is bright: by the usual colours, each looks like the other.
    render::Look faded;
    faded.paints[index(Colour::Orange)] = {165, 32, 40};
    faded.paints[index(Colour::Red)] = {245, 85, 45};
    const auto cube = sampleState("stickered");
    int number = 0;
    for (const auto& photo : render::photographFaces(cube, faded, {})) {
        EXPECT_TRUE(savePicture(scratch / ("faded/" + std::to_string(++number) + ".png"), photo));
    }
    EXPECT_EQ(scan({scratch / "faded"})["status"], "unsure");

    auto profile = Json::parse(run({"calibrate", scratch / "faded", "--save", "faded", "--json"}).out);
    std::swap(profile["colours"][0]["colour"], profile["colours"][1]["colour"]);
    const auto json = scan({scratch / "faded", "--profile", scratch.write("corrected.json", profile.dump())});
    EXPECT_EQ(json["status"], "ok");
    EXPECT_EQ(json["colours"], colourLetters(cube));
}

TEST_F(ScanCommand, ProfilesAreListedShownAndDeleted) {
    ASSERT_EQ(run({"calibrate", sample("stickerless-warm"), "--save", "my kitchen/2"}).status, 0);
    EXPECT_EQ(run({"profile", "list"}).out, "default\nclassic\nmy kitchen/2\n");
    EXPECT_EQ(Json::parse(run({"profile", "show", "my kitchen/2", "--json"}).out)["measured"], true);
    EXPECT_EQ(scan({sample("stickerless-warm"), "--profile", "my kitchen/2"})["colours"],
              colourLetters(sampleState("stickerless-warm")));
    EXPECT_EQ(run({"profile", "delete", "my kitchen/2"}).status, 0);
    EXPECT_EQ(run({"profile", "delete", "classic"}).status, 2);
    EXPECT_EQ(run({"profile", "list"}).out, "default\nclassic\n");
}

TEST_F(ScanCommand, AnnotateDrawsEachStage) {
    const auto json = scan({"--face", firstPhotos(1)[0], "--annotate", scratch / "stages"});
    const auto& point = json["faces"][0]["points"][4];
    EXPECT_EQ(loadPhoto(scratch / "stages/01-1-3-face.png")->picture(point[1].get<int>(), point[0].get<int>()),
              cv::Vec3b(255, 0, 255));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "stages"), {}), 4);
}

std::filesystem::path confirmedScanOf(const std::string& name, const Scratch& scratch) {
    ScanSession session({});
    session.lookAtAll(*openFiles({sample(name)}));
    auto file = scratch / (name + ".cubescan");
    EXPECT_TRUE(saveScan(file, Draft(session.result()).saved()));
    return file;
}

TEST_F(ScanCommand, AConfirmedScanDoesNotOverrideOtherInputs) {
    const auto saved = confirmedScanOf("stickered", scratch);
    EXPECT_EQ(scan({saved, sample("stickered")})["colours"], colourLetters(sampleState("stickered")));
    for (const auto& other : {sample("white-body-dim"), sample("white-body-dim/1.jpg"), sample("video"),
                              confirmedScanOf("white-body-dim", scratch)}) {
        for (const auto& inputs : {Words{saved, other}, Words{other, saved}}) {
            const auto result = scan(inputs);
            EXPECT_EQ(result["status"], "failed") << other;
            EXPECT_THAT(result.dump(), HasSubstr("does not show the cube of the saved scan"));
        }
    }
}

TEST_F(ScanCommand, ASavedScanThatAnotherToolRewroteIsRead) {
    auto sorted = nlohmann::json::parse(contentsOf(confirmedScanOf("stickered", scratch)));
    const auto file = scratch.write("sorted.cubescan", "\xEF\xBB\xBF" + sorted.dump(4));
    EXPECT_EQ(scan({file})["colours"], colourLetters(sampleState("stickered")));
    EXPECT_THAT(scan({scratch.write("other.json", "{}")}).dump(), HasSubstr("not a saved scan"));
}

TEST_F(ScanCommand, LeadsToAPattern) {
    const auto moves = scan({sample("stickered"), "--pattern", "checkerboard"})["solution"]["moves"].get<std::string>();
    EXPECT_EQ(sampleState("stickered") * parseMoves(moves).value(), scrambled("R2 L2 U2 D2 F2 B2"));
}

}  // namespace
}  // namespace cubelens::test
