#pragma once

#include <filesystem>

#include "platform/media/source.hpp"
#include "scanner/session/frame.hpp"

namespace cubelens {

constexpr std::string_view kScanExtension = ".cubescan";

/// Writes one versioned JSON file, with each view's crop as a PNG inside it, and its picture's name without any folder.
Result<void> saveScan(const std::filesystem::path& file, const SavedScan& scan);

/// Whether a file that starts with these bytes can only be a saved scan, whatever it is called.
bool isScanFile(std::string_view head);

/// A frame that carries the scan, and shows its crops side by side.
Result<Frame> loadScan(const std::filesystem::path& file);
Result<Frame> parseScan(std::string_view text, const std::string& source);

/// Fails when the file is a scan from a newer Cubelens, which must be left as it is.
Result<void> checkNotNewer(const std::filesystem::path& file);

}  // namespace cubelens
