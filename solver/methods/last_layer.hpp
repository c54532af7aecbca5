#pragma once

#include <map>

#include "solver/notation/move_list.hpp"
#include "solver/puzzle/pieces.hpp"

namespace cubelens {

/// The OLL and PLL algorithms, each filed under the cases that it solves.
class LastLayer {
public:
    /// An algorithm with the turns of the top that line it up.
    struct Use {
        std::string name;
        Moves moves;
        Pieces effect;
        int length;
    };

    /// Refuses a row that breaks the first two layers, and names the cases that no row solves.
    static Result<LastLayer> from(const MoveList& olls, const MoveList& plls);
    static const LastLayer& builtIn();

    /// For a cube whose first two layers are solved. A finished case has one use, with no name and no moves.
    const std::vector<Use>& orientations(const Pieces& cube) const;
    /// For a cube whose top is also oriented: the shortest.
    const Use& permutation(const Pieces& cube) const;

private:
    static Result<LastLayer> file(const MoveList& olls, const MoveList& plls);

    std::map<int, std::vector<Use>> orientations_;
    std::map<int, Use> permutations_;
};

}  // namespace cubelens
