#pragma once

#include <random>

#include "data/error.hpp"
#include "solver/puzzle/net.hpp"
#include "solver/puzzle/pieces.hpp"

namespace cubelens {

/// All the solvable ways in which corners and middle edges can lie that agree with a net, in one colour scheme.
class Completions {
public:
    Completions(const Net& net, const Scheme& scheme);

    /// A piece that may lie in a slot, and how it is then turned.
    struct Fit {
        std::uint8_t piece, turn;
    };
    /// By slot.
    static std::vector<std::vector<Fit>> fitsIn(const Orbit& orbit, const Net& net, const Scheme& scheme);

    double count() const { return countWith(false) + countWith(true); }
    /// Each is as likely. There must be some. A seed gives the same on every platform.
    Pieces any(std::mt19937_64& random) const;

private:
    /// Counts the ways to fill an orbit's later slots, by the pieces that the earlier ones hold, and the twist and the
    /// parity that the later ones must bring.
    class Counts {
    public:
        Counts(const Orbit& orbit, const Net& net, const Scheme& scheme);

        double with(bool odd) const { return ways_[indexOf(0, 0, odd)]; }
        void draw(bool odd, Pieces& pieces, std::mt19937_64& random) const;

    private:
        struct Rest {
            unsigned used;
            int twist;
            bool odd;
        };
        std::size_t indexOf(unsigned used, int twist, bool odd) const {
            return (used * sides_ + twist) * 2 + (odd ? 1 : 0);
        }
        Rest after(const Rest& rest, Fit fit) const;
        double waysAfter(const Rest& rest, Fit fit) const;

        const Orbit* orbit_;
        int sides_;
        std::vector<std::vector<Fit>> fits_;
        std::vector<double> ways_;
    };

    double countWith(bool odd) const;

    std::vector<Counts> orbits_;
};

/// The only solvable cube that has the net's stickers. Where there are several, the error names the blank sticker that
/// best tells them apart.
Result<Cube> workedOut(const Net& net);

}  // namespace cubelens
