#include <nlohmann/json.hpp>

#include "calibration/learning.hpp"
#include "calibration/masks.hpp"
#include "platform/store/profiles.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

std::optional<Colour> maskOf(const cv::Vec3b& rgb, const Profile& profile) {
    return dominantColour(colourMasks(cv::Mat3b(9, 9, cv::Vec3b(rgb[2], rgb[1], rgb[0])), profile), {0, 0, 9, 9});
}

TEST(Masks, RedWrapsAroundTheHueCircle) {
    EXPECT_EQ(maskOf({200, 30, 20}, defaultProfile()), Colour::Red);
    EXPECT_EQ(maskOf({200, 20, 60}, defaultProfile()), Colour::Red);
    EXPECT_EQ(maskOf({250, 120, 20}, defaultProfile()), Colour::Orange);
    EXPECT_EQ(maskOf({10, 10, 10}, defaultProfile()), std::nullopt);
}

TEST(Masks, WhereClassicRangesOverlapTheLaterWins) {
    const auto classic = loadProfile("classic").value();
    EXPECT_EQ(classic.ranges[index(Colour::Yellow)], (HsvRange{{18, 134, 45}, {40, 238, 237}}));
    EXPECT_EQ(maskOf({160, 40, 20}, classic), Colour::Red);
    EXPECT_EQ(maskOf({220, 55, 28}, classic), Colour::Orange);
}

TEST(Learning, FitsARangeToPinkStickers) {
    PerColour<std::vector<Rgb>> samples;
    samples[index(Colour::Orange)] = {{0.9F, 0.5F, 0.75F}, {0.85F, 0.45F, 0.72F}, {0.8F, 0.44F, 0.66F}};
    const auto profile = learnt(defaultProfile(), samples);
    EXPECT_EQ(maskOf({215, 118, 180}, profile), Colour::Orange);
    EXPECT_EQ(profile.ranges[index(Colour::Blue)], defaultProfile().ranges[index(Colour::Blue)]);
    EXPECT_FALSE(profile.measured);
}

TEST(Profiles, ComeBackAsSavedUnderAnyName) {
    const Scratch scratch;
    auto profile = loadProfile("classic").value();
    profile.name = "../Kitchen / 夜.json";
    profile.mirrored = true;
    profile.locked = true;
    ASSERT_TRUE(saveProfile(profile));
    EXPECT_EQ(loadProfile(profile.name).value(), profile);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / ".config/cubelens"), {}), 1);
}

TEST(Profiles, BadOnesAreRefusedWithTheReason) {
    const auto refusal = [](const auto& spoil) {
        auto json = toJson(defaultProfile());
        spoil(json);
        return parseProfile(json.dump(), "p.json").error().message;
    };
    EXPECT_THAT(refusal([](Json& json) { json["version"] = 2; }), HasSubstr("newer Cubelens"));
    EXPECT_THAT(refusal([](Json& json) { json["version"] = 4294967297; }), HasSubstr("newer Cubelens"));
    EXPECT_THAT(refusal([](Json& json) { json["colours"][0]["low"][0] = 300; }), HasSubstr("\"low\" of red"));
    EXPECT_THAT(refusal([](Json& json) { json["colours"].erase(0); }), HasSubstr("each of the six colours"));
    EXPECT_THAT(loadProfile("nowhere").error().message, HasSubstr("no profile or file called \"nowhere\""));
}

}  // namespace
}  // namespace cubelens::test
