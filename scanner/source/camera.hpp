#pragma once

#include <vector>

#include "scanner/source/source.hpp"

namespace cubelens {

struct CameraInfo {
    int number;  ///< The N of /dev/videoN.
    std::string name;
};

/// The colour cameras. A webcam's metadata node and a laptop's infrared camera are left out.
std::vector<CameraInfo> listCameras();

/// Opens a camera, or says whether it is missing, forbidden or busy. `next` waits for a frame; after an unplugging
/// it gives one error, and then ends.
Result<std::unique_ptr<Source>> openCamera(int number);

}  // namespace cubelens
