#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>
#include <tl/expected.hpp>

#include "data/language.hpp"

namespace cubelens {

/// The JSON type of every result. Its fields keep the order in which they were written.
using Json = nlohmann::ordered_json;

enum class ErrorCode : std::uint8_t {
    BadUsage,
    BadLength,
    BadLetter,
    BadMove,
    ColourCount,
    BadCentres,
    ImpossiblePiece,
    DuplicatePiece,
    FlippedEdge,
    TwistedCorner,
    SwappedPieces,
    UnknownSticker,
    TooLarge,
    NoSolution,
    Cancelled,
    UnreadableFile,
    UnwritableFile,
    BadProfile,
    NoCube,
    MissingFace,
    NoCamera,
    CameraBusy,
    CameraForbidden,
    CameraLost,
    CameraSilent,
    CameraColourless,
    CameraUnusable,
    Internal,
};

struct Error {
    ErrorCode code = ErrorCode::Internal;
    Text message;               ///< What happened and what to do, in whole sentences.
    std::vector<int> facelets;  ///< The stickers at fault, where they are known.
};

template <class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> fail(ErrorCode code, Text message, std::vector<int> facelets = {}) {
    return fail(Error{code, std::move(message), std::move(facelets)});
}

/// The code as programs see it, such as "twisted_corner".
std::string_view name(ErrorCode code);
/// Any other name is `Internal`.
ErrorCode codeNamed(std::string_view name);

/// True when the input could not be understood, false when it is well formed but has no answer.
bool isBadInput(ErrorCode code);

Json toJson(const Error& error);

}  // namespace cubelens
