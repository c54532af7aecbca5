#pragma once

#include "solver/methods/solution.hpp"
#include "web/arguments.hpp"

/// The routes under /api/. docs/web.md describes them.
namespace cubelens::web::api {

struct Route {
    std::string_view path;
    Response (*answer)(const Request&);
    bool takesPictures = false;
};

/// Null where there is none.
const Route* routeOf(const Request& request);
/// By its route, which must exist, and in the language that its `lang` names.
Response answer(const Request& request);

Response solve(const Request& request);
Response check(const Request& request);
Response patterns(const Request& request);
Response layout(const Request& request);
Response scan(const Request& request);
Response faces(const Request& request);
Response frame(const Request& request);
Response workflow(const Request& request);

std::optional<int> sizeOf(Arguments& arguments);
/// A big cube's search ends by itself, and may first have tables to build, so the time limit is lifted for it.
void allowTimeFor(const Cube& cube, const Request& request);

/// The options of a solve, within the server's limits.
SolveOptions solveOptions(Arguments& arguments, const Request& request);
/// Solves, and logs a cube on which that fails unexpectedly. `crowded` is the request's.
Result<Solution> solveLogged(const Cube& cube, const SolveOptions& options, bool crowded = false);

/// Builds or loads every table that a request can need.
Result<void> prepareTables();

}  // namespace cubelens::web::api
