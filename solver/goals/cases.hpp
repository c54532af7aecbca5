#pragma once

#include <map>

#include "solver/goals/mask.hpp"
#include "solver/notation/move_list.hpp"

namespace cubelens {

/// The stages that are solved by a named algorithm.
enum class CaseSet : std::uint8_t { Oll, Pll, Cmll };
constexpr std::array kCaseSets{CaseSet::Oll, CaseSet::Pll, CaseSet::Cmll};

/// Such as "olls.csv".
std::string fileOf(CaseSet set);
/// A row's name that also tells its set, such as "OLL 27" or "PLL T".
std::string fullName(CaseSet set, const std::string& name);

/// The algorithms of each set, filed under the cases that they solve.
class Algorithms {
public:
    /// An algorithm with the turns of the top that line it up.
    struct Use {
        std::string name;
        Moves moves;
        goals::Arrangement effect;
    };

    /// Takes a list for each set. Refuses a row that breaks what is solved by then, and names the cases that no row
    /// solves.
    static Result<Algorithms> from(const std::array<MoveList, kCaseSets.size()>& lists);
    static const Algorithms& builtIn();

    /// For a cube whose earlier stages are done, the shortest first. A case that needs no algorithm has one use, with
    /// no name.
    const std::vector<Use>& usesFor(CaseSet set, const goals::Arrangement& cube) const;

private:
    Result<void> file(CaseSet set, MoveList rows);

    std::array<std::map<std::uint64_t, std::vector<Use>>, kCaseSets.size()> uses_;
};

}  // namespace cubelens
