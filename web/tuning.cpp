#include "web/tuning.hpp"

#include "calibration/learning.hpp"
#include "scanner/decode/decode.hpp"
#include "web/pictures.hpp"

namespace cubelens::web {
namespace {

Result<Profile> chosen(const Arguments& arguments) {
    const auto name = arguments.text("name").value_or("default");
    if (const auto text = arguments.text("profile")) return parseProfile(*text, name);
    if (const auto builtIn = builtInProfile(name)) return *builtIn;
    return fail(ErrorCode::BadProfile, "Give a profile's JSON as profile, or a built-in one's name.");
}

Result<Profile> learntFromScan(const State& state) {
    if (state.scan->cube) return learnt(state.profile, samplesByColour(state.scan->faces));
    return fail(ErrorCode::MissingFace,
                say("First show the camera all six sides, or open photos of them. Then press this again."));
}

}  // namespace

Result<Profile> tuned(const State& state, Arguments& arguments, const Request& request) {
    auto profile = state.profile;
    const auto change = arguments.text("change").value_or("");
    const auto colour = arguments.colour("colour");
    const auto channel = arguments.number("channel", 0, 2);
    const auto value = arguments.number("value", 0, channel == 0 ? kHues - 1 : UINT8_MAX);
    const bool on = arguments.flag("on").value_or(true);
    if (arguments.fault()) return fail(*arguments.fault());

    if (change == "use") return chosen(arguments);
    if (change == "learn") return learntFromScan(state);
    if (change == "pick" && colour)
        return frameIn(request, "The sticker").map([&](const Frame& patch) {
            return learnt(profile, *colour, patch.picture);
        });
    if (change == "lock") {
        profile.locked = on;
    } else if ((change == "low" || change == "high") && colour && channel && value) {
        profile.setLimit(*colour, *channel, change == "high", *value);
    } else {
        return fail(ErrorCode::BadUsage, "There is no such change to a profile. The manual's web page lists them.");
    }
    return profile;
}

}  // namespace cubelens::web
