#include "workflow/work.hpp"

#include <algorithm>

#include "solver/methods/solve.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {

bool Work::isKnown() const {
    return start.whole() && (solving || start.scan().isWhole() || start.scan().faces.empty());
}

std::vector<std::string> Work::methods() const {
    auto names = methodNames(start.size() == 3 ? 3 : Puzzle::kSmallestBig);
    if (!ending.isWhole()) std::erase_if(names, std::not_fn(takesGoals));
    return names;
}

/// The moves end with the centres upright, so what is left of them tells how those lie.
Twists Work::twistsInHands() const {
    if (!ending.marksCentres() || !playback) return solving ? solvingCentres : ending.centres;
    auto left = playback->solution->moves();
    left.erase(left.begin(), left.begin() + playback->done);
    if (playback->mistake) left = playback->mistake->undo + left;
    const auto cube = playback->cube();
    auto upright = byFace(ending.centres, (cube * left).centres());
    for (auto& twist : upright) twist = twist ? std::optional(0) : twist;
    return byColour(upright * inverse(left), cube.centres());
}

Text Work::sayEnded() const {
    return ending.isPractice() ? say("Ready to practise!") : sayReached(*playback->solution);
}

void Work::solveFrom(Cube cube) {
    const auto known = inHands() ? inHands() : start.whole();
    if (!known || !isSameCube(cube, *known)) ending.centres = solvingCentres = {};
    solvingCentres = twistsInHands();
    playback.reset();
    solving = std::move(cube);
}

std::string Work::method() const {
    return std::ranges::count(methods(), approach.method) > 0 ? approach.method : Approach().method;
}

bool Work::isPractising() const {
    if (!canPractise() || (playback && playback->next() && playback->step() == nullptr)) return false;
    return practising || (playback && playback->aid == Aid::Goal);
}

SavedScan Work::saved() const {
    auto whole = start.saved();
    // A guess that the user has not gone on with stays a question.
    if (!solving && (!trusted || !start.doubts().empty())) return {whole.views};
    return whole;
}

bool isSameWork(const Work& a, const Work& b) {
    const auto own = [](const Work& work) {
        const auto& place = work.playback;
        return std::tuple(work.start.edits(), work.edited, work.approach, work.ending, work.solving, work.practising,
                          place ? std::optional(std::tuple(place->solution->moves(), place->done, place->made,
                                                           place->grip, place->mistake))
                                : std::nullopt);
    };
    return own(a) == own(b) && showTheSame(a.start.scan(), b.start.scan());
}

bool showTheSame(const ScanResult& a, const ScanResult& b) {
    const auto firstSample = [](const FaceReading& face) { return face.view.samples.front().rgb; };
    return a.status == b.status && netOf(a) == netOf(b) &&
           std::ranges::equal(a.faces, b.faces, {}, firstSample, firstSample);
}

std::vector<std::string> picturesOf(const ScanResult& scan) {
    std::vector<std::string> sources;
    for (const auto& face : scan.faces) {
        if (!isPainted(face.view) && std::ranges::count(sources, face.view.source) == 0)
            sources.push_back(face.view.source);
    }
    return sources;
}

}  // namespace cubelens
