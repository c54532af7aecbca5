#include "calibration/profile.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "data/built_in.hpp"
#include "data/text.hpp"
#include "data/versions.hpp"

namespace cubelens {
namespace {

Json toJson(const cv::Vec3b& triple) {
    return {triple[0], triple[1], triple[2]};
}

/// A field that must be there, and of this kind.
const Json& fieldOf(const Json& object, const char* key, bool (Json::*isOfKind)() const noexcept, const Text& kind) {
    if (object.contains(key) && (object[key].*isOfKind)()) return object[key];
    throw std::invalid_argument(say("\"{}\" must be {}", key, kind));
}

std::optional<bool> flagOf(const Json& object, const char* key) {
    if (!object.contains(key)) return std::nullopt;
    return fieldOf(object, key, &Json::is_boolean, say("true or false")).get<bool>();
}

cv::Vec3b tripleOf(const Json& entry, const char* key, int firstLimit) {
    const auto json = entry.value(key, Json());
    const auto fits = [&](std::size_t k) {
        return json[k].is_number() && json[k] >= 0 && json[k] <= (k == 0 ? firstLimit : 255);
    };
    if (!json.is_array() || json.size() != 3 || !fits(0) || !fits(1) || !fits(2)) {
        throw std::invalid_argument(say("\"{}\" of {} must be three numbers from 0 up to {}, 255 and 255", key,
                                        entry.at("colour").get<std::string>(), firstLimit));
    }
    return cv::Vec3d(json[0].get<double>(), json[1].get<double>(), json[2].get<double>());
}

/// Deeper values than a profile has are dropped.
Json withLowerCaseKeys(const Json& json, int levels) {
    if (!json.is_structured()) return json;
    if (levels < 0) return {};
    auto copy = json.is_array() ? Json::array() : Json::object();
    for (const auto& [key, value] : json.items())
        (json.is_array() ? copy.emplace_back() : copy[lowerCase(key)]) = withLowerCaseKeys(value, levels - 1);
    return copy;
}

Profile profileOf(const Json& json) {
    Profile profile;
    if (json.contains("name")) profile.name = fieldOf(json, "name", &Json::is_string, say("a text in quotes"));
    if (!checkEncoding(profile.name, ErrorCode::BadProfile))
        throw std::invalid_argument(say("\"name\" has a character that cannot be read"));
    profile.measured = flagOf(json, "measured").value_or(false);
    profile.locked = flagOf(json, "locked").value_or(false);
    profile.mirrored = flagOf(json, "mirrored");

    std::vector<Colour> listed;
    for (const auto& entry : fieldOf(json, "colours", &Json::is_structured, say("a list of the six colours"))) {
        const auto called =
            lowerCase(fieldOf(entry, "colour", &Json::is_string, say("a colour's name")).get<std::string>());
        const auto colour = std::ranges::find(kColours, called, [](Colour known) { return name(known); });
        if (colour == kColours.end()) throw std::invalid_argument(say("there is no colour \"{}\"", called));
        listed.push_back(*colour);
        const HsvRange range{tripleOf(entry, "low", kHues - 1), tripleOf(entry, "high", kHues - 1)};
        profile.ranges[index(*colour)] = range;
        profile.references[index(*colour)] =
            entry.contains("reference") ? Rgb(tripleOf(entry, "reference", 255)) / 255 : toRgb(range.middle());
    }
    if (!std::ranges::is_permutation(listed, kColours))
        throw std::invalid_argument(say("it must list each of the six colours once"));
    std::ranges::copy(listed, profile.precedence.begin());
    return profile;
}

}  // namespace

std::optional<Colour> Profile::classify(const Hsv& colour) const {
    std::optional<Colour> winner;
    for (const auto candidate : precedence) {
        if (ranges[index(candidate)].contains(colour)) winner = candidate;
    }
    return winner;
}

void Profile::setLimit(Colour colour, int channel, bool high, int value) {
    auto& range = ranges[index(colour)];
    (high ? range.high : range.low)[channel] = cv::saturate_cast<std::uint8_t>(value);
    if (channel > 0 && range.low[channel] > range.high[channel]) range.low[channel] = range.high[channel] = value;
}

Json toJson(const Profile& profile) {
    Json json{{"version", Profile::kVersion},
              {"name", profile.name},
              {"measured", profile.measured},
              {"locked", profile.locked}};
    if (profile.mirrored) json["mirrored"] = *profile.mirrored;
    for (const auto colour : profile.precedence) {
        json["colours"].push_back({{"colour", name(colour)},
                                   {"low", toJson(profile.ranges[index(colour)].low)},
                                   {"high", toJson(profile.ranges[index(colour)].high)},
                                   {"reference", toJson(cv::Vec3b(profile.references[index(colour)] * 255))}});
    }
    return json;
}

Result<Profile> parseProfile(std::string_view text, std::string_view origin) {
    try {
        const auto json = withLowerCaseKeys(Json::parse(text), 3);
        const auto version = fieldOf(json, "version", &Json::is_number, say("a number")).get<double>();
        const auto known = checkVersion(version, Profile::kVersion, ErrorCode::BadProfile, origin);
        if (!known) return fail(known.error());
        return profileOf(json);
    } catch (const std::exception& error) {
        if (const auto readable = checkEncoding(text, ErrorCode::BadProfile); !readable)
            return fail(ErrorCode::BadProfile, fmt::format("{}: {}", origin, readable.error().message));
        const auto* const broken = dynamic_cast<const Json::parse_error*>(&error);
        const auto why = broken != nullptr ? say("its JSON breaks off at line {}",
                                                 1 + std::ranges::count(text.substr(0, broken->byte - 1), '\n'))
                                           : Text(error.what());
        return fail(ErrorCode::BadProfile,
                    say("{} is not a valid profile: {}. Correct it, or use another profile.", origin, why));
    }
}

std::optional<Profile> builtInProfile(const std::string& name) {
    const auto files = builtInFiles();
    const auto file = std::ranges::find(files, "profiles/" + name + ".json", &BuiltInFile::path);
    if (file == files.end()) return std::nullopt;
    return parseProfile(file->text, file->path).value();
}

const Profile& defaultProfile() {
    static const Profile kProfile = builtInProfile("default").value_or(Profile{});
    return kProfile;
}

}  // namespace cubelens
