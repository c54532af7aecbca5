#pragma once

#include "workflow/state.hpp"

namespace cubelens {

/// What the user is to do now, among the moves.
struct Instruction {
    enum class Kind : std::uint8_t {
        Move,
        Undo,  ///< After a wrong turn.
        Goal,  ///< In practice, with the moves hidden.
        Hint,
        ShowCube,
        Solved,
    };

    Kind kind = Kind::Solved;
    std::string headline, detail;
    std::optional<Move> move;  ///< To be shown by arrows.

    bool operator==(const Instruction&) const = default;
};

/// The state must have a playback.
Instruction instructionFor(const State& state);

/// Decides what is said and sounded, for a user whose eyes are on the cube.
class Narrator {
public:
    enum class Sound : std::uint8_t { Captured, Turned, Slipped };
    struct Cue {
        std::optional<Sound> sound;
        std::string words;  ///< They replace whatever is still being said.
        bool hush = false;  ///< That is out of date, though there is nothing new to say.
    };

    /// For what has changed since the last state that it was given.
    Cue cueFor(const State& state);

private:
    std::string wordsFor(const State& state, const Instruction& instruction) const;

    Activity activity_ = Activity::Scan;
    int sides_ = 0, turnsSeen_ = 0, done_ = 0;
    std::shared_ptr<const Solution> solution_;
    std::optional<Instruction> instruction_;
    bool lost_ = false;
};

}  // namespace cubelens
