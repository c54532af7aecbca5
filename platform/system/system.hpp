#pragma once

#include <filesystem>
#include <optional>
#include <span>

/// What differs between operating systems: posix.cpp has it for Linux and macOS, and windows.cpp for Windows.
namespace cubelens::os {

enum class Folder : std::uint8_t { Config, Data, Cache };

/// Where the system has programs keep such files for this user.
std::filesystem::path usualFolder(Folder kind);
/// Empty when the variable is not set.
std::filesystem::path pathInEnvironment(const char* variable);

std::filesystem::path programFile();
/// Goes on as another program. It returns only why it could not.
std::error_code becomeProgram(const std::filesystem::path& program, std::span<char* const> arguments);

int processNumber();
bool hasEnded(int process);

bool mayRead(const std::filesystem::path& file);
/// Returns once the bytes are on the disk.
std::error_code writeThrough(const std::filesystem::path& file, std::string_view bytes);

/// Has the standard streams pass bytes as they are, and their failures reported.
void prepareStreams();

}  // namespace cubelens::os
