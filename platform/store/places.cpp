#include "platform/store/places.hpp"

#include "platform/system/system.hpp"

namespace cubelens::store {
namespace fs = std::filesystem;
namespace {

fs::path ownFolder(const char* variable, os::Folder kind) {
    // The XDG specification asks that relative paths be ignored.
    const auto folder = os::pathInEnvironment(variable);
    return (folder.is_absolute() ? folder : os::usualFolder(kind)) / "cubelens";
}

}  // namespace

fs::path configFolder() {
    return ownFolder("XDG_CONFIG_HOME", os::Folder::Config);
}

fs::path dataFolder() {
    return ownFolder("XDG_DATA_HOME", os::Folder::Data);
}

fs::path cacheFolder() {
    return ownFolder("XDG_CACHE_HOME", os::Folder::Cache);
}

fs::path samplesFolder() {
    std::error_code ignored;
    const auto installed = programFolder().parent_path() / "share/cubelens/samples";
    return fs::exists(installed, ignored) ? installed : programFolder().parent_path().parent_path() / "samples";
}

fs::path devicePageFolder() {
    return programFolder().parent_path().parent_path() / "build-wasm/site";
}

fs::path programFolder() {
    return os::programFile().parent_path();
}

}  // namespace cubelens::store
