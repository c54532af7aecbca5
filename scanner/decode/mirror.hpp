#pragma once

#include "scanner/decode/scan_result.hpp"

namespace cubelens::decoding {

/// Reflects the result of mirrored pictures. When nobody has said whether they are, and the colours lie as in a
/// mirror, asks.
void settleMirror(ScanResult& result, std::optional<bool> mirrored);

}  // namespace cubelens::decoding
