#pragma once

#include <filesystem>

/// Where the user's files live. None of these functions creates the folder.
namespace cubelens::store {

/// Profiles and settings.
std::filesystem::path configFolder();

/// Saved scans.
std::filesystem::path dataFolder();

/// The solver's tables, which can always be rebuilt.
std::filesystem::path cacheFolder();

/// Where the samples were installed, or else where the checkout has them.
std::filesystem::path samplesFolder();
/// Where ./build-page leaves the page, for a program that runs in its checkout.
std::filesystem::path devicePageFolder();

/// The folder that holds the running program and its siblings.
std::filesystem::path programFolder();

}  // namespace cubelens::store
