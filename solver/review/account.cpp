#include "solver/review/account.hpp"

#include <algorithm>

#include "solver/methods/relay.hpp"
#include "solver/puzzle/validity.hpp"

namespace cubelens {
namespace {

/// None, where the cubes have different schemes.
Moves gripBetween(const Scheme& from, const Scheme& to) {
    const auto grip = std::ranges::find(grips(), Cube(1, to), [&](const Moves& some) { return Cube(1, from) * some; });
    return grip == grips().end() ? Moves() : *grip;
}

/// Turns, and then the rotations that hold it as `to` is held.
Moves wayBetween(const Cube& from, const Cube& to) {
    const auto alike = to * gripBetween(to.centres(), from.centres());
    return shortestBridge({&from, 1}, {&alike, 1}).moves + gripBetween(from.centres(), to.centres());
}

}  // namespace

Moves Account::moves() const {
    Moves all(turns.size());
    std::ranges::transform(turns, all.begin(), &Turn::move);
    return all;
}

bool Account::isSure() const {
    return std::ranges::all_of(turns, &Turn::sure);
}

int Account::began() const {
    const auto first = std::ranges::find(turns, false, &Turn::isRotation);
    return first == turns.end() ? 0 : first->ms;
}

int Account::ended() const {
    const auto last = std::ranges::find(turns.rbegin(), turns.rend(), false, &Turn::isRotation);
    return last == turns.rend() ? 0 : last->ms;
}

Bridge shortestBridge(std::span<const Cube> from, std::span<const Cube> to) {
    constexpr std::chrono::milliseconds kTime(150);
    std::vector<method::Runner> runners;
    runners.reserve(from.size() * to.size());
    for (const auto& start : from) {
        for (const auto& end : to) runners.push_back({inverse(validate(end).value()) * validate(start).value()});
    }
    const auto finish = method::finishAny(runners, {}, kTime, {.smallTables = true}).value();
    return {finish.runner / to.size(), finish.runner % to.size(), finish.moves};
}

Moves scrambleFor(const Cube& cube, const Moves& likely) {
    const auto grip = gripBetween(kWesternScheme, cube.centres());
    const Cube solved(3, cube.centres());
    for (const auto& held : grips()) {
        if (solved * held * likely * inverse(held) == cube)
            return grips()[gripAfter(grip + held)] + likely + grips()[gripAfter(inverse(held))];
    }
    return wayBetween(solved * inverse(grip), cube);
}

Account corrected(Account account, std::size_t turn, std::optional<Move> made) {
    auto& turns = account.turns;
    if (turn >= turns.size() || turns[turn].sure) return account;
    const auto first = turns.begin() + static_cast<std::ptrdiff_t>(turn);
    if (made == first->move) return first->sure = true, account;
    const auto end = std::ranges::find(first, turns.end(), true, &Account::Turn::sure);
    const auto moves = account.moves();
    const auto cubeAt = [&](auto place) {
        return account.cube * Moves(moves.begin(), moves.begin() + (place - turns.begin()));
    };
    const auto given = made ? Moves{*made} : Moves();
    const auto stretch = given + wayBetween(cubeAt(first) * given, cubeAt(end));
    const int began = first->ms;
    const int lasted = (end - 1)->ms - began;
    std::vector<Account::Turn> written;
    written.reserve(stretch.size());
    for (const auto move : stretch) {
        const auto share = static_cast<double>(written.size()) / std::max(1.0, static_cast<double>(stretch.size()) - 1);
        written.push_back({move, began + static_cast<int>(share * lasted), written.size() < given.size()});
    }
    turns.insert(turns.erase(first, end), written.begin(), written.end());
    return account;
}

}  // namespace cubelens
