#pragma once

#include "solver/methods/solution.hpp"
#include "solver/review/account.hpp"

namespace cubelens {

/// A solve, by the stages of the method that it follows.
struct Analysis {
    struct Split {
        Text name;
        std::uint32_t tint = 0;  ///< 0xRRGGBB, to draw it in.
        std::string caseName;
        std::size_t first = 0, end = 0;  ///< Its turns among the account's. A stage that was skipped has none.
        int from = 0, to = 0;            ///< From the last turn before it to its own last, in milliseconds.
        int pause = 0;                   ///< Before its first turn.
        int turns = 0;                   ///< A slice counts as one, and a rotation as none.
        int par = 0;                     ///< The turns that a practised solver takes for it.

        int ms() const { return to - from; }
        double turnsPerSecond() const { return ms() > 0 ? 1000.0 * turns / ms() : 0; }
    };
    struct Pause {
        int from, to;
    };

    std::string method;  ///< "layers", "cfop", "roux" or "zz".
    Colour cross = Colour::White;
    /// Those that were reached. Any turns after the last of them make one more.
    std::vector<Split> splits;
    /// Each time that no turn was made for a second.
    std::vector<Pause> pauses;

    Text title() const;
    /// The one in which most time could be saved.
    std::optional<std::size_t> worst() const;
};

Analysis analyse(const Account& account);
/// A turn of a slice counts as one, and a rotation as none.
int turnsIn(const Moves& moves);
Moves movesOf(const Account& account, const Analysis::Split& split);

/// What to ask of the solver for another way through a stage, and that way, if the answer has a shorter one.
std::pair<Cube, SolveOptions> searchFor(const Account& account, const Analysis& analysis, std::size_t split);
std::optional<Moves> shorterWay(const Account& account, const Analysis& analysis, std::size_t split,
                                const Solution& found);

/// The places in `grips()` in which a cube has the stage of this name done, with the first layer at the bottom.
std::vector<int> gripsWithStage(const Cube& cube, std::string_view stage);

}  // namespace cubelens
