#pragma once

#include "engine/core/seats.h"

#include <initializer_list>

namespace alfonsine {

/// Rounds in which everybody still in throws once, in seat order, and only the highest stay in.
/// It is both the batalla and, with scores of 0 and 1, sudden death.
struct Contest {
    Bits in = 0;
    Bits waiting = 0;
    Bits best = 0;
    int bestScore = 0;

    static Contest among(Bits players) { return {players, players, 0, 0}; }

    int thrower() const { return lowest(waiting); }
    bool decided() const { return sizeOf(in) == 1; }
    int winner() const { return lowest(in); }

    /// Takes the thrower's score, and tells whether that ended the round.
    bool score(int points) {
        if (points > 0 && points >= bestScore) {
            best = (points == bestScore ? best : 0) | bit(thrower());
            bestScore = points;
        }
        waiting &= waiting - 1;
        return closeRound();
    }

    /// Starts the next round if nobody is left to throw in this one, and tells whether it did.
    bool closeRound() {
        if (waiting != 0)
            return false;
        *this = among(bestScore > 0 ? best : in);
        return true;
    }

    void remove(int player) {
        for (Bits* set : {&in, &waiting, &best})
            *set &= ~bit(player);
        if (best == 0)
            bestScore = 0;
    }

    bool operator==(const Contest&) const = default;
};

} // namespace alfonsine
