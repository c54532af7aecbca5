#pragma once

#include "data/language.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// Such as "You turned the top the other way."
Text mistakeInWords(const Moves& made, const Moves& wanted, int size = 3);

}  // namespace cubelens
