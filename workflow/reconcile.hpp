#pragma once

#include "workflow/work.hpp"

namespace cubelens {

/// Pictures that came after some of a cube was known. They wait apart until it is clear what they show.
struct LaterPictures {
    Work known;  ///< As it was before them.
    Gathering later;
    bool adds = false;        ///< The scan is unfinished, so they go into it too while nothing speaks against that.
    bool afterBreak = false;  ///< It was taken from the shelf, and any cube may be in the hands now.
};

/// What they show.
struct Weighing {
    ScanResult alone;
    std::optional<ScanResult> together;  ///< With the earlier pictures, where there are any.
    Gathering all = Gathering();         ///< What that was decoded from.
    bool differs = false;                ///< It may not be the known cube.
};

/// `all` is given where the later pictures have gone into the scan already.
Weighing weigh(const LaterPictures& pictures, const std::optional<Gathering>& all, const Profile& profile,
               const std::stop_token& stop);

/// Why faces are decoded, which decides whether to go on from what they give.
enum class Occasion : std::uint8_t { Routine, LiveNews, End };

enum class Outcome : std::uint8_t {
    Another,    ///< They are a whole other cube, which takes over.
    Ask,        ///< Only the user can say which cube is meant.
    Adds,       ///< They add to an unfinished scan.
    Wait,       ///< More are to come.
    Nothing,    ///< They show no cube.
    Same,       ///< They bear the cube out, and become its pictures.
    Corrected,  ///< They show that it was misread.
    Turned,     ///< They show it as it has been turned since, which says nothing of the scan.
};

Outcome reconcile(const LaterPictures& pictures, const Weighing& weighing, Occasion occasion);

/// Whether the scan gives this cube, or offers it among others.
bool offers(const ScanResult& scan, const Cube& cube);
/// Its cube has a side that was only worked out.
bool lacksFace(const ScanResult& scan);

}  // namespace cubelens
