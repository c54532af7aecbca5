#pragma once

#include "solver/goals/plan.hpp"
#include "solver/methods/layers.hpp"

/// What the methods share that are a table of goals.
namespace cubelens::method {

/// The plan's shortest ways from any of these starts, the best first. Their moves are made in the start's grip.
std::vector<goals::Attempt> attemptsAt(std::span<const goals::Step> plan, std::span<const Start> starts,
                                       const SolveOptions& options);

/// Joins the rows of one name, and merges their turns.
std::vector<Stage> stagesOf(std::span<const goals::Step> plan, const goals::Attempt& attempt);

/// The whole of a method that may start in any grip, or in any with the colour asked for at the bottom.
/// `leads` are rotations that may come first, and that take the centres away from the pieces that they belong with.
Answer inAnyGrip(const goals::Plan& plan, const Problem& problem, const SolveOptions& options,
                 const std::vector<Moves>& leads = {});

/// OLL and PLL.
const goals::Plan& lastLayer();
const goals::LastingGoal& crossGoal();
const goals::Plan& thistlethwaitePlan();
const goals::LastingGoal& pocketGoal(bool inQuarters);

}  // namespace cubelens::method
