#pragma once

#include <functional>
#include <span>

#include "platform/console/options.hpp"
#include "platform/console/reporter.hpp"

namespace cubelens::cli {

/// What a command does once its arguments are read.
using Action = std::function<ExitStatus(const Reporter&)>;

struct Command {
    const char* name;
    const char* summary;
    const char* example;
    /// Declares the command's arguments.
    Action (*declare)(Options&);
};

/// Looks for --json alone, so that a mistake in the other arguments is reported as JSON too.
Reporter reporterFor(std::span<char*> arguments);

/// Reads the command line, and runs the command that it names, with the user's stored tables.
int run(std::span<const Command> commands, std::span<char*> arguments);

/// The same for a program of one command, whose name may be left out.
int runAlone(const Command& command, std::span<char*> arguments);

}  // namespace cubelens::cli
