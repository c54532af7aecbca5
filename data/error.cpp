#include "data/error.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

namespace cubelens {
namespace {

struct CodeRow {
    ErrorCode code;
    std::string_view name;
    bool badInput;
};

constexpr auto kCodes = std::to_array<CodeRow>({
    {ErrorCode::BadUsage, "bad_usage", true},
    {ErrorCode::BadLength, "bad_length", true},
    {ErrorCode::BadLetter, "bad_letter", true},
    {ErrorCode::BadMove, "bad_move", true},
    {ErrorCode::ColourCount, "colour_count", false},
    {ErrorCode::BadCentres, "bad_centres", false},
    {ErrorCode::ImpossiblePiece, "impossible_piece", false},
    {ErrorCode::DuplicatePiece, "duplicate_piece", false},
    {ErrorCode::FlippedEdge, "flipped_edge", false},
    {ErrorCode::TwistedCorner, "twisted_corner", false},
    {ErrorCode::SwappedPieces, "swapped_pieces", false},
    {ErrorCode::UnknownSticker, "unknown_sticker", false},
    {ErrorCode::TooLarge, "too_large", true},
    {ErrorCode::NoSolution, "no_solution", false},
    {ErrorCode::Cancelled, "cancelled", false},
    {ErrorCode::UnreadableFile, "unreadable_file", true},
    {ErrorCode::UnwritableFile, "unwritable_file", true},
    {ErrorCode::BadProfile, "bad_profile", true},
    {ErrorCode::NoCube, "no_cube", false},
    {ErrorCode::MissingFace, "missing_face", false},
    {ErrorCode::NoCamera, "no_camera", true},
    {ErrorCode::CameraBusy, "camera_busy", true},
    {ErrorCode::CameraForbidden, "camera_forbidden", true},
    {ErrorCode::CameraLost, "camera_lost", true},
    {ErrorCode::CameraSilent, "camera_silent", true},
    {ErrorCode::CameraColourless, "camera_colourless", true},
    {ErrorCode::CameraUnusable, "camera_unusable", true},
    {ErrorCode::Internal, "internal", false},
});
static_assert(kCodes.size() == static_cast<std::size_t>(ErrorCode::Internal) + 1, "every code needs a row");

const CodeRow& row(ErrorCode code) {
    return *std::ranges::find(kCodes, code, &CodeRow::code);
}

}  // namespace

std::string_view name(ErrorCode code) {
    return row(code).name;
}

ErrorCode codeNamed(std::string_view name) {
    const auto found = std::ranges::find(kCodes, name, &CodeRow::name);
    return found == kCodes.end() ? ErrorCode::Internal : found->code;
}

bool isBadInput(ErrorCode code) {
    return row(code).badInput;
}

Json toJson(const Error& error) {
    Json json{{"code", name(error.code)}, {"message", error.message}};
    if (!error.facelets.empty()) json["facelets"] = error.facelets;
    return json;
}

}  // namespace cubelens
