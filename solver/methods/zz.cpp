#include "solver/methods/staged.hpp"

namespace cubelens::method {

Result<Answer> zz(const Problem& problem, const SolveOptions& options) {
    using namespace goals;
    static const Plan kPlan{
        {.name = "EOLine",
         .goals = {{{oriented(kAllEdges), solved("DF DB")}}},
         .note = say("Turns every edge the right way round, and places the front and back edges of the bottom."),
         .ways = 8},
        {.name = "F2L",
         .goals = {{{solved("LD LF LB"), solved("LDF LDB")}, turnsOf("R U L")}},
         .note = say("Builds the left block and then the right one, with no turn of the front or the back.")},
        {.name = "F2L", .goals = {{{solved("RD RF RB"), solved("RDF RDB")}, turnsOf("R U")}}},
        {.name = "OLL", .cases = CaseSet::Oll},
        {.name = "PLL", .cases = CaseSet::Pll},
    };
    return inAnyGrip(kPlan, problem, options);
}

}  // namespace cubelens::method
