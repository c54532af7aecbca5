#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "solver/notation/cube_text.hpp"

namespace cubelens {

void PrintTo(const Cube& cube, std::ostream* out);

namespace test {

using ::testing::HasSubstr;

/// An empty folder that is removed when the test ends. While it lives, it also holds the user's settings.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// Sets an environment variable while it lives.
class Variable {
public:
    Variable(const char* name, const std::string& value);
    ~Variable();
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;

private:
    const char* name_;
    std::string before_;
};

struct Outcome {
    int status;
    std::string out, err;
};

/// Runs a program to its end.
Outcome execute(const std::vector<std::string>& command, const std::string& input = {});
/// Runs the built `cubelens`, by the program that CUBELENS_EMULATOR names if it is set.
Outcome cubelens(std::vector<std::string> arguments, const std::string& input = {});

/// Films a cuber who makes this scramble, inspects the cube and solves it, and gives the moves of that solve.
std::string filmCuber(const std::string& scramble, const std::filesystem::path& video);

std::string contentsOf(const std::filesystem::path& file);
std::filesystem::path sample(const std::string& name);
Cube sampleState(const std::string& name);
/// Solvable or not.
Result<Cube> parseCube(std::string_view text, std::optional<int> size = {}, CubeForm form = CubeForm::Any);
Cube scrambled(std::string_view moves, int size = 3);

}  // namespace test
}  // namespace cubelens
