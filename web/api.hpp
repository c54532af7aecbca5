#pragma once

#include <atomic>

#include "scanner/session/frame.hpp"
#include "solver/methods/solution.hpp"
#include "web/arguments.hpp"

/// What the page and other programs can ask of the core, whether a server or a browser's worker carries it.
/// docs/web.md describes the routes.
namespace cubelens::web::api {

struct Photo {
    std::string name;
    /// Takes the name, for the frame and for messages.
    std::function<Result<Frame>(const std::string&)> read;
};

struct Call {
    std::string route;
    Arguments arguments;
    /// The pictures that came with it: `several` files, or else just one picture.
    std::function<Result<std::vector<Photo>>(bool several)> photos;
    /// Raised when the call has had its time, or its caller has gone.
    std::stop_token stop;
    /// Once this is set, only a caller who hangs up raises `stop`, and the time limit does not.
    std::shared_ptr<std::atomic<bool>> unhurried = std::make_shared<std::atomic<bool>>();
    /// It shares the cores with many others, so its time buys less than usual.
    bool crowded = false;

    Result<Frame> picture(const std::string& source) const;
};

struct Route {
    std::string_view path;
    Result<Json> (*answer)(Call&);
    bool takesPictures = false;
};

/// Null where there is none.
const Route* routeOf(std::string_view path);
/// By its route, which must exist, and in the language that its `lang` names. A failure has an `error`.
Json answer(Call& call);

Result<Json> solve(Call& call);
Result<Json> check(Call& call);
Result<Json> scramble(Call& call);
Result<Json> patterns(Call& call);
Result<Json> layout(Call& call);
Result<Json> scan(Call& call);
Result<Json> faces(Call& call);
Result<Json> frame(Call& call);
Result<Json> workflow(Call& call);

std::optional<int> sizeOf(Arguments& arguments);
/// A big cube's search ends by itself, and may first have tables to build, so the time limit is lifted for it.
void allowTimeFor(const Cube& cube, const Call& call);

/// The options of a solve, within the server's limits.
SolveOptions solveOptions(Call& call);
/// Solves, and logs a cube on which that fails unexpectedly. `crowded` is the call's.
Result<Solution> solveLogged(const Cube& cube, const SolveOptions& options, bool crowded = false);

/// Builds or loads every table that a call can need.
Result<void> prepareTables();

}  // namespace cubelens::web::api
