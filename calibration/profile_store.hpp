#pragma once

#include <string>

#include "calibration/profile.hpp"

namespace cubelens {

/// The built-in profile that suits most cubes and rooms.
const Profile& defaultProfile();

/// The user's profile of this name, else the built-in one, else the file at this path.
Result<Profile> loadProfile(const std::string& nameOrPath);

/// Saves among the user's profiles, under the profile's name. That may be any text.
Result<void> saveProfile(const Profile& profile);

}  // namespace cubelens
