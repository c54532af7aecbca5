#include "workflow/draft.hpp"

#include <algorithm>

#include "scanner/decode/decode.hpp"
#include "scanner/decode/schemes.hpp"
#include "scanner/session/gathering.hpp"
#include "solver/puzzle/completions.hpp"
#include "solver/puzzle/mending.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens {
namespace {

Draft::Origins originsOf(const ScanResult& scan) {
    const int cells = scan.size * scan.size;
    const auto centre = Puzzle::of(scan.size).fixedCell();
    Draft::Origins origins(kFaceCount * cells);
    for (int number = 0; number < std::ssize(scan.faces); ++number) {
        const auto& face = scan.faces[number];
        const int place = centre ? index(face.colours[*centre]) : number;
        if (scan.cube ? face.facelets.empty() : place >= kFaceCount) continue;
        for (int cell = 0; cell < cells; ++cell)
            origins[scan.cube ? face.facelets[cell] : place * cells + cell] = {number, cell};
    }
    return origins;
}

std::vector<Cube> offeredBy(const ScanResult& scan) {
    if (scan.status == ScanResult::Status::Failed) return {};
    auto cubes = scan.alternatives;
    cubes.insert(cubes.begin(), *scan.cube);
    return cubes;
}

bool holds(const std::vector<int>& facelets, int facelet) {
    return std::ranges::count(facelets, facelet) > 0;
}

/// Names the sticker, where one alone would mend the cube. A fault that could lie anywhere gets no mark.
Draft::Verdict diagnosis(const Cube& cube, bool hasRepair) {
    constexpr auto kImpossible = Draft::Verdict::Kind::Impossible;
    const auto repairs = singleRepairs(cube);
    std::vector<int> faults(repairs.size());
    std::ranges::transform(repairs, faults.begin(), [](const auto& repair) { return repair.first; });
    if (!repairs.empty()) {
        const auto [facelet, wanted] = repairs.front();
        const auto is = translated(name(cube[facelet]));
        const auto should = translated(name(wanted));
        return {
            kImpossible,
            repairs.size() > 1
                ? say("One of the marked stickers is wrong: it is {} here, and should be {}.", is, should)
                : say("One sticker is wrong: {}. It is {} here, and should be {}.", placeOf(cube, facelet), is, should),
            faults};
    }
    const auto error = faultOf(cube);
    if (!isAnywhere(error.code))
        return {kImpossible, error.message, error.code == ErrorCode::ColourCount ? faults : error.facelets};
    return {kImpossible,
            error.message + " " +
                (hasRepair ? say("But first compare the small squares, which show a likely slip, with the real cube.")
                           : say("Nothing tells which piece it is, so first compare every side with the real cube."))};
}

}  // namespace

Net netOf(const ScanResult& result) {
    if (result.cube) return netOf(*result.cube);
    Net net;
    for (const auto& origin : originsOf(result)) {
        net.push_back(origin ? std::optional(result.faces[origin->first].colours[origin->second]) : std::nullopt);
    }
    return net;
}

Draft::Draft(int size) : Draft(ScanResult{.size = size}) {}

Draft::Draft(int size, Net net) : Draft(size) {
    net_ = std::move(net);
}

Draft::Draft(const ScanResult& scan)
    : size_(scan.size),
      net_(netOf(scan)),
      scan_(std::make_shared<ScanResult>(scan)),
      origins_(originsOf(scan)),
      doubts_(scan.doubts) {
    const auto& puzzle = Puzzle::of(size_);
    for (const int mark : puzzle.landmarks()) {
        if (puzzle.fixedCell() && !net_[mark]) net_[mark] = kWesternScheme[index(puzzle.faceOf(mark))];
    }
    for (int facelet = 0; facelet < std::ssize(net_); ++facelet) {
        if (const auto seen = evidence(facelet); seen && seen->first->view.samples[seen->second].corrected)
            corrected_.push_back(facelet);
    }
    if (!scan.alternatives.empty()) rivals_ = offeredBy(scan);
}

Draft::Draft(const ScanResult& scan, Edits edits)
    : size_(scan.size),
      net_(std::move(edits.net)),
      scan_(std::make_shared<ScanResult>(scan)),
      origins_(std::move(edits.origins)),
      corrected_(std::move(edits.corrected)),
      doubts_(std::move(edits.doubts)),
      rivals_(std::move(edits.rivals)),
      confirmed_(edits.confirmed) {}

std::optional<Cube> Draft::whole() const {
    return filledIn(net_);
}

std::optional<std::pair<const FaceReading*, int>> Draft::evidence(int facelet) const {
    const auto& origin = origins_[facelet];
    if (!origin) return std::nullopt;
    return std::pair(&scan_->faces[origin->first], origin->second);
}

Result<Cube> Draft::cube() const {
    if (const auto all = whole()) return validate(*all).map([&](const Pieces&) { return *all; });
    return fail(ErrorCode::BadLength, say("Stickers still to fill in: {}.", std::ranges::count(net_, kBlank)));
}

int Draft::rivalOnShow() const {
    return static_cast<int>(std::ranges::find(rivals_, whole()) - rivals_.begin());
}

Draft::Verdict Draft::verdict() const {
    using enum Verdict::Kind;
    const auto all = whole();
    const auto solvable = cube();
    if (!all) {
        const auto rest = repair_ ? say("Only one cube has the others. Compare the small squares with yours.") : Text();
        return {Unfinished, sentences({solvable.error().message, unworked_ ? unworked_->message : rest}),
                unworked_ ? unworked_->facelets : std::vector<int>()};
    }
    if (!solvable) {
        auto found = diagnosis(*all, repair_.has_value());
        if (all == scan_->cube) found.message = sentences({found.message, scan_->note});
        return found;
    }
    if (doubts_.empty())
        return {Good, all->isSolved() ? say("This cube is solved already.") : say("This cube can be solved.")};
    auto asked = *scan_;
    asked.alternatives.assign(rivals_.begin() + (rivals_.empty() ? 0 : 1), rivals_.end());
    return {Doubtful, question(asked)};
}

void Draft::confirm() {
    confirmed_ = true;
    doubts_.clear();
    rivals_.clear();
}

void Draft::paint(int facelet, std::optional<Colour> colour) {
    net_[facelet] = colour;
    if (!holds(corrected_, facelet)) corrected_.push_back(facelet);
    if (!colour) std::erase(corrected_, facelet);
    if (!colour) confirm();
    unworked_.reset();
    std::erase(doubts_, facelet);
    repair_.reset();
}

void Draft::keepPaint(const Draft& earlier) {
    if (earlier.size_ != size_) return;
    for (const int facelet : earlier.corrected_) {
        if (!net_[facelet] && !earlier.origins_[facelet]) paint(facelet, earlier.net_[facelet]);
    }
}

void Draft::turnClockwise(Face face) {
    const int cells = size_ * size_;
    const int first = index(face) * cells;
    const auto before = *this;
    for (int cell = 0; cell < cells; ++cell) {
        net_[first + cell] = before.net_[first + cellBeforeTurning(cell, 1, size_)];
        origins_[first + cell] = before.origins_[first + cellBeforeTurning(cell, 1, size_)];
    }
    for (auto* const list : {&corrected_, &doubts_}) {
        for (auto& facelet : *list) {
            if (facelet / cells == index(face)) facelet = first + cellBeforeTurning(facelet - first, 3, size_);
        }
    }
    repair_.reset();
    unworked_.reset();
}

void Draft::adopt(const Cube& cube) {
    // A face that now lies turned takes its pictures with it.
    for (const auto face : kFaces) {
        const auto stickers = cube.stickers().subspan(index(face) * cube.stickersPerFace(), cube.stickersPerFace());
        for (int turn = 0; turn < 4 && !std::equal(stickers.begin(), stickers.end(),
                                                   net_.begin() + index(face) * std::ssize(stickers));
             ++turn) {
            turnClockwise(face);
        }
    }
    std::erase_if(corrected_, [&](int facelet) { return net_[facelet] != cube[facelet]; });
    net_ = netOf(cube);
    repair_.reset();
}

bool Draft::agreesWithCorrections(const Cube& cube) const {
    return std::ranges::all_of(corrected_, [&](int facelet) { return net_[facelet] == cube[facelet]; });
}

void Draft::narrowTo(const std::vector<Cube>& cubes) {
    if (std::ranges::count(cubes, whole()) == 0) adopt(cubes.front());
    rivals_ = cubes.size() > 1 ? cubes : std::vector<Cube>();
    doubts_.clear();
    for (int facelet = 0; facelet < std::ssize(net_); ++facelet) {
        if (std::ranges::any_of(cubes, [&](const Cube& other) { return other[facelet] != net_[facelet]; }))
            doubts_.push_back(facelet);
    }
}

void Draft::keepRivals(const std::vector<Cube>& cubes) {
    narrowTo(cubes);
    if (cubes.size() == 1) confirm();
}

std::vector<Cube> Draft::decodedAround(const Profile& profile, const std::stop_token& stop) const {
    if (!scan_->cube) return {};
    std::vector<FaceView> views(kFaceCount, {{}, size_});
    for (int facelet = 0; facelet < std::ssize(net_); ++facelet) {
        const auto seen = evidence(facelet);
        auto sample = seen ? seen->first->view.samples[seen->second] : Sample{.seen = false};
        sample.corrected = holds(corrected_, facelet) ? net_[facelet] : std::nullopt;
        views[facelet / (size_ * size_)].samples.push_back(sample);
    }
    return offeredBy(decode(views, profile, {.inLayout = true, .stop = stop}));
}

bool Draft::wasUnclear(int facelet) const {
    return !confirmed_ && (holds(scan_->doubts, facelet) || holds(scan_->inferred, facelet));
}

std::vector<Provenance> Draft::provenance() const {
    // Someone who types a cube in has no second source for it, so any sticker may be the slip.
    if (!scan_->cube) return {};
    std::vector<Provenance> all(net_.size());
    for (int facelet = 0; facelet < std::ssize(net_); ++facelet) {
        const auto seen = evidence(facelet);
        all[facelet] = {.painted = holds(corrected_, facelet), .unclear = wasUnclear(facelet)};
        if (seen && !wasUnclear(facelet)) all[facelet].seenAs = seen->first->colours[seen->second];
    }
    return all;
}

/// Until a scan has a cube, its faces lie in the net whichever way up they were photographed.
bool Draft::fitFaces(const Profile& profile, const std::stop_token& stop) {
    if (scan_->cube || scan_->faces.empty()) return false;
    const auto fitted = decode(views(), profile, {.stop = stop});
    if (fitted.status == ScanResult::Status::Failed) return false;
    Draft draft(fitted);
    // A slip in the painting could be made good by misreading a picture.
    for (const auto& face : fitted.faces) {
        const auto before = std::ranges::find_if(scan_->faces, [&](const FaceReading& old) {
            return std::ranges::equal(old.view.samples, face.view.samples, {}, &Sample::rgb, &Sample::rgb);
        });
        for (std::size_t cell = 0; before != scan_->faces.end() && cell < face.facelets.size(); ++cell) {
            const int facelet = face.facelets[cell];
            const bool known = holds(draft.corrected_, facelet) || holds(draft.doubts_, facelet);
            if (before->colours[cell] != face.colours[cell] && !known) draft.doubts_.push_back(facelet);
        }
    }
    *this = std::move(draft);
    return true;
}

/// While much is blank, someone is still filling it in, and needs no telling which sticker to look at.
void Draft::workOut() {
    const bool liesRight = scan_->cube || scan_->faces.empty();
    if (!liesRight || std::ranges::count(net_, kBlank) > size_ * size_ + size_) return;
    const auto found = workedOut(net_);
    found ? void(repair_ = *found) : void(unworked_ = found.error());
}

void Draft::reconsider(const Profile& profile, const std::stop_token& stop) {
    const auto all = whole();
    if (!all) return workOut();
    const bool solvable = validate(*all).has_value();
    if (confirmed_) {
        if (!solvable) repair_ = likeliestRepair(*all, provenance());
        return;
    }
    if (!solvable && fitFaces(profile, stop)) return;
    auto cubes = offeredBy(*scan_);
    std::erase_if(cubes, [&](const Cube& cube) { return !agreesWithCorrections(cube); });
    // Those that an answer has ruled out stay so.
    const auto isOut = [&](const Cube& cube) { return std::ranges::count(rivals_, cube) == 0; };
    if (!std::ranges::all_of(cubes, isOut)) std::erase_if(cubes, isOut);
    if (cubes.empty() && !corrected_.empty()) cubes = decodedAround(profile, stop);
    // Only the answer to a doubt moves other stickers. Painting over a clear one may be a stray click.
    bool follows = !cubes.empty();
    for (int facelet = 0; follows && facelet < all->stickerCount(); ++facelet) {
        const bool stays =
            cubes.front()[facelet] == (*all)[facelet] && cubes.front()[facelet] == (*scan_->cube)[facelet];
        follows = stays || wasUnclear(facelet);
    }
    if (std::ranges::count(cubes, *all) > 0 || (follows && !corrected_.empty())) {
        if (!corrected_.empty()) narrowTo(cubes);
    } else if (!solvable) {
        repair_ = likeliestRepair(*all, provenance());
    }
}

std::optional<bool> Draft::mirrorAnswer() const {
    const auto chosen = cube();
    if (!scan_->mirrorInDoubt || !chosen) return std::nullopt;
    return !decoding::isMirroredScheme(schemeOf(*chosen));
}

PerColour<std::vector<Rgb>> Draft::samples() const {
    PerColour<std::vector<Rgb>> samples;
    // The other mirror image has its stickers in other places than the pictures were assigned to.
    const auto net = mirrorAnswer() == false ? netOf(*scan_) : net_;
    for (int facelet = 0; facelet < std::ssize(net); ++facelet) {
        const auto seen = evidence(facelet);
        if (!seen || !net[facelet] || (holds(scan_->inferred, facelet) && !holds(corrected_, facelet))) continue;
        if (const auto& sample = seen->first->view.samples[seen->second]; sample.seen)
            samples[index(*net[facelet])].push_back(sample.rgb);
    }
    return samples;
}

std::vector<FaceView> Draft::views() const {
    std::vector<FaceView> views;
    for (const auto& face : scan_->faces) views.push_back(face.view);
    if (views.empty() && whole()) return views;
    const int cells = size_ * size_;
    for (int first = 0; first < std::ssize(net_); first += cells) {
        FaceView painted{say("the painted side"), size_};
        bool touched = false;
        for (int facelet = first; facelet < first + cells; ++facelet) {
            const auto word = holds(corrected_, facelet) ? net_[facelet] : kBlank;
            if (const auto& origin = origins_[facelet]) {
                views[origin->first].samples[origin->second].corrected = word;
            } else if (const auto colour = scan_->cube ? word : net_[facelet]) {
                touched = touched || word;
                painted.samples.push_back(
                    {.rgb = defaultProfile().references[index(*colour)], .seen = false, .corrected = colour});
            }
        }
        if (touched && std::ssize(painted.samples) == cells) views.push_back(painted);
    }
    return views;
}

SavedScan Draft::saved() const {
    const auto chosen = cube();
    return {views(), mirrorAnswer(), chosen ? std::optional(*chosen) : std::nullopt};
}

}  // namespace cubelens
