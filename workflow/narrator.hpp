#pragma once

#include "workflow/screen.hpp"

namespace cubelens {

/// Decides what is said and sounded, for a user whose eyes are on the cube.
class Narrator {
public:
    enum class Sound : std::uint8_t { Captured, Turned, Slipped };
    static constexpr std::array kSoundNames{"captured", "turned", "slipped"};
    struct Cue {
        std::optional<Sound> sound;
        Text words;               ///< They replace whatever is still being said.
        bool hush = false;        ///< That is out of date, though there is nothing new to say.
        bool isReminder = false;  ///< The words have been said before, and must not cut anything short.
    };

    /// For what has changed since the last screen that it was given.
    Cue cueFor(const Screen& screen, const Work& work);

private:
    /// What was last said among the moves.
    struct Said {
        Instruction instruction;
        std::shared_ptr<const Solution> solution;
        int id, done, stage;
        bool sawGrip, wasLost;
    };

    Text explanationFor(const Screen& screen);
    Text wordsFor(const Screen& screen, const Work& work);
    void guide(const Screen& screen, const Work& work, bool isRepeated, Cue& cue);

    Activity page_ = Activity::Scan;
    int sides_ = 0, turnsSeen_ = 0, remarks_ = 0;
    bool asks_ = false, isSaying_ = false;
    std::optional<Said> said_;
    Text explained_;
};

}  // namespace cubelens
