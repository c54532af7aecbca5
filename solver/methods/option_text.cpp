#include "solver/methods/option_text.hpp"

#include <fmt/ranges.h>

#include "data/text.hpp"
#include "solver/methods/aims.hpp"
#include "solver/methods/robot.hpp"

namespace cubelens {
namespace {

Result<Colour> colourNamed(const std::string& text) {
    for (const auto colour : kColours) {
        if (lowerCase(text) == name(colour).substr(0, text.size() == 1 ? 1 : std::string_view::npos)) return colour;
    }
    return fail(ErrorCode::BadUsage, "--cross takes white, yellow, red, orange, green or blue.");
}

}  // namespace

Result<void> setOption(SolveOptions& options, std::string_view option, const std::string& text) {
    const auto setTo = [&]<class Value>(std::optional<Value>& field, const auto& parse) -> Result<void> {
        if (!text.empty()) return parse(text).map([&](const Value& value) { field = value; });
        field.reset();
        return {};
    };
    if (option == "cross") return setTo(options.cross, colourNamed);
    if (option == "costs") return setTo(options.costs, TurnCosts::parse);
    if (option == "centres") return parseTwists(text).map([&](const Twists& twists) { options.centres = twists; });
    if (option == "faces") return robot::parseFaces(text).map([&](robot::FaceSet) { options.faces = text; });
    if (option == "goal") {
        return setTo(options.goalName, [](const std::string& name) {
            return namedGoal(name, kWesternScheme, Colour::White).map([&](const Net&) { return name; });
        });
    }
    return fail(ErrorCode::BadUsage, fmt::format("There is no option \"{}\". Choose from: {}.", printable(option),
                                                 fmt::join(kTextOptions, ", ")));
}

}  // namespace cubelens
