#pragma once

#include "scanner/follow/scribe.hpp"
#include "scanner/follow/transcript.hpp"
#include "scanner/session/gathering.hpp"
#include "scanner/session/viewfinder.hpp"
#include "solver/review/account.hpp"

namespace cubelens {

struct Written {
    Account account;
    Text shortfall;  ///< Where its turns are not the whole solve, this says so.
};

/// Writes down the solve in a recording, which it asks to be shown once or more.
/// With no cube to start from it works back from the solved end, and failing that reads the cube from the inspection.
/// A recording that makes no sense is tried as a mirror image too.
class Reconstruction {
public:
    enum class Order : std::uint8_t { FirstToLast, LastToFirst };

    Reconstruction(const std::optional<Cube>& start, Profile profile);

    /// In which order it wants the frames now. Nothing, once it has its result.
    std::optional<Order> wanted() const;
    /// False when it needs no more of them in this showing.
    bool look(const Frame& frame);
    void endShowing();

    Result<Written> result() const;

private:
    struct Showing {
        std::optional<Cube> start;  ///< Unset, it looks for one.
        Order order;
        bool isMirrored;
        float heed = 1;
    };

    void begin();
    bool inspect(const Frame& frame);
    Profile profile() const;

    Profile profile_;
    bool isGiven_;
    std::deque<Showing> showings_;
    std::optional<Scribe> scribe_;
    Tape tape_;
    Viewfinder viewfinder_;
    Gathering sides_{3};
    std::optional<Transcript> best_;
    bool bestIsBackwards_ = false;
    std::optional<double> firstTime_, solvedAt_;
};

}  // namespace cubelens
