#pragma once

#include "scanner/session/gathering.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "workflow/draft.hpp"
#include "workflow/ending.hpp"
#include "workflow/playback.hpp"

namespace cubelens {

/// The first three are the steps of a solve, and the others stand beside them.
enum class Activity : std::uint8_t { Scan, Check, Solve, Calibrate, Play, Shelf, Time };

/// How to solve.
struct Approach {
    std::string method = "fast";
    std::optional<Colour> cross;  ///< Unset, the method chooses.

    bool operator==(const Approach&) const = default;
};

/// What a solve has taken so far, over all the plans that it has had.
struct Effort {
    int moves = 0;
    std::chrono::milliseconds time{};
};

/// What the user has done with one cube: what Undo brings back, and what the shelf keeps.
struct Work {
    int id = 0;                          ///< Tells the cubes of one run apart.
    Activity activity = Activity::Scan;  ///< The step that it has come to.
    bool live = false;                   ///< Its pictures come from a camera, which then follows the moves too.

    Gathering pictures = Gathering();
    bool hasNews = false;  ///< They have changed since they were last decoded.
    std::shared_ptr<const ScanResult> scan = std::make_shared<ScanResult>();

    Draft start = Draft();  ///< The cube before any of the moves.
    bool trusted = true;    ///< The scan is sure, or the user has had it before their eyes.
    bool edited = false;

    Approach approach;
    std::optional<Cube> solving;  ///< The cube that the moves are for, found or not.
    Ending ending;
    Twists solvingCentres;  ///< As `Ending::centres`, of that cube.
    std::optional<Playback> playback;
    Effort effort;
    bool practising = false;  ///< As the user has asked. It holds only while `canPractise`.

    bool isEmpty() const { return start.isEmpty(); }
    /// A guess from too few faces is not yet a cube to hold pictures against.
    bool isKnown() const;
    /// The cube after the moves that have been made, once there are moves.
    std::optional<Cube> inHands() const { return playback ? playback->cube() * grips()[playback->grip] : solving; }
    /// Its centres, by colour.
    Twists twistsInHands() const;
    /// That is no longer `start`.
    bool isTurned() const { return solving && !isSameCube(*inHands(), *start.whole()); }
    /// What the editor shows.
    Draft draft() const { return isTurned() ? Draft(*inHands()) : start; }
    bool isSeeable() const { return start.size() <= Puzzle::kLargestRead; }
    bool canSolve() const { return trusted && start.cube(); }
    /// The moves are from some way along earlier ones.
    bool startsMidway() const { return solving && !isSameCube(*solving, *start.whole()); }
    /// Those that differ on a cube of this size, and can reach the ending.
    std::vector<std::string> methods() const;
    /// The approach's, or the usual one where that is not for a cube of this size.
    std::string method() const;
    bool canPractise() const { return method() == "beginner" && start.size() <= 3 && !ending.marksCentres(); }
    /// As the user has asked, or as their skill allows. The turns that set up a case are never hidden.
    bool isPractising() const;
    /// The scan as the user has corrected it.
    SavedScan saved() const;

    /// What is said once the last move has been made.
    Text sayEnded() const;

    /// Drops the moves, to look for others from this cube. If turns that nobody knows have led to it, the centres'
    /// marks no longer hold, and are dropped too.
    void solveFrom(Cube cube);
    void dropMoves() { solving.reset(), playback.reset(), effort = {}; }
};

/// The work as it outlives the program.
struct Kept {
    Work work;
    std::vector<FaceView> newcomers;  ///< The faces of another cube, about which the user was being asked.
    std::optional<Work> earlier;      ///< Format 1 also held the last cube that was put aside.
};

/// Whether the user has done the same in both, whatever step each is at.
bool isSameWork(const Work& a, const Work& b);
bool showTheSame(const ScanResult& a, const ScanResult& b);
/// The files and cameras that its faces came from.
std::vector<std::string> picturesOf(const ScanResult& scan);

}  // namespace cubelens
