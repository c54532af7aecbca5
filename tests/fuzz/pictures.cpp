#include "platform/media/photo_format.hpp"
#include "platform/media/scan_file.hpp"
#include "tests/fuzz/fuzz.hpp"

void cubelens::fuzz::parse(std::string_view bytes) {
    if (const auto format = photoFormat(bytes)) {
        readHeader(bytes, *format);
    } else {
        std::ignore = parseScan(bytes, "file");
    }
}
