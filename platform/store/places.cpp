#include "platform/store/places.hpp"

#include <array>
#include <cstdlib>

#include <pwd.h>
#include <unistd.h>

namespace cubelens::store {
namespace fs = std::filesystem;
namespace {

fs::path fromEnvironment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? fs::path(value) : fs::path();
}

fs::path xdgFolder(const char* variable, const char* underHome) {
    // The XDG specification asks that relative paths be ignored.
    if (const auto folder = fromEnvironment(variable); folder.is_absolute()) return folder / "cubelens";
    if (const auto home = fromEnvironment("HOME"); home.is_absolute()) return home / underHome / "cubelens";
    // A service may have no HOME, and a container's user no home at all. Nothing can be stored then.
    passwd account{};
    passwd* found = nullptr;
    std::array<char, 4096> strings{};
    ::getpwuid_r(::getuid(), &account, strings.data(), strings.size(), &found);
    return fs::path(found != nullptr ? account.pw_dir : "/dev/null") / underHome / "cubelens";
}

}  // namespace

fs::path configFolder() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

fs::path dataFolder() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

fs::path cacheFolder() {
    return xdgFolder("XDG_CACHE_HOME", ".cache");
}

fs::path samplesFolder() {
    std::error_code ignored;
    const auto installed = programFolder().parent_path() / "share/cubelens/samples";
    return fs::exists(installed, ignored) ? installed : programFolder().parent_path().parent_path() / "samples";
}

fs::path programFolder() {
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored).parent_path();
}

}  // namespace cubelens::store
