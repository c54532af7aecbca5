#include "platform/media/times_folder.hpp"

#include "platform/media/timing_text.hpp"
#include "platform/store/files.hpp"
#include "platform/store/places.hpp"
#include "platform/store/text_file.hpp"

namespace cubelens {

std::map<std::string, Result<Timing>> readTimes() {
    constexpr std::uintmax_t kLargestTime = 1 << 20;
    std::map<std::string, Result<Timing>> times;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(store::dataFolder() / "times", ignored)) {
        const auto& file = entry.path();
        if (file.extension() != ".json") continue;
        auto timing = readText(file, kLargestTime).and_then([&](const std::string& text) {
            return parseTiming(text, file.string());
        });
        // Another window may have removed it meanwhile.
        if (timing || exists(file, ignored)) times.emplace(file.stem().string(), std::move(timing));
    }
    return times;
}

Result<void> writeTimes(const Logbook::Orders& orders) {
    for (const auto& [name, timing] : orders) {
        const auto file = store::dataFolder() / "times" / (name + ".json");
        if (auto done = timing ? store::writeAtomically(file, timingText(*timing) + "\n") : store::removeFile(file);
            !done)
            return done;
    }
    return {};
}

}  // namespace cubelens
