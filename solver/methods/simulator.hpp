#pragma once

#include <random>

#include <nlohmann/json.hpp>

#include "solver/methods/solution_text.hpp"

namespace cubelens {

/// A cube that is turned by typing.
class Simulator {
public:
    using Solver = std::function<Result<Solution>(const Cube&, SolveOptions)>;
    /// For a program, and for a person.
    struct Reply {
        Json json;
        std::string text;
    };

    static constexpr const char* kHelp = R"(Type moves, such as R U R' U', or:
  undo            take back the last line
  scramble        mix the cube
  reset [SIZE]    start again, with 2 to 17 layers
  solve [METHOD]  solve it, and show the moves
  at FLD          name the sticker on the front where it meets left and down
  help, quit)";

    Simulator(int size, Solver solver, NetDrawer drawNet)
        : history_{Cube(size)}, solver_(std::move(solver)), drawNet_(std::move(drawNet)) {}

    /// The cube, under the moves that have solved it, if any.
    Reply show(const std::string& moves = {}) const;
    Result<Reply> obey(const std::string& line);

private:
    Reply become(const Cube& cube, const std::string& moves = {});
    Result<Reply> undo();
    Result<Reply> reset(const std::string& size);
    Result<Reply> solveBy(const std::string& method);
    Result<Reply> stickerAt(const std::string& place) const;

    std::vector<Cube> history_;
    Solver solver_;
    NetDrawer drawNet_;
    std::mt19937_64 random_{std::random_device()()};
};

}  // namespace cubelens
