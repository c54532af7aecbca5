#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "calibration/profile.hpp"

namespace cubelens {

/// The user's profile of this name, else the built-in one, else the file at this path.
Result<Profile> loadProfile(const std::string& nameOrPath);

/// Saves among the user's profiles, under the profile's name. That may be any text.
Result<void> saveProfile(const Profile& profile);

/// The built-in profiles' names, then the user's.
std::vector<std::string> profileNames();

/// A built-in profile cannot be deleted; deleting the user's own of the same name brings it back.
Result<void> deleteProfile(const std::string& name);

/// Saves the profile under a name that is not taken yet, and gives it back so named.
Result<Profile> saveProfileAs(Profile profile, const std::string& name);

/// Copies a file among the user's profiles, with a number after its name if that is taken.
Result<Profile> importProfile(const std::filesystem::path& file);
Result<void> exportProfile(const Profile& profile, const std::filesystem::path& file);

}  // namespace cubelens
