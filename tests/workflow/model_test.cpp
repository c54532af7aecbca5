// Random sequences of every event, in two windows on one shelf, beside a model of the cube in each user's hands.

#include <deque>
#include <random>

#include "solver/puzzle/random.hpp"
#include "tests/workflow/driver.hpp"

namespace cubelens::test {
namespace {

using namespace event;

/// What is stored of it, apart from the step that it is at and the time and the steps that it has taken.
std::string essence(Work work) {
    work.activity = Activity::Scan;
    work.trusted = true;
    work.live = false;
    work.effort = {};
    auto text = workText({work}, false);
    const auto time = text.find("\"ms\":");
    return time == std::string::npos ? text : text.erase(time, text.find(',', time) - time);
}

/// Someone who slips, changes their mind and swaps cubes, but who shows the cube that they hold, makes the moves that
/// they step through, and answers truly when asked.
class User {
public:
    User(int seed, Storage& storage) : random_(seed), hands_(randomCube(random_)), storage_(storage) {
        send(storage.list());
    }

    void act() {
        const std::array actions{&User::swapCube, &User::swapCube,   &User::photograph, &User::film,   &User::step,
                                 &User::step,     &User::step,       &User::slip,       &User::slip,   &User::goOn,
                                 &User::goOn,     &User::changeMind, &User::wander,     &User::travel, &User::restart,
                                 &User::stray,    &User::lookAhead,  &User::loseCamera, &User::browse, &User::goBack};
        (this->*actions[below(actions.size())])();
        // Jobs answer late, and in any order.
        while (!jobs_.empty() && below(4) > 0) finishJob();
        if (below(2) == 0) save();
        expectWayOn();
    }

    /// Whatever the other window has done, this one's work is on the shelf once it has closed.
    void close() {
        send(storage_.list());
        send(SaveRetried{});
        save();
        if (work().isEmpty() || storage_.isFull) return;
        const auto isIt = [&](const Record& record) { return essence(record.kept.value().work) == essence(work()); };
        ASSERT_TRUE(std::ranges::any_of(storage_.list().records, isIt));
    }

    /// With only what the screen offers, and the cube in the hands.
    void goOnToSolved() {
        for (int presses = 0; presses < 12 && !isGuided(); ++presses) {
            while (!jobs_.empty()) finishJob();
            if (isGuided()) break;
            if (offers("leave")) {
                press("leave");
            } else if (workflow_.page() == Activity::Calibrate) {
                press("to-scan");
            } else if (offers("new")) {
                press(isShownOwnCube() ? "old" : "new");
            } else if (isShownOwnCube() && (offers("confirm") || offers("lost"))) {
                press(offers("confirm") ? "confirm" : "lost");
            } else {
                press("clear");
                if (!workflow_.gaze().camera) press("camera");
                show(kFaceCount);
            }
        }
        ASSERT_TRUE(isGuided());
        auto last = *work().playback;
        last.done = last.length();
        last.mistake.reset();
        hands_ = last.cube();
        press("moves", std::to_string(last.done));
        ASSERT_TRUE(hands_.isSolved() && offers("another"));
    }

    int timesGuided = 0;
    std::string trail;  ///< The events so far, by their places in `Event`.

private:
    const Work& work() const { return workflow_.work(); }
    const Screen& screen() const { return workflow_.screen(); }
    int scanNumber() const { return workflow_.desk().scanNumber; }
    int below(std::size_t end) { return static_cast<int>(random_() % end); }
    bool isAsked() const { return screen().scan != work().scan; }
    bool isGuided() const {
        return workflow_.page() == Activity::Solve && work().playback &&
               !(screen().recovery && screen().recovery->doubted);
    }
    bool isShownOwnCube() const { return work().draft().cube() && isSameCube(*work().draft().cube(), hands_); }
    bool offers(const std::string& name) const {
        return screen().controls.contains(name) && screen().controls.at(name).enabled;
    }

    void send(const Event& event) {
        trail += " " + std::to_string(event.index());
        for (auto& job : workflow_.apply(event)) jobs_.push_back(std::move(job));
        if (isOnlyLooking_ || !isGuided()) return;
        ++timesGuided;
        const auto& playback = *work().playback;
        ASSERT_TRUE(isSameCube(playback.cube(), hands_));
        auto cube = playback.mistake ? playback.cube() * playback.mistake->undo : playback.cube();
        for (const auto& turn : std::span(playback.turns).subspan(playback.done)) cube *= turn.move;
        ASSERT_TRUE(cube.isSolved());
    }

    void press(const std::string& control, const std::string& value = {}) {
        trail += " " + control;
        ASSERT_TRUE(offers(control)) << control;
        send(Pressed{control, value});
    }

    void expectWayOn() const {
        const bool waits = !jobs_.empty() || workflow_.gaze().camera;
        const std::map<Activity, std::vector<std::string>> ways{{Activity::Scan, {"confirm", "camera", "new"}},
                                                                {Activity::Check, {"confirm", "repair", "turn-side"}},
                                                                {Activity::Solve, {"next", "hint", "another", "again"}},
                                                                {Activity::Calibrate, {"confirm", "camera", "new"}},
                                                                {Activity::Play, {"leave"}},
                                                                {Activity::Shelf, {"leave"}}};
        ASSERT_TRUE(waits || std::ranges::any_of(ways.at(screen().page), std::bind_front(&User::offers, this)));
        // Moves that are off show are never more than a press away.
        ASSERT_TRUE(!work().solving || screen().page == Activity::Solve || offers("confirm") || offers("leave"));
    }

    /// From wherever they are, one press leads to the step before, and loses nothing.
    void goBack() {
        const auto page = workflow_.page();
        const auto before = essence(work());
        if (page == Activity::Calibrate || (page == Activity::Check && below(2) == 0)) {
            press("to-scan");
            ASSERT_EQ(workflow_.page(), Activity::Scan);
        } else if (page == Activity::Solve) {
            press("fix");
            ASSERT_EQ(workflow_.page(), Activity::Check);
        } else if (page == Activity::Play || page == Activity::Shelf) {
            press("leave");
            ASSERT_EQ(workflow_.page(), work().activity);
        } else if (isAsked()) {
            press("undo");
            ASSERT_FALSE(isAsked());
        } else if (!work().isEmpty()) {
            press("clear");
            ASSERT_TRUE(work().isEmpty());
            press("undo-that");
        }
        ASSERT_EQ(essence(work()), before);
    }

    void finishJob() {
        const auto chosen = jobs_.begin() + below(jobs_.size());
        const auto job = std::move(*chosen);
        jobs_.erase(chosen);
        job.run([this](const Event& answer) { send(answer); });
    }

    void save() {
        const auto due = workflow_.takeSave();
        if (!due) return;
        send(storage_.make(*due));
        ASSERT_EQ(screen().lines.contains("unsaved"), storage_.isFull);
    }

    void show(int faces) {
        const int first = below(kFaceCount);
        for (int k = 0; k < faces; ++k) send(Seen{photoOf(hands_, (first + k) % kFaceCount, below(4)), scanNumber()});
    }

    /// Halfway through a scan, nothing could tell that the cube was swapped.
    void swapCube() {
        const bool known = work().solving.has_value();
        if (!known || below(2) == 0) send(StartedOver{});
        const bool types = below(3) > 0;
        if (!types) send(InputBegan{});
        hands_ = randomCube(random_);
        if (types) return send(Entered{Draft(hands_), true});
        show(below(2) == 0 ? kFaceCount : 1);
        send(InputEnded{});
        // The pictures are read before they think of doing anything else.
        while (!jobs_.empty()) finishJob();
    }

    void photograph() {
        if (!work().solving && !work().isEmpty() && !isShownOwnCube()) send(StartedOver{});
        send(InputBegan{.afresh = below(5) == 0});
        below(4) == 0 ? send(Skipped{{ErrorCode::UnreadableFile, "torn"}}) : show(1);
        send(InputEnded{});
    }

    void film() {
        if (!work().solving) send(StartedOver{});
        send(InputBegan{.live = true});
        auto frame = photoOf(hands_, below(kFaceCount));
        frame.kind = Glimpse::Kind::Moving;
        frame.inView = frame.shots.front().view;
        // It may be a late frame from the scan before.
        send(Seen{frame, scanNumber() - below(2)});
        send(below(2) == 0 ? Event(Captured{}) : Event(TookStock{}));
    }

    /// It is denied, unplugged or switched off, and moves that were on show come back.
    void loseCamera() {
        const bool wasGuided = isGuided();
        if (wasGuided) below(2) == 0 ? press("camera") : press("follow", "true");
        const Error trouble{ErrorCode::CameraLost, "unplugged"};
        if (below(3) == 0) return send(CameraTroubled{trouble});
        if (screen().recovery && screen().recovery->doubted && !isShownOwnCube()) return;
        send(CameraStopped{below(2) == 0 ? std::optional(trouble) : std::nullopt});
        ASSERT_FALSE(workflow_.gaze().camera);
        ASSERT_TRUE(isGuided() || !wasGuided);
    }

    void step() {
        if (!isGuided()) return;
        auto after = *work().playback;
        after.done = below(after.length() + 1);
        after.mistake.reset();
        const Moves wrong{faceTurn(below(kFaceTurnCount))};
        const bool errs = below(4) == 0;
        hands_ = errs ? after.cube() * wrong : after.cube();
        send(errs ? Event(Followed{{FollowEvent::Kind::WrongMove, 0, after.done, inverse(wrong)}})
                  : Event(Stepped{after.done}));
    }

    /// Looks at a move without making it, and then chooses another method.
    void lookAhead() {
        if (!isGuided() || !offers("next") || work().playback->mistake ||
            work().playback->made != work().playback->done)
            return;
        isOnlyLooking_ = true;
        press("next");
        press("method", "fast");
        isOnlyLooking_ = false;
        press("looked");
    }

    /// Goes far astray before the camera, or out of its sight.
    void stray() {
        if (!isGuided()) return;
        auto place = *work().playback;
        place.mistake.reset();
        const Moves wrong{faceTurn(below(3)), faceTurn(3 + below(3)), faceTurn(6 + below(3))};
        const bool seen = below(2) == 0;
        if (!seen) send(GotLost{});
        hands_ = seen ? place.cube() * wrong : randomCube(random_);
        if (seen) {
            for (const auto kind : {FollowEvent::Kind::WrongMove, FollowEvent::Kind::Paused})
                send(Followed{{kind, 0, place.done, inverse(wrong)}});
            return;
        }
        show(kFaceCount);
        while (!jobs_.empty()) finishJob();
    }

    void slip() {
        if (work().isEmpty() || isAsked()) return;
        const auto draft = work().draft();
        const int facelet = below(draft.net().size());
        const auto colour = kColours[(index(draft.net()[facelet].value_or(Colour::Red)) + 1) % kColourCount];
        std::vector<Event> slips{StartedOver{}, Entered{Draft()}, Painted{facelet, colour},
                                 TurnedFace{kFaces[below(kFaceCount)]}};
        if (draft.size() == 3) slips.emplace_back(Resized{2});
        if (draft.evidence(facelet)) slips.emplace_back(Rescanned{facelet});
        if (draft.repair()) slips.emplace_back(Repaired{});
        if (!draft.rivals().empty()) slips.emplace_back(ChoseRival{1});
        if (const auto pictures = picturesOf(*work().scan); !pictures.empty())
            slips.emplace_back(Removed{pictures.front()});
        if (workflow_.page() == Activity::Calibrate) send(WentTo{Activity::Scan});
        const auto before = essence(work());
        const auto chosen = slips[below(slips.size())];
        send(chosen);
        if (below(4) == 0) return;
        send(Undid{});
        ASSERT_EQ(essence(work()), before) << "after event " << chosen.index();
    }

    void goOn() {
        if (isAsked()) {
            send(Answered{!isShownOwnCube()});
        } else if (isShownOwnCube()) {
            send(WentTo{Activity::Solve});
        }
    }

    void changeMind() {
        if (!isGuided()) return;
        const int how = below(8);
        if (how == 0) hands_ = *work().start.whole();
        send(how == 0   ? Event(WentBack{})
             : how == 1 ? Event(MethodChosen{{"thistlethwaite"}})
             : how < 5  ? Event(MethodChosen{})
                        : Event(Replanned{}));
        if (offers("made")) press("made");
    }

    void wander() {
        auto locked = defaultProfile();
        locked.locked = below(2) == 0;
        const std::vector<Event> choices{WentTo{Activity::Scan}, WentTo{Activity::Check}, WentTo{Activity::Calibrate},
                                         WentTo{Activity::Play}, ProfileChanged{locked},  Tuned{locked},
                                         SearchStopped{},        CompareAsked{true}};
        send(choices[below(choices.size())]);
        send(CompareAsked{false});
    }

    void travel() { send(below(3) == 0 ? Event(Redid{}) : Event(Undid{})); }

    /// Takes up the cube that the work is of, which may be the other window's.
    void pickUp(const Work& some) {
        if (const auto cube = some.draft().cube()) hands_ = *cube;
    }

    void browse() {
        if (isAsked()) return;
        send(storage_.list());
        press("to-shelf");
        if (screen().cards.empty()) return;
        const auto card = screen().cards[below(screen().cards.size())];
        if (below(4) == 0) return press("delete-cube", card.name);
        if (const auto cube = card.draft->cube()) hands_ = *cube;
        press("open-cube", card.name);
        ASSERT_EQ(work().draft().net(), card.draft->net());
    }

    void restart() {
        close();
        const auto records = storage_.list().records;
        jobs_.clear();
        workflow_ = Workflow(options_);
        send(Listed{records});
        if (records.empty()) return;
        pickUp(records.back().kept->work);
        send(Resumed{});
        ASSERT_EQ(essence(work()), essence(records.back().kept->work));
    }

    std::mt19937_64 random_;
    Cube hands_;
    bool isOnlyLooking_ = false;
    Storage& storage_;
    WorkflowOptions options_{.threads = 1, .searchTime = std::chrono::milliseconds(0)};
    Workflow workflow_{options_};
    std::deque<Job> jobs_;
};

/// In four parts, which can run side by side.
class Model : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, Model, ::testing::Range(0, 4));

TEST_P(Model, TheMovesSolveTheCubeInTheHandsNoWorkIsLostAndNoScreenIsADeadEnd) {
    constexpr int kSequences = 600;
    int timesGuided = 0;
    for (int seed = GetParam() * kSequences; seed < (GetParam() + 1) * kSequences && !HasFailure(); ++seed) {
        Storage storage;
        std::array users{User(2 * seed, storage), User(2 * seed + 1, storage)};
        std::mt19937 random(seed);
        for (int left = seed % 10 == 0 ? 40 : 10; left > 0 && !HasFailure(); --left) {
            storage.isFull = random() % 5 == 0;
            users[random() % 3 / 2].act();
        }
        storage.isFull = false;
        for (auto& user : users) user.close();
        if (!HasFailure()) users[0].goOnToSolved();
        EXPECT_FALSE(HasFailure()) << "with seed " << seed << ", after" << users[0].trail << "\nand" << users[1].trail;
        timesGuided += users[0].timesGuided;
    }
    EXPECT_GT(timesGuided, kSequences);
}

}  // namespace
}  // namespace cubelens::test
