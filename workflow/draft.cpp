#include "workflow/draft.hpp"

#include <algorithm>

#include "scanner/decode/decode.hpp"
#include "scanner/decode/schemes.hpp"
#include "solver/puzzle/validity.hpp"
#include "workflow/repair.hpp"

namespace cubelens {
namespace {

using Origins = std::vector<std::optional<std::pair<int, int>>>;

Origins originsOf(const ScanResult& scan) {
    const int cells = scan.size * scan.size;
    const auto centre = Puzzle::of(scan.size).fixedCell();
    Origins origins(kFaceCount * cells);
    for (int number = 0; number < std::ssize(scan.faces); ++number) {
        const auto& face = scan.faces[number];
        const int place = centre ? index(face.colours[*centre]) : number;
        if (scan.cube ? face.facelets.empty() : place >= kFaceCount) continue;
        for (int cell = 0; cell < cells; ++cell)
            origins[scan.cube ? face.facelets[cell] : place * cells + cell] = {number, cell};
    }
    return origins;
}

std::optional<Cube> filledIn(const Net& net, int size) {
    if (std::ranges::count(net, kBlank) > 0) return std::nullopt;
    std::vector<Colour> stickers;
    stickers.reserve(net.size());
    for (const auto& colour : net) stickers.push_back(*colour);
    return Cube(size, stickers);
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

}  // namespace

Net netOf(const Cube& cube) {
    return {cube.stickers().begin(), cube.stickers().end()};
}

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

std::optional<std::pair<const FaceReading*, int>> Draft::evidence(int facelet) const {
    const auto& origin = origins_[facelet];
    if (!origin) return std::nullopt;
    return std::pair(&scan_->faces[origin->first], origin->second);
}

Result<Cube> Draft::cube() const {
    if (const auto whole = filledIn(net_, size_)) return validate(*whole).map([&](const Pieces&) { return *whole; });
    return fail(ErrorCode::BadLength, say("Stickers still to fill in: {}.", std::ranges::count(net_, kBlank)));
}

int Draft::rivalOnShow() const {
    return static_cast<int>(std::ranges::find(rivals_, filledIn(net_, size_)) - rivals_.begin());
}

Draft::Verdict Draft::verdict() const {
    using enum Verdict::Kind;
    const auto whole = cube();
    if (!whole) return {whole.error().code == ErrorCode::BadLength ? Unfinished : Impossible, whole.error().message};
    if (doubts_.empty())
        return {Good, whole->isSolved() ? say("This cube is solved already.") : say("This cube can be solved.")};
    auto asked = *scan_;
    asked.alternatives.assign(rivals_.begin() + (rivals_.empty() ? 0 : 1), rivals_.end());
    return {Doubtful, question(asked)};
}

void Draft::paint(int facelet, Colour colour) {
    net_[facelet] = colour;
    if (!holds(corrected_, facelet)) corrected_.push_back(facelet);
    std::erase(doubts_, facelet);
    repair_.reset();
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
    if (std::ranges::count(cubes, filledIn(net_, size_)) == 0) adopt(cubes.front());
    rivals_ = cubes.size() > 1 ? cubes : std::vector<Cube>();
    doubts_.clear();
    for (int facelet = 0; facelet < std::ssize(net_); ++facelet) {
        if (std::ranges::any_of(cubes, [&](const Cube& other) { return other[facelet] != net_[facelet]; }))
            doubts_.push_back(facelet);
    }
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

void Draft::reconsider(const Profile& profile, const std::stop_token& stop) {
    const auto whole = filledIn(net_, size_);
    if (!whole) return;
    auto cubes = offeredBy(*scan_);
    std::erase_if(cubes, [&](const Cube& cube) { return !agreesWithCorrections(cube); });
    if (cubes.empty() && !corrected_.empty()) cubes = decodedAround(profile, stop);
    const auto wasUnclear = [&](int facelet) {
        return holds(scan_->doubts, facelet) || holds(scan_->inferred, facelet);
    };
    bool follows = !cubes.empty();
    for (int facelet = 0; follows && facelet < whole->stickerCount(); ++facelet) {
        follows = cubes.front()[facelet] == (*whole)[facelet] || wasUnclear(facelet);
    }
    if (std::ranges::count(cubes, *whole) > 0 || (follows && !corrected_.empty())) {
        if (!corrected_.empty()) narrowTo(cubes);
    } else if (!validate(*whole)) {
        // Someone who types a cube in has no second source for it, so any sticker may be the slip.
        repair_ =
            cubes.empty() ? likeliestRepair(*whole, scan_->cube ? corrected_ : std::vector<int>()) : cubes.front();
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

SavedScan Draft::saved() const {
    SavedScan saved{.mirrored = mirrorAnswer()};
    for (const auto& face : scan_->faces) saved.views.push_back(face.view);
    for (const int facelet : corrected_) {
        if (const auto& origin = origins_[facelet])
            saved.views[origin->first].samples[origin->second].corrected = net_[facelet];
    }
    if (const auto chosen = cube()) saved.confirmed = *chosen;
    return saved;
}

}  // namespace cubelens
