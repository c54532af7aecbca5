#include "platform/store/profiles.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "data/built_in.hpp"
#include "data/query.hpp"
#include "platform/store/files.hpp"
#include "platform/store/places.hpp"
#include "platform/store/text_file.hpp"

namespace cubelens {
namespace fs = std::filesystem;
namespace {

/// Punctuation is escaped, so that no name can lead out of the folder.
fs::path fileOf(const std::string& name) {
    std::string stem;
    for (const unsigned char c : name) {
        const bool plain = std::isalnum(c) != 0 || c >= 0x80 || c == ' ' || c == '-' || c == '_';
        stem += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
    }
    return store::configFolder() / "profiles" / (stem + ".json");
}

Result<Profile> readProfile(const fs::path& file) {
    return readText(file, kLargestProfile).and_then([&](const auto& text) {
        return parseProfile(text, file.string());
    });
}

Result<void> writeProfile(const Profile& profile, const fs::path& file) {
    if (auto replaceable = checkNotNewer(file, "version", Profile::kVersion); !replaceable) return replaceable;
    return store::writeAtomically(file, toJson(profile).dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace

Result<Profile> loadProfile(const std::string& nameOrPath) {
    std::error_code ignored;
    if (const auto own = fileOf(nameOrPath); fs::exists(own, ignored)) {
        return readProfile(own).map([&](Profile profile) {
            profile.name = nameOrPath;
            return profile;
        });
    }
    if (auto builtIn = builtInProfile(nameOrPath)) return *builtIn;
    if (fs::exists(nameOrPath, ignored)) return readProfile(nameOrPath);
    return fail(ErrorCode::BadProfile,
                say("There is no profile or file called \"{}\". Use \"default\", \"classic\", or one from {}.",
                    nameOrPath, fileOf("any").parent_path().string()));
}

Result<void> saveProfile(const Profile& profile) {
    if (profile.name.empty()) return fail(ErrorCode::BadProfile, say("A profile needs a name. Give it one."));
    // A file's name holds 255 bytes, and an atomic write adds to it.
    constexpr std::size_t kLongestFileName = 230;
    if (fileOf(profile.name).filename().string().size() > kLongestFileName)
        return fail(ErrorCode::BadProfile, say("That name is too long. Choose a shorter one."));
    return writeProfile(profile, fileOf(profile.name));
}

Result<void> exportProfile(const Profile& profile, const fs::path& file) {
    std::error_code missing;
    if (fs::file_size(file, missing) == 0 || missing || readProfile(file)) return writeProfile(profile, file);
    return fail(ErrorCode::UnwritableFile,
                say("{} is not a profile that this Cubelens reads, so it is left as it is. Choose another name.",
                    file.string()));
}

std::vector<std::string> profileNames() {
    std::vector<std::string> names;
    for (const auto& file : builtInFiles()) {
        if (file.path.starts_with("profiles/")) names.push_back(fs::path(file.path).stem().string());
    }
    const auto builtIn = std::ssize(names);
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(fileOf("any").parent_path(), ignored)) {
        const auto name = percentDecoded(entry.path().stem().string());
        if (fileOf(name) == entry.path() && std::ranges::count(names, name) == 0) names.push_back(name);
    }
    std::sort(names.begin() + builtIn, names.end());
    return names;
}

Result<void> deleteProfile(const std::string& name) {
    std::error_code error;
    if (fs::remove(fileOf(name), error)) return {};
    if (error)
        return fail(ErrorCode::UnwritableFile, say("Cannot delete {}. Check its permissions.", fileOf(name).string()));
    return fail(ErrorCode::BadProfile,
                say("You have no profile of your own called \"{}\", so there is nothing to delete.", name));
}

std::map<std::string, Result<Profile>> loadProfiles() {
    std::map<std::string, Result<Profile>> all;
    for (const auto& name : profileNames()) all.emplace(name, loadProfile(name));
    return all;
}

}  // namespace cubelens
