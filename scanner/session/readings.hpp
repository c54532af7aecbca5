#pragma once

#include <vector>

#include "scanner/decode/decode.hpp"

namespace cubelens {

/// A robot's colour readings, on any scale, as six views in the facelet order. They are {"rgb": [[r, g, b], …]} or rows
/// of a CSV file, whose faces come in the `order` of such letters as URFDLB, which is the default. An object with the
/// keys "1", "2" and so on is in the order U L F R B D, as rubiks-cube-tracker writes it.
Result<std::vector<FaceView>> parseReadings(std::string_view text, const std::string& source,
                                            std::string_view order = {});

/// Decides their cube. Where they fit a well-known other order better, the scan fails and names that.
ScanResult decodeReadings(const std::vector<FaceView>& views, const Profile& profile);

}  // namespace cubelens
