#pragma once

#include <random>

#include "samples/renderer/film.hpp"
#include "scanner/follow/follower.hpp"
#include "solver/methods/solve.hpp"
#include "tests/support/hand_held.hpp"

namespace cubelens::test {

/// Rendered hands, and a follower that watches them.
struct Watched {
    render::Hands hands;
    Follower follower;
    std::vector<FollowEvent> events;
    FollowStep last;

    Watched(const Cube& cube, const Moves& plan, const render::Look& look, const render::Scene& scene,
            const std::optional<render::Room>& room = {})
        : hands(cube, look, scene, room), follower(cube, plan, defaultProfile()) {
        hands.onFrame = [this](const cv::Mat3b& picture, double time) {
            last = follower.look({picture, "video", time});
            events.insert(events.end(), last.events.begin(), last.events.end());
        };
        hands.hold(0.6);
    }
    Watched(const Watched&) = delete;
    Watched& operator=(const Watched&) = delete;

    void make(const Moves& made) {
        for (const auto move : made) hands.make(move);
    }
    int count(FollowEvent::Kind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &FollowEvent::kind));
    }
};

struct Tally {
    int moves = 0, confirmed = 0, early = 0;  ///< Confirmed before the next move began, or before their own did.
    int slips = 0, caught = 0;                ///< Caught, with the right undoing, before that began.
    int falseAlarms = 0;
};

/// Watches a beginner solve a random cube of a random make. They regrip before every fifth move, and before every
/// seventh make a wrong turn and undo it. `moves` cuts the solve short.
inline void watchSolve(const render::Room& room, int seed, cv::Size picture, int moves, Tally& tally, int size = 3) {
    constexpr auto kAlarm = FollowEvent::Kind::WrongMove;
    std::mt19937_64 random(seed);
    const auto cube = randomCube(random, size);
    auto plan = solve(cube, {.time = std::chrono::milliseconds(0), .threads = 1}).value().moves();
    plan.resize(std::min<std::size_t>(plan.size(), moves));
    Watched watched(cube, plan, lookFor(size, seed), {.size = picture, .seed = static_cast<std::uint64_t>(seed)}, room);
    int alarms = 0;
    for (int done = 0; done < std::ssize(plan); ++done, ++tally.moves) {
        if (done % 5 == 4) watched.hands.swing(done % 3, 90, 0.6);
        if (done % 7 == 2) {
            // Neither face of the next move's axis, since opposite faces may be turned in either order.
            Move slip{kFaces[(index(plan[done].face) + 1 + random() % 2 + 3 * (random() % 2)) % kFaceCount],
                      static_cast<std::uint8_t>(1 + 2 * (random() % 2))};
            // Less than half of a big cube, which leaves no doubt about the side that was turned.
            if (size > Puzzle::kSmallestBig) slip = blockTurn(slip.face, slip.quarters, 1 + done % ((size - 1) / 2));
            const int before = watched.count(kAlarm);
            watched.make({slip});
            // They wait to be told.
            watched.hands.hold(0.5);
            ++tally.slips;
            const auto& told = watched.events;
            tally.caught +=
                !told.empty() && told.back().kind == kAlarm && told.back().undo == Moves{inverse(slip)} ? 1 : 0;
            alarms += watched.count(kAlarm) - before;
            watched.make({inverse(slip)});
        }
        watched.make({plan[done]});
        tally.confirmed += watched.follower.done() == done + 1 ? 1 : 0;
        tally.early += watched.follower.done() > done + 1 ? 1 : 0;
    }
    tally.falseAlarms += watched.count(kAlarm) - alarms;
}

}  // namespace cubelens::test
