#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "calibration/profile.hpp"

namespace cubelens {

constexpr std::uintmax_t kLargestProfile = 1 << 20;

/// The user's profile of this name, else the built-in one, else the file at this path.
Result<Profile> loadProfile(const std::string& nameOrPath);

/// Saves among the user's profiles, under the profile's name. That may be any text.
Result<void> saveProfile(const Profile& profile);

/// The built-in profiles' names, then the user's.
std::vector<std::string> profileNames();
/// Each of them, by its name.
std::map<std::string, Result<Profile>> loadProfiles();

/// A built-in profile cannot be deleted; deleting the user's own of the same name brings it back.
Result<void> deleteProfile(const std::string& name);

Result<void> exportProfile(const Profile& profile, const std::filesystem::path& file);

}  // namespace cubelens
