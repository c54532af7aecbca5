#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/console/command.hpp"
#include "solver/notation/cube_text.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens::cli {

constexpr const char* kCubeHelp = "Sticker letters, a net, a scramble or a link; - reads standard input";

/// The arguments as one text, or standard input for a lone "-".
std::string textOf(const std::vector<std::string>& arguments);

/// Beside a result for a person. In JSON it is a field.
void tellReadAs(const std::string& readAs, const Reporter& reporter, const std::string& where = {});

/// Declares --size, for a command that makes its own cubes.
void declareSize(Options& declare, int& size);

/// How a command reads its cubes: --size and --as.
class CubeFlags {
public:
    void declare(Options& options, int largest = Puzzle::kLargest);

    std::optional<int> size() const { return size_; }
    /// `sizing` has what else is known of a scramble's size.
    Result<ReadCube> solvable(std::string_view text, Sizing sizing = {}) const;
    /// The cube to reach from this one.
    Result<Net> target(std::string_view text, const Cube& cube) const;

    struct Turned {
        Cube start;
        Moves moves;
        std::string readAs;
    };
    /// Moves, and the cube that they start from. With no `from` that is a solved one, of their size.
    Result<Turned> turned(const std::vector<std::string>& from, const std::vector<std::string>& moves,
                          bool solvable) const;

private:
    Result<ReadCube> read(decltype(readCube) reader, std::string_view text, Sizing sizing) const;

    std::optional<Options> options_;
    std::optional<int> size_;
    std::string form_;
};

}  // namespace cubelens::cli
