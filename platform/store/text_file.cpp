#include "platform/store/text_file.hpp"

#include <algorithm>
#include <sstream>

#include <nlohmann/json.hpp>

#include "data/versions.hpp"
#include "platform/store/files.hpp"
#include "platform/system/system.hpp"

namespace cubelens {
namespace {

constexpr int kEnd = std::istream::traits_type::eof();

bool endsLine(int unit) {
    return unit == kEnd || unit == '\n' || unit == '\r';
}

}  // namespace

void LineReader::detectEncoding() {
    encoding_ = Encoding::Bytes;
    const int first = in_.get();
    if (first == kEnd) return;
    pending_ = {static_cast<char>(first)};
    // Without a mark, the zero half of an ASCII letter gives UTF-16 away.
    const int second = in_.peek();
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) encoding_ = Encoding::LittleEndian;
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) encoding_ = Encoding::BigEndian;
}

int LineReader::nextUnit() {
    auto& bytes = *in_.rdbuf();
    const int first = pending_.empty() ? bytes.sbumpc() : static_cast<unsigned char>(std::exchange(pending_, {})[0]);
    if (encoding_ == Encoding::Bytes || first == kEnd) return first;
    const int second = bytes.sbumpc();
    if (second == kEnd) return kEnd;
    return encoding_ == Encoding::LittleEndian ? first | second << 8 : first << 8 | second;
}

void LineReader::skipToEndOfLine() {
    int unit = 0;
    while (!endsLine(unit)) unit = encoding_ == Encoding::Bytes ? in_.rdbuf()->sbumpc() : nextUnit();
    afterReturn_ = unit == '\r';
}

std::optional<std::string> LineReader::next() {
    if (encoding_ == Encoding::Unknown) detectEncoding();
    if (std::exchange(cut_, false)) skipToEndOfLine();
    int unit = nextUnit();
    if (afterReturn_ && unit == '\n') unit = nextUnit();
    if (unit == kEnd) return std::nullopt;

    std::string bytes;
    for (; !endsLine(unit); unit = nextUnit()) {
        cut_ = bytes.size() > 2 * longest_ + 8 && (bytes.find('{') > 3 || bytes.size() > 2 * longestJson_ + 8);
        if (cut_) break;
        bytes += static_cast<char>(unit);
        if (encoding_ != Encoding::Bytes) bytes += static_cast<char>(unit >> 8);
    }
    afterReturn_ = unit == '\r';
    ++number_;

    if (encoding_ == Encoding::Bytes && std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; }))
        return bytes;
    auto line = os::inUtf8(bytes, encoding_ == Encoding::Bytes ? os::Charset::Utf8 : os::Charset::Utf16);
    if (!line && encoding_ == Encoding::Bytes) line = os::inUtf8(bytes, os::Charset::Windows1252);
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    if (line && line->starts_with(kMark)) line->erase(0, kMark.size());
    return line.value_or(bytes);
}

std::string asUtf8(const std::string& bytes) {
    std::istringstream in(bytes);
    LineReader lines(in, bytes.size());
    std::string text;
    while (const auto line = lines.next()) text += *line + '\n';
    return text;
}

Result<std::string> readText(const std::filesystem::path& file, std::uintmax_t limit) {
    return store::readFile(file, limit).map(asUtf8);
}

Result<void> checkNotNewer(const std::filesystem::path& file, const char* key, int version) {
    constexpr std::uintmax_t kLargestFile = 64 << 20;
    std::error_code ignored;
    if (!is_regular_file(file, ignored)) return {};
    const auto json = Json::parse(readText(file, kLargestFile).value_or(""), nullptr, false);
    if (!json.contains(key) || !json[key].is_number()) return {};
    return checkVersion(json[key].get<double>(), version, ErrorCode::UnwritableFile, file.string());
}

}  // namespace cubelens
