#include "solver/methods/staged.hpp"

namespace cubelens::method {

Result<Answer> roux(const Problem& problem, const SolveOptions& options) {
    using namespace goals;
    static const Plan kPlan{
        {.name = say("First block"),
         .goals = {{{solved("LD LF LB"), solved("LDF LDB")}, turnsOf("U R F D L B r M")}},
         .note = say("Builds a block of 1 × 2 × 3 pieces at the bottom left."),
         .ways = 8},
        {.name = say("Second block"),
         .goals = {{{solved("RD RF RB"), solved("RDF RDB")}, turnsOf("R U r M")}},
         .note = say("Builds the same block at the bottom right, and leaves the middle slice free."),
         .ways = 8},
        {.name = "CMLL", .cases = CaseSet::Cmll, .note = say("Solves the four top corners with one algorithm.")},
        {.name = say("Last six edges"),
         .goals = {{{solved("UF UR UB UL DF DB"), solved("U UFR")}, turnsOf("M U")}},
         .note = say("Finishes the cube with the middle slice and the top alone."),
         .ways = 1},
    };
    // The centres of the middle slice need not match the blocks.
    return inAnyGrip(kPlan, problem, options, turnsOf("x"));
}

}  // namespace cubelens::method
