#pragma once

#include "scanner/follow/evidence.hpp"

namespace cubelens::following {

/// One of `Layout`'s quarter turns, and the time of the first look at which it had been made.
struct Tread {
    int turn;
    double time;
};

/// How a cube has come to be as it is.
struct Trail {
    Layout end;
    std::vector<Tread> treads;
    /// They do not lead from the start, but from a cube that was hoped for and then seen.
    bool isBroken = false;

    /// Before each of them, and after the last.
    std::vector<Layout> layouts() const;
    /// The same story, told from its end.
    Trail reversed() const;
};

/// What has probably been done to a 3x3x3, by someone who may do anything. It is Viterbi's method over all sequences of
/// quarter turns, of which the likeliest thousands are kept. A turn that was hidden is found later, when its stickers
/// come round. Looks that are given last first tell the story backwards.
class Lattice {
public:
    struct Story {
        Layout layout;
        float score = 0;  ///< The logarithm of its chance, over the leader's.
        int node = kStart;
        int pose = -1;  ///< How the cube lay when a frame last bore it out.
    };

    /// The looks' weights are multiplied by `heed`.
    Lattice(const Layout& start, const Scheme& centres, int width, float heed = 1);

    /// These cubes are recognised however they came about, though only after much evidence.
    void hopeFor(const std::vector<Layout>& layouts);
    /// The cube at which the turning is likely to end has the benefit of the doubt: a side whose red reads a little as
    /// orange would otherwise tell against it in frame after frame.
    void favour(const Layout& end) { favoured_ = end; }
    /// Gives what that has cost the likeliest story.
    float take(const Look& look);

    /// Likeliest first.
    const std::vector<Story>& stories() const { return stories_; }
    const Story* find(const Layout& layout) const;
    Trail trailOf(const Story& story) const;
    std::optional<Stance> stanceOf(const Story& story) const;
    const Scheme& centres() const { return centres_; }

private:
    static constexpr int kStart = -1, kBreak = -2;
    struct Node {
        int before;
        Tread tread;
    };
    struct Pose {
        Stance stance;
        double time;
    };
    struct Offer {
        float score;
        int parent, turn;
        bool isSlice = false;
    };
    class Judge;

    std::vector<Offer> offersFor(Judge& judge, std::span<const Readings::Lanes> supports) const;
    Story storyOf(const Offer& offer, const Judge& judge, Readings::Lanes support);
    void keepHopes(Judge& judge, float best);
    void forgetPoses();
    void forgetDeadEnds();

    Scheme centres_;
    std::size_t width_;
    float heed_;
    std::vector<Story> stories_, hopes_;
    std::optional<Layout> favoured_;
    std::vector<Node> nodes_;
    std::size_t liveNodes_ = 0;
    std::vector<Pose> poses_;
};

}  // namespace cubelens::following
