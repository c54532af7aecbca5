#include "data/store/versions.hpp"

#include <nlohmann/json.hpp>

#include "data/language.hpp"
#include "data/text.hpp"

namespace cubelens::store {

Result<void> checkVersion(double found, int ours, ErrorCode code, std::string_view origin) {
    if (found <= ours) return {};
    return fail(code, say("{} was saved by a newer Cubelens. Update Cubelens to use it.", origin));
}

Result<void> checkNotNewer(const std::filesystem::path& file, const char* key, int version) {
    constexpr std::uintmax_t kLargestFile = 64 << 20;
    std::error_code ignored;
    if (!is_regular_file(file, ignored)) return {};
    const auto json = Json::parse(readText(file, kLargestFile).value_or(""), nullptr, false);
    if (!json.contains(key) || !json[key].is_number()) return {};
    return checkVersion(json[key].get<double>(), version, ErrorCode::UnwritableFile, file.string());
}

}  // namespace cubelens::store
