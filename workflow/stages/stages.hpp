#pragma once

#include "workflow/attempt.hpp"
#include "workflow/desk.hpp"
#include "workflow/showing.hpp"

/// Where the user is. Each stage has only its own data, and a file of its own. It takes the events that are its
/// business, hands the rest on, and is left by returning the next, so nothing of it outlives it.
namespace cubelens::stage {

struct Any;
/// Unset, the stage stays.
using Next = std::optional<Any>;

/// From frames to a cube, and what later pictures say of that cube. Calibrating is the same, but never goes on, and
/// asks about another cube only on leaving.
struct Scanning {
    enum class Input : std::uint8_t { None, Begun, BegunAfresh, GaveFace, Ended };

    Activity page = Activity::Scan;
    Activity before = Activity::Scan;  ///< Where pictures that change nothing lead back to.
    Input input = Input::None;
    std::optional<Occasion> undecoded;
    bool madeCube = false;  ///< The work's cube has come from this stage's pictures.
    std::optional<LaterPictures> apart;
    /// What those show, while it may be another cube. There are no moves on show until it is settled which is meant.
    std::shared_ptr<const ScanResult> newcomer;
    Showing showing;

    Next on(Desk& desk, const Event& event);
    void draw(const Desk& desk, Screen& screen) const;

    void holdApart(const Desk& desk);
    void decode(Desk& desk, Occasion occasion);
    void begin(Desk& desk, const event::InputBegan& began);

private:
    Gathering& intake(Desk& desk) { return apart && (!apart->adds || newcomer) ? apart->later : desk.work.pictures; }
    void look(Desk& desk, const Sight& sight);
    void capture(Desk& desk);
    Next takeScan(Desk& desk, const ScanResult& scan);
    Next take(Desk& desk, const Weighing& weighing);
    Next onNewcomer(Desk& desk, const Event& event);
    Next answer(Desk& desk, const event::Answered& answered);
    void switchToNewcomer(Desk& desk);
    Next leave(Desk& desk);
};

/// The grid editor.
struct Checking {
    static Next on(Desk& desk, const Event& event);
    static void draw(const Desk& desk, Screen& screen);
};

/// The search for the moves.
struct Solving {
    /// The moves that a link gave, from the cube that is searched, and the place in them.
    std::optional<std::pair<Moves, int>> linked;
    std::optional<int> ruledOut;  ///< While a search goes on for fewer moves: there is no way in this many.
    std::optional<double> prepared;
    std::optional<Error> failure;
    std::optional<std::vector<Solution>> comparison;  ///< By the methods that have finished.

    Next on(Desk& desk, const Event& event);
    void draw(const Desk& desk, Screen& screen) const;

    static SolveOptions optionsFor(const Desk& desk);
    /// Drops the moves, and looks for new ones.
    static Solving search(Desk& desk, Cube cube, const std::optional<event::Drilled>& drill = {});
    Next take(Desk& desk, const Result<Solution>& found);
};

/// The moves, and what the camera says of them. A search for fewer may still go on.
struct Guiding : Solving {
    bool playing = false;
    std::optional<Move> turning;

    Next on(Desk& desk, const Event& event);
    void draw(const Desk& desk, Screen& screen, const std::optional<Recovery>& recovery = {}) const;

    /// Whether the camera is to be on.
    static bool watches(const Work& work, bool follows) { return follows && work.live && work.isSeeable(); }
    static Aid aidFor(const Desk& desk);
    static void point(Desk& desk, const Sight& sight, const std::optional<Recovery>& recovery = {});

private:
    void step(Desk& desk, const event::Stepped& stepped, bool prompts = true);
    void advance(Desk& desk, bool byItself);
    /// Settles how the turn on show is asked for.
    static void prompt(Desk& desk);
    Next follow(Desk& desk, const FollowEvent& seen);
    Next lose(Desk& desk, const FollowEvent& seen) const;
    void stray(Desk& desk, const FollowEvent& seen);
    Next attend(Desk& desk, const FollowStep& seen);
    Next askAgain(Desk& desk, Move wanted, bool mayRepeat, bool isImpatient) const;
    Next checkSolved(Desk& desk, const FollowStep& seen);
    Next readAgain(Desk& desk) const;
    static void credit(Desk& desk, int done);
    Next practise(Desk& desk, const FollowEvent& seen);
    static Next hint(Desk& desk);
    static void review(Desk& desk);
    static Next takeReview(Desk& desk, const Result<Solution>& found);
};

/// The camera has lost track of the cube in mid-solve, and reads whatever sides it is shown until it knows it again.
struct Recovering : Guiding {
    Recovery recovery;
    Text outOfSight;  ///< What the camera said when it lost the cube, which it says only once.
    Gathering shownAgain;
    ScanResult shown;  ///< What that was last decoded to.
    Showing showing;

    static Recovering from(const Guiding& guiding, const Desk& desk, Recovery recovery, Text outOfSight = {});
    Next on(Desk& desk, const Event& event);
    void draw(const Desk& desk, Screen& screen) const { Guiding::draw(desk, screen, recovery); }

private:
    void look(Desk& desk, const Sight& sight);
    Next recognise(Desk& desk, const ScanResult& scan);
};

/// Beside the steps: at the shelf, or in free play, whose cube is the front end's own.
struct Browsing {
    Activity page;
    std::vector<Kept> deleted;

    Next on(Desk& desk, const Event& event);
    void draw(const Desk& desk, Screen& screen) const;
};

/// The timer, whose cube is the one in the user's hands and not the work's.
struct Clocking {
    Cube start;                      ///< Before the scramble.
    std::optional<Attempt> attempt;  ///< Unset while its scramble is being drawn.
    std::string caseName;
    std::optional<int> grip;  ///< Of the last attempt.
    std::int64_t last = 0;    ///< Its date.
    int called = 0;           ///< The last second of the inspection that has been dealt with.
    bool hasNoCamera = false;

    static Clocking entered(Desk& desk);
    Next on(Desk& desk, const Event& event);
    void draw(const Desk& desk, Screen& screen) const;
    void aim(const Desk& desk, Gaze& gaze) const;
    void drawScramble(Desk& desk);

private:
    void set(Desk& desk, const event::TimerSet& chosen);
    void take(Desk& desk, const Result<Solution>& found);
    void note(Desk& desk, Attempt::Phase before, bool restarts);
    void finish(Desk& desk);
};

/// One solve, turn by turn.
struct Reviewing {
    Clocking back;
    std::optional<std::int64_t> date;      ///< In the logbook.
    std::optional<Logbook::Entry> unkept;  ///< Or else from a video.
    std::optional<double> readUpTo;        ///< While that is being read: the time of its last frame.
    bool isOfFile = false;
    Text shortfall, advice;
    std::optional<std::size_t> chosen;

    /// With no date, it is of a video that is yet to be read.
    static Reviewing of(Desk& desk, Clocking back, std::optional<std::int64_t> date);
    Next on(Desk& desk, const Event& event);
    void draw(const Desk& desk, Screen& screen) const;

private:
    const Logbook::Entry* entry(const Desk& desk) const;
    void change(Desk& desk, const Timing& timing);
    void advise(Desk& desk);
    Next onVideo(Desk& desk, const Event& event);
    Next leave(Desk& desk);
    void drawTurns(const Desk& desk, const Logbook::Entry& shown, Screen& screen) const;
};

struct Any : std::variant<Scanning, Checking, Solving, Guiding, Recovering, Browsing, Clocking, Reviewing> {
    using variant::variant;
};

/// The stage for an activity, with the jobs of the last one called off.
Any enter(Desk& desk, Activity activity);

// What can happen in any stage. Each hands on to the one below it.
Next onTimes(Desk& desk, const Event& event);
Next onEdit(Desk& desk, const Event& event);
Next onMethod(Desk& desk, const Event& event);
Next chooseGoal(Desk& desk, const event::GoalChosen& chosen);
Next paintGoal(Desk& desk, const event::Painted& painted);
Next onCourse(Desk& desk, const Event& event);
Next onShelf(Desk& desk, const Event& event);
Next anywhere(Desk& desk, const Event& event);

// What every screen has.
void drawEditor(const Desk& desk, Screen& screen);
void drawMethods(const Desk& desk, Screen& screen);
void drawGoals(const Desk& desk, Screen& screen);
void drawCourse(const Desk& desk, Screen& screen);
void drawAnywhere(const Desk& desk, Screen& screen);
/// In the editor: the goal that is being painted, in place of the cube; or the marks on the cube's centres.
void drawPainting(const Desk& desk, Screen& screen);
void drawCentres(const Desk& desk, Screen& screen);
/// After the last move, where that does not solve the cube.
void drawEnding(const Desk& desk, Screen& screen);
void drawTimes(const Desk& desk, Screen& screen);
Text partsOfDrill(const Timing& timing);
/// The recent cubes, for the shelf and for the first screen.
void drawCards(const Desk& desk, Screen& screen);

}  // namespace cubelens::stage
