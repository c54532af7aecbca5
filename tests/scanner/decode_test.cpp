#include "scanner/decode/decode.hpp"

#include <opencv2/core.hpp>

#include "calibration/profile.hpp"
#include "samples/renderer/renderer.hpp"
#include "scanner/decode/matching.hpp"
#include "scanner/decode/verdict.hpp"
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"
#include "tests/support/views.hpp"

namespace cubelens::test {
namespace {

TEST(Verdict, NamesNoFaultOfASolvableCubeThatManyFaultyOnesOutweigh) {
    using namespace decoding;
    const auto views = viewsOf(someCube());
    Observations observations(views, defaultProfile());
    auto ranking = rankCubes(observations, views, true, {});
    auto faulty = ranking.cubes.front();
    std::swap(faulty.cube[5], faulty.cube[10]);
    faulty.solvable = false;
    faulty.oddness += 0.1F;
    ranking.cubes.insert(ranking.cubes.begin() + 1, 20, faulty);
    const auto result = decide(ranking, readingsOf(views, ranking.model, ranking.model.likeliestLabels()));
    EXPECT_FALSE(result.cube);
    EXPECT_THAT(result.error.value().message, HasSubstr("do not fit together"));
}

TEST(Matching, EqualsTheBestOfAllPermutations) {
    cv::RNG random(1);
    for (int trial = 0; trial < 50; ++trial) {
        decoding::CostMatrix costs{};
        for (auto& row : costs) std::ranges::generate(row, [&] { return random.uniform(0.0F, 9.0F); });
        std::array order{0, 1, 2, 3, 4, 5};
        float best = 99;
        for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
            float total = 0;
            for (int row = 0; row < 6; ++row) total += costs[row][order[row]];
            best = std::min(best, total);
        }
        EXPECT_NEAR(decoding::cheapestMatching(costs, 6).cost, best, 1e-3);
    }
}

TEST(Decode, TakesFacesInAnyOrderAtAnyTurn) {
    std::mt19937_64 random(2);
    for (int trial = 0; trial < 10; ++trial) {
        const auto cube = randomCube(random);
        auto views = viewsOf(cube);
        std::ranges::shuffle(views, random);
        for (auto& view : views) {
            const auto before = view.samples;
            const auto turns = static_cast<int>(random() % 4);
            for (int cell = 0; cell < 9; ++cell) view.samples[cell] = before[cellBeforeTurning(cell, turns, 3)];
        }
        EXPECT_EQ(decode(views, defaultProfile()).cube, cube);
    }
}

TEST(Decode, ReadsAnySixColoursInAnyArrangement) {
    const auto japanese = repainted(someCube(), kWesternScheme, kJapaneseScheme);
    expectSure(decode(viewsOf(japanese), defaultProfile()), japanese);
    const Scheme odd{Colour::White, Colour::Yellow, Colour::Red, Colour::Orange, Colour::Green, Colour::Blue};
    const auto rearranged = repainted(someCube(), kWesternScheme, odd);
    expectSure(decode(viewsOf(rearranged), defaultProfile()), rearranged);

    render::Look pink;
    render::Look black;
    render::Look pastel;
    pink.paints[index(Colour::Orange)] = {240, 130, 180};
    black.paints[index(Colour::White)] = {35, 35, 38};
    for (auto& paint : pastel.paints) paint = paint * 0.5 + cv::Vec3b::all(120);
    for (const auto& look : {pink, black, pastel})
        expectSure(decode(viewsOf(someCube(), look), defaultProfile()), someCube());
}

TEST(Decode, InfersAHiddenStickerAndSaysSo) {
    auto views = viewsOf(someCube());
    views[0].samples[2].seen = false;
    views[1].samples[7].rgb = {0.66F, 0.5F, 0.42F};
    const auto result = decode(views, defaultProfile());
    expectSure(result, someCube());
    EXPECT_EQ(result.inferred, (std::vector{2, 16}));
}

TEST(Decode, ReportsATamperedCubeAsSuch) {
    const auto pieces = validate(someCube()).value();
    std::array tampered{pieces, pieces, pieces};
    tampered[0].twist[3] = (pieces.twist[3] + 1) % 3;
    tampered[1].flip[4] ^= 1;
    std::swap(tampered[2].edge[0], tampered[2].edge[7]);
    const std::array codes{ErrorCode::TwistedCorner, ErrorCode::FlippedEdge, ErrorCode::SwappedPieces};
    for (int k = 0; k < 3; ++k) {
        const auto result = decode(viewsOf(toCube(tampered[k])), defaultProfile());
        ASSERT_EQ(result.status, Status::Failed);
        EXPECT_EQ(result.error->code, codes[k]);
        EXPECT_EQ(result.cube, toCube(tampered[k]));
    }
}

TEST(Decode, AsksWhenTheFacesFitSeveralCubes) {
    const auto result = decode(viewsOf(scrambled("U")), defaultProfile());
    EXPECT_EQ(result.status, Status::Unsure);
    EXPECT_TRUE(offers(result, scrambled("U")));
    EXPECT_TRUE(offers(result, scrambled("D'")));
    EXPECT_FALSE(result.doubts.empty());
    expectSure(decode(viewsOf(scrambled("U")), defaultProfile(), {.inLayout = true}), scrambled("U"));
    expectSure(decode(viewsOf(Cube()), defaultProfile()), Cube());
}

TEST(Decode, AsksAboutAMirrorImageUntilItIsSettled) {
    const auto views = viewsOf(mirrorImage(someCube()));
    const auto asked = decode(views, defaultProfile());
    EXPECT_EQ(asked.status, Status::Unsure);
    EXPECT_TRUE(asked.mirrorInDoubt);
    EXPECT_TRUE(offers(asked, someCube()) && offers(asked, mirrorImage(someCube())));

    auto profile = defaultProfile();
    profile.mirrored = true;
    const auto settled = decode(views, profile);
    expectSure(settled, someCube());
    for (const auto& face : settled.faces) {
        for (int cell = 0; cell < 9; ++cell) EXPECT_EQ((*settled.cube)[face.facelets[cell]], face.colours[cell]);
    }
    expectSure(decode(views, profile, {.mirrored = false}), mirrorImage(someCube()));
}

TEST(Decode, NamesTheMissingFacesAndKeepsTheRest) {
    auto views = viewsOf(someCube());
    views.resize(4);
    const auto result = decode(views, defaultProfile());
    EXPECT_EQ(result.error->code, ErrorCode::MissingFace);
    EXPECT_THAT(result.error->message, HasSubstr("orange and blue centres"));
    EXPECT_EQ(result.faces.size(), 4U);
}

TEST(Decode, FiveMirroredFacesAreNeverTakenForAnotherCube) {
    // A last layer's corners fit under the mirrored scheme as well as under the usual one.
    for (const char* moves :
         {"R U R' U R U2 R'", "F R U R' U' F'", "R U R' U' R' F R2 U' R' U' R U R' F'", "R U2 R' U' R U' R' U"}) {
        for (int forgotten = 0; forgotten < kFaceCount; ++forgotten) {
            auto views = viewsOf(mirrorImage(scrambled(moves)));
            views.erase(views.begin() + forgotten);
            EXPECT_NE(decode(views, defaultProfile()).status, Status::Ok) << moves << " without " << forgotten;
        }
    }
}

TEST(Decode, AFaceThatWasNeverSeenIsNotFilledInAgainstAClearSticker) {
    int filled = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        auto cube = someCube(seed);
        auto views = viewsOf(cube);
        views.pop_back();
        filled += decode(views, defaultProfile()).status == Status::Ok ? 1 : 0;
        // The front is now of another cube, which differs in a corner that five faces show whole.
        cube[20] = kColours[(index(cube[20]) + 1) % kColourCount];
        views[2] = viewsOf(cube)[2];
        EXPECT_EQ(decode(views, defaultProfile()).error.value_or(Error()).code, ErrorCode::MissingFace) << seed;
    }
    EXPECT_GE(filled, 4);
}

TEST(Decode, InfersASixthFaceOnlyWhereTheRestDeterminesIt) {
    int inferred = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        auto views = viewsOf(someCube(seed));
        views.pop_back();
        const auto result = decode(views, defaultProfile());
        if (result.status == Status::Ok) {
            EXPECT_EQ(result.cube, someCube(seed));
            ++inferred;
        } else {
            EXPECT_EQ(result.missingFaces, std::vector{Colour::Blue});
        }
    }
    EXPECT_GE(inferred, 8);
}

TEST(Decode, LeavesOutAFaceOfAnotherCube) {
    auto views = viewsOf(someCube());
    views.insert(views.begin(), viewsOf(someCube(2))[3]);
    views.front().source = "stray";
    const auto result = decode(views, defaultProfile());
    expectSure(result, someCube());
    ASSERT_EQ(result.leftOut.size(), 1U);
    EXPECT_THAT(result.leftOut[0].message, HasSubstr("stray"));
}

TEST(Decode, NeverMergesTwoScrambles) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        auto views = viewsOf(someCube(seed));
        std::copy_n(viewsOf(someCube(100 + seed)).begin(), 2 + seed % 3, views.begin());
        EXPECT_NE(decode(views, defaultProfile()).status, Status::Ok) << seed;
    }
    auto both = viewsOf(someCube(1));
    std::ranges::copy(viewsOf(someCube(2)), std::back_inserter(both));
    const auto result = decode(both, defaultProfile());
    EXPECT_EQ(result.status, Status::Unsure);
    EXPECT_TRUE(offers(result, someCube(1)) && offers(result, someCube(2)));
}

TEST(Decode, ACorrectionIsFinalAndSettlesTheRest) {
    auto views = viewsOf(someCube());
    for (auto& view : views) {
        for (auto& sample : view.samples)
            sample.seen = &view != &views[2] && (&view != &views[0] || &sample == &view.samples[4]);
    }
    ASSERT_NE(decode(views, defaultProfile()).status, Status::Ok);
    for (int cell = 0; cell < 9; ++cell) {
        views[0].samples[cell].corrected = someCube()[cell];
        views[2].samples[cell].corrected = someCube()[18 + cell];
    }
    expectSure(decode(views, defaultProfile()), someCube());
}

TEST(Decode, PutsAPocketCubeTogetherWithoutCentres) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        auto views = viewsOf(someCube(seed, 2));
        std::ranges::reverse(views);
        EXPECT_TRUE(offers(decode(views, defaultProfile()), someCube(seed, 2))) << seed;
    }
}

}  // namespace
}  // namespace cubelens::test
