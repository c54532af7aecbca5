#include "platform/store/text_file.hpp"

#include <utility>

#include <nlohmann/json.hpp>
#include <utf8.h>

#include "data/versions.hpp"
#include "platform/store/files.hpp"

namespace cubelens {
namespace {

constexpr int kEnd = std::istream::traits_type::eof();

bool endsLine(int unit) {
    return unit == kEnd || unit == '\n' || unit == '\r';
}

/// Converts bytes that start with a mark of UTF-16, and gives back any others.
std::string withoutUtf16(std::string bytes) {
    const int high = bytes.starts_with("\xFF\xFE") ? 1 : 0;
    if (high == 0 && !bytes.starts_with("\xFE\xFF")) return bytes;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>(std::uint8_t(bytes[at + high]) << 8 | std::uint8_t(bytes[at + 1 - high]));
    // The unchecked conversion reads a second unit after half a pair, so the text must not end in one.
    if (units.back() != '\n') units += '\n';
    bytes.clear();
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(bytes));
    return bytes;
}

}  // namespace

std::optional<std::string> LineReader::next() {
    // Both marks of UTF-16 start with a byte that UTF-8 never has.
    if (!std::exchange(begun_, true) && in_->sgetc() >= 0xFE) {
        converted_.str(withoutUtf16({std::istreambuf_iterator(in_), {}}));
        in_ = &converted_;
    }
    int unit = in_->sbumpc();
    if (std::exchange(cut_, false)) {
        while (!endsLine(unit)) unit = in_->sbumpc();
        afterReturn_ = unit == '\r';
        unit = in_->sbumpc();
    }
    if (afterReturn_ && unit == '\n') unit = in_->sbumpc();
    if (unit == kEnd) return std::nullopt;

    constexpr std::string_view kMark = "\uFEFF";
    std::string bytes;
    for (; !endsLine(unit); unit = in_->sbumpc()) {
        const auto length = std::max(bytes.size(), kMark.size()) - kMark.size();
        cut_ = length > longest_ && (length > longestJson_ || bytes.find('{') > kMark.size());
        if (cut_) break;
        bytes += static_cast<char>(unit);
    }
    afterReturn_ = unit == '\r';
    if (bytes.starts_with(kMark)) bytes.erase(0, kMark.size());
    return utf8::replace_invalid(bytes);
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
