#pragma once

#include <deque>
#include <numeric>
#include <ostream>

#include "solver/notation/move_text.hpp"
#include "tests/support/ears.hpp"
#include "tests/support/hand_held.hpp"
#include "web/words.hpp"
#include "workflow/narrator.hpp"

namespace cubelens::test {

enum class Habit : std::uint8_t {
    Careful,
    Drifting,  ///< Turns the whole cube now and then, unawares.
    Flat,      ///< Shows one side only, unless asked to tilt the cube.
    Slipping,  ///< Makes some turns the wrong way.
    Halting,   ///< Stops in the middle of a half turn.
    Misplaced  ///< Does not sit where the kind of camera suggests.
};
constexpr std::array kHabits{"careful", "drifting", "flat", "slipping", "halting", "misplaced"};

/// Any thirty seeds in a row have each habit in each room, and every other trait among them.
struct Traits {
    explicit Traits(int number) : seed(number) {}

    int seed;
    Habit habit = static_cast<Habit>(seed % 6);
    int room = seed % 5;
    int size = 2 + (seed / 6 + seed) % 3;
    Seat seat = (seed / 6 + seed / 3) % 2 == 0 ? Seat::Across : Seat::Behind;
    bool byEar = seed / 6 % 2 == 0;  ///< Or else by the screen alone.
    int tongue = (seed / 2 + seed / 30) % 3;
    std::string method = "fast";
    /// Of a scramble that is given as a link. Unset, they scan a random cube.
    std::optional<int> turns;

    friend std::ostream& operator<<(std::ostream& out, const Traits& it) {
        return out << fmt::format("{} {} {}x{} {} {} {} {}", it.seed, kHabits[static_cast<int>(it.habit)], it.size,
                                  it.size, it.seat == Seat::Across ? "across" : "behind", it.byEar ? "ear" : "screen",
                                  kTongues[it.tongue].code, render::rooms()[it.room].name);
    }
};

/// Someone before a webcam who does just what they hear, or just what they read, and knows no more of cubes.
class Person {
public:
    explicit Person(Traits traits)
        : traits_(std::move(traits)), random_(traits_.seed), camera_(render::rooms()[traits_.room], traits_.seed) {}

    /// "solved", or what went wrong.
    std::string live() {
        constexpr double kReaction = 1.3;
        constexpr double kPatience = 14;
        constexpr double kTrustInScreen = 6;
        web::speak(tongue().code);
        begin();
        for (double idleSince = 0; outcome_.empty(); shoot()) {
            if (!pending_.empty() && time_ > heardAt_ + kReaction) {
                const auto sentence = pending_.front();
                pending_.pop_front();
                if (const auto moves = understood(sentence, tongue(), cube_)) obey(*moves);
                idleSince = time_;
            }
            // What stays on show is taken to be still to do.
            if (!traits_.byEar && time_ > heardAt_ + kTrustInScreen) onShow_.clear();
            if (time_ > idleSince + kPatience) outcome_ = "left in silence";
            if (time_ > (traits_.method == "fast" ? 120 : 400) * traits_.size) outcome_ = "slow";
        }
        web::speak("en");
        return outcome_;
    }

    std::string log;
    /// Gets each frame.
    std::function<void(const cv::Mat3b&, const Workflow&)> onFrame;

private:
    const Tongue& tongue() const { return kTongues[traits_.tongue]; }
    int rate() const { return std::min(camera_.room().rate, 10); }

    void begin() {
        const bool isAcross = (traits_.seat == Seat::Across) != (traits_.habit == Habit::Misplaced);
        session_.send(event::Seated{isAcross ? Seat::Across : Seat::Behind});
        session_.send(event::MethodChosen{{traits_.method}});
        Moves moves;
        while (std::ssize(moves) < traits_.turns.value_or(0)) {
            const auto turn = faceTurn(static_cast<int>(random_() % kFaceTurnCount));
            if (moves.empty() || index(moves.back().face) % 3 != index(turn.face) % 3)
                moves.push_back(blockTurn(turn.face, turn.quarters, traits_.size > 3 ? 1 + random_() % 2 : 1));
        }
        cube_ = traits_.turns ? Cube(traits_.size) * inverse(moves) : randomCube(random_, traits_.size);
        if (traits_.turns) {
            session_.send(event::Linked{
                {{"cube", colourLetters(cube_)}, {"moves", toText(moves, traits_.size)}, {"method", traits_.method}}});
        } else {
            session_.send(event::InputBegan{.live = true});
        }
        session_.send(event::FollowChosen{true});
        cube_ *= grips()[random_() % grips().size()];
    }

    void obey(const Moves& moves) {
        if (moves.empty()) tiltUntil_ = time_ + 4;
        for (auto move : moves) {
            const bool isTurn = move.kind != Move::Kind::Rotation;
            turns_ += isTurn ? 1 : 0;
            if (isTurn && traits_.habit == Habit::Slipping && turns_ % 7 == 2 && move.quarters != 2) {
                move = inverse(move);
                slippedAt_ = time_;
            }
            if (isTurn && move.quarters == 2) {
                move.quarters = random_() % 2 == 0 ? 1 : 3;
                make(move);
                wait(traits_.habit == Habit::Halting ? 3 : 0.2);
                if (traits_.habit == Habit::Halting && !pending_.empty()) return;
            }
            make(move);
            if (!isTurn || traits_.habit != Habit::Drifting || turns_ % 3 != 2) continue;
            make({kFaces[random_() % 3], static_cast<std::uint8_t>(1 + 2 * (random_() % 2)), Move::Kind::Rotation});
            wait(1.5);
        }
    }

    void make(Move move) {
        const int frames =
            cvRound(rate() * (move.kind == Move::Kind::Rotation ? 0.7 * std::gcd(move.quarters, 2) : 0.4));
        log += fmt::format("{:6.1f}    makes {}\n", time_, toText(move, traits_.size));
        for (int frame = 1; frame < frames; ++frame)
            shoot(move, static_cast<float>(frame) / static_cast<float>(frames));
        cube_ *= move;
    }

    void wait(double seconds) {
        for (int frame = 0; frame < seconds * rate(); ++frame) shoot();
    }

    void shoot(std::optional<Move> turning = {}, float share = 0) {
        using render::about;
        const auto time = static_cast<float>(time_ += 1.0 / rate());
        const bool scans = session_.workflow.page() == Activity::Scan;
        const bool isFlat = (traits_.habit == Habit::Flat || scans) && time_ > tiltUntil_;
        tilt_ += std::clamp((isFlat ? 0.1F : 1) - tilt_, -2.0F / rate(), 2.0F / rate());
        const float yaw = traits_.seed % 4 < 2 ? -24 : 24;
        const render::Pose pose{
            about(2, 4 * std::sin(0.9F * time)) * about(0, 26 * tilt_ + 4 * std::sin(1.7F * time)) *
                about(1, (traits_.seat == Seat::Across ? 180 : 0) + yaw * tilt_ + 5 * std::cos(1.3F * time)),
            {0.5F + 0.03F * std::sin(1.1F * time), 0.5F + 0.02F * std::cos(1.9F * time)},
            0.45F,
            5,
            turning,
            share};
        const render::Scene scene{
            .size = {480, 360}, .blur = turning ? 1.2F : 0.5F, .seed = static_cast<std::uint64_t>(traits_.seed)};
        const auto picture = camera_.shoot(render::drawing(cube_, look_, pose, scene), pose, time_);
        if (session_.workflow.gaze().camera) session_.look({picture, "camera", time_});
        session_.finishAll();
        if (onFrame) onFrame(picture, session_.workflow);
        attend(turning ? cube_ * Moves{*turning} : cube_);
    }

    void attend(const Cube& becoming) {
        const auto& screen = session_.workflow.screen();
        std::string words = narrator_.cueFor(screen, session_.workflow.work()).words;
        if (!traits_.byEar) {
            words = screen.instruction ? say("{}.", screen.textOf("instruction")) + screen.textOf("counter")
                                       : session_.workflow.desk().overlay.advice;
            if (screen.recovery) words += session_.workflow.desk().overlay.advice;
            if (std::exchange(onShow_, words) == words) words.clear();
        }
        if (!words.empty()) {
            log += fmt::format("{:6.1f}  {}\n", time_, words);
            const auto sentences = sentencesOf(words, tongue());
            pending_.assign(sentences.begin(), sentences.end());
            heardAt_ = time_;
        }
        if (!outcome_.empty()) return;
        if (screen.page == Activity::Check) outcome_ = "sent to the editor";
        if (!screen.instruction) return;
        const auto& reason = screen.instruction->reason.words();
        if ((reason.starts_with("You turned") || reason.starts_with("Layers")) && time_ > slippedAt_ + 15)
            outcome_ = "blamed";
        if (screen.instruction->kind == Instruction::Kind::Solved)
            outcome_ = cube_.isSolved() || becoming.isSolved() ? "solved" : "told that it is solved";
    }

    Traits traits_;
    std::mt19937_64 random_;
    render::RoomCamera camera_;
    render::Look look_ = lookFor(traits_.size, traits_.seed / 2);
    ScanSession session_{{.threads = 1, .searchTime = std::chrono::milliseconds(0)}};
    Narrator narrator_;

    Cube cube_;  ///< As they hold it.
    double time_ = 0, heardAt_ = 0, tiltUntil_ = 0, slippedAt_ = -100;
    float tilt_ = 0.1F;
    int turns_ = 0;
    std::deque<std::string> pending_;
    std::string onShow_, outcome_;
};

}  // namespace cubelens::test
