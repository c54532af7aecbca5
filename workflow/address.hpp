#pragma once

#include "data/query.hpp"
#include "workflow/work.hpp"

namespace cubelens {

/// The fields of a link to the work: its `cube`, `method` and `cross`, the cube that the `moves` are `from` where that
/// is another, and how many are `done`. A guess that the user has not gone on with has none.
Fields addressOf(const Work& work);

/// All but the cube, which may be in any form.
struct Link {
    Approach approach;
    Ending ending;
    Twists centres;  ///< By colour, of the cube `from`.
    std::optional<Cube> from;
    std::optional<std::pair<Moves, int>> place;
};
Result<Link> readAddress(const Fields& address);

}  // namespace cubelens
