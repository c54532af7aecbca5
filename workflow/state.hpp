#pragma once

#include "scanner/session/viewfinder.hpp"
#include "workflow/draft.hpp"
#include "workflow/playback.hpp"

namespace cubelens {

enum class Activity : std::uint8_t { Scan, Check, Solve, Calibrate, Play };

/// How to solve.
struct Approach {
    std::string method = "fast";
    std::optional<Colour> cross;  ///< Unset, the method chooses.

    bool startsWithCross() const { return method == "beginner" || method == "cfop"; }
    bool operator==(const Approach&) const = default;
};

/// What the user has done with one cube: what Undo brings back, and what outlives the program.
struct Work {
    Activity activity = Activity::Scan;
    std::shared_ptr<const ScanResult> scan = std::make_shared<ScanResult>();
    bool live = false;  ///< The latest pictures came from a camera.

    Draft start;  ///< The cube before any of the moves.
    /// The scan is sure, or the user has had it before their eyes.
    bool trusted = true;
    bool edited = false;

    Approach approach;
    std::optional<Cube> solving;  ///< The cube that the moves are for, found or not.
    std::optional<Playback> playback;
    bool practising = false;  ///< As the user has asked. It holds only while `canPractise`.

    bool isEmpty() const { return start.isEmpty(); }
    /// The cube after the moves that have been made, once there are moves.
    std::optional<Cube> inHands() const { return playback ? playback->cube() : solving; }
    /// The moves are from some way along earlier ones.
    bool startsMidway() const;
    /// The approach's, or the usual one where that is not for a cube of this size.
    std::string method() const;
    /// The method is the one that teaches, and the cube a 3x3x3.
    bool canPractise() const;
    bool isPractising() const { return practising && canPractise(); }
};

/// What a restart begins from.
struct Kept {
    Work work;
    std::vector<FaceView> newcomers;  ///< The faces of another cube, about which the user was being asked.
    std::optional<Work> earlier;      ///< The last that was put aside, for Undo.
};

/// News for the user, which stays until they go on.
struct Notice {
    enum class Offer : std::uint8_t {
        None,
        Undo,    ///< `Undid`.
        Afresh,  ///< `StartedOver`.
        Choice,  ///< `Answered`.
    };
    std::string text;
    Offer offer = Offer::None;

    void putFirst(const std::string& news) { text = text.empty() ? news : news + " " + text; }
};

/// The camera has lost track of the cube in mid-solve, and reads whatever sides it is shown until it knows it again.
struct Recovery {
    std::string message;
    bool doubted = false;  ///< The cube may not be the one that the moves are for, so they are not on show.
    int sides = 0;
};

/// All that a front end draws. What is behind a pointer never changes, so a new pointer means something new to draw.
struct State : Work {
    Profile profile;
    Notice notice;
    bool canUndo = false, canRedo = false;
    int revision = 0;  ///< Raised when there is something new to keep.

    // The scan.
    Aim aim;             ///< For whoever looks at the frames.
    int scanNumber = 0;  ///< Raised by starting over.
    int rescans = 0;     ///< Raised by dropping a face, which frames that were seen before may give again.
    bool faceInView = false;
    bool inputEnded = false;  ///< The scan is of all the files that were given.
    /// Later pictures that show another cube. There are no moves on show until it is settled which is meant.
    std::shared_ptr<const ScanResult> newcomer;

    // The cube.
    std::optional<Draft> turned;  ///< The cube in the hands, once it is no longer `start`.
    int editorNumber = 0;         ///< Raised when the editor gets another cube.
    std::optional<int> lastEdit;  ///< The facelet that Undo would restore.

    // The moves.
    std::optional<int> ruledOut;     ///< While a search goes on for fewer moves: there is no way in this many.
    std::optional<double> prepared;  ///< While the tables for a big cube are built: the share that is done.
    std::optional<Error> failure;
    std::optional<Recovery> recovery;
    int turnsSeen = 0;  ///< Raised when the camera confirms a move, or an undoing.
    std::shared_ptr<const std::vector<Solution>> comparison;  ///< By every method.

    /// What the editor shows.
    const Draft& draft() const { return turned ? *turned : start; }
    /// What the user is scanning now.
    const std::shared_ptr<const ScanResult>& scanOnShow() const { return newcomer ? newcomer : scan; }
    /// The files and cameras that its faces came from.
    std::vector<std::string> pictures() const;
    bool isScanning() const { return activity == Activity::Scan || activity == Activity::Calibrate; }
    bool canSolve() const { return trusted && !newcomer && draft().cube(); }
    /// Why there is no method to choose. Empty when there is.
    std::string whyNoMethod() const;
    /// The scan as the user has corrected it.
    SavedScan saved() const;
};

}  // namespace cubelens
