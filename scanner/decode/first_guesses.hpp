#pragma once

#include "scanner/decode/colour_model.hpp"

namespace cubelens::decoding {

/// Models clustered from several different guesses at the light. Any one of them may settle in the wrong place.
std::vector<ColourModel> firstGuesses(const Observations& observations);

struct FreeReading {
    ColourModel model;
    Labels labels;
    Cost cost;
    /// The chance that the stickers given each colour should not all have another name.
    PerColour<float> nameChances{};
};

/// The likeliest colours when nothing is assumed about pieces, as for one face alone.
FreeReading readFreely(const Observations& observations);

/// How well the profile's colours explain the pictures, with no regard to pieces. It is quick.
Cost roughCost(const Observations& observations);

}  // namespace cubelens::decoding
