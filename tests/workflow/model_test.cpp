// Random sequences of every event, beside a model of the cube in the user's hands.

#include <deque>
#include <random>

#include "platform/media/work_file.hpp"
#include "solver/puzzle/random.hpp"
#include "tests/workflow/driver.hpp"

namespace cubelens::test {
namespace {

using namespace event;

/// Someone who slips, changes their mind and swaps cubes, but who shows the cube that they hold, makes the moves that
/// they step through, and answers truly when asked.
class User {
public:
    explicit User(int seed) : random_(seed), hands_(randomCube(random_)) {}

    void act() {
        const std::array actions{&User::swapCube, &User::swapCube, &User::photograph, &User::film,
                                 &User::step,     &User::step,     &User::step,       &User::slip,
                                 &User::slip,     &User::goOn,     &User::goOn,       &User::changeMind,
                                 &User::wander,   &User::travel,   &User::restart,    &User::stray};
        (this->*actions[below(actions.size())])();
        // Jobs answer late, and in any order.
        while (!jobs_.empty() && below(4) > 0) finishJob();
    }

    int timesGuided = 0;
    std::string trail;  ///< The events so far, by their places in `Event`.

private:
    const State& state() const { return workflow_.state(); }
    int below(std::size_t end) { return static_cast<int>(random_() % end); }
    bool isGuided() const {
        return state().activity == Activity::Solve && state().playback &&
               !(state().recovery && state().recovery->doubted);
    }
    bool isShownOwnCube() const { return state().draft().cube() && isSameCube(*state().draft().cube(), hands_); }

    void send(Event event) {
        trail += " " + std::to_string(event.index());
        for (auto& job : workflow_.apply(std::move(event))) jobs_.push_back(std::move(job));
        if (!isGuided()) return;
        ++timesGuided;
        const auto& playback = *state().playback;
        ASSERT_TRUE(isSameCube(playback.cube(), hands_));
        auto cube = playback.mistake ? playback.cube() * playback.mistake->undo : playback.cube();
        for (const auto& turn : std::span(playback.turns).subspan(playback.done)) cube *= turn.move;
        ASSERT_TRUE(cube.isSolved());
    }

    void finishJob() {
        const auto chosen = jobs_.begin() + below(jobs_.size());
        const auto job = std::move(*chosen);
        jobs_.erase(chosen);
        job.run([this](Event answer) { send(std::move(answer)); });
    }

    void show(int faces) {
        const int first = below(kFaceCount);
        for (int k = 0; k < faces; ++k)
            send(Seen{photoOf(hands_, (first + k) % kFaceCount, below(4)), state().scanNumber});
    }

    /// Halfway through a scan, nothing could tell that the cube was swapped.
    void swapCube() {
        const bool known = state().solving.has_value();
        if (!known || below(2) == 0) send(StartedOver{});
        const bool types = below(3) > 0;
        if (!types) send(InputBegan{});
        hands_ = randomCube(random_);
        if (types) {
            send(Entered{Draft(hands_)});
            send(WentTo{Activity::Solve});
            return;
        }
        show(below(2) == 0 ? kFaceCount : 1);
        send(InputEnded{});
        // The pictures are read before they think of doing anything else.
        while (!jobs_.empty()) finishJob();
    }

    void photograph() {
        if (!state().solving && !state().isEmpty() && !isShownOwnCube()) send(StartedOver{});
        send(InputBegan{.afresh = below(5) == 0});
        below(4) == 0 ? send(Skipped{{ErrorCode::UnreadableFile, "torn"}}) : show(1);
        send(InputEnded{});
    }

    void film() {
        if (!state().solving) send(StartedOver{});
        send(InputBegan{.live = true});
        auto frame = photoOf(hands_, below(kFaceCount));
        frame.kind = Glimpse::Kind::Moving;
        frame.inView = frame.shots.front().view;
        // It may be a late frame from the scan before.
        send(Seen{frame, state().scanNumber - below(2)});
        send(below(2) == 0 ? Event(Captured{}) : Event(TookStock{}));
    }

    void step() {
        if (!isGuided()) return;
        auto after = *state().playback;
        after.done = below(after.length() + 1);
        after.mistake.reset();
        const Moves wrong{faceTurn(below(kFaceTurnCount))};
        const bool errs = below(4) == 0;
        hands_ = errs ? after.cube() * wrong : after.cube();
        send(errs ? Event(Followed{{FollowEvent::Kind::WrongMove, 0, after.done, inverse(wrong)}})
                  : Event(Stepped{after.done}));
    }

    /// Goes far astray before the camera, or out of its sight.
    void stray() {
        if (!isGuided()) return;
        auto place = *state().playback;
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
        for (int face = 0; face < kFaceCount; ++face) send(Glimpsed{photoOf(hands_, face, below(4))});
        while (!jobs_.empty()) finishJob();
    }

    std::string work() const {
        auto kept = workflow_.kept().work;
        kept.activity = Activity::Scan;
        kept.trusted = true;
        return workText({kept}, false);
    }

    void slip() {
        if (state().isEmpty() || state().newcomer) return;
        const int facelet = below(state().draft().net().size());
        const auto colour = kColours[(index(state().draft().net()[facelet].value_or(Colour::Red)) + 1) % kColourCount];
        std::vector<Event> slips{StartedOver{}, Entered{Draft()}, Painted{facelet, colour},
                                 TurnedFace{kFaces[below(kFaceCount)]}};
        if (state().draft().size() == 3) slips.emplace_back(Resized{2});
        if (state().draft().evidence(facelet)) slips.emplace_back(Rescanned{facelet});
        if (state().draft().repair()) slips.emplace_back(Repaired{});
        if (!state().draft().rivals().empty()) slips.emplace_back(ChoseRival{1});
        if (!state().pictures().empty()) slips.emplace_back(Removed{state().pictures().front()});
        if (state().activity == Activity::Calibrate) send(WentTo{Activity::Scan});
        const auto before = work();
        const auto chosen = slips[below(slips.size())];
        send(chosen);
        if (below(4) == 0) return;
        send(Undid{});
        ASSERT_EQ(work(), before) << "after event " << chosen.index();
    }

    void goOn() {
        if (state().newcomer) {
            send(Answered{!isShownOwnCube()});
        } else if (isShownOwnCube()) {
            send(WentTo{Activity::Solve});
        }
    }

    void changeMind() {
        if (!isGuided()) return;
        const int how = below(8);
        if (how == 0) hands_ = *state().start.whole();
        send(how == 0   ? Event(WentBack{})
             : how == 1 ? Event(MethodChosen{{"thistlethwaite"}})
             : how < 5  ? Event(MethodChosen{})
                        : Event(Replanned{}));
    }

    void wander() {
        if (state().newcomer) return;
        auto locked = defaultProfile();
        locked.locked = below(2) == 0;
        const std::vector<Event> choices{WentTo{Activity::Scan}, WentTo{Activity::Check}, WentTo{Activity::Calibrate},
                                         WentTo{Activity::Play}, ProfileChanged{locked},  Tuned{locked},
                                         SearchStopped{},        CompareAsked{}};
        send(choices[below(choices.size())]);
        send(CompareClosed{});
    }

    void travel() { send(below(3) == 0 ? Event(Redid{}) : Event(Undid{})); }

    void restart() {
        const auto before = work();
        const auto kept = parseWork(workText(workflow_.kept(), false));
        ASSERT_TRUE(kept);
        jobs_.clear();
        workflow_ = Workflow(options_);
        send(Resumed{*kept});
        ASSERT_EQ(work(), before);
    }

    std::mt19937_64 random_;
    Cube hands_;
    WorkflowOptions options_{.threads = 1, .searchTime = std::chrono::milliseconds(0)};
    Workflow workflow_{options_};
    std::deque<Job> jobs_;
};

/// In four parts, which can run side by side.
class Model : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, Model, ::testing::Range(0, 4));

TEST_P(Model, TheMovesOnShowAlwaysSolveTheCubeInTheHandsAndUndoBringsTheWorkBack) {
    constexpr int kSequences = 2500;
    int timesGuided = 0;
    for (int seed = GetParam() * kSequences; seed < (GetParam() + 1) * kSequences && !HasFailure(); ++seed) {
        User user(seed);
        for (int left = seed % 20 == 10 ? 30 : 5; left > 0 && !HasFailure(); --left) user.act();
        EXPECT_FALSE(HasFailure()) << "with seed " << seed << ", after" << user.trail;
        timesGuided += user.timesGuided;
    }
    EXPECT_GT(timesGuided, kSequences / 2);
}

}  // namespace
}  // namespace cubelens::test
