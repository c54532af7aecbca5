#pragma once

#include <optional>
#include <vector>

#include "data/error.hpp"
#include "scanner/locate/face_view.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// A view, and what its stickers were taken for.
struct FaceReading {
    FaceView view;
    std::vector<Colour> colours;
    std::vector<float> confidence;  ///< The chance that each colour is right.
    /// Where each sticker lies in the whole cube. Empty when the view is not part of it.
    std::vector<int> facelets;
};

constexpr std::size_t kMostAlternatives = 23;

struct ScanResult {
    enum class Status : std::uint8_t {
        Ok,      ///< Worth betting on.
        Unsure,  ///< Another cube is nearly as likely, or the best one overrules much of what was seen.
        Failed,  ///< There is no solvable cube to offer.
    };

    Status status = Status::Failed;
    int size = 3;
    /// The best guess. A failed scan has one too when it saw a whole cube with a piece twisted, flipped or swapped,
    /// or with stickers exchanged.
    std::optional<Cube> cube;
    std::vector<float> confidence;  ///< For each facelet of `cube`.
    std::vector<int> doubts;        ///< The facelets to look at.
    std::vector<Cube> alternatives;
    std::vector<int> inferred;  ///< Facelets that were hidden or misleading, and follow from the pieces.
    /// The colours lie as in a mirror. The first alternative is the mirror image.
    bool mirrorInDoubt = false;
    /// What befell the cube or its pictures, such as a turn between two of them, for the user. It may be empty.
    Text note;
    std::vector<Colour> missingFaces;  ///< By their centres.
    std::vector<FaceReading> faces;
    std::vector<Error> leftOut;  ///< Each names an input that had no part in the result, and says why.
    std::optional<Error> error;

    /// Whether a live scan has nothing more to wait for.
    bool isWhole() const { return status == Status::Ok || (cube && faces.size() >= kFaceCount); }
};

/// What the user is asked to do about an unsure scan.
Text question(const ScanResult& result);

Json toJson(const FaceReading& face);
Json toJson(const ScanResult& result);

}  // namespace cubelens
