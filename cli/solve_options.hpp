#pragma once

#include "cli/command.hpp"
#include "solver/methods/solution.hpp"
#include "solver/notation/move_list.hpp"

namespace cubelens::cli {

/// The flags of every command that solves, as they were typed.
struct SolveFlags {
    SolveOptions options;
    std::string cross, folder, olls, plls;
    bool noTables = false;

    /// Checks them, and loads the files that they name.
    Result<SolveOptions> resolved() const;
    /// The user's own file, else the one of that name in their folder, else the built-in one.
    Result<MoveList> moveList(const std::string& fileName, const std::string& ownFile = {}) const;
};

void declareSolveOptions(Options& declare, SolveFlags& flags);

/// Builds a method's large table if this much memory holds it, after saying what that takes.
void prepareLargeTable(const std::string& method, int megabytes);

}  // namespace cubelens::cli
