#include "scanner/session/gathering.hpp"

#include <algorithm>
#include <utility>

#include "scanner/decode/scan_text.hpp"
#include "scanner/session/likeness.hpp"
#include "solver/puzzle/puzzle.hpp"

namespace cubelens {
namespace {

// An endless camera, or endless photos, must not fill the memory.
constexpr std::size_t kMostShots = 200;

bool isGrey(const FaceView& view) {
    constexpr float kOneLevel = 0.004F;
    return std::ranges::all_of(view.samples, [](const Sample& sample) {
        return std::abs(sample.rgb[0] - sample.rgb[1]) + std::abs(sample.rgb[1] - sample.rgb[2]) < kOneLevel;
    });
}

bool isCorrected(const FaceView& view) {
    return std::ranges::any_of(view.samples, [](const Sample& sample) { return sample.corrected.has_value(); });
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
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const auto* view) { return std::pair(isCorrected(*view), view->quality); });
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

bool hasFace(const Cube& cube, const FaceReading& face) {
    constexpr float kSure = 0.99F;
    constexpr std::array kWarm{Colour::Red, Colour::Orange};
    const auto mayBeMisread = [&](int cell, Colour truth) {
        return face.confidence[cell] < kSure ||
               std::ranges::is_permutation(std::array{face.colours[cell], truth}, kWarm);
    };
    const auto matches = [&](const auto& sources) {
        int spare = cube.stickersPerFace() / 9;
        for (int cell = 0; cell < cube.stickersPerFace(); ++cell) {
            const auto truth = cube[sources[cell]];
            if (!face.view.samples[cell].seen || truth == face.colours[cell]) continue;
            if (spare-- == 0 || !mayBeMisread(cell, truth)) return false;
        }
        return true;
    };
    return face.view.size == cube.size() && std::ranges::any_of(cube.puzzle().gripSources(), matches);
}

bool isPainted(const FaceView& view) {
    return isCorrected(view) && std::ranges::none_of(view.samples, &Sample::seen);
}

bool Gathering::take(Glimpse glimpse) {
    if (glimpse.startsRun) ++run_;
    ++moment_;
    const auto inRun = [&](FaceView view) {
        for (auto& placing : view.placings) placing.run = run_;
        view.moment = moment_;
        view.filmed =
            glimpse.kind == Glimpse::Kind::Moving || (glimpse.kind == Glimpse::Kind::Guided && glimpse.shots.empty());
        return view;
    };
    inView_ = glimpse.inView ? std::optional(inRun(*glimpse.inView)) : std::nullopt;
    if (glimpse.saved) {
        restore(*glimpse.saved, glimpse.source);
        return true;
    }
    const bool isPhoto = glimpse.kind == Glimpse::Kind::Photo;
    if (isPhoto && glimpse.shots.empty()) skip(withoutCube(glimpse.source, glimpse.advice == Advice::OtherPuzzle));
    if (glimpse.kind == Glimpse::Kind::Moving || glimpse.advice == Advice::OtherPuzzle)
        ++hindrances_[static_cast<int>(glimpse.advice)];
    bool news = isPhoto;
    for (auto& shot : glimpse.shots) {
        shot.view = inRun(std::move(shot.view));
        if (isPhoto) {
            admit(std::move(shot));
        } else if (keep(std::move(shot.view), glimpse.kind == Glimpse::Kind::Guided)) {
            news = true;
        }
    }
    return news;
}

void Gathering::restore(const SavedScan& scan, const std::string& source) {
    const int firstRun = run_ + 1;
    for (auto view : scan.views) {
        view.moment = 0;
        view.filmed = false;
        for (auto& placing : view.placings) run_ = std::max(run_, placing.run += firstRun);
        isPainted(view) ? painted_.push_back(view) : shots_.push_back({view});
    }
    ++run_;
    if (!mirrored_) mirrored_ = scan.mirrored;
    if (!scan.confirmed) return;
    if (confirmed_ && !isSameCube(*confirmed_, *scan.confirmed)) rivalScan_ = source;
    confirmed_ = scan.confirmed;
    confirmedViews_.insert(confirmedViews_.end(), scan.views.begin(), scan.views.end());
}

void Gathering::add(const Gathering& later) {
    const int firstRun = run_ + 1;
    for (auto shot : later.shots_) {
        for (auto& placing : shot.view.placings) placing.run += firstRun;
        if (shot.view.moment > 0) shot.view.moment += moment_;
        admit(std::move(shot));
    }
    run_ = firstRun + later.run_ + 1;
    moment_ += later.moment_;
}

void Gathering::amend(const std::vector<FaceView>& views) {
    confirmed_.reset();
    painted_.clear();
    for (const auto& view : views) {
        if (isPainted(view)) painted_.push_back(view);
        for (auto& shot : shots_) {
            if (std::ranges::equal(shot.view.samples, view.samples, {}, &Sample::rgb, &Sample::rgb))
                shot.view.samples = view.samples;
        }
    }
}

bool Gathering::hasViewLike(const FaceView& view) const {
    return std::ranges::any_of(shots_, [&](const Shot& shot) { return isSameFace(shot.view, view); });
}

void Gathering::capture() {
    if (inView_) keep(*inView_, true);
}

bool Gathering::keep(FaceView view, bool replace) {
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
        if (replace || (view.quality > known->view.quality && !isCorrected(known->view))) std::swap(view, known->view);
        takePlacings(known->view, view);
        // A turn may have changed just one sticker, and then the older view is still of the cube before it.
        if (isSameFace(known->view, view, true)) known->view.moment = std::max(known->view.moment, view.moment);
        *known = {std::move(known->view)};
        return joins;
    }
    admit({std::move(view)});
    return true;
}

void Gathering::admit(Shot shot) {
    if (shots_.size() >= kMostShots)
        shots_.erase(std::ranges::min_element(shots_, {}, [](const Shot& old) { return old.view.quality; }));
    shots_.push_back(std::move(shot));
}

void Gathering::forget(const FaceView& view) {
    confirmed_.reset();
    rivalScan_.reset();
    std::erase_if(shots_, [&](const Shot& shot) { return isSameFace(shot.view, view); });
}

void Gathering::forget(const std::string& source) {
    confirmed_.reset();
    rivalScan_.reset();
    skipped_.clear();
    std::erase_if(shots_, [&](const Shot& shot) { return shot.view.source == source; });
}

int Gathering::votedSize() const {
    const auto votes = [&](int size) {
        return std::ranges::count_if(
            shots_, [&](const Shot& shot) { return shot.convincing && !shot.beside && shot.view.size == size; });
    };
    // The commonest size wins a tie, and then the smaller.
    int best = 3;
    for (int size = Puzzle::kSmallest; size <= Puzzle::kLargestRead; ++size)
        best = std::ranges::max(best, size, {}, votes);
    return size_.value_or(best);
}

std::optional<int> Gathering::settledSize() const {
    const int voted = votedSize();
    const bool settled = std::ranges::count(shots_, voted, [](const Shot& shot) { return shot.view.size; }) >= 2;
    return settled ? std::optional(voted) : std::nullopt;
}

std::vector<FaceView> Gathering::viewsFor(int size, Reach reach, std::vector<Error>& leftOut) const {
    const bool withFaint = reach == Reach::Faint;
    std::vector<FaceView> views;
    for (const auto& shot : shots_) {
        if (shot.beside && (reach == Reach::Frontal || shot.view.size != size)) continue;
        if (shot.view.size == size && (shot.convincing || withFaint)) {
            views.push_back(shot.view);
        } else if (shot.otherSize && shot.otherSize->size == size && withFaint) {
            views.push_back(*shot.otherSize);
        } else {
            leftOut.push_back(withoutCube(shot.view.source, shot.otherPuzzle));
        }
    }
    thinOut(views, leftOut);
    for (const auto& view : painted_) {
        if (view.size == size && views.size() < kMostViews) views.push_back(view);
    }
    return views;
}

/// Reads what was given beside the confirmed cube on its own, since a vote of all the views could hide either.
std::optional<std::string> Gathering::contradictingInput(const Profile& profile, const std::stop_token& stop) const {
    auto others = *this;
    std::erase_if(others.shots_, [&](const Shot& shot) {
        return std::ranges::any_of(confirmedViews_, [&](const FaceView& view) { return isSameFace(view, shot.view); });
    });
    if (rivalScan_ || others.shots_.empty()) return rivalScan_;
    const auto seen = others.decoded(profile, stop);
    if (seen.status == ScanResult::Status::Ok && !isSameCube(*seen.cube, *confirmed_))
        return seen.faces.front().view.source;
    const auto stranger =
        std::ranges::find_if(seen.faces, [&](const FaceReading& face) { return !hasFace(*confirmed_, face); });
    return stranger == seen.faces.end() ? std::nullopt : std::optional(stranger->view.source);
}

ScanResult Gathering::result(const Profile& profile, const std::stop_token& stop) const {
    auto result = decoded(profile, stop);
    if (!confirmed_) return result;
    if (const auto other = contradictingInput(profile, stop)) {
        for (auto& face : result.faces) face.facelets.clear();
        return {.size = result.size,
                .faces = result.faces,
                .error = Error{ErrorCode::ImpossiblePiece,
                               say("{} does not show the cube of the saved scan. Use one of them alone.", *other)}};
    }
    // The views keep their places in the cube only if they were decoded as this very one.
    for (auto& face : result.faces) {
        if (result.cube != confirmed_) face.facelets.clear();
    }
    return {.status = ScanResult::Status::Ok,
            .size = confirmed_->size(),
            .cube = confirmed_,
            .confidence = std::vector<float>(confirmed_->stickerCount(), 1),
            .faces = result.faces,
            .leftOut = skipped_};
}

ScanResult Gathering::decoded(const Profile& profile, const std::stop_token& stop) const {
    if (shots_.size() > 1 && std::ranges::all_of(shots_, isGrey, &Shot::view)) {
        return {.error = Error{
                    ErrorCode::NoCube,
                    say("The pictures are in shades of grey, so the colours cannot be read. Use colour pictures.")}};
    }
    const auto attempt = [&](Reach reach) {
        auto leftOut = skipped_;
        const auto views = viewsFor(votedSize(), reach, leftOut);
        auto result = decode(views, profile, {.mirrored = mirrored_, .stop = stop});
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
    const auto hindrance =
        std::max_element(hindrances_.begin() + 1, hindrances_.begin() + static_cast<int>(Advice::HoldStill));
    if (unreadable != skipped_.end()) {
        result.error = *unreadable;
    } else if (result.faces.empty() && *hindrance > 0) {
        result.error->message =
            say("No face could be captured. {}", inWords(static_cast<Advice>(hindrance - hindrances_.begin())));
    }
    return result;
}

}  // namespace cubelens
