#pragma once

#include <functional>

#include "scanner/decode/decode.hpp"
#include "scanner/session/frame.hpp"
#include "scanner/session/tracker.hpp"

namespace cubelens {

struct SessionOptions {
    Profile profile;
    std::optional<int> size;  ///< Unset, the pictures decide.
    std::optional<bool> mirrored;
    /// How long a face must be steady to be captured. A recording cannot wait for a countdown, so it needs little.
    double holdSeconds = 0.12;
    static constexpr double kLiveHoldSeconds = 0.4;
};

/// What one frame showed.
struct Glimpse {
    struct Side {
        Grid grid;                                   ///< In the frame's own pixels.
        std::vector<std::optional<Colour>> colours;  ///< Of the sample points, by the masks.
        float progress = 0;                          ///< Towards capture, from 0 to 1.
    };

    Advice advice = Advice::NoCube;
    std::vector<Side> sides;  ///< Most frontal first.
    bool added = false;       ///< It gave a face, or a joint between faces, that the session did not have.
    Lighting light;
};

/// Gathers the faces of one cube from photos, a video or a camera.
class ScanSession {
public:
    explicit ScanSession(SessionOptions options);

    /// A photo's faces are taken at once. A moving picture's are taken when they have been clear for a moment.
    Glimpse look(const Frame& frame);
    /// Looks at a source to its end. `onFace` gets each photo, and each frame of a video that gave a new face.
    void lookAtAll(auto& source, const std::function<void(const Frame&)>& onFace = {}) {
        for (auto frame = source.next(); !frame || *frame; frame = source.next()) {
            if (!frame) {
                skip(frame.error());
            } else if ((look(**frame).added || !(*frame)->time) && onFace) {
                onFace(**frame);
            }
        }
    }
    /// Takes the face that is in view, steady or not. False when there is none.
    bool capture();
    /// Remembers that an input could not be read.
    void skip(const Error& error);
    /// Drops the face that was captured as this view.
    void forget(const FaceView& view);

    /// Decodes what has been gathered so far.
    ScanResult result() const;
    /// Fits the masks to the faces read so far, unless the profile is locked.
    void adapt(const ScanResult& result);

    /// The profile as adapted.
    const Profile& masks() const { return masks_; }
    void setHoldSeconds(double seconds);
    void setProfile(const Profile& profile);
    /// Reads the stickers under a fixed grid, in fractions of the picture, and looks for no face. Nothing then tells a
    /// cube from a wall, so a moving picture is taken only by `capture`.
    void setGuide(const std::optional<Grid>& guide) { guide_ = guide; }
    SavedScan saved() const;

private:
    struct Shot {
        FaceView view;
        bool convincing = true;
        /// The same photo read as a cube of the other size.
        std::optional<FaceView> otherSize;
        /// It was seen at a slant, beside the face that the photo is of.
        bool beside = false;
    };

    /// How far down the shots a decoding reaches.
    enum class Reach : std::uint8_t { Frontal, Clear, Faint };

    Glimpse lookAtPhoto(const Frame& frame);
    Glimpse lookThroughGuide(const Frame& frame);
    void restore(const SavedScan& scan);
    ScanResult decoded() const;
    bool keep(FaceView view, bool replace);
    int votedSize() const;
    std::vector<FaceView> viewsFor(int size, Reach reach, std::vector<Error>& leftOut) const;

    SessionOptions options_;
    Profile masks_;
    Tracker tracker_;
    int run_ = 0;
    std::vector<Shot> shots_;
    std::vector<Error> skipped_;
    std::optional<Grid> guide_;
    std::optional<FaceView> inView_;
    std::optional<Cube> confirmed_;
    /// How many frames of moving pictures were held up for each reason.
    std::array<int, static_cast<int>(Advice::Captured) + 1> hindrances_{};
};

}  // namespace cubelens
