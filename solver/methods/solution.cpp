#include "solver/methods/solution.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "solver/notation/move_text.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens {
namespace {

Json describe(const Step& step, int size) {
    Json json{{"text", step.text}, {"moves", toText(step.moves, size)}, {"pieces", Json::array()}};
    for (const auto& piece : step.pieces) {
        std::string letters;
        for (const auto colour : piece) letters += letter(colour);
        json["pieces"].push_back(letters);
    }
    if (!step.caseId.empty()) json["case"] = step.caseId;
    if (step.sequence)
        json["sequence"] = {{"name", step.sequence->name}, {"moves", toText(step.sequence->moves, size)}};
    return json;
}

}  // namespace

std::string toText(const Step& step, int size) {
    const auto& moves = step.moves;
    const auto sequence = step.sequence ? step.sequence->moves : Moves();
    if (sequence.size() < 2 || sequence.size() > moves.size() ||
        !std::equal(sequence.rbegin(), sequence.rend(), moves.rbegin()))
        return toText(moves, size);
    const Moves setUp(moves.begin(), moves.end() - std::ssize(sequence));
    return fmt::format("{}{}({})", toText(setUp, size), setUp.empty() ? "" : " ", toText(sequence, size));
}

Moves Solution::moves() const {
    Moves joined;
    for (const auto& stage : stages) joined.insert(joined.end(), stage.moves.begin(), stage.moves.end());
    return joined;
}

int Solution::length() const {
    return (quarterTurns ? quarterTurnLength : halfTurnLength)(moves());
}

std::string toFacelets(const Cube& cube) {
    return faceLetters(cube, namingScheme(cube));
}

Json describeSolvable(const Cube& cube, const std::string& readAs) {
    return {{"solvable", true},
            {"solved", cube.isSolved()},
            {"facelets", toFacelets(cube)},
            {"colours", colourLetters(cube)},
            {"read_as", readAs}};
}

Json toJson(const Solution& solution, const std::string& readAs) {
    auto stages = Json::array();
    for (const auto& stage : solution.stages) {
        Json json{{"name", stage.name}, {"moves", toText(stage.moves, solution.cube.size())}};
        if (!stage.caseName.empty()) json["case"] = stage.caseName;
        if (!stage.note.empty()) json["note"] = stage.note;
        for (const auto& step : stage.steps) json["steps"].push_back(describe(step, solution.cube.size()));
        stages.push_back(json);
    }
    const auto moves = solution.moves();
    Json json{{"facelets", toFacelets(solution.cube)},
              {"method", solution.method},
              {"moves", toText(moves, solution.cube.size())},
              {"length", solution.length()},
              {"optimal", solution.optimal},
              {"ms", std::round(solution.milliseconds * 100) / 100},
              {"stages", stages}};
    if (!readAs.empty()) json["read_as"] = readAs;
    if (solution.costs) json["cost"] = solution.costs->of(moves);
    for (const auto& found : solution.all) {
        json["all"].push_back({{"moves", toText(found.moves)}, {"ms", std::round(found.milliseconds)}});
        if (solution.costs) json["all"].back()["cost"] = solution.costs->of(found.moves);
    }
    for (const auto& [colour, cross] : solution.crosses)
        json["crosses"].push_back(
            {{"colour", name(colour)}, {"moves", toText(cross)}, {"length", halfTurnLength(cross)}});
    return json;
}

}  // namespace cubelens
