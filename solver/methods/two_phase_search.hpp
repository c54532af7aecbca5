#pragma once

#include <memory>

#include "solver/methods/turn_path.hpp"
#include "solver/tables/phase_two_tables.hpp"

namespace cubelens {

/// Kociemba's search. It waits on memory, so it works on many nodes at once: each waits in the queue of its level
/// while its table entry is fetched, and a queue is emptied into the next when it is full.
///
/// Pre-moves are the solution's last turns, made before all others. They give more ways through phase one for the same
/// total length, and so allow a longer phase two.
template <class Table>
class TwoPhaseSearch {
public:
    /// Decides what is wanted, and takes what is found.
    class Client {
    public:
        virtual ~Client() = default;
        /// The longest solution that is wanted, and the longest phase two; or a negative length to stop.
        virtual std::pair<int, int> limits() = 0;
        virtual void found(int view, const Moves& moves) = 0;
    };

    struct Start {
        packed::Cube cube;
        int view;                                       ///< Handed back with each solution.
        int distance;                                   ///< From phase two.
        std::uint16_t symmetries;                       ///< One bit for each through which the cube looks the same.
        TurnSet early = kEveryTurn, late = kEveryTurn;  ///< The turns that may be made before phase two, and in it.
        /// The turns of the faces that must be turned by an odd number of quarters in all, and by an even number.
        TurnSet odd = 0, even = 0;
    };

    static constexpr int kMostViews = 6;

    /// An opening is the first two turns that are made, be they pre-moves or not.
    static constexpr int kOpenings = kFaceTurnCount * kFaceTurnCount;

    TwoPhaseSearch(const Table& one, const PhaseTwoTables& two, Client& client);
    ~TwoPhaseSearch();

    static int distanceOf(const Table& table, const Pieces& cube);

    /// Tries all that have exactly this many turns before phase two. Some may wait in the queues until `finish`.
    void add(const Start& start, int preMoves, int phaseOne);
    /// Tries those of them that have this opening, and finishes. So threads can share one `add` out.
    void tryOpening(const Start& start, int preMoves, int phaseOne, int opening);
    /// False when the client has stopped the search.
    bool finish();

private:
    class Queues;
    std::unique_ptr<Queues> queues_;
};

}  // namespace cubelens
