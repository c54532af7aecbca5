
#include "solver/puzzle/random.hpp"
#include "solver/puzzle/validity.hpp"
#include "solver/tables/catalogue.hpp"
#include "solver/tables/optimal_tables.hpp"
#include "solver/tables/phase_two_tables.hpp"
#include "tests/support/scratch.hpp"

namespace cubelens::test {
namespace {

TEST(Coordinates, NumberTheirExamplesAndTheSolvedCube) {
    using namespace coordinate;
    for (const auto& tried :
         {kTwist, kFlip, kSortedSlice, kCornerOrder, kEdgeOrder, kCornerSplitSlice, kEdgeSplitSlice}) {
        EXPECT_EQ(tried.of(Pieces()), 0);
        for (int value = 0; value < tried.count; value += 1 + tried.count / 5000)
            ASSERT_EQ(tried.of(tried.example(value)), value);
    }
}

TEST(Symmetries, RespectCompositionAndCanBeUndone) {
    std::mt19937_64 random(1);
    const auto& symmetries = Symmetries::get();
    const auto a = validate(randomCube(random)).value();
    const auto b = validate(randomCube(random)).value();
    for (int s = 0; s < Symmetries::kCount; ++s) {
        EXPECT_EQ(symmetries.apply(a * b, s), symmetries.apply(a, s) * symmetries.apply(b, s));
        EXPECT_EQ(symmetries.apply(symmetries.apply(a, s), symmetries.inverse(s)), a);
    }
}

TEST(TwoPhaseTables, HaveKociembasNumbersOfClasses) {
    const auto& tables = storedTable<PhaseTwoTables>();
    const auto classes = [](const auto& reduced) {
        return std::ranges::max(reduced, {}, &coordinate::Reduced::group).group() + 1;
    };
    EXPECT_EQ(AxisIndex::get().representatives().size(), AxisIndex::kTwistClasses);
    EXPECT_EQ(classes(tables.corners.classOf), 2768);
    EXPECT_EQ(classes(tables.edges.classOf), 2768);
}

}  // namespace
}  // namespace cubelens::test
