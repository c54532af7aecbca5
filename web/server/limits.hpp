#pragma once

#include <chrono>

/// What one request, and all together, may ask of the server. docs/web.md states them.
namespace cubelens::web::limits {

constexpr std::size_t kTextBytes = 64 << 10;
constexpr std::size_t kPhotoBytes = 64 << 20;
/// Of all the bodies that are being received or worked on.
constexpr std::size_t kAllBodyBytes = 256 << 20;
constexpr std::size_t kPhotos = 18;
constexpr std::int64_t kPixels = 65'000'000;
/// Pictures that are being decoded at once, each of which may take 200 MB.
constexpr int kDecodings = 4;

constexpr std::chrono::milliseconds kSearchTime{5000};
constexpr int kIdleSeconds = 15;

constexpr int kConnections = 256;
/// That are being worked on.
constexpr std::size_t kRequests = 64;
constexpr std::size_t kSessions = 32;

}  // namespace cubelens::web::limits
