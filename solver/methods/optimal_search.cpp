// Depth-first search with six bounds for each cube: along three axes, for the cube and for its inverse.
//
// A turn on the inverse is a turn at the solution's other end. Where an axis's bound on one end uses up all the turns
// left, the other end cannot start with a turn about that axis, since that turn would do nothing for the bound. Each
// node goes on from the end that has fewer turns to try.
//
// The search waits on memory. So the children of many nodes have their first entries fetched together, the survivors
// their second, and so on.
//
// A solution's last turns are often wasted on some axis, so the nodes on its way have lower bounds than others. The
// nodes a few turns deep are searched in that order, which saves a quarter of the reads on 16-move cubes.

#include "solver/methods/optimal_search.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "solver/puzzle/face_turns.hpp"
#include "solver/tables/optimal_tables.hpp"

namespace cubelens {
namespace {

constexpr int kNodesAtOnce = 64;
/// A fetch holds up the processor until its page is found. Issued in bursts, the fetches wait together.
constexpr int kBurst = 32;
/// Nodes are sorted, and shared among threads, this deep. Less deep if fewer turns would be left, since sorting would
/// then cost more than it saves.
constexpr int kSharedDepth = 4, kLeastLeftWhenShared = 12;
/// The nodes that a thread takes at a time.
constexpr std::size_t kShare = 8;

/// One bit for each of the bounds still to be read, in the order of reading: the three axes of the near end that are
/// likeliest to fail, those of the far end, and the rest of the near end's.
using Reads = std::uint32_t;

constexpr Reads kFarReads = 0b000'111'000, kAllReads = 0b000'111'111;
constexpr std::array<std::uint8_t, 9> kBoundOfRead{0, 1, 2, 3, 4, 5, 0, 1, 2};

/// A byte for each, by 3 × end + axis. One that cannot matter is not read, and holds `kUnread` plus a limit from above.
using Bounds = std::uint64_t;
constexpr int kUnread = 64;

int boundOf(Bounds bounds, int number) {
    return static_cast<int>(bounds >> 8 * number & 255);
}

struct End {
    packed::Cube cube;
    TurnPath path;
};

struct Node {
    std::array<End, 2> ends;  ///< The near end, which is turned next, and the far one.
    std::array<std::uint8_t, 2> lengths, lasts;
    Bounds bounds;
    bool inverted;  ///< The near end is the inverse.
    TurnSet turns;
};

struct Child {
    Bounds bounds;
    Reads reads;
    std::uint16_t parent, turn;
};

constexpr std::array kTurnsOfAxes{turnsOfFace(0) | turnsOfFace(3), turnsOfFace(1) | turnsOfFace(4),
                                  turnsOfFace(2) | turnsOfFace(5)};

/// By axis: the rotation that brings it upright, since the tables look along the top-bottom axis.
const std::array<Pieces, 3>& uprightings() {
    static const auto kRotations = [] {
        std::array<Pieces, 3> rotations;
        for (const auto& rotation : {nextAxis(), nextAxis() * nextAxis()}) {
            rotations[faceTurnNumber(rotation * faceTurnPieces()[0] * inverse(rotation)) / 3 % 3] = rotation;
        }
        return rotations;
    }();
    return kRotations;
}

/// Chooses the end to go on from.
void orient(Node& node, int left) {
    std::array turns{kFollowers[node.lasts[0]], kFollowers[node.lasts[1]]};
    for (int axis = 0; axis < 3; ++axis) {
        turns[0] &= boundOf(node.bounds, 3 + axis) == left ? ~kTurnsOfAxes[axis] : kEveryTurn;
        turns[1] &= boundOf(node.bounds, axis) == left ? ~kTurnsOfAxes[axis] : kEveryTurn;
    }
    node.turns = turns[0];
    if (std::popcount(turns[0]) <= std::popcount(turns[1])) return;
    node.turns = turns[1];
    node.inverted = !node.inverted;
    std::swap(node.ends[0], node.ends[1]);
    std::swap(node.lengths[0], node.lengths[1]);
    std::swap(node.lasts[0], node.lasts[1]);
    node.bounds = node.bounds >> 24 | (node.bounds & 0xFFFFFF) << 24;
}

/// Those whose six bounds have the lowest sum first.
std::vector<const Node*> likeliestFirst(const std::vector<Node>& nodes) {
    std::vector<const Node*> order(nodes.size());
    std::ranges::transform(nodes, order.begin(), [](const Node& node) { return &node; });
    // The product has the sum of the six bytes in the sixth.
    std::ranges::stable_sort(order, {}, [](const Node* node) { return node->bounds * 0x010101010101 >> 40 & 255; });
    return order;
}

template <class Table>
class Walker {
public:
    Walker(const Table& table, const SearchWatch& watch, std::atomic<bool>& over)
        : table_(table), watch_(watch), over_(over) {
        for (int axis = 0; axis < 3; ++axis) {
            const auto& rotation = uprightings()[axis];
            rotations_[axis] = {packed::pack(inverse(rotation)), packed::pack(rotation)};
            for (int turn = 0; turn < kFaceTurnCount; ++turn) {
                const auto seen = afterRotation(faceTurnPieces()[turn], rotation);
                factors_[6 * turn + axis] = packed::pack(seen);
                factors_[6 * turn + 3 + axis] = packed::pack(inverse(seen));
            }
        }
    }

    /// Nodes with this many turns left are put aside, with all of their bounds read, and not searched.
    void setAside(int left, std::vector<Node>& nodes) {
        asideAt_ = left;
        aside_ = &nodes;
    }

    void add(const Node& node, int left) {
        auto& level = levels_[left];
        level.nodes[level.size++] = node;
        if (level.size >= kNodesAtOnce) drain(left);
    }

    void finish() {
        for (int left = kLongestPath; left >= 0; --left) drain(left);
    }

private:
    struct Level {
        std::array<Node, kNodesAtOnce> nodes;
        int size = 0;
        std::array<Child, kNodesAtOnce * kFaceTurnCount + 1> children;
    };

    void drain(int left) {
        auto& level = levels_[left];
        const auto nodes = std::span(level.nodes).first(std::exchange(level.size, 0));
        if (nodes.empty() || over_) return;
        if (left == asideAt_) {
            aside_->insert(aside_->end(), nodes.begin(), nodes.end());
            return;
        }
        if (left == 0) {
            std::ranges::for_each(nodes, [&](const Node& node) { test(node); });
            return;
        }
        if (++batches_ % 64 == 0 && watch_.shouldStop()) over_ = true;

        const int survivors =
            packed::withFastest([&]<class Ops>(Ops) { return sift<Ops>(nodes, level.children.data(), left - 1); });
        auto& next = levels_[left - 1];
        int done = 0;
        while (done < survivors) {
            packed::withFastest([&]<class Ops>(Ops) {
                for (; done < survivors && next.size < kNodesAtOnce; ++done) {
                    auto& node = next.nodes[next.size];
                    grow<Ops>(nodes[level.children[done].parent], level.children[done], node);
                    orient(node, left - 1);
                    next.size += node.turns != 0 || left == 1 ? 1 : 0;
                }
            });
            if (next.size == kNodesAtOnce) drain(left - 1);
        }
    }

    /// Reads each child's next bound. Short loops let the processor overlap their rounds.
    template <class Ops>
    void read(const Child* children, int count, std::uint8_t* bounds) const {
        std::array<coordinate::Reduced, kBurst> twists;
        std::array<packed::Lanes, kBurst> edges;
        std::array<packed::Lanes, kBurst> corners;
        std::array<std::uint32_t, kNodesAtOnce * kFaceTurnCount> entries;

        for (int first = 0; first < count; first += kBurst) {
            const int burst = std::min(kBurst, count - first);
            for (int k = 0; k < burst; ++k) {
                const auto& child = children[first + k];
                const unsigned bound = kBoundOfRead[std::countr_zero(child.reads)];
                const unsigned ofCube = 6 * (kFaceTurnCount + child.parent) + bound;
                const unsigned ofTurn = 6 * child.turn + bound;
                // The near end is followed by the turn, and the far end preceded by its inverse.
                const unsigned swap = (ofCube ^ ofTurn) * (bound >= 3 ? 1 : 0);
                const auto cube = packed::product<Ops>(factors_[ofCube ^ swap], factors_[ofTurn ^ swap]);
                corners[k] = cube.corners;
                edges[k] = cube.edges;
            }
            for (int k = 0; k < burst; ++k) twists[k] = index_.classOf<Ops>(corners[k]);
            for (int k = 0; k < burst; ++k) {
                const auto spot = index_.spotOf<Ops>(edges[k], twists[k]);
                entries[first + k] = spot.entry;
                bounds[first + k] = spot.order;
            }
            for (int k = 0; k < burst; ++k) __builtin_prefetch(table_.address(entries[first + k]), 0, 2);
        }
        for (int k = 0; k < count; ++k) bounds[k] = table_.bound(entries[k], bounds[k]);
    }

    template <class Ops>
    int listChildren(std::span<const Node> nodes, int left) {
        int count = 0;
        for (std::size_t parent = 0; parent < nodes.size(); ++parent) {
            for (int bound = 0; bound < 6; ++bound) {
                const auto& cube = nodes[parent].ends[bound / 3].cube;
                const auto& [before, after] = rotations_[bound % 3];
                factors_[6 * (kFaceTurnCount + parent) + bound] =
                    bound % 3 == 0 ? cube : packed::product<Ops>(packed::product<Ops>(before, cube), after);
            }
            // A turn changes the near end's bounds by at most one.
            const auto bounds = (nodes[parent].bounds + 0x010101) | kUnread * 0x010101;
            Reads reads = aside_ != nullptr ? kAllReads : kFarReads;
            for (int axis = 0; axis < 3; ++axis) {
                const int most = boundOf(bounds, axis) - kUnread;
                reads |= ((most > left + 1 ? 1 : 0) | (most == left + 1 || most == left ? 64 : 0)) << axis;
            }
            for (auto turns = nodes[parent].turns; turns != 0; turns &= turns - 1) {
                const int turn = std::countr_zero(turns);
                // The far end's bound along the turn's own axis stays as it is.
                children_[count++] = {bounds, reads & ~(8U << kAxisOfTurn[turn]), static_cast<std::uint16_t>(parent),
                                      static_cast<std::uint16_t>(turn)};
            }
        }
        return count;
    }

    /// Leaves the children that all bounds allow in `survivors`, and counts them.
    template <class Ops>
    int sift(std::span<const Node> nodes, Child* survivors, int left) {
        std::array<std::uint8_t, kNodesAtOnce * kFaceTurnCount> bounds;
        int finished = 0;
        for (int count = listChildren<Ops>(nodes, left), kept = 0; count > 0; count = std::exchange(kept, 0)) {
            read<Ops>(children_.data(), count, bounds.data());
            for (int k = 0; k < count; ++k) {
                const auto [known, reads, parent, turn] = children_[k];
                const int shift = 8 * kBoundOfRead[std::countr_zero(reads)];
                const Bounds more = (known & ~(Bounds{255} << shift)) | Bounds{bounds[k]} << shift;
                const Reads rest = reads & (reads - 1);
                const int allowed = bounds[k] <= left ? 1 : 0;
                const int last = rest == 0 ? 1 : 0;
                auto& child = last != 0 ? survivors[finished] : children_[kept];
                child.bounds = more;
                child.reads = rest;
                child.parent = parent;
                child.turn = turn;
                kept += allowed & ~last;
                finished += allowed & last;
            }
        }
        return finished;
    }

    template <class Ops>
    void grow(const Node& parent, const Child& child, Node& node) const {
        node = parent;
        node.ends[0] = {packed::product<Ops>(parent.ends[0].cube, factors_[6 * child.turn]),
                        parent.ends[0].path << 5 | child.turn};
        node.ends[1].cube = packed::product<Ops>(factors_[6 * child.turn + 3], parent.ends[1].cube);
        ++node.lengths[0];
        node.lasts[0] = child.turn;
        node.bounds = child.bounds;
    }

    void test(const Node& node) {
        const auto solved = packed::pack({});
        const auto differing = (node.ends[0].cube.edges ^ solved.edges) | (node.ends[0].cube.corners ^ solved.corners);
        for (int lane = 0; lane < kEdgeCount; ++lane) {
            if (differing[lane] != 0) return;
        }
        const int first = node.inverted ? 1 : 0;
        auto moves = movesOf(node.ends[first].path, node.lengths[first]);
        for (const auto move : inverse(movesOf(node.ends[1 - first].path, node.lengths[1 - first])))
            moves.push_back(move);
        if (watch_.found(moves)) over_ = true;
    }

    static constexpr std::array<std::uint8_t, kFaceTurnCount> kAxisOfTurn{0, 0, 0, 1, 1, 1, 2, 2, 2,
                                                                          0, 0, 0, 1, 1, 1, 2, 2, 2};

    const Table& table_;
    const AxisIndex& index_ = AxisIndex::get();
    const SearchWatch& watch_;
    std::atomic<bool>& over_;
    std::array<std::array<packed::Cube, 2>, 3> rotations_{};
    /// Six for each turn, and then for each node of the batch: it and its inverse, as each bound sees them.
    std::array<packed::Cube, 6 * (kFaceTurnCount + kNodesAtOnce)> factors_{};
    std::array<Level, kLongestPath + 1> levels_;
    std::array<Child, kNodesAtOnce * kFaceTurnCount> children_;
    int asideAt_ = -1;
    std::vector<Node>* aside_ = nullptr;
    unsigned batches_ = 0;
};

}  // namespace

template <class Table>
bool searchAtLength(const Table& table, const Pieces& cube, int length, int threads, const SearchWatch& watch) {
    Node root{{{{packed::pack(cube)}, {packed::pack(inverse(cube))}}}, {0, 0}, {kNoTurn, kNoTurn}};
    for (int k = 0; k < 6; ++k) {
        const auto seen = afterRotation(k < 3 ? cube : inverse(cube), uprightings()[k % 3]);
        const auto spot = AxisIndex::get().locate<packed::Portable>(packed::pack(seen));
        root.bounds |= static_cast<Bounds>(table.bound(spot.entry, spot.order)) << 8 * k;
        if (boundOf(root.bounds, k) > length) return true;
    }
    orient(root, length);

    std::atomic<bool> over = false;
    std::vector<Node> shared;
    const int sharedAt = std::max(length - kSharedDepth, kLeastLeftWhenShared);
    const auto opener = std::make_unique<Walker<Table>>(table, watch, over);
    if (length > sharedAt + 1) opener->setAside(sharedAt, shared);
    opener->add(root, length);
    opener->finish();
    if (shared.empty()) return !over;

    const auto order = likeliestFirst(shared);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        const auto walker = std::make_unique<Walker<Table>>(table, watch, over);
        for (auto first = next.fetch_add(kShare); first < order.size() && !over; first = next.fetch_add(kShare)) {
            for (auto k = first; k < std::min(first + kShare, order.size()); ++k) walker->add(*order[k], sharedAt);
            walker->finish();
        }
    };
    std::vector<std::future<void>> helpers;
    for (int k = 1; k < threads; ++k) helpers.push_back(std::async(work));
    work();
    for (auto& helper : helpers) helper.get();
    return !over;
}

template bool searchAtLength(const OptimalTable&, const Pieces&, int, int, const SearchWatch&);
template bool searchAtLength(const LargeOptimalTable&, const Pieces&, int, int, const SearchWatch&);

}  // namespace cubelens
