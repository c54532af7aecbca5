#pragma once

#include <memory>
#include <stop_token>

#include "calibration/profile.hpp"
#include "scanner/decode/scan_result.hpp"
#include "scanner/session/frame.hpp"

namespace cubelens {

/// A cube's stickers in the facelet layout, some of which may be unknown.
using Net = std::vector<std::optional<Colour>>;
constexpr std::optional<Colour> kBlank;

Net netOf(const Cube& cube);
/// The scan's cube; or, while there is none, each face read so far where its centre belongs.
Net netOf(const ScanResult& result);

/// A cube that the user is checking or entering. It is a small value, so that undoing is keeping a copy.
class Draft {
public:
    /// For entering by hand: only the centres are filled in.
    explicit Draft(int size = 3);
    explicit Draft(const ScanResult& scan);
    /// With no pictures behind it.
    Draft(int size, Net net);

    int size() const { return size_; }
    const Net& net() const { return net_; }
    const std::vector<int>& doubts() const { return doubts_; }
    /// The cubes that the pictures and the corrections still allow, when there are several.
    const std::vector<Cube>& rivals() const { return rivals_; }
    /// A solvable cube near this one, when this one is not. `reconsider` finds it.
    const std::optional<Cube>& repair() const { return repair_; }
    const ScanResult& scan() const { return *scan_; }

    /// The face in which a facelet was seen, and its cell there.
    std::optional<std::pair<const FaceReading*, int>> evidence(int facelet) const;

    /// Which of the rivals is on show. It is their number when none is.
    int rivalOnShow() const;

    /// The cube, or why it is not yet one that can be solved.
    Result<Cube> cube() const;

    struct Verdict {
        enum class Kind : std::uint8_t { Unfinished, Impossible, Doubtful, Good };
        Kind kind;
        std::string message;
    };
    Verdict verdict() const;

    /// The user's word for one sticker, which nothing but the user changes again.
    void paint(int facelet, Colour colour);
    void turnClockwise(Face face);
    /// Takes a rival or a repair.
    void adopt(const Cube& cube);

    /// Decodes the rest again around the corrections. Doubtful stickers follow; a change to a clear one is only
    /// offered, as the repair. It can take a few tenths of a second.
    void reconsider(const Profile& profile, const std::stop_token& stop = {});

    /// Whether the pictures are mirror images, when the scan asked and the cube now tells.
    std::optional<bool> mirrorAnswer() const;
    PerColour<std::vector<Rgb>> samples() const;
    SavedScan saved() const;

private:
    void narrowTo(const std::vector<Cube>& cubes);
    std::vector<Cube> decodedAround(const Profile& profile, const std::stop_token& stop) const;
    bool agreesWithCorrections(const Cube& cube) const;

    int size_;
    Net net_;
    std::shared_ptr<const ScanResult> scan_;
    /// For each facelet, the face of the scan and the cell that showed it.
    std::vector<std::optional<std::pair<int, int>>> origins_;
    std::vector<int> corrected_, doubts_;
    std::vector<Cube> rivals_;
    std::optional<Cube> repair_;
};

}  // namespace cubelens
