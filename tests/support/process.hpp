#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// The tests' own needs of the operating system, in posix.cpp and windows.cpp.
namespace cubelens::test {

/// An empty value unsets it.
void setVariable(const char* name, const std::string& value);
/// Its standard streams are the files 0, 1 and 2 of the folder. Gives its exit status, or -1 if it was killed.
int runToEnd(std::vector<std::string> command, const std::filesystem::path& folder);

}  // namespace cubelens::test
