#include "scanner/locate/read.hpp"

#include <opencv2/imgproc.hpp>

#include "samples/renderer/renderer.hpp"
#include "scanner/decode/decode.hpp"
#include "scanner/locate/sampling.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

using Colours = std::vector<std::optional<Colour>>;

Cube fixedCube() {
    return scrambled("R U2 F' L D B2 R' F U L2 D'");
}

Colours frontOf(const Cube& cube) {
    const auto front = cube.stickers().subspan(18, 9);
    return {front.begin(), front.end()};
}

Colours decidedIn(const cv::Mat3b& photo, const Profile& profile) {
    const std::vector views{read(ImageView::of(photo)).faces.at(0).view};
    const auto colours = readFaces(views, profile).at(0).colours;
    return {colours.begin(), colours.end()};
}

TEST(Read, TakesPixelsInAnyOrderAndWithGapsBetweenRows) {
    const auto photo = render::photograph(fixedCube(), {}, {}, {});
    EXPECT_EQ(read(ImageView::of(photo)).faces.at(0).colours, frontOf(fixedCube()));
    for (const auto& [order, code] :
         {std::pair{ImageView::Order::RGB, cv::COLOR_BGR2RGB}, {ImageView::Order::RGBA, cv::COLOR_BGR2RGBA}}) {
        cv::Mat other;
        cv::cvtColor(photo, other, code);
        const auto reading = read({other.data, other.size() - cv::Size(7, 0), order, other.step});
        EXPECT_EQ(reading.faces.at(0).colours, frontOf(fixedCube()));
    }
    EXPECT_TRUE(read({nullptr, {}}).faces.empty());
}

TEST(Read, AFaceThatIsTurnedEqualsOneThatWasSampledSo) {
    const auto photo = render::photograph(fixedCube(), {}, {}, {});
    for (const int turns : {1, 2, 3}) {
        auto face = read(ImageView::of(photo)).faces.at(0);
        face.turn(turns);
        const auto sampled = sampleFace(Pyramid(photo), face.sighting, "");
        EXPECT_LE(cv::norm(face.view.crop, sampled.crop, cv::NORM_INF), 1);
        EXPECT_EQ(face.colours, maskColours(sampled, defaultProfile()));
        EXPECT_LT(cv::norm(face.view.samples[1].point - sampled.samples[1].point), 0.01);
    }
}

TEST(Read, AndDecodingCanBeCancelled) {
    std::stop_source stop;
    const ReadOptions options{.search = {.stop = stop.get_token()}};
    const auto photos = render::photographFaces(fixedCube(), {}, {.size = {320, 240}});
    std::vector<FaceView> views;
    views.reserve(photos.size());
    for (const auto& photo : photos) views.push_back(read(ImageView::of(photo), options).faces.at(0).view);
    EXPECT_EQ(decode(views, defaultProfile(), {.stop = stop.get_token()}).cube, fixedCube());
    stop.request_stop();
    EXPECT_TRUE(read(ImageView::of(photos[0]), options).faces.empty());
    EXPECT_EQ(decode(views, defaultProfile(), {.stop = stop.get_token()}).error.value().code, ErrorCode::Cancelled);
}

TEST(Ranges, SteerTheResultOfAProfileThatIsNotLocked) {
    // This cube's orange is as red as most cubes' red.
    render::Look look;
    look.paints[index(Colour::Orange)] = {200, 44, 36};
    const auto photo = render::photograph(scrambled("y'"), look, {}, {});
    EXPECT_EQ(decidedIn(photo, defaultProfile()), Colours(9, Colour::Red));
    auto tuned = defaultProfile();
    tuned.setLimit(Colour::Red, 0, true, 176);
    tuned.setLimit(Colour::Orange, 0, false, 178);
    tuned.setLimit(Colour::Orange, 0, true, 8);
    EXPECT_EQ(decidedIn(photo, tuned), Colours(9, Colour::Orange));
}

TEST(Ranges, ThatAreLockedCountForMoreThanTheTypicalColours) {
    // This paint is just inside the default range of red, and yet more like the typical orange.
    render::Look look;
    look.paints[index(Colour::Red)] = {170, 46, 25};
    const auto photo = render::photograph(scrambled("y"), look, {}, {});
    auto locked = defaultProfile();
    locked.locked = true;
    EXPECT_EQ(decidedIn(photo, defaultProfile()), Colours(9, Colour::Orange));
    EXPECT_EQ(decidedIn(photo, locked), Colours(9, Colour::Red));
}

}  // namespace
}  // namespace cubelens::test
