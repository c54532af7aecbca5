#pragma once

#include "scanner/locate/pose.hpp"
#include "solver/puzzle/cube.hpp"

namespace cubelens {

/// Where the camera is: on the person's own side of the cube, across from them, or to one side.
enum class Seat : std::uint8_t { Behind, Right, Across, Left };

/// The person who holds the cube: where they sit, and how the cube lies in their hands. A grip is a place in `grips()`,
/// counted from the cube whose poses it is given.
class Holder {
public:
    /// Whose fault a wrong turn is.
    enum class Finding : std::uint8_t {
        Obeyed,     ///< It is the last thing that they were told.
        Misjudged,  ///< It is what they were told, in another grip or seat than the words were for.
        Unclear,    ///< It would be, in a seat that is unlikely so far.
        Slip,       ///< It is not what they were told, however they sit.
    };

    explicit Holder(Seat seat) { sit(seat); }

    void sit(Seat seat);
    Seat seat() const { return seat_; }
    /// A turn has borne it out.
    bool isSeatProven() const { return proofs_ > 0; }
    /// Unset until the cube has been seen for a moment.
    std::optional<int> grip() const { return grip_; }
    void forgetGrip();

    /// Takes a pose's rotation, which stands for so many seconds.
    void look(const cv::Matx33f& rotation, float seconds);
    /// They have just made a turn, so the cube is not merely tilted for a look.
    void noteTurn();

    /// They are told this move, as they name it, for this cube in any grip.
    void tell(const Cube& cube, Move move);
    /// They have done as they were told.
    void noteProgress();
    /// They have made this cube instead. Corrects the grip and the seat, where those are to blame.
    Finding judge(const Cube& made);

private:
    struct Told {
        Cube cube;
        Move move;
        bool isRepeated = false;  ///< So it may have been obeyed more than once.
    };

    /// A way in which a cube may have come of obeying.
    struct Account {
        float worth;
        int grip;
        Seat seat;
        bool isLatest;
    };

    /// From -1 to 3, which is the last pose exactly. It is one more than twice the cosine of the angle between them.
    float fit(int grip, Seat seat) const;
    int nearestGrip() const;
    void adopt(int grip);
    void learnLean(float share);
    /// The grips in which the cube lies, if it came of obeying.
    static std::vector<int> gripsAfterObeying(const Told& told, const Cube& made);
    void addAccounts(int grip, bool isLatest, std::vector<Account>& accounts) const;

    Seat seat_ = Seat::Across;
    cv::Matx33f lean_;  ///< The mean rotation of a cube at rest, as if the camera were behind.
    std::optional<cv::Matx33f> pose_;
    std::optional<int> grip_;
    int rival_ = 0;
    float rivalSeconds_ = 0;
    std::vector<Told> told_;  ///< Since their last progress, with the newest last.
    int proofs_ = 0;          ///< Turns that have borne the seat out.
    std::optional<Seat> suspect_;
};

}  // namespace cubelens
