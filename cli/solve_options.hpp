#pragma once

#include <filesystem>

#include "platform/console/command.hpp"
#include "solver/methods/solution_text.hpp"
#include "solver/notation/move_list.hpp"

namespace cubelens::cli {

/// The flags of every command that solves, as they were typed.
struct SolveFlags {
    SolveOptions options;
    std::string cross, folder, olls, plls, cmlls, pattern, goal, centres, costs;
    bool noTables = false, textOnly = false, movesOnly = false;
    std::optional<Options> declared;

    /// Checks them, and loads the files that they name.
    Result<SolveOptions> resolved() const;
    /// Tells of those that do not apply to the method, to a cube of this size, or to the form of the output.
    void noteUnused(int size, const Reporter& reporter, bool inBatch = false) const;
    /// Tells of all of them.
    void noteAllUnused(const std::string& when) const;
    /// The file that was named, else the one of that name in the folder; empty for the built-in one.
    std::filesystem::path ownFile(const std::string& fileName, const std::string& named = {}) const;
};

void declareSolveOptions(Options& declare, SolveFlags& flags);

/// Builds a method's large table if this much memory holds it, after saying what that takes.
void prepareLargeTable(const std::string& method, int megabytes);

/// Ctrl-C ends the search with the best so far. An optimal one also says how far it has come.
Result<Solution> solveWatched(const Cube& cube, SolveOptions options);

/// For `SolveOptions::onTables`.
void showTableProgress(double share);

}  // namespace cubelens::cli
