#include "solver/methods/two_phase_search.hpp"

#include <atomic>

#include "solver/methods/child_list.hpp"
#include "solver/tables/small_tables.hpp"

namespace cubelens {
namespace {

/// Enough for the first entries to have arrived when the last are asked for.
constexpr int kBatch = 64;

constexpr TurnSet setOf(std::span<const std::uint8_t> turns) {
    TurnSet set = 0;
    for (const auto turn : turns) set |= 1U << turn;
    return set;
}

constexpr TurnSet kPhaseTwoSet = setOf(kPhaseTwoTurns);
/// Phase two is entered, and left for the pre-moves, by a quarter turn of a side. Only the clockwise ones are searched.
/// The other, its twin, differs by a half turn, and so is in phase two as well.
constexpr TurnSet kEntrances = setOf(std::array<std::uint8_t, 4>{3, 6, 12, 15});
// Leaving phase two's group and coming back to it takes at least this many turns.
constexpr int kShortestDetour = 5;

enum Twins : std::uint8_t { OfEntrance = 1, OfPreMove = 2 };

struct alignas(64) PhaseOneNode {
    packed::Cube cube;
    TurnPath path;  ///< The pre-moves, in the order in which they were put in front, and then the rest.
    struct Facts {
        std::uint8_t length, preMoves, last, view;
        std::uint8_t distance;  ///< In phase one, the parent's.
        std::uint8_t twins;     ///< In phase two, those still to be tried.
        std::uint16_t symmetries;
    } facts;
    std::uint32_t entry, symmetry;
};

struct Queue {
    std::array<PhaseOneNode, kBatch> nodes;
    int size = 0;
    ChildList<kBatch> choices;
};

/// Of turns that a symmetric cube cannot tell apart, keeps the lowest.
TurnSet distinctTurns(TurnSet turns, unsigned symmetries) {
    for (; symmetries != 0; symmetries &= symmetries - 1) {
        for (int turn = 0; turn < kFaceTurnCount; ++turn) {
            if (Symmetries::get().turn(std::countr_zero(symmetries), turn) < turn) turns &= ~(1U << turn);
        }
    }
    return turns;
}

/// What a node's children need to read, in one place.
struct Lookups {
    std::array<packed::Cube, kFaceTurnCount> turns = packed::faceTurns();
    /// By symmetry and by six turns at a time: a set of turns as seen through the symmetry, taken back.
    std::array<std::array<std::array<TurnSet, 64>, 3>, Symmetries::kCount> unseen{};
    /// By turn: the symmetries that leave it alone.
    std::array<std::uint16_t, kFaceTurnCount> keeping{};

    Lookups() {
        for (int symmetry = 0; symmetry < Symmetries::kCount; ++symmetry) {
            for (int turn = 0; turn < kFaceTurnCount; ++turn) {
                const int seen = Symmetries::get().turn(symmetry, turn);
                if (seen == turn) keeping[turn] |= 1 << symmetry;
                for (int six = 0; six < 64; ++six) unseen[symmetry][seen / 6][six] |= (six >> seen % 6 & 1U) << turn;
            }
        }
    }

    static const Lookups& get() {
        static const Lookups kLookups;
        return kLookups;
    }
};

}  // namespace

template <class Table>
class TwoPhaseSearch<Table>::Queues {
public:
    Queues(const Table& one, const PhaseTwoTables& two, Client& client) : one_(one), two_(two), client_(client) {
        allowed_.fill(kEveryTurn);
    }

    // Freed after every cube, this half megabyte fragments the heap, or goes back to the system and is faulted in
    // again. So it is kept for the next search. MinGW's libraries hang on leaving if a thread_local does that.
    static void* operator new(std::size_t /*size*/) {
        for (auto& spare : spares()) {
            if (auto* const room = spare.exchange(nullptr)) return room;
        }
        return new Room;
    }
    static void operator delete(void* used) {
        auto* room = static_cast<Room*>(used);
        for (auto& spare : spares()) room = room == nullptr ? nullptr : spare.exchange(room);
        delete room;
    }

    void add(const Start& start, int preMoves, int phaseOne) {
        if (!refreshLimits() || (preMoves == 0 && start.distance > phaseOne)) return;
        PhaseOneNode root{start.cube,
                          0,
                          {0, static_cast<std::uint8_t>(preMoves), kNoTurn, static_cast<std::uint8_t>(start.view),
                           static_cast<std::uint8_t>(start.distance), 0, start.symmetries}};
        phaseOneAfterPreMoves_ = phaseOne;
        early_[start.view] = start.early;
        late_[start.view] = start.late & kPhaseTwoSet;
        odd_[start.view] = start.odd & kEntrances;
        counted_[start.view] = (start.odd | start.even) & kEntrances;
        if (preMoves > 0) {
            push(kPreMoves + preMoves, root);
            for (int left = preMoves; left > 0; --left) drain(kPreMoves + left);
            return;
        }
        packed::withFastest([&]<class Ops>(Ops) { phaseOne == 0 ? lookUpInTwo<Ops>(root) : lookUpInOne<Ops>(root); });
        push(phaseOne == 0 ? kPhaseTwo : kPhaseOne + phaseOne, root);
    }

    void tryOpening(const Start& start, int preMoves, int phaseOne, int opening) {
        finish();
        allowed_[0] = 1U << opening / kFaceTurnCount;
        allowed_[1] = 1U << opening % kFaceTurnCount;
        add(start, preMoves, phaseOne);
        finish();
        allowed_.fill(kEveryTurn);
    }

    bool finish() {
        for (int left = kLongestPath; left >= 0; --left) drain(kPhaseOne + left);
        drainPhaseTwo(kPhaseTwo);
        return longest_ >= 0;
    }

private:
    enum class Into : std::uint8_t { PreMoves, PhaseOneFromPreMoves, PhaseOne, PhaseTwo };

    using ByView = std::array<TurnSet, kMostViews>;

    struct Room {
        alignas(Queues) std::array<std::byte, sizeof(Queues)> bytes;
    };
    static std::span<std::atomic<Room*>> spares() {
        constexpr std::size_t kMostKept = 32;
        static std::array<std::atomic<Room*>, kMostKept> rooms{};
        return rooms;
    }

    // The first level of each part. Those of the first two count the turns left, and those of phase two the turns made.
    static constexpr int kPreMoves = 0;
    static constexpr int kPhaseOne = kPreMoves + kLongestPath + 1;
    static constexpr int kPhaseTwo = kPhaseOne + kLongestPath + 1;

    bool refreshLimits() {
        if (longest_ >= 0) std::tie(longest_, longestPhaseTwo_) = client_.limits();
        return longest_ >= 0;
    }

    void push(int level, const PhaseOneNode& node) {
        auto& queue = queues_[level];
        queue.nodes[queue.size++] = node;
        if (queue.size >= kBatch) drain(level);
    }

    int levelAfter(int level) const {
        if (level >= kPhaseTwo) return level + 1;
        if (level == kPreMoves + 1) return kPhaseOne + phaseOneAfterPreMoves_;
        // A table that knows the turns need not be asked whether the last one arrived.
        return level == kPhaseOne + (Table::kKnowsTurns ? 1 : 0) ? kPhaseTwo : level - 1;
    }

    void drain(int level) {
        constexpr unsigned kBatchesBetweenChecks = 64;
        auto& from = queues_[level];
        if (from.size == 0) return;
        if (++batches_ % kBatchesBetweenChecks == 0) refreshLimits();
        const int next = levelAfter(level);
        if (level >= kPhaseTwo) {
            if (level == kPhaseTwo && counted_ != ByView{}) keepRightParities(from);
            sift(from, level - kPhaseTwo);
            addTwins(from, next);
            grow<Into::PhaseTwo>(from, packed::withFastest([&](auto) { return chooseInTwo(from); }), next);
            // A solution must not wait for the queues behind it to fill.
            if (level == kPhaseTwo) drainPhaseTwo(next);
        } else if (level < kPhaseOne) {
            const bool last = next >= kPhaseOne;
            last ? grow<Into::PhaseOneFromPreMoves>(from, choosePreMoves(from, true), next)
                 : grow<Into::PreMoves>(from, choosePreMoves(from, false), next);
        } else if (level == kPhaseOne) {
            enterPhaseTwo(from);
        } else {
            const int count = packed::withFastest([&](auto) { return chooseInOne(from, level - kPhaseOne); });
            next == kPhaseTwo ? grow<Into::PhaseTwo>(from, count, next) : grow<Into::PhaseOne>(from, count, next);
        }
        from.size = 0;
    }

    void drainPhaseTwo(int first) {
        for (int level = first; level + 1 < std::ssize(queues_); ++level) drain(level);
    }

    template <class Ops>
    void lookUpInOne(PhaseOneNode& node) const {
        const auto spot = index_.locate<Ops>(node.cube);
        node.entry = spot.entry;
        node.symmetry = spot.symmetry;
        __builtin_prefetch(one_.address(spot.entry));
    }

    template <class Ops>
    void lookUpInTwo(PhaseOneNode& node) const {
        node.entry = two_.corners.entryOf<Ops>(node.cube.corners, node.cube.edges, node.cube.edges);
        __builtin_prefetch(&two_.corners.distances[node.entry]);
    }

    /// Makes the chosen children, and starts fetching their entries.
    template <Into Kind>
    void grow(const Queue& from, int count, int level) {
        auto& to = queues_[level];
        for (int done = 0; done < count && longest_ >= 0;) {
            const int batch = std::min(count - done, kBatch - to.size);
            packed::withFastest([&, first = done, children = &to.nodes[to.size]]<class Ops>(Ops) {
                for (int k = 0; k < batch; ++k) {
                    const auto& node = from.nodes[from.choices.parents[first + k]];
                    const unsigned turn = from.choices.turns[first + k];
                    const auto& turning = lookups_.turns[turn];
                    constexpr bool kInFront = Kind == Into::PreMoves || Kind == Into::PhaseOneFromPreMoves;
                    PhaseOneNode& child = children[k];
                    child.cube =
                        kInFront ? packed::product<Ops>(turning, node.cube) : packed::product<Ops>(node.cube, turning);
                    child.path = node.path << 5 | turn;
                    child.facts = node.facts;
                    child.facts.length = node.facts.length + 1;
                    child.facts.last = Kind == Into::PhaseOneFromPreMoves ? kNoTurn : turn;
                    child.facts.symmetries = node.facts.symmetries & lookups_.keeping[turn];
                    if constexpr (Kind == Into::PhaseTwo) {
                        lookUpInTwo<Ops>(child);
                    } else if constexpr (Kind != Into::PreMoves) {
                        lookUpInOne<Ops>(child);
                    }
                }
            });
            done += batch;
            to.size += batch;
            if (to.size == kBatch) drain(level);
        }
    }

    TurnSet followersOf(const PhaseOneNode& node, bool toEntrance) const {
        const auto turns = kFollowers[node.facts.last] & allowed_[node.facts.length] & early_[node.facts.view] &
                           (toEntrance ? entrancesAfter(node) : kEveryTurn);
        return node.facts.symmetries > 1 ? distinctTurns(turns, node.facts.symmetries) : turns;
    }

    int choosePreMoves(Queue& queue, bool last) const {
        // With no neighbour to go by, the small table is read as if the cube were 7, 8 or 9 turns away. Nearly all of
        // those within 9 are, and taking one for further than it is loses only its solutions.
        constexpr int kUsualDistance = 8;
        int count = 0;
        for (int k = 0; k < queue.size; ++k) {
            auto& node = queue.nodes[k];
            node.facts.distance = kUsualDistance;
            node.facts.twins = OfPreMove;
            count = queue.choices.append(count, k, followersOf(node, last));
        }
        return count;
    }

    /// R2 L would repeat L with R2 as the first turn of phase two.
    static TurnSet entrancesAfter(const PhaseOneNode& node) {
        const unsigned last = node.facts.last;
        return last % 3 == 1 && last < 9 ? kEntrances & ~turnsOfFace(last / 3 + 3) : kEntrances;
    }

    int chooseInOne(Queue& queue, int left) const {
        const int nearest = left < kShortestDetour ? 1 : 0;
        // The nodes of one queue have one total length, which a solution may since have beaten.
        if (queue.nodes[0].facts.length + left > longest_) return 0;
        int count = 0;
        for (int k = 0, size = queue.size; k < size; ++k) {
            auto& node = queue.nodes[k];
            const int distance = one_.distance(node.entry, node.facts.distance);
            const bool alive = static_cast<unsigned>(distance - nearest) <= static_cast<unsigned>(left - nearest);
            auto turns = followersOf(node, left == 1) & -static_cast<TurnSet>(alive);
            if constexpr (Table::kKnowsTurns) {
                const auto seen = one_.turnsWithin(node.entry, std::max(0, left - distance));
                const auto& unseen = lookups_.unseen[node.symmetry];
                turns &= unseen[0][seen & 63] | unseen[1][seen >> 6 & 63] | unseen[2][seen >> 12];
            }
            node.facts.distance = distance;
            node.facts.twins |= left == 1 ? OfEntrance : 0;
            count = queue.choices.append(count, k, turns);
        }
        return count;
    }

    void enterPhaseTwo(Queue& queue) {
        for (auto& node : std::span(queue.nodes).first(queue.size)) {
            if (node.entry != 0) continue;
            packed::withFastest([&]<class Ops>(Ops) { lookUpInTwo<Ops>(node); });
            push(kPhaseTwo, node);
        }
    }

    /// Phase two turns the sides by halves only, so it cannot mend what is odd about them.
    void keepRightParities(Queue& queue) const {
        const auto isWrong = [&](const PhaseOneNode& node) {
            auto owed = odd_[node.facts.view];
            for (int at = 0; at < node.facts.length; ++at) {
                const int turn = static_cast<int>(node.path >> 5 * at & 31);
                owed ^= turn % 3 == 1 ? 0 : turnsOfFace(turn / 3);
            }
            return (owed & counted_[node.facts.view]) != 0;
        };
        queue.size -=
            static_cast<int>(std::ranges::remove_if(std::span(queue.nodes).first(queue.size), isWrong).size());
    }

    /// Keeps the nodes that both tables allow, or whose twins they may: a twin is one turn away. Reports the solved.
    void sift(Queue& queue, int depth) {
        const int longest = longest_;
        const int roomInPhase = longestPhaseTwo_ - depth;
        const auto keepWithin = [&](const PhaseTwoHalf& half, bool first) {
            // Few are kept, so only their places are listed at first.
            std::array<std::uint8_t, kBatch> places;
            int kept = 0;
            for (int k = 0, count = queue.size; k < count; ++k) {
                auto& [cube, path, facts, entry, symmetry] = queue.nodes[k];
                const int bound = std::max<int>(half.distances[entry], first ? 0 : facts.distance);
                places[kept] = k;
                kept += bound - (facts.twins + 1) / 2 <= std::min(longest - facts.length, roomInPhase) ? 1 : 0;
                facts.distance = bound;
            }
            for (int k = 0; k < kept; ++k) queue.nodes[k] = queue.nodes[places[k]];
            queue.size = kept;
        };
        keepWithin(two_.corners, true);
        packed::withFastest([&]<class Ops>(Ops) {
            for (auto& node : std::span(queue.nodes).first(queue.size)) {
                node.entry = two_.edges.entryOf<Ops>(node.cube.edges, node.cube.corners, node.cube.edges);
                __builtin_prefetch(&two_.edges.distances[node.entry]);
            }
        });
        keepWithin(two_.edges, false);
        for (const auto& node : std::span(queue.nodes).first(queue.size)) {
            if (node.facts.distance == 0 && node.facts.length <= longest_) report(node);
        }
    }

    void addTwins(const Queue& from, int level) {
        for (const auto& node : std::span(from.nodes).first(from.size)) {
            const auto addTwin = [&](int shift, bool inFront) {
                auto twin = node;
                const auto& halfTurn = lookups_.turns[static_cast<int>(node.path >> shift & 31) + 1];
                packed::withFastest([&]<class Ops>(Ops) {
                    twin.cube =
                        inFront ? packed::product<Ops>(halfTurn, node.cube) : packed::product<Ops>(node.cube, halfTurn);
                    lookUpInTwo<Ops>(twin);
                });
                twin.path += TurnPath{2} << shift;
                twin.facts.twins &= inFront ? 0 : OfPreMove;
                push(level, twin);
            };
            const auto& facts = node.facts;
            if ((facts.twins & OfEntrance) != 0) addTwin(0, false);
            if ((facts.twins & OfPreMove) != 0 && facts.length + facts.distance - 1 <= longest_)
                addTwin(5 * (facts.length - facts.preMoves), true);
        }
    }

    int chooseInTwo(Queue& queue) const {
        int count = 0;
        for (int k = 0, size = queue.size; k < size; ++k) {
            auto& facts = queue.nodes[k].facts;
            const bool first = (kEntrances >> facts.last & 1) != 0;
            const auto turns = late_[facts.view] & (first ? ~turnsOfFace(facts.last / 3) : kFollowers[facts.last]);
            facts.twins = 0;
            count =
                queue.choices.append(count, k, facts.length + std::max<int>(1, facts.distance) <= longest_ ? turns : 0);
        }
        return count;
    }

    void report(const PhaseOneNode& node) {
        auto moves = movesOf(node.path, node.facts.length);
        std::reverse(moves.begin(), moves.begin() + node.facts.preMoves);
        std::ranges::rotate(moves, moves.begin() + node.facts.preMoves);
        client_.found(node.facts.view, merged(moves));
        refreshLimits();
    }

    const Table& one_;
    const PhaseTwoTables& two_;
    const AxisIndex& index_ = AxisIndex::get();
    const Lookups& lookups_ = Lookups::get();
    Client& client_;
    int longest_ = kLongestPath, longestPhaseTwo_ = kLongestPath;
    int phaseOneAfterPreMoves_ = 0;
    std::array<TurnSet, kLongestPath + 1> allowed_{};  ///< Before phase two, by the turns already made.
    ByView early_{}, late_{}, odd_{}, counted_{};
    unsigned batches_ = 0;
    // Two more levels of phase two are for twins, which take a level but no turn.
    std::array<Queue, kPhaseTwo + kLongestPath + 3> queues_;
};

template <class Table>
TwoPhaseSearch<Table>::TwoPhaseSearch(const Table& one, const PhaseTwoTables& two, Client& client)
    : queues_(std::make_unique<Queues>(one, two, client)) {}

template <class Table>
TwoPhaseSearch<Table>::~TwoPhaseSearch() = default;

template <class Table>
void TwoPhaseSearch<Table>::add(const Start& start, int preMoves, int phaseOne) {
    queues_->add(start, preMoves, phaseOne);
}

template <class Table>
void TwoPhaseSearch<Table>::tryOpening(const Start& start, int preMoves, int phaseOne, int opening) {
    queues_->tryOpening(start, preMoves, phaseOne, opening);
}

template <class Table>
bool TwoPhaseSearch<Table>::finish() {
    return queues_->finish();
}

template <class Table>
int TwoPhaseSearch<Table>::distanceOf(const Table& table, const Pieces& pieces) {
    return packed::withFastest([&]<class Ops>(Ops) {
        const auto entryOf = [](const packed::Cube& cube) { return AxisIndex::get().locate<Ops>(cube).entry; };
        auto cube = packed::pack(pieces);
        // The small table tells only which way is downhill, so the steps are counted. A guess of this is never kFar.
        constexpr int kMiddling = 5;
        if (!std::same_as<Table, PhaseOneTable> || table.distance(entryOf(cube), kMiddling) == PhaseOneTable::kFar)
            return table.distance(entryOf(cube), kMiddling);
        int steps = 0;
        for (; entryOf(cube) != 0 && steps < PhaseOneTable::kFar; ++steps) {
            const int here = table.distance(entryOf(cube), kMiddling);
            for (const auto& turn : Lookups::get().turns) {
                const auto next = packed::product<Ops>(cube, turn);
                if (table.distance(entryOf(next), here) != here - 1) continue;
                cube = next;
                break;
            }
        }
        return steps;
    });
}

template class TwoPhaseSearch<SmallTables>;
template class TwoPhaseSearch<PhaseOneTable>;
template class TwoPhaseSearch<LargePhaseOneTable>;

}  // namespace cubelens
