#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>

#include "data/error.hpp"

namespace cubelens {

std::string trimmed(std::string_view text, std::string_view padding = " \t\r\n");
/// Only ASCII letters change.
std::string lowerCase(std::string_view text);
/// Undoes the escapes of a URL's query.
std::string formDecoded(std::string_view value);

/// Reads lines as editors and spreadsheets save them: in UTF-8, UTF-16 or Windows-1252, with or without a byte-order
/// mark, and with any line ends. It never reads ahead, so it suits a pipe.
class LineReader {
public:
    /// A longer line is cut, but stays longer than `longest` bytes.
    LineReader(std::istream& in, std::size_t longest) : in_(in), longest_(longest) {}

    /// In UTF-8, without its end.
    std::optional<std::string> next();
    /// Of the last line, from 1.
    std::size_t number() const { return number_; }

private:
    enum class Encoding : std::uint8_t { Unknown, Bytes, LittleEndian, BigEndian };

    int nextUnit();
    void detectEncoding();

    std::istream& in_;
    std::size_t longest_, number_ = 0;
    Encoding encoding_ = Encoding::Unknown;
    std::string pending_;
    bool afterReturn_ = false;
};

/// The whole of such a text, with '\n' after each line.
std::string asUtf8(const std::string& bytes);
/// The same, from a file of at most `limit` bytes.
Result<std::string> readText(const std::filesystem::path& file, std::uintmax_t limit);

}  // namespace cubelens
