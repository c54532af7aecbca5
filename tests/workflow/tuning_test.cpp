#include "tests/support/scratch.hpp"
#include "tests/workflow/driver.hpp"

namespace cubelens::test {
namespace {

using namespace event;

class Calibrating : public Workflows {
protected:
    const Tuning& tuning() const { return workflow.desk().tuning; }

    /// The name that the platform is told to write, if any.
    std::string written(const std::optional<Error>& trouble = {}) {
        const auto order = workflow.takeProfileOrder();
        if (order) send(ProfileSaved{trouble});
        return order && order->profile ? order->profile->name : "";
    }
};

TEST_F(Calibrating, ATapChangesOnlyAColourThatWasChosenSaysSoAndIsNotKept) {
    const Learnt tap{cv::Mat3b(7, 7, cv::Vec3b(200, 90, 20))};
    send(tap);
    EXPECT_EQ(tuning().profile(), defaultProfile());
    EXPECT_THAT(line("tuning"), HasSubstr("First choose the colour"));
    press("tuned", "R");
    send(tap);
    EXPECT_NE(tuning().profile(), defaultProfile());
    EXPECT_THAT(line("tuning"), HasSubstr("what red looks like"));
    EXPECT_EQ(line("profile"), "Colour profile: default, changed and not saved");
    EXPECT_EQ(tuning().stored(), defaultProfile());
    press("untune-that");
    EXPECT_EQ(tuning().profile(), defaultProfile());
}

TEST_F(Calibrating, NoProfileIsReplacedUnaskedAndNoBuiltInOneAtAll) {
    auto kitchen = defaultProfile();
    kitchen.name = "kitchen";
    auto robot = kitchen;
    robot.name = "robot";
    robot.locked = true;
    send(ProfilesListed{{{"kitchen", kitchen}, {"robot", robot}}});
    press("save-profile", "classic");
    EXPECT_THAT(line("tuning"), HasSubstr("is built in"));
    press("save-profile", "kitchen");
    EXPECT_THAT(line("tuning"), HasSubstr("already. Replace it?"));
    press("not-sure");
    EXPECT_EQ(written(), "");
    press("save-profile", "kitchen");
    press("sure");
    EXPECT_EQ(written(), "kitchen");
    press("save-profile", "kitchen");
    EXPECT_EQ(written(), "kitchen") << "the one in use is only brought up to date";

    press("profiles", "robot");
    press("save-profile", "robot");
    EXPECT_THAT(line("tuning"), HasSubstr("is locked"));
    EXPECT_EQ(written(), "");
}

TEST_F(Calibrating, AProfileThatCouldNotBeSavedIsNotCalledSaved) {
    press("locked", "true");
    press("save-profile", "lamp");
    written(Error{ErrorCode::UnwritableFile, "The disk is full."});
    EXPECT_EQ(line("tuning"), "The disk is full.");
    EXPECT_THAT(line("profile"), HasSubstr("not saved"));
}

}  // namespace
}  // namespace cubelens::test
