#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "solver/tables/two_phase_tables.hpp"

namespace cubelens {

/// Kociemba's search on one cube, for one length of phase one at a time.
class TwoPhaseSearch {
public:
    /// Decides what is wanted, and takes what is found.
    class Client {
    public:
        virtual ~Client() = default;
        /// The longest phase two that is wanted after a phase one of this length; negative for none.
        virtual int longestPhaseTwo(int phaseOneLength) = 0;
        virtual void found(std::span<const std::uint8_t> faceTurns) = 0;
        /// Asked every few hundred microseconds, and after each find.
        virtual bool shouldStop() = 0;
    };

    TwoPhaseSearch(const TwoPhaseTables& tables, const Pieces& cube);

    /// No phase one is shorter than this.
    int phaseOneBound() const { return distance_; }

    /// Tries every phase one of exactly this length. False when the client stopped it early.
    bool run(int phaseOneLength, Client& client);

private:
    struct PhaseTwoNode {
        int corners, edges, slice;
    };

    static constexpr int kLongestPath = 40;

    std::span<const std::uint8_t> turnsAt(int depth, bool phaseTwo) const;
    bool tick();
    void phaseOne(const AxisNode& node, int distance, int depth, int left);
    void startPhaseTwo(int depth);
    bool phaseTwo(const PhaseTwoNode& node, int depth, int left);

    const TwoPhaseTables* tables_;
    const Symmetries* symmetries_;
    AxisNode root_{};
    int distance_ = 0;
    Client* client_ = nullptr;
    bool stopped_ = false;
    unsigned nodes_ = 0;
    std::array<std::uint8_t, kLongestPath> path_{};
    /// The cube after each turn of the path. Only the first `knownCubes_` are up to date.
    std::array<Pieces, kLongestPath> cubes_;
    int knownCubes_ = 1;
};

}  // namespace cubelens
