#pragma once

#include "workflow/logbook.hpp"

namespace cubelens {

/// A spell of time, in milliseconds, and the colour to draw it in.
struct Spell {
    int from, to;
    std::uint32_t tint;
};

/// The last times as bars, each with its stages one upon another.
struct Chart {
    struct Key {
        Text words;  ///< A stage's name, and its mean.
        std::uint32_t tint;
    };

    std::vector<std::vector<Spell>> bars;  ///< The oldest first.
    std::vector<Key> keys;
    int most = 1;  ///< The top of the scale.
    Text scale;
};

Chart chartOf(std::span<const Logbook::Entry* const> entries);

/// One solve on a timeline, to be played beside its video.
struct Replay {
    /// Which video the front end has of it, whose frames have the account's times.
    enum class Film : std::uint8_t { None, Camera, File };
    struct Stage {
        Text title, figures;
        Spell spell;
        std::size_t first, end;  ///< Among the turns.
    };

    Account account;
    std::vector<Stage> stages;
    std::vector<Analysis::Pause> pauses;
    int from = 0, to = 0;  ///< The timeline's ends.
    Film film = Film::None;
    std::optional<std::size_t> chosen;  ///< The turn that is being corrected.
    int number = 0;                     ///< Raised for each solve that is opened.
};

Replay replayOf(const Account& account, const Analysis& analysis);

}  // namespace cubelens
