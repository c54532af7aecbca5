#include <cstdlib>
#include <regex>

#include <windows.h>

#include "tests/support/process.hpp"

namespace cubelens::test {

void setVariable(const char* name, const std::string& value) {
    _wputenv_s(std::filesystem::path(name).c_str(), std::filesystem::path(value).c_str());
}

int runToEnd(std::vector<std::string> command, const std::filesystem::path& folder) {
    std::string line;
    for (const auto& word : command) {
        // Backslashes count only before a quote.
        const auto escaped = std::regex_replace(word, std::regex(R"re((\\*)")re"), R"($1$1\")");
        line += '"' + std::regex_replace(escaped, std::regex(R"(\\+$)"), "$&$&") + "\" ";
    }
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const auto open = [&](const char* name) {
        return CreateFileW((folder / name).c_str(), GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_ALWAYS, 0,
                           nullptr);
    };
    STARTUPINFOA start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = open("0"),
                       .hStdOutput = open("1"),
                       .hStdError = open("2")};
    PROCESS_INFORMATION child{};
    if (CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &child) == FALSE)
        throw std::runtime_error("cannot start " + command[0]);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(child.hProcess, &status);
    for (auto* const handle : {start.hStdInput, start.hStdOutput, start.hStdError, child.hProcess, child.hThread})
        CloseHandle(handle);
    return static_cast<int>(status);
}

}  // namespace cubelens::test
