#pragma once

#include "scanner/decode/decode.hpp"
#include "scanner/decode/observations.hpp"

/// The pieces fit as well under any names of the colours, but moves for the wrong names fail in the grip that goes with
/// them. So the names are checked by reading the views again with another idea of what the colours look like.
namespace cubelens::decoding {

struct Opinion {
    ScanResult result;
    Cost cost = kImpossible;  ///< Of its best cube.
};

Opinion opinionOf(std::span<const FaceView> views, const Profile& profile, const DecodeOptions& options);

/// A question, where the usual colours contradict what was `asked` of the user's profile.
std::optional<ScanResult> despiteProfile(std::span<const FaceView> views, const Profile& profile, const Opinion& asked,
                                         const DecodeOptions& options);

/// The same where the views read better with red and blue exchanged, as programs disagree on which starts a pixel.
std::optional<ScanResult> despitePixelOrder(std::span<const FaceView> views, const Opinion& asked,
                                            const DecodeOptions& options);

}  // namespace cubelens::decoding
