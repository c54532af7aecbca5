#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "bindings/c/cubelens.h"
#include "data/error.hpp"

/// Turns results and exceptions into the statuses of the C libraries.
namespace cubelens::boundary {

/// By status, from 1.
inline constexpr std::array kCodes{ErrorCode::BadUsage,        ErrorCode::BadLength,      ErrorCode::BadLetter,
                                   ErrorCode::BadMove,         ErrorCode::ColourCount,    ErrorCode::BadCentres,
                                   ErrorCode::ImpossiblePiece, ErrorCode::DuplicatePiece, ErrorCode::FlippedEdge,
                                   ErrorCode::TwistedCorner,   ErrorCode::SwappedPieces,  ErrorCode::TooLarge,
                                   ErrorCode::NoSolution,      ErrorCode::Cancelled,      ErrorCode::UnreadableFile,
                                   ErrorCode::Internal,        ErrorCode::UnknownSticker};

inline cubelens_status refuse(ErrorCode code, const char* words, char** message) noexcept {
    if (message != nullptr) *message = ::strdup(words);
    if (code == ErrorCode::BadProfile) return CUBELENS_UNREADABLE_FILE;
    const auto known = std::ranges::find(kCodes, code);
    return known == kCodes.end() ? CUBELENS_INTERNAL : static_cast<cubelens_status>(known - kCodes.begin() + 1);
}

/// Runs the body of a function, unless an argument that it needs is null, and lets no exception out.
template <class Body>
cubelens_status guarded(std::initializer_list<const void*> needed, char** message, const Body& body) noexcept {
    if (message != nullptr) *message = nullptr;
    if (std::ranges::count(needed, nullptr) > 0)
        return refuse(ErrorCode::BadUsage, "An argument is NULL. Check the status of the call that made it.", message);
    try {
        const auto result = body();
        return result ? CUBELENS_OK : refuse(result.error().code, result.error().message.str().c_str(), message);
    } catch (const std::bad_alloc&) {
        return refuse(ErrorCode::TooLarge, "There is not enough memory.", message);
    } catch (const std::exception& error) {
        return refuse(ErrorCode::Internal, error.what(), message);
    }
}

/// The same, for a body whose value the caller is to own.
template <class Handle, class Body>
cubelens_status making(Handle** made, std::initializer_list<const void*> needed, char** message,
                       const Body& body) noexcept {
    if (made == nullptr) return guarded({nullptr}, message, [] { return Result<void>(); });
    *made = nullptr;
    return guarded(needed, message, [&] {
        return body().map([&](Handle handle) { *made = std::make_unique<Handle>(std::move(handle)).release(); });
    });
}

/// Gives the caller a string to own.
inline void handOver(const std::string& text, char** copy) {
    *copy = ::strdup(text.c_str());
    if (*copy == nullptr) throw std::bad_alloc();
}

}  // namespace cubelens::boundary
