#include "calibration/profile_store.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "data/built_in.hpp"
#include "data/store/files.hpp"
#include "data/store/places.hpp"

namespace cubelens {
namespace fs = std::filesystem;
namespace {

constexpr std::uintmax_t kLargestProfile = 1 << 20;

/// Punctuation is escaped, so that no name can lead out of the folder.
fs::path fileOf(const std::string& name) {
    std::string stem;
    for (const unsigned char c : name) {
        const bool plain = std::isalnum(c) != 0 || c >= 0x80 || c == ' ' || c == '-' || c == '_';
        stem += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
    }
    return store::configFolder() / "profiles" / (stem + ".json");
}

std::optional<Profile> builtInProfile(const std::string& name) {
    const auto files = builtInFiles();
    const auto file = std::ranges::find(files, "profiles/" + name + ".json", &BuiltInFile::path);
    if (file == files.end()) return std::nullopt;
    return parseProfile(file->text, file->path).value();
}

Result<Profile> readProfile(const fs::path& file) {
    return store::readFile(file, kLargestProfile).and_then([&](const auto& text) {
        return parseProfile(text, file.string());
    });
}

}  // namespace

const Profile& defaultProfile() {
    static const Profile kProfile = builtInProfile("default").value_or(Profile{});
    return kProfile;
}

Result<Profile> loadProfile(const std::string& nameOrPath) {
    std::error_code ignored;
    if (const auto own = fileOf(nameOrPath); fs::exists(own, ignored)) return readProfile(own);
    if (auto builtIn = builtInProfile(nameOrPath)) return *builtIn;
    if (fs::exists(nameOrPath, ignored)) return readProfile(nameOrPath);
    return fail(ErrorCode::BadProfile,
                say("There is no profile or file called \"{}\". Use \"default\", \"classic\", or one from {}.",
                    nameOrPath, fileOf("any").parent_path().string()));
}

Result<void> saveProfile(const Profile& profile) {
    if (profile.name.empty()) return fail(ErrorCode::BadProfile, say("A profile needs a name. Give it one."));
    const auto text = toJson(profile).dump(2, ' ', false, Json::error_handler_t::replace);
    return store::writeAtomically(fileOf(profile.name), text + "\n");
}

}  // namespace cubelens
