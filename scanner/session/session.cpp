#include "scanner/session/session.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "calibration/learning.hpp"
#include "scanner/locate/sampling.hpp"
#include "scanner/session/likeness.hpp"

namespace cubelens {
namespace {

// An endless camera must not fill the memory.
constexpr std::size_t kMostShots = 200;

Error withoutCube(const std::string& source) {
    return {ErrorCode::NoCube, say("No cube was found in {}.", source)};
}

bool isGrey(const FaceView& view) {
    return std::ranges::all_of(view.samples, [](const Sample& sample) {
        return std::abs(sample.rgb[0] - sample.rgb[1]) + std::abs(sample.rgb[1] - sample.rgb[2]) < 0.004F;
    });
}

/// Faces that look alike are still two, where one run saw them in different places.
bool wereSeenApart(const FaceView& a, const FaceView& b) {
    return std::ranges::any_of(a.placings, [&](const Placing& first) {
        return std::ranges::any_of(
            b.placings, [&](const Placing& second) { return first.run == second.run && first.face != second.face; });
    });
}

/// Keeps the best view of each face, and no more views than can be decoded, in their order.
void thinOut(std::vector<FaceView>& views, std::vector<Error>& leftOut) {
    std::vector<FaceView*> ranked;
    ranked.reserve(views.size());
    for (auto& view : views) ranked.push_back(&view);
    std::ranges::stable_sort(ranked, std::greater(), &FaceView::quality);
    std::vector<FaceView*> kept;
    std::size_t spare = views.size() - std::min<std::size_t>(views.size(), kFaceCount);
    for (auto* const view : ranked) {
        const auto same =
            spare > 0 ? std::ranges::find_if(kept,
                                             [&](const auto* other) {
                                                 return isSameFace(*other, *view) && !wereSeenApart(*other, *view);
                                             })
                      : kept.end();
        const bool repeats = same != kept.end();
        if (!repeats && kept.size() < kMostViews) {
            kept.push_back(view);
            continue;
        }
        --spare;
        if (repeats) takePlacings(**same, *view);
        if (std::ranges::count(kept, view->source, &FaceView::source) > 0) continue;
        leftOut.push_back(
            {ErrorCode::NoCube, repeats ? say("{} repeats a face.", view->source)
                                        : say("{} is not among the {} clearest pictures.", view->source, kMostViews)});
    }
    std::ranges::sort(kept);
    std::vector<FaceView> thinned;
    thinned.reserve(kept.size());
    for (const auto* const view : kept) thinned.push_back(*view);
    views = std::move(thinned);
}

}  // namespace

ScanSession::ScanSession(SessionOptions options)
    : options_(std::move(options)), masks_(options_.profile), tracker_(options_.holdSeconds) {}

void ScanSession::setHoldSeconds(double seconds) {
    tracker_ = Tracker(seconds);
}

Glimpse ScanSession::look(const Frame& frame) {
    inView_.reset();
    if (frame.saved) {
        restore(*frame.saved);
        return {.advice = Advice::Captured, .added = true};
    }
    if (guide_) return lookThroughGuide(frame);
    if (!frame.time) return lookAtPhoto(frame);
    // Two faces of a size settle it, and the other size need no longer be looked for.
    const int voted = votedSize();
    const bool settled = std::ranges::count(shots_, voted, [](const Shot& shot) { return shot.view.size; }) >= 2;
    const auto step = tracker_.follow(frame, settled ? voted : options_.size, run_);
    ++hindrances_[static_cast<int>(step.advice)];
    Glimpse glimpse{.advice = step.advice, .light = step.light};
    for (const auto& side : step.sides) {
        if (!inView_) inView_ = side.combined;
        glimpse.sides.push_back({side.grid, maskColours(side.view, masks_), side.progress});
        if (side.progress >= 1 && keep(side.combined, false)) glimpse.added = true;
    }
    return glimpse;
}

Glimpse ScanSession::lookAtPhoto(const Frame& frame) {
    const Pyramid pyramid(frame.picture);
    const auto cube = locateCube(pyramid, {options_.size});
    if (!cube) {
        skipped_.push_back(withoutCube(frame.source));
        return {};
    }
    Glimpse glimpse{cube->isConvincing() ? Advice::Captured : Advice::NoCube, {}, true};
    const auto views = sampleCube(pyramid, *cube, frame.source, frame.scale, ++run_);
    for (std::size_t k = 0; k < views.size(); ++k) {
        shots_.push_back({views[k], cube->isConvincing(), {}, k > 0});
        if (cube->isConvincing())
            glimpse.sides.push_back({cube->sides[k].sighting.grid.upright(), maskColours(views[k], masks_), 1});
    }
    if (!options_.size && views.size() == 1 && (cube->pose.size == 2 || !cube->isConvincing())) {
        const auto other = searchFaces(pyramid, cube->pose.size == 2 ? 3 : 2).best;
        if (other) shots_.back().otherSize = sampleFace(pyramid, *other, frame.source, frame.scale);
    }
    return glimpse;
}

Glimpse ScanSession::lookThroughGuide(const Frame& frame) {
    // A guide is never placed exactly, so only the middle of each cell is read.
    constexpr float kReach = 0.33F;
    const cv::Size2f size = frame.picture.size();
    const Grid grid{guide_->size, cv::Matx33f::diag({size.width, size.height, 1}) * guide_->toPicture};
    const Pyramid pyramid(frame.picture);
    inView_ = sampleFace(pyramid, {grid, 1, kReach}, frame.source, frame.scale);
    return {Advice::HoldStill,
            {{grid, maskColours(*inView_, masks_)}},
            !frame.time && keep(*inView_, true),
            lightingOf(pyramid, &*inView_)};
}

void ScanSession::restore(const SavedScan& scan) {
    const int firstRun = run_ + 1;
    for (auto view : scan.views) {
        for (auto& placing : view.placings) run_ = std::max(run_, placing.run += firstRun);
        shots_.push_back({std::move(view)});
    }
    if (!options_.mirrored) options_.mirrored = scan.mirrored;
    confirmed_ = scan.confirmed;
}

SavedScan ScanSession::saved() const {
    SavedScan scan{{}, options_.mirrored, confirmed_};
    for (const auto& face : decoded().faces) scan.views.push_back(face.view);
    return scan;
}

void ScanSession::setProfile(const Profile& profile) {
    masks_ = options_.profile = profile;
}

bool ScanSession::capture() {
    if (inView_) keep(*inView_, true);
    return inView_.has_value();
}

bool ScanSession::keep(FaceView view, bool replace) {
    const auto known = std::ranges::find_if(shots_, [&](const Shot& shot) { return isSameFace(shot.view, view); });
    if (known != shots_.end()) {
        // Seeing two known faces together is news too.
        const auto isNewRun = [&](const Placing& placing) {
            const auto inRun = [&](const Shot& shot) {
                return std::ranges::count(shot.view.placings, placing.run, &Placing::run) > 0;
            };
            return !inRun(*known) && std::ranges::any_of(shots_, inRun);
        };
        const bool joins = std::ranges::any_of(view.placings, isNewRun);
        if (replace || view.quality > known->view.quality) std::swap(view, known->view);
        takePlacings(known->view, view);
        *known = {std::move(known->view)};
        return joins;
    }
    confirmed_.reset();
    if (shots_.size() >= kMostShots) {
        shots_.erase(std::ranges::min_element(shots_, {}, [](const Shot& shot) { return shot.view.quality; }));
    }
    shots_.push_back({std::move(view)});
    return true;
}

void ScanSession::skip(const Error& error) {
    skipped_.push_back(error);
}

void ScanSession::forget(const FaceView& view) {
    confirmed_.reset();
    std::erase_if(shots_, [&](const Shot& shot) { return isSameFace(shot.view, view); });
}

int ScanSession::votedSize() const {
    int pocketLead = 0;
    for (const auto& shot : shots_) {
        if (shot.convincing && !shot.beside) pocketLead += shot.view.size == 2 ? 1 : -1;
    }
    return options_.size.value_or(pocketLead > 0 ? 2 : 3);
}

std::vector<FaceView> ScanSession::viewsFor(int size, Reach reach, std::vector<Error>& leftOut) const {
    const bool withFaint = reach == Reach::Faint;
    std::vector<FaceView> views;
    for (const auto& shot : shots_) {
        if (shot.beside && (reach == Reach::Frontal || shot.view.size != size)) continue;
        if (shot.view.size == size && (shot.convincing || withFaint)) {
            views.push_back(shot.view);
        } else if (shot.view.size != size && shot.otherSize && withFaint) {
            views.push_back(*shot.otherSize);
        } else {
            leftOut.push_back(withoutCube(shot.view.source));
        }
    }
    thinOut(views, leftOut);
    return views;
}

ScanResult ScanSession::result() const {
    auto result = decoded();
    if (!confirmed_) return result;
    // The views keep their places in the cube only if they were decoded as this very one.
    for (auto& face : result.faces) {
        if (result.cube != confirmed_) face.facelets.clear();
    }
    return {.status = ScanResult::Status::Ok,
            .size = confirmed_->size(),
            .cube = confirmed_,
            .confidence = std::vector<float>(confirmed_->stickerCount(), 1),
            .faces = result.faces};
}

ScanResult ScanSession::decoded() const {
    if (shots_.size() > 1 && std::ranges::all_of(shots_, isGrey, &Shot::view)) {
        return {.error = Error{
                    ErrorCode::NoCube,
                    say("The pictures are in shades of grey, so the colours cannot be read. Use colour pictures.")}};
    }
    const auto attempt = [&](Reach reach) {
        auto leftOut = skipped_;
        const auto views = viewsFor(votedSize(), reach, leftOut);
        auto result = decode(views, options_.profile, {options_.mirrored});
        result.leftOut.insert(result.leftOut.begin(), leftOut.begin(), leftOut.end());
        return result;
    };
    // Faces seen straight on read best, so those at a slant take part only where they are needed.
    auto result = attempt(Reach::Frontal);
    const bool whole =
        result.status == ScanResult::Status::Ok && std::ssize(result.inferred) < result.size * result.size;
    if (!whole && std::ranges::any_of(shots_, &Shot::beside)) {
        if (auto fuller = attempt(Reach::Clear); fuller.cube || !result.cube) result = std::move(fuller);
    }
    // A faint sighting counts only when it makes a whole cube with the others.
    const bool lacking = !result.cube || result.faces.size() < kFaceCount;
    if (lacking && std::ranges::any_of(shots_, [](const Shot& shot) { return !shot.convincing || shot.otherSize; })) {
        if (auto fuller = attempt(Reach::Faint); fuller.cube) result = std::move(fuller);
    }
    if (!result.error || result.cube) return result;

    const auto unreadable = std::ranges::find_if(skipped_, [](const Error& input) { return isBadInput(input.code); });
    const auto* const hindrance =
        std::max_element(hindrances_.begin() + 1, hindrances_.begin() + static_cast<int>(Advice::HoldStill));
    if (unreadable != skipped_.end()) {
        result.error = *unreadable;
    } else if (result.faces.empty() && *hindrance > 0) {
        result.error->message =
            say("No face could be captured. {}", inWords(static_cast<Advice>(hindrance - hindrances_.begin())));
    }
    return result;
}

void ScanSession::adapt(const ScanResult& result) {
    if (!options_.profile.locked) masks_ = learnt(options_.profile, samplesByColour(result.faces));
}

}  // namespace cubelens
