#include "calibration/profile.hpp"
#include "platform/media/timing_text.hpp"
#include "platform/store/text_file.hpp"
#include "scanner/session/readings.hpp"
#include "solver/notation/move_list.hpp"
#include "solver/review/analysis.hpp"
#include "tests/fuzz/fuzz.hpp"

void cubelens::fuzz::parse(std::string_view bytes) {
    const auto text = asUtf8(std::string(bytes));
    std::ignore = parseMoveList(text, "file");
    std::ignore = parseProfile(text, "file");
    if (const auto timing = parseTiming(text, "file"); timing && timing->account) analyse(*timing->account);
    if (const auto views = parseReadings(text, "file")) require(views->size() == kFaceCount);
}
