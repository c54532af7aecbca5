#include "solver/methods/staged.hpp"

namespace cubelens::method {

std::vector<goals::Attempt> attemptsAt(std::span<const goals::Step> plan, std::span<const Start> starts,
                                       const SolveOptions& options) {
    std::vector<goals::Attempt> attempts;
    for (const auto& start : starts)
        attempts.push_back({attempts.size(), goals::Arrangement(start.position.cube) * goals::Arrangement(start.lead)});
    return follow(plan, attempts, options.algorithms ? *options.algorithms : Algorithms::builtIn(),
                  options.storedTables);
}

std::vector<Stage> stagesOf(std::span<const goals::Step> plan, const goals::Attempt& attempt) {
    std::vector<Stage> stages;
    for (std::size_t row = 0; row < plan.size(); ++row) {
        const auto& [moves, caseName] = attempt.steps[row];
        if (stages.empty() || stages.back().name.str() != plan[row].name.str())
            stages.push_back({plan[row].name, {}, caseName != nullptr ? *caseName : "", plan[row].note});
        stages.back().moves = merged(stages.back().moves + moves);
    }
    return stages;
}

Answer inAnyGrip(const goals::Plan& plan, const Problem& problem, const SolveOptions& options,
                 const std::vector<Moves>& leads) {
    auto starts = fromEverySide(startsOf(problem, options, false));
    const auto plain = starts;
    for (const auto& lead : leads) {
        for (const auto& start : plain) starts.emplace_back(start).lead = lead;
    }
    const auto best = attemptsAt(plan, starts, options).front();
    const auto& [grip, position, lead] = starts[best.start];
    Answer answer{stagesOf(plan, best)};
    auto& first = answer.stages.front();
    first.moves = grip + lead + first.moves;
    const auto colourOf = [scheme = position.scheme](Face face) { return translated(name(scheme[index(face)])); };
    first.note = sentences(
        {say("The bottom will be {}, and the left side {}.", colourOf(Face::D), colourOf(Face::L)), first.note});
    tidyRotations(answer.stages);
    return answer;
}

const goals::Plan& lastLayer() {
    static const goals::Plan kPlan{{.name = "OLL", .cases = CaseSet::Oll}, {.name = "PLL", .cases = CaseSet::Pll}};
    return kPlan;
}

}  // namespace cubelens::method
