#include "engine/tables/judgement.h"

#include "engine/tables/track.h"

#include <algorithm>

namespace alfonsine::tables {

bool reachedGoal(const Description& game, const Position& position, Side side) {
    if (game.movement != Movement::EnterOnly)
        return game.bearsOff() && position.menOf(side) == 0;
    return position.menAt(side, hand) == 0 &&
           std::ranges::none_of(game.routes[side], [&](int point) { return position.menAt(side, point) == 1; });
}

bool hasBarata(const Description& game, const Position& position, Side side) {
    if (!game.barata || position.menAt(1 - side, hand) < 4)
        return false;
    int wall = 0;
    return std::ranges::any_of(game.routes[side], [&](int point) {
        wall = position.menAt(side, point) >= 2 ? wall + 1 : 0;
        return wall == game.quarter;
    });
}

bool wins(const Description& game, const Position& position, Side side) {
    for (Side other = 0; other < game.sides(); ++other)
        if (other != side && position.menOf(other) != 0)
            return reachedGoal(game, position, side) || hasBarata(game, position, side);
    return true;
}

bool isManera(const Description& game, const Position& position, Bits playing) {
    for (const Side side : Members(playing))
        if (Track(game, position, side).canPlayAnyDie())
            return false;
    return true;
}

bool canStillTouch(const Description& game, const Position& position) {
    Bits claimed = 0;
    for (Side side = 0; side < game.sides(); ++side) {
        bool reached = position.menAt(side, hand) != 0 || (!game.bearsOff() && position.menOf(side) != 0);
        for (const int point : game.routes[side]) {
            reached = reached || position.menAt(side, point) != 0;
            if (reached && has(claimed, point))
                return true;
            claimed |= reached ? bit(point) : 0;
        }
    }
    return false;
}

int pipCount(const Description& game, const Position& position, Side side) {
    int distance = static_cast<int>(game.routes[side].size()) + 1;
    int pips = distance * position.menAt(side, hand);
    for (const int point : game.routes[side])
        pips += --distance * position.menAt(side, point);
    return pips;
}

} // namespace alfonsine::tables
