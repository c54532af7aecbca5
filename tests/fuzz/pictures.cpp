#include "scanner/source/photo_format.hpp"
#include "scanner/source/scan_file.hpp"
#include "tests/fuzz/fuzz.hpp"

void cubelens::fuzz::parse(std::string_view bytes) {
    if (const auto format = photoFormat(bytes)) {
        claimedSize(bytes, *format);
        colourProfile(bytes, *format);
        hasJpegEnd(bytes);
        webpOrientation(bytes);
    } else {
        std::ignore = parseScan(bytes, "file");
    }
}
