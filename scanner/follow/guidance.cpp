#include "scanner/follow/guidance.hpp"

#include <algorithm>

#include "data/language.hpp"
#include "scanner/follow/follow_event.hpp"
#include "solver/notation/move_text.hpp"

namespace cubelens {

Text mistakeInWords(const Moves& made, const Moves& wanted, int size) {
    if (made.size() > 1) return say("The cube is {} turns off the plan: {}.", made.size(), toText(made, size));
    const auto side = translated(name(made.front().face));
    const auto same = std::ranges::find(wanted, made.front().face, &Move::face);
    if (same != wanted.end() && same->depth != made.front().depth)
        return say("Layers turned at the {}: {}, not {}.", side, made.front().depth, same->depth);
    if (same != wanted.end())
        return made.front().quarters == 2 ? say("You turned the {} too far.", side)
                                          : say("You turned the {} the other way.", side);
    if (wanted.empty()) return say("You turned the {}, but no turn was left.", side);
    return say("You turned the {}, not the {}.", side, translated(name(wanted.front().face)));
}

std::string describe(const FollowEvent& event, const Moves& moves) {
    if (event.kind == FollowEvent::Kind::Move)
        return fmt::format("{} of {} done: {}", event.done, moves.size(), toText(moves[event.done - 1], event.size));
    if (event.kind == FollowEvent::Kind::WrongMove && event.sure)
        return fmt::format("{} Undo it with {}", event.message, toText(event.undo, event.size));
    if (event.kind == FollowEvent::Kind::WrongMove || event.kind == FollowEvent::Kind::Lost) return event.message;
    return event.kind == FollowEvent::Kind::Resumed ? "Following again." : "Finished.";
}

std::string sayUnfinished(int done, const Moves& moves) {
    return fmt::format("The video ended after {} of {} moves.", done, moves.size());
}

}  // namespace cubelens
