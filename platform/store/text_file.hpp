#pragma once

#include <filesystem>
#include <optional>
#include <sstream>

#include "data/error.hpp"

namespace cubelens {

/// Reads lines with any line ends. A byte-order mark decides the encoding, and without one it is UTF-8. Bytes that are
/// not valid become U+FFFD, which `checkEncoding` finds. UTF-8 is never read ahead, so it suits a pipe.
class LineReader {
public:
    /// A longer line is given as soon as that is known, cut, but still longer than `longest` bytes. One that opens a
    /// JSON object may have a greater limit.
    LineReader(std::istream& in, std::size_t longest, std::size_t longestJson = 0)
        : in_(in.rdbuf()), longest_(longest), longestJson_(longestJson) {}

    /// In UTF-8, without its end.
    std::optional<std::string> next();

private:
    std::streambuf* in_;
    std::stringbuf converted_;
    std::size_t longest_, longestJson_;
    bool begun_ = false, afterReturn_ = false, cut_ = false;
};

/// The whole of such a text, with '\n' after each line.
std::string asUtf8(const std::string& bytes);
/// The same, from a file of at most `limit` bytes.
Result<std::string> readText(const std::filesystem::path& file, std::uintmax_t limit);

/// Fails when `file` is JSON with a higher version under this key, and so must not be replaced.
Result<void> checkNotNewer(const std::filesystem::path& file, const char* key, int version);

}  // namespace cubelens
