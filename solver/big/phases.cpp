#include "solver/big/phases.hpp"

#include <algorithm>

#include "solver/big/keys.hpp"

namespace cubelens::big {
namespace {

using enum Face;
using Ring = View::Ring;

/// Each phase keeps what those before it have done, by giving up some turns.
enum class Group : std::uint8_t {
    All,
    SidesStaged,  ///< The R and L centres lie on those two faces.
    Staged,       ///< Every centre is on its axis, and the wings are in even order.
    Oriented,     ///< Each wing can reach its middle edge with no quarter turn of R or L.
    FourPaired,   ///< The edges of the level middle layer are whole.
    Reduced,
};

/// The face turns of one group, and the wide turns of one for each depth.
Turns turnsOf(Group faces, Group twoDeep, Group threeDeep) {
    // By group: the axes, in the order U R F, about which a face or a block may turn by a quarter, and a block by half.
    constexpr std::array kFaceQuarters{0b111, 0b111, 0b111, 0b001, 0b100, 0b111};
    constexpr std::array kWideQuarters{0b111, 0b010, 0b000, 0b000, 0b000, 0b000};
    constexpr std::array kWideHalves{0b111, 0b111, 0b111, 0b111, 0b011, 0b000};
    Turns turns;
    for (int turn = 0; turn < kTurnCount; ++turn) {
        const auto move = moveOf(turn);
        const int group = static_cast<int>(std::array{faces, twoDeep, threeDeep}[move.depth - 1]);
        const int quarters = move.depth == 1 ? kFaceQuarters[group] : kWideQuarters[group];
        const int halves = move.depth == 1 ? 0b111 : kWideHalves[group];
        if (((move.quarters == 2 ? halves : quarters) & 0b100 >> index(move.face) % 3) != 0) turns.push_back(turn);
    }
    return turns;
}

Turns turnsOf(Group group, Ring ring = Ring::Outer) {
    return turnsOf(group, ring == Ring::Inner ? Group::Reduced : group, ring == Ring::Outer ? Group::Reduced : group);
}

struct Tables {
    using enum Group;
    static constexpr int kOfAnAxis = 8, kFourOfEight = 70, kTwoOrbits = kFourOfEight * kFourOfEight;
    static constexpr int kFourWings = 117'600, kEightWings = 40'320, kEndings = 36;

    static Coordinate stagedOn(Face axis, Part part, const Turns& turns) {
        return {part, kOfAnAxis, turns, keys::staged(part, axis)};
    }
    static Coordinate::KeyOf ringOn(Face axis) { return keys::sorted({{X, axis}, {T, axis}}); }

    const Turns every = turnsOf(All, Ring::Whole);
    const std::array<Coordinate, 3> sideBars{stagedOn(R, T, every), stagedOn(R, LeftObliques, every),
                                             stagedOn(R, RightObliques, every)};
    const std::array<Coordinate, 3> topBars{stagedOn(U, T, every), stagedOn(U, LeftObliques, every),
                                            stagedOn(U, RightObliques, every)};

    const Turns one = turnsOf(All), two = turnsOf(SidesStaged), three = turnsOf(Staged), four = turnsOf(Oriented),
                five = turnsOf(FourPaired), faces = turnsOf(Reduced);

    const Coordinate x1 = stagedOn(R, X, one), t1 = stagedOn(R, T, one);
    const Costs sideXs{"1-x", x1, nullptr, two}, sideTs{"1-t", t1, nullptr, two};

    const Coordinate x2 = stagedOn(U, X, two), t2 = stagedOn(U, T, two);
    const Coordinate parity{"parity", 2, two, keys::wingParity()};
    const Costs topXs{"2-x", x2, &parity, three}, topTs{"2-t", t2, &parity, three};

    const Coordinate wings3{Wings, kSlots / 2, three, keys::oriented(Wings)};
    const Coordinate middles3{"3-flips", 2048, three, keys::oriented(Middles)};
    const Coordinate sides3{"3-r", kTwoOrbits, three, ringOn(R)};
    const Coordinate sideXs3{"3-rx", kFourOfEight, three, keys::sorted({{X, R}})};
    const Costs wingFlips{"3-wings", wings3, nullptr, four}, middleFlips{"3-middles", middles3, &sides3, four};
    const Costs evenSides{"3-even", sideXs3, nullptr, four};

    const Coordinate high4{"4-high", kFourWings, four, keys::paired(Middles, false)};
    const Coordinate twins4{"4-low", kFourWings, four, keys::paired(Wings, false)};
    const Coordinate sides4{"4-r", 432, four, ringOn(R)}, fronts4{"4-f", kTwoOrbits, four, ringOn(F)};
    const Coordinate xs4{"4-x", 840, four, keys::sorted({{X, R}, {X, F}})};
    const Costs fourWings{"4-wings", high4, &sides4, five}, fourTwins{"4-twins", twins4, nullptr, five};
    const Costs fourCentres{"4-centres", sides4, &fronts4, five}, fourXs{"4-even", xs4, nullptr, five};

    const Coordinate high5{"5-high", kEightWings, five, keys::paired(Middles, true)};
    const Coordinate twins5{"5-low", kEightWings / 2, five, keys::paired(Wings, true)};
    const Coordinate evenTwins5{"5-odd", kEightWings, five, keys::pairedWithParity()};
    const Coordinate tops5{"5-u", kTwoOrbits, five, ringOn(U)};
    const Coordinate around5{"5-rf", kEndings, five, keys::sorted({{X, R}, {T, R}, {X, F}, {T, F}})};
    const Coordinate topXs5{"5-ux", kFourOfEight, five, keys::sorted({{X, U}})};
    const Coordinate aroundXs5{"5-rfx", kEndings, five, keys::sorted({{X, R}, {X, F}})};
    const Costs eightWings{"5-wings", high5, &tops5, faces}, eightTwins{"5-twins", twins5, &around5, faces};
    const Costs lastCentres{"5-centres", tops5, &around5, faces}, lastXs{"5-even", topXs5, &aroundXs5, faces};
    const Costs twinsAndTops{"5-even-u", evenTwins5, &topXs5, faces},
        twinsAndSides{"5-even-rf", evenTwins5, &aroundXs5, faces};

    /// The centres of one axis that must come to match the inner ones beside them.
    struct Matching {
        Matching(const std::string& name, Face axis)
            : left("match-l" + name, kTwoOrbits, turnsOf(Staged, Ring::Whole),
                   keys::sorted({{InnerX, axis}, {LeftObliques, axis}})),
              right("match-r" + name, kFourOfEight, left.turns(), keys::sorted({{RightObliques, axis}})),
              middle("match-t" + name, kTwoOrbits, left.turns(), keys::sorted({{InnerT, axis}, {T, axis}})),
              obliques("match-obliques-" + name, left, &right, turnsOf(Staged, Ring::Inner)),
              ts("match-ts-" + name, middle, nullptr, turnsOf(Staged, Ring::Inner)) {}

        Coordinate left, right, middle;
        Costs obliques, ts;
    };
    const std::array<Matching, 3> matchings{Matching("u", U), Matching("r", R), Matching("f", F)};
};

// Numbers in `grips()`.
constexpr int kAboutU = 1, kAboutR = 4, kAboutF = 16;

class Chain {
public:
    explicit Chain(int size) : size_(size) {}

    std::vector<Phase> build() && {
        for (const bool first : {true, false}) {
            if (size_ == 6) stageInnerXs(first);
            if (size_ == 7) {
                stageCentres(Ring::Inner, first);
                makeBars(first);
            }
            stageCentres(Ring::Outer, first);
        }
        if (size_ > 5) matchCentres();
        if (size_ == 6) pairInnerWings();
        if (size_ == 7) pairWings(Ring::Inner);
        pairWings(Ring::Outer);
        return std::move(phases_);
    }

private:
    using enum Group;

    Phase& add(Group group, Ring ring, float power, int width, int wanted) {
        const auto next = static_cast<Group>(static_cast<int>(group) + 1);
        return phases_.emplace_back(Phase{.turns = turnsOf(group, ring),
                                          .kept = turnsOf(next, ring),
                                          .power = power,
                                          .width = width,
                                          .wanted = wanted});
    }

    void stageCentres(Ring ring, bool first) {
        auto& phase =
            first ? add(All, ring, 2, size_ == 5 ? 120'000 : 40'000, 1000) : add(SidesStaged, ring, 2, 30'000, 400);
        phase.guides = {{first ? &tables_.sideXs : &tables_.topXs, {ring}},
                        {first ? &tables_.sideTs : &tables_.topTs, {ring}}};
        if (phases_.size() == 1) phase.grips = {0, kAboutU, kAboutF};
        phase.keepsRepeats = true;
    }

    /// Joins the obliques of the axis in pairs too, which the outer ring then stages as its T centres.
    void stageInnerXs(bool first) {
        const auto& bars = first ? tables_.sideBars : tables_.topBars;
        auto& phase = add(first ? All : SidesStaged, Ring::Whole, 1, 50'000, 1000);
        phase.kept = turnsOf(All);
        phase.guides = {{first ? &tables_.sideXs : &tables_.topXs, {Ring::Inner}}};
        phase.bonds = {{&bars[1], &bars[2], true, 32}};
        if (first) phase.grips = {0, kAboutU, kAboutF};
    }

    /// Puts the obliques of the axis beside its outer T centres.
    void makeBars(bool first) {
        const auto& bars = first ? tables_.sideBars : tables_.topBars;
        auto& phase = add(All, Ring::Outer, 1, 50'000, 1000);
        phase.turns = first ? turnsOf(All, All, SidesStaged) : turnsOf(All, SidesStaged, Staged);
        phase.kept = turnsOf(All);
        phase.bonds = {{bars.data(), &bars[1], false, 16}, {bars.data(), &bars[2], true, 16}};
    }

    /// From then on, turns one or three layers deep solve the obliques and outer T centres along with the inner ring.
    void matchCentres() {
        auto& phase = add(Staged, Ring::Whole, 1, 50'000, 200);
        phase.kept = turnsOf(Staged, Ring::Inner);
        for (const auto& axis : tables_.matchings) {
            phase.guides.push_back({&axis.obliques});
            if (size_ == 7) phase.guides.push_back({&axis.ts});
        }
    }

    /// Orients the wings, pairs four edges, and then the other eight.
    std::span<Phase, 3> addPairing(Ring ring, bool withMiddles) {
        add(Staged, ring, 3, 20'000, 3000);
        add(Oriented, ring, 3, 40'000, 2000);
        add(FourPaired, ring, 3, 30'000, ring == Ring::Inner ? 200 : 40);
        const auto added = std::span(phases_).last<3>();
        added[0].grips = {0, kAboutU, kAboutF};
        added[0].choices = keys::flips;
        added[0].keepsRepeats = true;
        added[1].grips = {0, kAboutR};
        added[1].choices = [=](const State& state) { return keys::foursOutside(state.seenIn({ring}), withMiddles); };
        added[2].grips = {0, kAboutF};
        return added;
    }

    void pairWings(Ring ring) {
        const View plain{ring};
        const View mirrored{ring, true};
        const auto added = addPairing(ring, true);
        added[0].guides = {{&tables_.wingFlips, plain}, {&tables_.middleFlips, plain}};
        added[1].guides = {{&tables_.fourCentres, plain},
                           {&tables_.fourTwins, plain},
                           {&tables_.fourWings, plain},
                           {&tables_.fourWings, mirrored}};
        added[2].guides = {{&tables_.lastCentres, plain},
                           {&tables_.eightTwins, plain},
                           {&tables_.eightWings, plain},
                           {&tables_.eightWings, mirrored}};
    }

    /// A 6x6x6's inner ring is a 4x4x4, which must end with no parity.
    void pairInnerWings() {
        const View inner{Ring::Inner};
        const auto added = addPairing(Ring::Inner, false);
        added[0].guides = {{&tables_.wingFlips, inner}, {&tables_.evenSides, inner}};
        added[1].guides = {{&tables_.fourXs, inner}, {&tables_.fourTwins, inner}};
        added[2].guides = {{&tables_.lastXs, inner}, {&tables_.twinsAndSides, inner}, {&tables_.twinsAndTops, inner}};
    }

    static const Tables& sharedTables() {
        static const Tables kTables;
        return kTables;
    }

    int size_;
    const Tables& tables_ = sharedTables();
    std::vector<Phase> phases_;
};

}  // namespace

std::vector<Phase> phasesFor(int size) {
    return Chain(size).build();
}

}  // namespace cubelens::big
