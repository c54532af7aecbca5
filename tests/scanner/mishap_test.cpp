// What befalls a family's cube and its pictures. None of it may give moves for another cube.

#include <set>

#include "samples/renderer/film.hpp"
#include "scanner/session/gathering.hpp"
#include "solver/puzzle/mending.hpp"
#include "solver/puzzle/validity.hpp"
#include "tests/support/views.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::test {
namespace {

/// Views of one cube up to the `cut`, and of another from there on, in the order U R F D L B.
std::vector<FaceView> across(const Cube& before, const Cube& after, int cut) {
    auto views = viewsOf(after);
    std::copy_n(viewsOf(before).begin(), cut, views.begin());
    return views;
}

/// As a camera would give them, one after another.
ScanResult filmed(const std::vector<FaceView>& views) {
    Gathering gathering;
    for (auto view : views) {
        view.source = "camera";
        gathering.take({.shots = {{view}}, .startsRun = true});
    }
    return gathering.result(defaultProfile());
}

Cube exchanged(Cube cube, int one, int other) {
    std::swap(cube[one], cube[other]);
    return cube;
}

TEST(Mishap, TwoExchangedStickersAreNamedAndNotOverruled) {
    std::mt19937_64 random(1);
    int pinned = 0;
    for (int trial = 0; trial < 24; ++trial) {
        const auto cube = randomCube(random);
        const int one = static_cast<int>(random() % 54);
        const int other = static_cast<int>(random() % 54);
        const auto peeled = exchanged(cube, one, other);
        if (validate(peeled)) continue;
        const auto result = decode(viewsOf(peeled), defaultProfile());
        ASSERT_EQ(result.status, Status::Failed) << trial;
        ASSERT_EQ(result.cube, peeled) << trial;
        if (isAnywhere(result.error->code)) continue;
        EXPECT_THAT(result.error->facelets, ::testing::IsSupersetOf({one, other}));
        pinned += result.error->facelets.size() == 2 ? 1 : 0;
    }
    EXPECT_GE(pinned, 12);
}

TEST(Mishap, TheMessageSaysWhichStickersToPutBack) {
    EXPECT_EQ(
        faultOf(exchanged(Cube(), 8, 25)).message,
        "Two stickers have changed places, so no turns can solve this cube. If the colours are right, exchange the "
        "green sticker on the top side of the green-red-green corner at the top-right-front and the white sticker "
        "on the front side of the yellow-white edge at the bottom-front.");
}

TEST(Mishap, APocketCubesFaultIsNotPinnedOnAGuessOfHowItsSidesJoin) {
    int guesses = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const auto peeled = exchanged(someCube(seed, 2), 0, 9);
        const auto result = decode(viewsOf(peeled), defaultProfile());
        if (result.status != Status::Failed || !result.cube || isAnywhere(result.error->code) ||
            isSameCube(*result.cube, peeled))
            continue;
        EXPECT_THAT(result.note, HasSubstr("may also join in another way")) << seed;
        ++guesses;
    }
    EXPECT_GE(guesses, 1);
}

TEST(Mishap, ThreeStickersThatHaveGoneRoundAreNoSolvableCube) {
    const auto peeled = exchanged(exchanged(someCube(), 0, 25), 25, 12);
    ASSERT_EQ(std::set({peeled[0], peeled[25], peeled[12]}).size(), 3U);
    const auto result = decode(viewsOf(peeled), defaultProfile());
    EXPECT_EQ(result.status, Status::Failed);
    EXPECT_EQ(result.cube, peeled);
}

TEST(Mishap, SoAreExchangedCentreCapsAndABigCubesStickers) {
    for (const auto& peeled :
         {exchanged(someCube(), 4, 13), exchanged(someCube(), 22, 49), exchanged(someCube(1, 5), 0, 31)}) {
        ASSERT_FALSE(validate(peeled));
        const auto result = decode(viewsOf(peeled), defaultProfile());
        ASSERT_EQ(result.status, Status::Failed);
        EXPECT_PRED2(isSameCube, result.cube.value(), peeled);
        EXPECT_THAT(result.error->message, HasSubstr("Two stickers have changed places"));
    }
}

TEST(Mishap, ALiveScanGoesOnWithTheCubeAfterATurn) {
    const auto before = someCube(3);
    for (const auto& [turn, words] : std::vector<std::pair<const char*, const char*>>{
             {"U", "The side with the white centre was turned a quarter clockwise during the scan"},
             {"L'", "orange centre was turned a quarter anticlockwise"},
             {"B2", "blue centre was turned half way round"}}) {
        const auto after = before * parseMoves(turn).value();
        const auto result = filmed(across(before, after, 3));
        expectSure(result, after);
        EXPECT_THAT(result.note, HasSubstr(words));
        for (const auto& face : result.faces) {
            for (int cell = 0; cell < 9; ++cell) EXPECT_EQ((*result.cube)[face.facelets.at(cell)], face.colours[cell]);
        }
    }
}

TEST(Mishap, PhotosAcrossATurnOfferTheLaterCubeFirstAndTheEarlierToo) {
    for (int size = 3; size <= 4; ++size) {
        const auto before = someCube(4, size);
        const auto after = before * Moves{{Face::D}};
        const auto result = decode(across(before, after, 3), defaultProfile());
        ASSERT_EQ(result.status, Status::Unsure);
        EXPECT_PRED2(isSameCube, *result.cube, after);
        EXPECT_TRUE(offers(result, before));
        EXPECT_THAT(question(result), HasSubstr("if they were taken in that order"));
    }
}

TEST(Mishap, NoTurnBetweenTwoPicturesGivesAnotherCube) {
    std::mt19937_64 random(2);
    int offered = 0;
    for (int trial = 0; trial < 30; ++trial) {
        const auto before = randomCube(random);
        const auto after = before * Moves{{kFaces[random() % 5], static_cast<std::uint8_t>(1 + trial % 3)}};
        // The last picture, of the back, shows a turn of the front not at all.
        if (std::ranges::equal(before.stickers().last(9), after.stickers().last(9))) continue;
        const auto result = filmed(across(before, after, 1 + trial % 5));
        ASSERT_TRUE(offers(result, after)) << trial;
        ++offered;
    }
    EXPECT_GE(offered, 20);
}

TEST(Mishap, ASideThatIsShownAgainAfterATurnIsNoStranger) {
    const auto before = someCube(5);
    for (const char* turn : {"R", "M'"}) {
        const auto after = before * parseMoves(turn).value();
        auto views = viewsOf(before);
        views.push_back(viewsOf(after)[index(Face::F)]);
        expectSure(filmed(views), after);
        std::ranges::rotate(views, views.end() - 1);
        expectSure(filmed(views), before);
        EXPECT_EQ(decode(views, defaultProfile()).status, Status::Unsure);
    }
}

TEST(Mishap, SidesThatAreShownAgainAfterATurnDoNotSettleOneThatWasNeverSeen) {
    const auto before = parseCube("BBGYWBBGRGOOYRWWRYRWWWGOYROGWGGYYWGBOBWOOOBYRYRYBBGRRO").value();
    const auto after = before * Moves{{Face::D}};
    std::vector views{viewsOf(before)[index(Face::F)], viewsOf(before)[index(Face::L)]};
    for (const auto face : {Face::L, Face::U, Face::F, Face::R, Face::B}) views.push_back(viewsOf(after)[index(face)]);
    EXPECT_EQ(filmed(views).missingFaces, std::vector{Colour::Yellow});
    views.push_back(viewsOf(after)[index(Face::D)]);
    expectSure(filmed(views), after);
}

TEST(Mishap, ASideThatWasSeenOnlyBeforeTheTurnIsNotAskedForAgain) {
    // The turn changes one sticker of the top, so a later view of it passes for a repeat.
    const auto before = parseCube("WRGGWYRRGRRORRYOGWGWYWGBROGBYWOYOBWROYWOOGYWYYGBBBBBBO").value();
    const auto after = before * Moves{{Face::F, 3}};
    ScanSession session({defaultProfile()});
    session.send(event::InputBegan{.live = true});
    render::Hands hands(before, {}, {.seed = 18});
    hands.onFrame = [&](const cv::Mat3b& picture, double time) {
        if (session.workflow.page() == Activity::Scan && session.look({picture, "camera", time}).added)
            session.finishReading();
    };
    hands.hold(1.2);
    hands.swing(1, 90, 1);
    hands.hold(1);
    hands.make({Face::F, 3});
    hands.tumble();
    const auto& result = *session.workflow.work().scan;
    expectSure(result, after);
    EXPECT_THAT(result.note, HasSubstr("green centre was turned a quarter anticlockwise"));
}

TEST(Mishap, AClearPictureIsNotDroppedToInventItsFace) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const auto before = someCube(seed);
        const auto result =
            decode(across(before, before * parseMoves("R U' L2 B D F R'").value(), 5), defaultProfile());
        ASSERT_EQ(result.status, Status::Failed) << seed;
        EXPECT_THAT(result.error->message, HasSubstr("blue centre, in 5, does not fit the other five"));
    }
}

TEST(Mishap, ACameraWaitsForTheSixthSideWhereTwoSwappedPiecesCouldHideBehindIt) {
    int early = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        auto swapped = validate(someCube(seed)).value();
        std::swap(swapped.edge[0], swapped.edge[1]);
        auto views = viewsOf(toCube(swapped));
        views.pop_back();
        EXPECT_EQ(filmed(views).status, Status::Failed) << seed;
        views = viewsOf(someCube(seed));
        views.pop_back();
        early += filmed(views).status == Status::Ok ? 1 : 0;
    }
    EXPECT_GE(early, 1);
}

TEST(Mishap, OnePhotoFromAFrontCameraIsReadTheOtherWayRoundAndThatIsSaid) {
    auto views = viewsOf(someCube());
    views[2].samples = viewsOf(mirrorImage(someCube()))[2].samples;
    const auto result = decode(views, defaultProfile());
    expectSure(result, someCube());
    EXPECT_THAT(result.note, ::testing::StartsWith("2 is a mirror image"));
}

TEST(Mishap, AMissingStickerOrPieceFollowsFromTheRest) {
    const std::vector<std::vector<int>> holes{{7}, {7, 19}, {8, 9, 20}, {22}};
    for (const auto& hole : holes) {
        auto views = viewsOf(someCube());
        for (const int facelet : hole) views[facelet / 9].samples[facelet % 9].rgb = Rgb::all(0.06F);
        const auto result = decode(views, defaultProfile());
        expectSure(result, someCube());
        EXPECT_EQ(result.inferred, hole);
    }
}

TEST(Names, AProfileThatThePicturesContradictIsAskedAbout) {
    const auto rangeOf = [](Colour colour) { return defaultProfile().ranges[index(colour)]; };
    std::array profiles{defaultProfile(), defaultProfile()};
    profiles[0].ranges[index(Colour::Red)] = profiles[1].ranges[index(Colour::Red)] = rangeOf(Colour::Green);
    profiles[1].ranges[index(Colour::Green)] = rangeOf(Colour::Red);
    int asked = 0;
    for (const auto& profile : profiles) {
        for (const auto& cube : {someCube(), repainted(someCube(2), kWesternScheme, kJapaneseScheme)}) {
            const auto result = decode(viewsOf(cube), profile);
            EXPECT_PRED2(isSameCube, result.cube.value(), cube);
            const bool isNamed = result.note.str().starts_with("The profile \"default\" gives the colours other names");
            asked += isNamed && result.status == Status::Unsure ? 1 : 0;
        }
    }
    EXPECT_GE(asked, 2);
}

TEST(Names, SoArePixelsWhoseRedAndBlueHaveChangedPlaces) {
    auto views = viewsOf(someCube());
    for (auto& view : views) {
        for (auto& sample : view.samples) std::swap(sample.rgb[0], sample.rgb[2]);
    }
    const auto result = decode(views, defaultProfile());
    EXPECT_EQ(result.status, Status::Unsure);
    EXPECT_EQ(result.cube, someCube());
    EXPECT_THAT(question(result), HasSubstr("RGB pixels are given as BGR"));
    EXPECT_EQ(result.faces[1].view.samples[0].rgb, views[1].samples[0].rgb);
}

}  // namespace
}  // namespace cubelens::test
