#include "solver/review/analysis.hpp"

#include <algorithm>
#include <bit>

#include "solver/goals/cases.hpp"
#include "solver/puzzle/face_turns.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens {
namespace {

using goals::Arrangement;
using goals::Part;

/// Where a stage ends.
struct Milestone {
    Text name;
    std::uint32_t tint;
    int par;
    std::vector<Part> parts;  ///< Any one of them will do.
    std::optional<CaseSet> cases;
};

struct Style {
    std::string name, solver;
    std::string_view title;
    std::vector<Milestone> milestones;
    /// What may be done to the cube before it is held against one.
    std::vector<std::pair<Moves, Arrangement>> leads{{{}, Arrangement()}};
};

enum StyleNumber : std::uint8_t { Cfop, Layers, Roux, Zz };

std::vector<Part> withPairs(const Part& cross, int count) {
    constexpr std::array<std::string_view, 4> kPairs{"DFR FR", "DLF FL", "DBL BL", "DRB BR"};
    std::vector<Part> parts;
    for (unsigned chosen = 0; chosen < 1 << kPairs.size(); ++chosen) {
        if (std::popcount(chosen) != count) continue;
        auto& part = parts.emplace_back(cross);
        for (std::size_t pair = 0; pair < kPairs.size(); ++pair)
            part = part + goals::solved((chosen >> pair & 1) != 0 ? kPairs[pair] : "");
    }
    return parts;
}

/// The part, with the top turned any way.
std::vector<Part> underAnyTop(const Part& part) {
    std::vector<Part> parts{part};
    for (const auto& turn : goals::turnsOf("U")) {
        for (auto& kind : parts.emplace_back(part)) kind.places = Arrangement(turn).placesOf(kind.places);
    }
    return parts;
}

const std::array<Style, 4>& styles() {
    using namespace goals;
    static const auto kStyles = [] {
        constexpr std::array<std::uint32_t, 7> kTints{0x8E99AD, 0x2F80ED, 0x56B4E9, 0x1B9E77,
                                                      0x7BC96F, 0xF2B824, 0xD9577E};
        const auto cross = solved("D F R DF DR DB DL");
        const auto layers = withPairs(cross, 4).front();
        const auto blocks = solved(kLeftBlock) + solved(kRightBlock);
        const auto top = layers + oriented(kTopEdges) + oriented(kTopCorners);
        const auto all = cross + solved(kAllEdges) + solved(kAllCorners);
        const Milestone first{say("Cross"), kTints[0], 7, {cross}};
        const Milestone oll{"OLL", kTints[5], 11, {top}, CaseSet::Oll};
        const Milestone pll{"PLL", kTints[6], 15, {all}, CaseSet::Pll};
        const auto pair = [&](int count) {
            return Milestone{say("F2L {}", count), kTints[count], 8, withPairs(cross, count)};
        };
        std::array<Style, 4> table{
            Style{"cfop", "cfop", "CFOP", {first, pair(1), pair(2), pair(3), pair(4), oll, pll}},
            Style{"layers",
                  "beginner",
                  phrase("Layer by layer"),
                  {first,
                   {say("First-layer corners"), kTints[1], 22, {cross + solved("DFR DLF DBL DRB")}},
                   {say("Middle edges"), kTints[3], 34, {layers}},
                   {say("Top cross"), kTints[5], 8, {layers + oriented(kTopEdges)}},
                   {say("Rest of the last layer"), kTints[6], 40, {all}}}},
            Style{"roux",
                  "roux",
                  "Roux",
                  {{say("First block"), kTints[1], 9, {solved(kLeftBlock)}},
                   {say("Second block"), kTints[3], 15, {blocks}},
                   {"CMLL", kTints[5], 11, underAnyTop(blocks + solved(kTopCorners)), CaseSet::Cmll},
                   {say("Last six edges"), kTints[6], 15, {all}}}},
            Style{"zz",
                  "zz",
                  "ZZ",
                  {{"EOLine", kTints[0], 8, {oriented(kAllEdges) + solved(kLine)}},
                   {"F2L", kTints[3], 30, {layers}},
                   oll,
                   pll}}};
        // The centres of the middle slice need not match the blocks.
        for (const auto& lead : turnsOf("x")) table[Roux].leads.emplace_back(lead, Arrangement(lead));
        return table;
    }();
    return kStyles;
}

/// The cube before each turn and after the last, as seen from its centres in one grip.
class History {
public:
    History(const Cube& cube, const Moves& moves) : centres_(cube.centres()) {
        cubes_.emplace_back(validate(cube).value());
        FaceTurnWriter writer;
        for (const auto move : moves) cubes_.push_back(cubes_.back() * Arrangement(writer.rewrite({move})));
    }

    History inGrip(int grip) const {
        auto held = *this;
        const Arrangement there(grips()[grip]);
        const Arrangement back(inverse(grips()[grip]));
        for (auto& cube : held.cubes_) cube = back * cube * there;
        held.centres_ = (Cube(1, centres_) * grips()[grip]).centres();
        return held;
    }

    Colour bottom() const { return centres_[index(Face::D)]; }
    std::size_t never() const { return cubes_.size(); }

    /// The lead under which the cube meets the milestone after so many turns, and the cube then.
    std::optional<std::pair<Moves, Arrangement>> meeting(const Style& style, const Milestone& milestone,
                                                         std::size_t turns) const {
        for (const auto& [lead, effect] : style.leads) {
            const auto cube = cubes_[turns] * effect;
            if (std::ranges::any_of(milestone.parts, [&](const Part& part) { return isMet(part, cube); }))
                return std::pair(lead, cube);
        }
        return std::nullopt;
    }

    /// Whether the part is met after each of these turns, but for a slip.
    bool keeps(const Part& part, std::size_t first, std::size_t end) const {
        constexpr int kSlipOneIn = 8;
        const auto kept = std::span(cubes_).first(end).subspan(first);
        return std::ranges::count(kept, false, [&](const Arrangement& cube) { return isMet(part, cube); }) <=
               std::ssize(kept) / kSlipOneIn;
    }

    /// After how many turns each milestone is first met, once those before it have been.
    std::vector<std::size_t> ends(const Style& style) const {
        std::vector<std::size_t> found;
        std::size_t turns = 0;
        for (const auto& milestone : style.milestones) {
            while (turns < never() && !meeting(style, milestone, turns)) ++turns;
            found.push_back(turns);
        }
        return found;
    }

private:
    std::vector<Arrangement> cubes_;
    Scheme centres_;
};

struct Reading {
    History history;
    std::vector<std::size_t> ends;
};

/// In the grip in which the milestone `decisive` comes first, and then those before it.
Reading earliest(const History& history, const Style& style, std::size_t decisive, std::optional<Colour> bottom = {}) {
    std::vector<Reading> all;
    for (int grip = 0; grip < std::ssize(grips()); ++grip) {
        const auto held = history.inGrip(grip);
        if (bottom.value_or(held.bottom()) == held.bottom()) all.push_back({held, held.ends(style)});
    }
    return std::ranges::min(all, {}, [&](const Reading& one) {
        const auto past = one.ends.begin() + static_cast<std::ptrdiff_t>(decisive) + 1;
        return std::vector(std::make_reverse_iterator(past), one.ends.rend());
    });
}

/// Each method is known by something that it does well before the others would.
std::pair<const Style*, Reading> recognise(const History& history) {
    constexpr std::size_t kChance = 3;  // Turns.
    const auto& all = styles();
    auto cfop = earliest(history, all[Cfop], 4);
    const auto twoLayers = cfop.ends[4];
    if (auto roux = earliest(history, all[Roux], 1); roux.ends[1] + kChance < twoLayers) return {&all[Roux], roux};
    const auto bottom = cfop.history.bottom();
    const auto zz = earliest(history, all[Zz], 1, bottom);
    const bool hasEdgesFirst = zz.ends[0] <= cfop.ends[1] && zz.ends[0] + kChance < cfop.ends[3];
    if (hasEdgesFirst && zz.history.keeps(goals::oriented(goals::kAllEdges), zz.ends[0], zz.ends[1]))
        return {&all[Zz], zz};
    if (auto layers = earliest(history, all[Layers], 2, bottom); layers.ends[1] < cfop.ends[2])
        return {&all[Layers], layers};
    return {&all[Cfop], cfop};
}

const Style& styleNamed(const std::string& name) {
    return *std::ranges::find(styles(), name, &Style::name);
}

void addSplit(const Account& account, Analysis::Split split, std::size_t end, Analysis& analysis) {
    split.first = analysis.splits.empty() ? 0 : analysis.splits.back().end;
    split.from = split.to = analysis.splits.empty() ? account.began() : analysis.splits.back().to;
    split.end = end;
    for (const auto& turn : std::span(account.turns).first(end).subspan(split.first)) {
        if (turn.isRotation()) continue;
        if (split.turns++ == 0) split.pause = turn.ms - split.from;
        split.to = turn.ms;
    }
    analysis.splits.push_back(split);
}

}  // namespace

int turnsIn(const Moves& moves) {
    return static_cast<int>(std::ssize(moves) - std::ranges::count(moves, Move::Kind::Rotation, &Move::kind));
}

Moves movesOf(const Account& account, const Analysis::Split& split) {
    const auto all = account.moves();
    const auto part = std::span(all).first(split.end).subspan(split.first);
    return {part.begin(), part.end()};
}

Text Analysis::title() const {
    return translated(styleNamed(method).title);
}

/// What a stage would take with par's turns, at the pace of the quickest stage.
std::optional<std::size_t> Analysis::worst() const {
    constexpr int kTelling = 4;  // Turns.
    double pace = 1;
    for (const auto& split : splits) pace = std::max(pace, split.turns < kTelling ? 0 : split.turnsPerSecond());
    const auto found = std::ranges::max_element(splits, {}, [&](const Split& split) {
        return split.par == 0 || split.turns == 0 ? -HUGE_VAL
                                                  : split.ms() - 1000 * std::min(split.par, split.turns) / pace;
    });
    if (found == splits.end() || found->par == 0 || found->turns == 0) return std::nullopt;
    return found - splits.begin();
}

Analysis analyse(const Account& account) {
    constexpr int kPauseMs = 1000;
    constexpr std::uint32_t kUnfinishedTint = 0xB0764A;
    const auto [style, reading] = recognise(History(account.cube, account.moves()));
    const auto& [history, ends] = reading;
    Analysis analysis{style->name, history.bottom()};
    for (std::size_t number = 0; number < ends.size() && ends[number] < history.never(); ++number) {
        const auto& [name, tint, par, parts, cases] = style->milestones[number];
        Analysis::Split split{.name = name, .tint = tint, .par = par};
        if (cases) {
            const auto before = history.meeting(*style, style->milestones[number - 1], ends[number - 1]);
            const auto& known = Algorithms::builtIn().usesFor(*cases, before.value().second).front().name;
            split.caseName = known.empty() ? known : fullName(*cases, known);
        }
        addSplit(account, split, ends[number], analysis);
    }
    const auto done = analysis.splits.empty() ? 0 : analysis.splits.back().end;
    if (done < account.turns.size())
        addSplit(account, {.name = say("The rest"), .tint = kUnfinishedTint}, account.turns.size(), analysis);
    for (int last = account.began(); const auto& turn : account.turns) {
        if (turn.isRotation()) continue;
        if (turn.ms - last >= kPauseMs) analysis.pauses.push_back({last, turn.ms});
        last = turn.ms;
    }
    return analysis;
}

std::pair<Cube, SolveOptions> searchFor(const Account& account, const Analysis& analysis, std::size_t split) {
    const auto before = movesOf(account, {.end = analysis.splits[split].first});
    // Whoever solves by layers makes the same cross.
    const auto solver = analysis.method == "layers" && split == 0 ? "cfop" : styleNamed(analysis.method).solver;
    return {account.cube * before, {.method = solver, .threads = 1, .cross = analysis.cross}};
}

std::optional<Moves> shorterWay(const Account& account, const Analysis& analysis, std::size_t split,
                                const Solution& found) {
    auto moves = found.moves();
    const History history(found.cube, moves);
    moves.resize(
        std::min(moves.size(), earliest(history, styleNamed(analysis.method), split, analysis.cross).ends[split]));
    const bool isShorter =
        turnsIn(moves) > 0 && turnsIn(moves) < turnsIn(merged(movesOf(account, analysis.splits[split])));
    return isShorter ? std::optional(moves) : std::nullopt;
}

std::vector<int> gripsWithStage(const Cube& cube, std::string_view stage) {
    const History history(cube, {});
    std::vector<int> found;
    for (const auto& style : styles()) {
        const auto milestone =
            std::ranges::find(style.milestones, stage, [](const Milestone& one) { return one.name.words(); });
        if (milestone == style.milestones.end()) continue;
        for (int grip = 0; grip < std::ssize(grips()); ++grip) {
            const auto met = history.inGrip(grip).meeting(style, *milestone, 0);
            if (met) found.push_back(gripAfter(grips()[grip] + met->first));
        }
        break;
    }
    return found;
}

}  // namespace cubelens
