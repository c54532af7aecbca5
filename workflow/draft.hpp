#pragma once

#include <memory>
#include <stop_token>

#include "calibration/profile.hpp"
#include "scanner/decode/scan_result.hpp"
#include "scanner/session/frame.hpp"
#include "solver/puzzle/net.hpp"
#include "workflow/repair.hpp"

namespace cubelens {

/// The scan's cube; or, while there is none, each face read so far where its centre belongs.
Net netOf(const ScanResult& result);

/// A cube that the user is checking or entering. It is a small value, so that undoing is keeping a copy.
class Draft {
public:
    /// For each facelet, the face of the scan and the cell that showed it.
    using Origins = std::vector<std::optional<std::pair<int, int>>>;
    /// All that a draft has beside its scan.
    struct Edits {
        Net net;
        Origins origins;
        std::vector<int> corrected, doubts;
        std::vector<Cube> rivals;
        bool confirmed = false;

        bool operator==(const Edits&) const = default;
    };

    /// For entering by hand: only the centres are filled in.
    explicit Draft(int size = 3);
    explicit Draft(const ScanResult& scan);
    /// With no pictures behind it.
    Draft(int size, Net net);
    explicit Draft(const Cube& cube) : Draft(cube.size(), netOf(cube)) {}
    Draft(const ScanResult& scan, Edits edits);

    Edits edits() const { return {net_, origins_, corrected_, doubts_, rivals_, confirmed_}; }
    bool isEmpty() const { return scan_->faces.empty() && corrected_.empty() && net_ == Draft(size_).net_; }

    int size() const { return size_; }
    const Net& net() const { return net_; }
    const std::vector<int>& doubts() const { return doubts_; }
    /// The cubes that the pictures and the corrections still allow, when there are several.
    const std::vector<Cube>& rivals() const { return rivals_; }
    /// A solvable cube near this one, when this one is not; or the only one that its blanks allow. `reconsider` finds
    /// it.
    const std::optional<Cube>& repair() const { return repair_; }
    const ScanResult& scan() const { return *scan_; }

    /// The face in which a facelet was seen, and its cell there.
    std::optional<std::pair<const FaceReading*, int>> evidence(int facelet) const;

    /// Which of the rivals is on show. It is their number when none is.
    int rivalOnShow() const;

    /// The stickers, once none is blank.
    std::optional<Cube> whole() const;
    /// The cube, or why it is not yet one that can be solved.
    Result<Cube> cube() const;

    struct Verdict {
        enum class Kind : std::uint8_t { Unfinished, Impossible, Doubtful, Good };
        Kind kind;
        Text message;
        std::vector<int> faults;  ///< The stickers at fault, where they can be known.
    };
    Verdict verdict() const;

    /// The user's word for the whole cube as it is. From then on an edit changes only what is edited.
    void confirm();
    /// The user's word for one sticker, which nothing but the user changes again. A blank takes the word back.
    void paint(int facelet, std::optional<Colour> colour);
    /// Takes over what was painted where there is still no picture.
    void keepPaint(const Draft& earlier);
    void turnClockwise(Face face);
    /// Takes a rival or a repair.
    void adopt(const Cube& cube);
    /// The user's word that the cube is one of these.
    void keepRivals(const std::vector<Cube>& cubes);

    /// Decodes the rest again around the corrections. Doubtful stickers follow; a change to a clear one is only
    /// offered, as the repair. Painted faces are turned to fit photographed ones. It can take a few tenths of a second.
    void reconsider(const Profile& profile, const std::stop_token& stop = {});

    /// Whether the pictures are mirror images, when the scan asked and the cube now tells.
    std::optional<bool> mirrorAnswer() const;
    PerColour<std::vector<Rgb>> samples() const;
    /// The scan's faces with the corrections on them, and the faces that were painted in full beside them.
    std::vector<FaceView> views() const;
    SavedScan saved() const;

private:
    void narrowTo(const std::vector<Cube>& cubes);
    std::vector<Cube> decodedAround(const Profile& profile, const std::stop_token& stop) const;
    bool agreesWithCorrections(const Cube& cube) const;
    bool wasUnclear(int facelet) const;
    void workOut();
    bool fitFaces(const Profile& profile, const std::stop_token& stop);
    std::vector<Provenance> provenance() const;

    int size_;
    Net net_;
    std::shared_ptr<const ScanResult> scan_;
    Origins origins_;
    std::vector<int> corrected_, doubts_;
    std::vector<Cube> rivals_;
    bool confirmed_ = false;
    std::optional<Cube> repair_;
    std::optional<Error> unworked_;  ///< Why the blanks cannot be worked out.
};

}  // namespace cubelens
