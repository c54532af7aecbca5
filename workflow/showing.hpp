#pragma once

#include "scanner/session/gathering.hpp"
#include "workflow/holder.hpp"
#include "workflow/watch.hpp"

namespace cubelens {

/// Talks someone through showing the camera each side of a cube.
class Showing {
public:
    /// What is to be said at this frame, if anything. `scan` is the last that `pictures` were decoded to.
    Text look(const Glimpse& glimpse, float seconds, const Gathering& pictures, const ScanResult& scan, Seat seat);
    bool hasBegun() const { return sides_ >= 0; }
    /// What is shown under the picture.
    Text advice(const Glimpse& glimpse) const;

private:
    Text wayToNewSide(const Gathering& pictures, Seat seat) const;

    int sides_ = -1;
    std::vector<Colour> centres_;  ///< That have been named.
    Patience patience_;
    Text way_;
    bool fits_ = true;      ///< The sides so far could be of one cube.
    float sinceTaken_ = 0;  ///< The seconds since a side was last ready to be taken.
};

/// For someone who has no editor in which to settle a scan.
Text whyScanAgain(const ScanResult& scan);

}  // namespace cubelens
