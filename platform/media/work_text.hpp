#pragma once

#include "workflow/shelf.hpp"

namespace cubelens {

/// One line of versioned JSON. The faces' pictures make up most of it.
std::string workText(const Kept& kept, bool withPictures);
Result<Kept> parseWork(std::string_view text);

/// A solution as kept work holds it.
Json wholeJson(const Solution& solution);
/// Throws unless that is the JSON of moves that solve their cube.
Solution solutionOf(const Json& json, int size);

}  // namespace cubelens
