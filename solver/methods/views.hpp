#pragma once

#include "solver/methods/solution.hpp"
#include "solver/methods/two_phase_search.hpp"
#include "solver/tables/catalogue.hpp"
#include "solver/tables/small_tables.hpp"

/// What the searches share that are run by two phases.
namespace cubelens::method {

/// The cube seen along one of its three axes, or the inverse of that. All are equally far from solved.
struct View {
    Pieces cube;
    int axis = 0;
    bool inverted = false;
    std::uint16_t symmetries = 1;

    Moves toOriginal(Moves moves) const;
    /// Those of its turns that stand for these of the original.
    TurnSet turnsFor(TurnSet original) const;
};

/// With `bySymmetry`, views that would repeat an earlier one's search are left out, and each knows its symmetries.
/// That holds only where all turns are alike.
std::vector<View> viewsOf(const Pieces& cube, bool bySymmetry);

/// After pre-moves, too few cubes are within fewer turns of phase two to pay for looking.
template <class Table>
constexpr int kShortestAfterPreMoves = Table::kKnowsTurns ? 9 : 8;
/// Until a short solution is known, trying another phase one is cheaper than finishing a long phase two.
constexpr int kHastyPhaseTwo = 12;
constexpr int kGodsNumber = 20;

/// Calls `search` with the tables of both phases that the options ask for.
auto withTwoPhaseTables(const SolveOptions& options, const auto& search) {
    if (options.smallTables) return search(SmallTables::get(), SmallTables::get().phaseTwo);
    const auto& phaseTwo = storedTable<PhaseTwoTables>();
    return kLargeForFast.isWanted(options.megabytes) ? search(storedTable<LargePhaseOneTable>(), phaseTwo)
                                                     : search(storedTable<PhaseOneTable>(), phaseTwo);
}

}  // namespace cubelens::method
