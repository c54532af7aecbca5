#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>

#include "data/error.hpp"

namespace cubelens {

/// Reads lines as editors and spreadsheets save them: in UTF-8, UTF-16 or Windows-1252, with or without a byte-order
/// mark, and with any line ends. It never reads ahead, so it suits a pipe.
///
/// The system converts, but the encoding is chosen here. ICU's detector takes a short list of moves in Windows-1252 for
/// UTF-16, uchardet does not know UTF-16 without a mark, and both need the whole text first.
class LineReader {
public:
    /// A longer line is given as soon as that is known, cut, but still longer than `longest` bytes. One that opens a
    /// JSON object may have a greater limit.
    LineReader(std::istream& in, std::size_t longest, std::size_t longestJson = 0)
        : in_(in), longest_(longest), longestJson_(longestJson) {}

    /// In UTF-8, without its end.
    std::optional<std::string> next();
    /// Of the last line, from 1.
    std::size_t number() const { return number_; }

private:
    enum class Encoding : std::uint8_t { Unknown, Bytes, LittleEndian, BigEndian };

    int nextUnit();
    void detectEncoding();
    void skipToEndOfLine();

    std::istream& in_;
    std::size_t longest_, longestJson_, number_ = 0;
    Encoding encoding_ = Encoding::Unknown;
    std::string pending_;
    bool afterReturn_ = false, cut_ = false;
};

/// The whole of such a text, with '\n' after each line.
std::string asUtf8(const std::string& bytes);
/// The same, from a file of at most `limit` bytes.
Result<std::string> readText(const std::filesystem::path& file, std::uintmax_t limit);

/// Fails when `file` is JSON with a higher version under this key, and so must not be replaced.
Result<void> checkNotNewer(const std::filesystem::path& file, const char* key, int version);

}  // namespace cubelens
