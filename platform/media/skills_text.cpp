#include "platform/media/skills_text.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "data/versions.hpp"

namespace cubelens {
namespace {

constexpr const char* kSkillsVersionKey = "cubelens_course";
constexpr int kSkillsVersion = 1;

}  // namespace

std::string skillsText(const Skills& skills) {
    return Json{{kSkillsVersionKey, kSkillsVersion}, {"fades", skills.fades}, {"cases", skills.cubes}}.dump();
}

Result<Skills> parseSkills(std::string_view text) {
    constexpr double kMostCubes = 1e6;
    if (text.empty()) return Skills();
    try {
        const auto json = Json::parse(text);
        return checkVersion(json.at(kSkillsVersionKey).get<double>(), kSkillsVersion, ErrorCode::UnreadableFile,
                            say("Your progress in the course").str())
            .map([&] {
                Skills skills{.fades = json.at("fades").get<bool>()};
                for (const auto& [caseId, cubes] : json.at("cases").get<std::map<std::string, double>>())
                    skills.cubes[caseId] = static_cast<int>(std::clamp(cubes, 0.0, kMostCubes));
                return skills;
            });
    } catch (const Json::exception&) {
        return fail(ErrorCode::UnreadableFile,
                    say("Your progress in the course is damaged, so lessons show every move."));
    }
}

}  // namespace cubelens
