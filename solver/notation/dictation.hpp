#pragma once

#include <functional>
#include <optional>

#include "data/error.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// A person at a keyboard.
struct Typist {
    /// Their answer to a prompt, or nothing at the end of the input.
    std::function<std::optional<std::string>(const std::string&)> ask;
    std::function<void(const std::string&)> tell;
};

/// Asks for a cube's faces one by one, and again for any that was mistyped, until it can be solved.
Result<Cube> askForCube(int size, const Typist& typist);

}  // namespace cubelens
