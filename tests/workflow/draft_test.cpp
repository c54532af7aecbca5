#include "workflow/draft.hpp"

#include <opencv2/core.hpp>

#include "calibration/profile.hpp"
#include "platform/media/files.hpp"
#include "platform/media/scan_file.hpp"
#include "samples/renderer/renderer.hpp"
#include "solver/puzzle/validity.hpp"
#include "tests/support/scratch.hpp"
#include "workflow/repair.hpp"
#include "workflow/scan_session.hpp"

namespace cubelens::test {
namespace {

ScanResult scanOf(const Cube& cube) {
    ScanSession session({defaultProfile()});
    for (const auto& photo : render::photographFaces(cube, {}, {.size = {320, 240}})) session.look({photo, "photo"});
    return session.result();
}

ScanResult replay(const std::filesystem::path& file) {
    ScanSession session({defaultProfile()});
    session.lookAtAll(*openFiles({file}));
    return session.result();
}

Colour another(Colour colour) {
    return kColours[(index(colour) + 1) % kColourCount];
}

TEST(Repair, FindsAMistypedStickerOrAFaceTheWrongWayUp) {
    const auto cube = sampleState("stickered") * grips()[9];
    auto slip = cube;
    slip[7] = another(slip[7]);
    EXPECT_EQ(likeliestRepair(slip), cube);
    auto turned = cube;
    for (int cell = 0; cell < 9; ++cell) turned[27 + cell] = cube[27 + cellBeforeTurning(cell, 2, 3)];
    EXPECT_EQ(likeliestRepair(turned), cube);
}

TEST(Repair, IsNeverAGuess) {
    for (const auto& cube : {sampleState("stickered"), sampleState("video")}) {
        const auto pieces = validate(cube).value();
        std::array tampered{pieces, pieces, pieces};
        tampered[0].flip[4] ^= 1;
        tampered[1].twist[3] = (pieces.twist[3] + 1) % 3;
        std::swap(tampered[2].edge[0], tampered[2].edge[7]);
        for (const auto& faulty : tampered) {
            for (auto draft : {Draft(toCube(faulty)), Draft(scanOf(toCube(faulty)))}) {
                draft.reconsider(defaultProfile());
                EXPECT_EQ(draft.repair(), std::nullopt);
                EXPECT_THAT(draft.verdict().message, HasSubstr("Nothing tells which piece"));
            }
        }
    }
}

TEST(Repair, MarksAndOffersTwoStickersThatHaveChangedPlaces) {
    const auto cube = sampleState("stickered");
    auto peeled = cube;
    std::swap(peeled[8], peeled[25]);
    Draft draft(scanOf(peeled));
    draft.reconsider(defaultProfile());
    EXPECT_EQ(draft.verdict().faults, (std::vector{8, 25}));
    EXPECT_EQ(draft.repair(), cube);
}

TEST(Draft, CorrectionsPickAmongRivalsAndTheRestFollows) {
    const auto cube = scrambled("R");
    Draft draft(scanOf(cube));
    ASSERT_GT(draft.rivals().size(), 1U);
    int painted = 0;
    for (; !draft.doubts().empty() && painted < 54; ++painted) {
        const int facelet = draft.doubts().front();
        draft.paint(facelet, cube[facelet]);
        draft.reconsider(defaultProfile());
    }
    EXPECT_EQ(draft.cube().value(), cube);
    EXPECT_LE(painted, 6);
}

TEST(Draft, AWrongCorrectionStandsAndChangesNoClearSticker) {
    auto cube = sampleState("stickered");
    Draft draft(scanOf(cube));
    cube[1] = another(cube[1]);
    draft.paint(1, cube[1]);
    draft.reconsider(defaultProfile());
    EXPECT_EQ(draft.net(), netOf(cube));
    EXPECT_EQ(draft.cube().error().code, ErrorCode::ColourCount);
}

TEST(SavedScan, KeepsTheCropsAndTheUsersChoice) {
    const Scratch scratch;
    Draft draft(scanOf(scrambled("R")));
    const auto chosen = draft.rivals().back();
    ASSERT_TRUE(saveScan(scratch / "open.cubescan", {draft.saved().views}));
    draft.adopt(chosen);
    ASSERT_TRUE(saveScan(scratch / "settled.txt", draft.saved()));

    EXPECT_EQ(replay(scratch / "open.cubescan").status, ScanResult::Status::Unsure);
    const auto settled = replay(scratch / "settled.txt");
    EXPECT_EQ(settled.status, ScanResult::Status::Ok);
    EXPECT_EQ(settled.cube, chosen);
    EXPECT_EQ(cv::norm(settled.faces.at(3).view.crop, draft.scan().faces[3].view.crop), 0);
}

TEST(SavedScan, ANewerOrDamagedOneIsRefused) {
    const Scratch scratch;
    EXPECT_THAT(replay(scratch.write("new", R"({"cubelens_scan": 2})")).error->message, HasSubstr("newer Cubelens"));
    EXPECT_THAT(replay(scratch.write("torn", R"({"cubelens_scan": 1, "views": [{"si)")).error->message,
                HasSubstr("damaged"));
}

TEST(SavedScan, ANumberThatIsTooLargeDoesNotWrapRound) {
    const Scratch scratch;
    ASSERT_TRUE(saveScan(scratch / "good", Draft(scanOf(scrambled("R"))).saved()));
    const auto refusal = [&](const std::string& field, const std::string& spoiled) {
        auto text = contentsOf(scratch / "good");
        const auto scan = parseScan(text.replace(text.find(field), field.size(), spoiled), "spoiled");
        return scan ? Text() : scan.error().message;
    };
    EXPECT_THAT(refusal(R"("cubelens_scan":1)", R"("cubelens_scan":4294967297)"), HasSubstr("newer Cubelens"));
    EXPECT_THAT(refusal(R"("size":3)", R"("size":4294967299)"), HasSubstr("damaged"));
    EXPECT_THAT(refusal(R"("size":3)", R"("size":3e68)"), HasSubstr("damaged"));
}

}  // namespace
}  // namespace cubelens::test
