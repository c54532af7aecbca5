#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/console/command.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::cli {

constexpr const char* kCubeHelp = "Sticker letters, a net, a scramble or a link; - reads standard input";

/// The arguments as one text, or standard input for a lone "-".
std::string textOf(const std::vector<std::string>& arguments);

/// Declares --size, for cubes that are given as moves.
void declareSize(Options& declare, int& size, int largest = Puzzle::kLargest);

/// How a command reads its cubes: --size and --as.
class CubeFlags {
public:
    void declare(Options& options, int largest = Puzzle::kLargest);

    int size() const { return size_; }
    Result<Cube> solvable(const std::vector<std::string>& arguments) const {
        return solvable(textOf(arguments), size_);
    }
    Result<Cube> solvable(std::string_view text, int size) const;
    /// The cube need not be solvable.
    Result<Cube> any(const std::vector<std::string>& arguments) const;
    /// For a command that was given no cube to read.
    void noteUnused(const std::string& when) const;

private:
    Result<Cube> noting(Result<Cube> cube) const;

    std::optional<Options> options_;
    int size_ = 3;
    std::string form_;
};

}  // namespace cubelens::cli
