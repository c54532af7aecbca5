#include "solver/methods/solution.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "solver/cube/validity.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {

Moves Solution::moves() const {
    Moves all;
    for (const auto& stage : stages) all.insert(all.end(), stage.moves.begin(), stage.moves.end());
    return all;
}

std::string toFacelets(const Cube& cube) {
    return faceLetters(cube, namingScheme(cube));
}

Json toJson(const Solution& solution) {
    auto stages = Json::array();
    for (const auto& stage : solution.stages) stages.push_back({{"name", stage.name}, {"moves", toText(stage.moves)}});
    const auto moves = solution.moves();
    return {{"facelets", toFacelets(solution.cube)},
            {"method", solution.method},
            {"moves", toText(moves)},
            {"length", halfTurnLength(moves)},
            {"optimal", solution.optimal},
            {"ms", std::round(solution.milliseconds * 100) / 100},
            {"stages", stages}};
}

}  // namespace cubelens
