#pragma once

#include "scanner/decode/decode.hpp"
#include "scanner/session/glimpse.hpp"

namespace cubelens {

/// Whether the cube has a face like this one. Of nine stickers read alone, one that is easily misread may differ.
bool hasFace(const Cube& cube, const FaceReading& face);
/// It is the user's word alone, with no picture behind it.
bool isPainted(const FaceView& view);

/// The faces of one cube, gathered from photos, a video or a camera. It is a small value, so a copy can be decoded
/// while more arrive.
class Gathering {
public:
    /// What is not given, the pictures decide.
    explicit Gathering(std::optional<int> size = {}, std::optional<bool> mirrored = {})
        : size_(size), mirrored_(mirrored) {}

    /// Takes each frame's glimpse in turn. True when it gave something new, such as a face or a joint between faces.
    bool take(Glimpse glimpse);
    bool hasFaceInView() const { return inView_.has_value(); }
    /// Takes the face that is in view, steady or not.
    void capture();
    /// Remembers that an input could not be read.
    void skip(const Error& error) { skipped_.push_back(error); }
    void forgetSkipped() { skipped_.clear(); }
    /// Drops the face that was captured as this view.
    void forget(const FaceView& view);
    /// Drops all that came from this file or camera.
    void forget(const std::string& source);
    /// Takes the user's corrections to views that it has given, and the faces that they have painted.
    void amend(const std::vector<FaceView>& views);
    /// Adds what was gathered apart from this.
    void add(const Gathering& later);

    /// It has no face, and no input has failed.
    bool isEmpty() const { return shots_.empty() && skipped_.empty() && !confirmed_; }
    bool hasViewLike(const FaceView& view) const;

    /// By their places around the face that is in view, which is the front: the sides that are known to be among these.
    std::array<bool, kFaceCount> sidesSeen() const;

    /// Two faces of a size settle it.
    std::optional<int> settledSize() const;
    ScanResult result(const Profile& profile, const std::stop_token& stop = {}) const;

private:
    /// How far down the shots a decoding reaches.
    enum class Reach : std::uint8_t { Frontal, Clear, Faint };

    void restore(const SavedScan& scan, const std::string& source);
    void admit(Shot shot);
    bool keep(FaceView view, bool replace);
    int votedSize() const;
    std::vector<FaceView> viewsFor(int size, Reach reach, std::vector<Error>& leftOut) const;
    ScanResult decoded(const Profile& profile, const std::stop_token& stop) const;
    std::optional<std::string> contradictingInput(const Profile& profile, const std::stop_token& stop) const;

    std::optional<int> size_;
    std::optional<bool> mirrored_;
    int run_ = 0, moment_ = 0;
    std::vector<Shot> shots_;
    std::vector<FaceView> painted_;
    std::vector<Error> skipped_;
    std::optional<FaceView> inView_;
    /// From a saved scan: the cube that the user settled on, and the faces that came with it.
    std::optional<Cube> confirmed_;
    std::vector<FaceView> confirmedViews_;
    std::optional<std::string> rivalScan_;  ///< A saved scan that confirms another cube.
    /// How many frames of moving pictures, or photos of another puzzle, were held up for each reason.
    std::array<int, static_cast<int>(Advice::Captured) + 1> hindrances_{};
};

}  // namespace cubelens
