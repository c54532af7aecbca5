#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <vector>

#include <fcntl.h>
#include <pwd.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "platform/system/system.hpp"

namespace cubelens::os {
namespace fs = std::filesystem;
namespace {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

fs::path homeFolder() {
    if (auto home = pathInEnvironment("HOME"); home.is_absolute()) return home;
    // A service may have no HOME, and a container's user no home at all. Nothing can be stored then.
    passwd account{};
    passwd* found = nullptr;
    std::array<char, 4096> strings{};
    ::getpwuid_r(::getuid(), &account, strings.data(), strings.size(), &found);
    return found != nullptr ? account.pw_dir : "/dev/null";
}

}  // namespace

fs::path usualFolder(Folder kind) {
#ifdef __APPLE__
    constexpr std::array kUnderHome{"Library/Application Support", "Library/Application Support", "Library/Caches"};
#else
    constexpr std::array kUnderHome{".config", ".local/share", ".cache"};
#endif
    return homeFolder() / kUnderHome[static_cast<int>(kind)];
}

fs::path pathInEnvironment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

fs::path programFile() {
    std::error_code ignored;
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::vector<char> path(size);
    _NSGetExecutablePath(path.data(), &size);
    return fs::canonical(path.data(), ignored);
#else
    return fs::read_symlink("/proc/self/exe", ignored);
#endif
}

std::error_code becomeProgram(const fs::path& program, std::span<char* const> arguments) {
    std::vector<char*> ended(arguments.begin(), arguments.end());
    ended.push_back(nullptr);
    ::execv(program.c_str(), ended.data());
    return lastError();
}

int processNumber() {
    return ::getpid();
}

bool hasEnded(int process) {
    return ::kill(process, 0) != 0 && errno == ESRCH;
}

bool mayRead(const fs::path& file) {
    return ::access(file.c_str(), R_OK) == 0;
}

std::error_code writeThrough(const fs::path& file, std::string_view bytes) {
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) return lastError();
    const auto error = writeAll(descriptor, bytes) && ::fsync(descriptor) == 0 ? std::error_code() : lastError();
    ::close(descriptor);
    return error;
}

void prepareStreams() {
    // A write past the limit on files' sizes then fails, and is reported, as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace cubelens::os
