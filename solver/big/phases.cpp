#include "solver/big/phases.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "solver/big/keys.hpp"

namespace cubelens::big {
namespace {

using enum Face;

/// Each phase keeps what those before it have done, by giving up some turns.
enum class Group : std::uint8_t {
    All,
    SidesStaged,  ///< The R and L centres lie on those two faces.
    Staged,       ///< Every centre is on its axis, and the wings are in even order.
    Oriented,     ///< Each wing can reach its middle edge with no quarter turn of R or L.
    FourPaired,   ///< The edges of the level middle layer are whole.
    Reduced,
};

/// The turns that a group allows at one cut.
Turns turnsAt(int cut, Group group) {
    // By group: the axes, in the order U R F, about which a face or a block may turn by a quarter, and a block by half.
    constexpr std::array kFaceQuarters{0b111, 0b111, 0b111, 0b001, 0b100, 0b111};
    constexpr std::array kWideQuarters{0b111, 0b010, 0b000, 0b000, 0b000, 0b000};
    constexpr std::array kWideHalves{0b111, 0b111, 0b111, 0b111, 0b011, 0b000};
    const int quarters = (cut == 0 ? kFaceQuarters : kWideQuarters)[static_cast<int>(group)];
    const int halves = cut == 0 ? 0b111 : kWideHalves[static_cast<int>(group)];
    Turns turns;
    for (int turn = 0; turn < kFaceTurnCount; ++turn) {
        if (((turn % 3 == 1 ? halves : quarters) & 0b100 >> turn / 3 % 3) != 0)
            turns.push_back(cut * kFaceTurnCount + turn);
    }
    return turns;
}

void append(Turns& turns, const Turns& more) {
    turns.insert(turns.end(), more.begin(), more.end());
}

/// Those of the faces, and of these cuts.
Turns turnsOf(Group group, std::initializer_list<int> cuts = {1}) {
    auto turns = turnsAt(0, group);
    for (const int cut : cuts) append(turns, turnsAt(cut, group));
    return turns;
}

/// Those of all the cuts between a ring and the face.
Turns turnsAbove(int ring, Group group) {
    Turns turns;
    for (int cut = 1; cut < ring; ++cut) append(turns, turnsAt(cut, group));
    return turns;
}

/// For a 6x6x6's inner ring, to which a half turn of the outer two layers is a face's.
Turns withOuterHalves(Group group) {
    auto turns = turnsOf(group, {2});
    append(turns, turnsAt(1, Group::Staged));
    return turns;
}

Group after(Group group) {
    return static_cast<Group>(static_cast<int>(group) + 1);
}

struct Tables {
    using enum Group;
    static constexpr int kFourOfEight = 70, kTwoOrbits = kFourOfEight * kFourOfEight;
    static constexpr int kFourWings = 117'600, kEightWings = 40'320, kEndings = 36;

    static Coordinate stagedOn(Face axis, Part part, const Turns& turns) { return {part, slotsOnAxis(axis), turns}; }
    static Coordinate::KeyOf ringOn(Face axis) { return keys::sorted({{X, axis}, {T, axis}}); }

    const Turns every = turnsOf(All, {1, 2});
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

    const Coordinate wings3{Wings, highSlots(), three};
    const Coordinate middles3{"3-flips", 2048, three, keys::orientedMiddles()};
    const Coordinate sides3{"3-r", kTwoOrbits, three, ringOn(R)};
    const Coordinate sideXs3{"3-rx", kFourOfEight, three, keys::sorted({{X, R}})};
    const Costs wingFlips{"3-wings", wings3, nullptr, four}, middleFlips{"3-middles", middles3, &sides3, four};
    const Costs evenSides{"3-even", sideXs3, nullptr, four};

    const Coordinate high4{"4-high", kFourWings, four, keys::paired(Middles, false)};
    const Coordinate twins4{"4-low", kFourWings, four, keys::paired(Wings, false)};
    const Coordinate sides4{"4-r", 432, four, ringOn(R)}, fronts4{"4-f", kTwoOrbits, four, ringOn(F)};
    const Coordinate xs4{"4-x", 840, four, keys::sorted({{X, R}, {X, F}})};
    const Costs fourWings{"4-wings", high4, &sides4, five}, fourTwins{"4-twins", twins4, nullptr, five};
    const Costs fourWingsAlone{"4-wings-alone", high4, nullptr, five};
    const Costs fourCentres{"4-centres", sides4, &fronts4, five}, fourXs{"4-even", xs4, nullptr, five};

    const Coordinate high5{"5-high", kEightWings, five, keys::paired(Middles, true)};
    const Coordinate twins5{"5-low", kEightWings / 2, five, keys::paired(Wings, true)};
    const Coordinate evenTwins5{"5-odd", kEightWings, five, keys::pairedWithParity()};
    const Coordinate tops5{"5-u", kTwoOrbits, five, ringOn(U)};
    const Coordinate around5{"5-rf", kEndings, five, keys::sorted({{X, R}, {T, R}, {X, F}, {T, F}})};
    const Coordinate topXs5{"5-ux", kFourOfEight, five, keys::sorted({{X, U}})};
    const Coordinate aroundXs5{"5-rfx", kEndings, five, keys::sorted({{X, R}, {X, F}})};
    const Costs eightWings{"5-wings", high5, &tops5, faces}, eightTwins{"5-twins", twins5, &around5, faces};
    const Costs wingsAndTops{"5-wings-u", high5, &topXs5, faces};
    const Costs lastCentres{"5-centres", tops5, &around5, faces}, lastXs{"5-even", topXs5, &aroundXs5, faces};
    const Costs twinsAndTops{"5-even-u", evenTwins5, &topXs5, faces},
        twinsAndSides{"5-even-rf", evenTwins5, &aroundXs5, faces};

    /// The centres of one axis that must come to match the inner ones beside them.
    struct Matching {
        Matching(const std::string& name, Face axis)
            : left("match-l" + name, kTwoOrbits, turnsOf(Staged, {1, 2}),
                   keys::sorted({{InnerX, axis}, {LeftObliques, axis}})),
              right("match-r" + name, kFourOfEight, left.turns(), keys::sorted({{RightObliques, axis}})),
              middle("match-t" + name, kTwoOrbits, left.turns(), keys::sorted({{InnerT, axis}, {T, axis}})),
              obliques("match-obliques-" + name, left, &right, turnsOf(Staged, {2})),
              ts("match-ts-" + name, middle, nullptr, turnsOf(Staged, {2})) {}

        Coordinate left, right, middle;
        Costs obliques, ts;
    };
    const std::array<Matching, 3> matchings{Matching("u", U), Matching("r", R), Matching("f", F)};

    /// A 6x6x6's obliques on one axis, which are joined in pairs while its inner ring is reduced. What turns can do to
    /// them depends on the inner centres, so the tables have those too.
    struct Joining {
        Joining(const std::string& name, Face axis)
            : obliques("join-o" + name, kTwoOrbits, turnsOf(Staged, {1, 2}),
                       keys::sorted({{LeftObliques, axis}, {RightObliques, axis}})),
              inner("join-x" + name, kFourOfEight, obliques.turns(), keys::sorted({{InnerX, axis}})) {
            const std::array turns{withOuterHalves(Staged), withOuterHalves(Oriented), withOuterHalves(FourPaired),
                                   turnsOf(Staged)};
            for (std::size_t phase = 0; phase + 1 < turns.size(); ++phase)
                byPhase.emplace_back("join-" + name + std::to_string(phase), obliques, &inner, turns[phase],
                                     std::vector(turns.begin() + phase + 1, turns.end()));
        }

        Coordinate obliques, inner;
        std::deque<Costs> byPhase;
    };
    const std::array<Joining, 3> joinings{Joining("u", U), Joining("r", R), Joining("f", F)};
};

// Numbers in `grips()`.
constexpr int kAboutU = 1, kAboutR = 4, kAboutF = 16;

/// Rings are counted by their layer, from 1 just below the face. All work goes from the innermost outwards.
class Chain {
public:
    Chain(int size, bool smallTables) : size_(size), rings_(size / 2 - 1), smallTables_(smallTables) {}

    std::vector<Phase> build() && {
        for (const auto group : {All, SidesStaged}) {
            for (int ring = rings_; ring > 0; --ring) {
                if (ring < rings_) makeBars(ring, group);
                if (!isMiddle(ring)) stageCentres(ring, group);
            }
        }
        phases_.front().grips = {0, kAboutU, kAboutF};
        for (int ring = rings_; ring > 0; --ring) {
            for (int outer = ring - 1; outer > 0 && size_ != 6; --outer) matchCentres({outer, ring});
            isMiddle(ring) ? pairMiddleWings(ring) : pairWings(ring);
            if (isMiddle(ring) && size_ == 6) joinObliquesMeanwhile();
        }
        return std::move(phases_);
    }

private:
    using enum Group;

    /// The innermost ring of a cube of even size, which is a 4x4x4.
    bool isMiddle(int ring) const { return size_ % 2 == 0 && ring == rings_; }

    Phase& add(int ring, Group group, float power, int width, int wanted) {
        return phases_.emplace_back(Phase{.turns = turnsOf(group, {ring}),
                                          .kept = turnsOf(after(group), {ring}),
                                          .power = power,
                                          .width = width,
                                          .wanted = wanted});
    }

    Phase::Guide xsOf(int ring, Group group) const { return {group == All ? &tables_.sideXs : &tables_.topXs, {ring}}; }
    Phase::Guide tsOf(int ring, Group group) const { return {group == All ? &tables_.sideTs : &tables_.topTs, {ring}}; }

    void stageCentres(int ring, Group group) {
        auto& phase = add(ring, group, 3, 60'000, ring > 1 ? 10'000 : (group == All ? 3000 : 1500));
        phase.guides = {xsOf(ring, group), tsOf(ring, group)};
        phase.deeper = turnsAbove(ring, group);
        phase.keepsRepeats = true;
    }

    /// Joins the centres of the axis in each of a ring's rows into a bar, which stands for a T centre from then on. All
    /// the cuts across the row are closed together, so that they share the turns that set them up. The first such phase
    /// of an even cube stages the innermost centres too.
    void makeBars(int ring, Group group) {
        constexpr int kWeight = 16;
        const auto& [middle, left, right] = group == All ? tables_.sideBars : tables_.topBars;
        const bool stagesInner = isMiddle(ring + 1);
        auto& phase = add(ring, group, 2, 100'000 / (1 + rings_ - ring), 1000);
        for (int cut = ring + 1; cut <= rings_; ++cut) {
            append(phase.turns, turnsAt(cut, stagesInner ? group : after(group)));
            const View here{ring, cut};
            const View next{ring, cut + 1};
            if (isMiddle(cut)) {
                phase.bonds.push_back({{&left, here}, {&right, here}, cut, true, 22});
                continue;
            }
            const bool isLast = cut == rings_;
            phase.bonds.push_back(
                {{isLast ? &middle : &left, isLast ? here : next}, {&left, here}, cut, false, kWeight});
            phase.bonds.push_back(
                {{isLast ? &middle : &right, isLast ? here : next}, {&right, here}, cut, isLast, kWeight});
        }
        phase.kept = turnsOf(group, {ring});
        if (stagesInner) phase.guides = {xsOf(ring + 1, group)};
    }

    /// From then on, the turns of the inner ring solve these obliques and T centres along with its own centres.
    void matchCentres(View view) {
        auto& phase = add(view.outer, Staged, 1, 40'000, view.outer > 1 ? 10'000 : 2000);
        append(phase.turns, turnsAt(view.inner, Staged));
        phase.kept = turnsOf(Staged, {view.inner});
        phase.deeper = turnsAbove(view.outer, Staged);
        for (const auto& axis : tables_.matchings) {
            phase.guides.push_back({&axis.obliques, view});
            if (!isMiddle(view.inner)) phase.guides.push_back({&axis.ts, view});
        }
    }

    /// Orients the wings, pairs four edges, and then the other eight.
    std::span<Phase, 3> addPairing(int ring) {
        add(ring, Staged, 3, 40'000, 10'000);
        add(ring, Oriented, 5, 40'000, 2000);
        add(ring, FourPaired, 5, 20'000, ring > 1 ? 2000 : 400);
        const auto added = std::span(phases_).last<3>();
        added[0].grips = {0, kAboutU, kAboutF};
        added[0].choices = keys::flips;
        added[0].keepsRepeats = true;
        added[1].grips = {0, kAboutR};
        added[1].choices = [withMiddles = !isMiddle(ring)](const State& state) {
            return keys::foursOutside(state, withMiddles);
        };
        added[2].grips = {0, kAboutF};
        return added;
    }

    void pairWings(int ring) {
        const View plain{ring};
        const auto added = addPairing(ring);
        added[0].guides = {{&tables_.wingFlips, plain}, {&tables_.middleFlips, plain}};
        added[1].guides = {{&tables_.fourCentres, plain}, {&tables_.fourTwins, plain, 3}};
        added[2].guides = {{&tables_.lastCentres, plain, 3}, {&tables_.eightTwins, plain}};
        for (const auto view : {plain, View{ring, ring, true}}) {
            added[1].guides.push_back({smallTables_ ? &tables_.fourWingsAlone : &tables_.fourWings, view});
            added[2].guides.push_back({smallTables_ ? &tables_.wingsAndTops : &tables_.eightWings, view});
        }
    }

    /// A 6x6x6's obliques need not match its inner centres, but only end in pairs, which is half as much to do. The
    /// beam loses its way if it tries the like on a cube with T centres.
    void joinObliquesMeanwhile() {
        const std::array<std::vector<Face>, 3> axes{{{R}, {R, F}, {U, R, F}}};
        auto group = Staged;
        for (std::size_t number = 0; auto& phase : std::span(phases_).last<3>()) {
            phase.turns = withOuterHalves(std::exchange(group, after(group)));
            append(phase.kept, turnsAt(1, Staged));
            phase.keepsRepeats = number == 0;
            for (const auto axis : axes[number])
                phase.guides.push_back({&tables_.joinings[index(axis)].byPhase[number], {1, 2}});
            ++number;
        }
    }

    /// They must end with no parity.
    void pairMiddleWings(int ring) {
        const View view{ring};
        const auto added = addPairing(ring);
        added[0].guides = {{&tables_.wingFlips, view}, {&tables_.evenSides, view}};
        added[1].guides = {{&tables_.fourXs, view}, {&tables_.fourTwins, view}};
        added[2].guides = {{&tables_.lastXs, view}, {&tables_.twinsAndSides, view}, {&tables_.twinsAndTops, view}};
        added[2].keepsRepeats = true;
    }

    static const Tables& sharedTables() {
        static const Tables kTables;
        return kTables;
    }

    int size_, rings_;
    bool smallTables_;
    const Tables& tables_ = sharedTables();
    std::vector<Phase> phases_;
};

}  // namespace

std::vector<Phase> phasesFor(int size, bool smallTables) {
    return Chain(size, smallTables).build();
}

}  // namespace cubelens::big
