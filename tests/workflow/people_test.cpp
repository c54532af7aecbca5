#include <gtest/gtest.h>

#include "tests/support/person.hpp"

namespace cubelens::test {
namespace {

void expectSolved(const Traits& traits) {
    Person person(traits);
    const auto outcome = person.live();
    EXPECT_EQ(outcome, "solved") << traits << '\n' << person.log;
}

class People : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, People, ::testing::Range(0, 30));

TEST_P(People, SolveTheCubeByDoingAsTheyAreToldAndAreNotBlamedForIt) {
    Traits traits(GetParam());
    traits.turns = 4;
    expectSolved(traits);
}

TEST(Someone, WhoSeesNoScreenIsTalkedThroughTheScanToo) {
    expectSolved(Traits(0));
}

TEST(Someone, WhoDriftsIsLedBackToALessonsGrip) {
    Traits traits(1);
    traits.method = "beginner";
    traits.turns = 1;
    expectSolved(traits);
}

}  // namespace
}  // namespace cubelens::test
