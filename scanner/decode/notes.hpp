#pragma once

#include "scanner/decode/assembly.hpp"

namespace cubelens::decoding {

/// Tells the user of the turn or the mirror image by which the pictures were put together. It is empty where there was
/// none. With `reflected`, the cube in the hands is the mirror image of this one.
Text noteOn(const Assembly& assembly, std::span<const FaceView> views, bool reflected);

}  // namespace cubelens::decoding
