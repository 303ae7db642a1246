#pragma once

#include "engine/core/event.h"

namespace alfonsine::dice {

/// A player's part in a hand. Events from a hand name roles; the match turns them into sides.
using Role = int;
constexpr Role lead = 0;
constexpr Role opponent = 1;

constexpr Role otherThan(Role role) {
    return 1 - role;
}

/// One hand of any two-player dice game.
struct Hand {
    enum class Phase : std::uint8_t { First, Second, Extra, Race, LeadWon, OpponentWon, Drawn };

    Phase phase = Phase::First;
    std::uint8_t thrower = lead;
    /// The pips of each die of the pair that Riffa keeps.
    std::uint8_t kept = 0;
    /// Each role's first point, or its score in the games of highest and lowest. 0 is none yet.
    std::array<std::uint8_t, 2> point = {};
    /// The points that each role has come by since, as sets of totals.
    std::array<std::uint32_t, 2> further = {};
    int value = 1;

    bool over() const { return phase >= Phase::LeadWon; }
    bool owns(Role role, int total) const { return point[role] == total || has(further[role], total); }

    /// Equal for hands with the same future. The value is left out, because it has no bound.
    std::uint64_t key() const {
        auto key = static_cast<Bits>(phase);
        if (!over())
            key |= Bits{thrower} << 3 | Bits{kept} << 4 | Bits{point[0]} << 7 | Bits{point[1]} << 12 |
                   Bits{further[0]} << 17 | Bits{further[1]} << 40;
        return key;
    }

    bool operator==(const Hand&) const = default;
};

class Ruling;

/// The rules of one hand of one game, under one reading.
struct HandRules {
    enum class Raising : std::uint8_t { None, Binding, Refusable };

    /// Decides what a throw does.
    void (*judge)(Ruling&) = nullptr;
    Dice dice = {};
    bool manuscript = false;
    /// In the games of the first to throw something, which alone can seat more than two: the reason why a throw
    /// succeeds, or none.
    Reason (*success)(const Throw&) = nullptr;
    Raising raising = Raising::None;
    bool valueGrowsInRace = false;
    /// Panquist: the winning throw takes stakes from a row, and the winner leads next.
    bool rowOfStakes = false;
    bool mirroredTable = false;

    Dice diceFor(const Hand& hand) const { return hand.kept != 0 ? Dice{1, dice.faces} : dice; }
    void play(Hand& hand, const Throw& thrown, Events events = {}) const;
};

/// One throw being judged: what the rules may ask about it, and the things that it can bring about.
class Ruling {
public:
    Ruling(const HandRules& rules, Hand& hand, const Throw& dice, Events events)
        : rules(rules), hand(hand), dice(dice), total(dice.total()), thrower(hand.thrower), events(events) {}

    const HandRules& rules;
    Hand& hand;
    const Throw& dice;
    const int total;
    const Role thrower;
    const Events events;

    void report(Event::Kind kind, Role who, int amount, Reason reason = Reason::None) const {
        events({.kind = kind, .who = who, .other = thrower, .amount = amount, .reason = reason});
    }

    void win(Role winner, Reason reason) const {
        hand.phase = winner == lead ? Hand::Phase::LeadWon : Hand::Phase::OpponentWon;
        report(Event::Kind::HandWon, winner, total, reason);
    }

    void draw(Reason reason) const {
        hand.phase = Hand::Phase::Drawn;
        report(Event::Kind::HandDrawn, nobody, total, reason);
    }

    void undecided(Reason reason) const { report(Event::Kind::Undecided, thrower, total, reason); }

    /// The total becomes a point of `owner`'s: the first, or a further one.
    void makePoint(Role owner) const {
        if (hand.point[owner] == 0)
            hand.point[owner] = static_cast<std::uint8_t>(total);
        else if (!hand.owns(owner, total))
            hand.further[owner] |= 1U << total;
        report(owner == thrower ? Event::Kind::PointTaken : Event::Kind::PointGiven, owner, total);
    }

    void raiseValue(int units) const {
        hand.value += units;
        report(Event::Kind::ValueRose, nobody, hand.value);
    }

    void proceed(Hand::Phase phase, Role next) const {
        hand.phase = phase;
        hand.thrower = static_cast<std::uint8_t>(next);
    }

    void passDice() const { proceed(hand.phase, otherThan(thrower)); }

    /// A point wins for its owner, whoever throws it.
    void race() const {
        if (hand.owns(lead, total))
            win(lead, Reason::Point);
        else if (hand.owns(opponent, total))
            win(opponent, Reason::Point);
        else
            undecided(Reason::Missed);
    }

    /// They throw in turn, and only the thrower's own point counts.
    void raceForOwnPoint() const {
        if (hand.owns(thrower, total))
            win(thrower, Reason::Point);
        else
            undecided(hand.owns(otherThan(thrower), total) ? Reason::OpponentsPoint : Reason::Missed);
        passDice();
    }
};

inline void HandRules::play(Hand& hand, const Throw& thrown, Events events) const {
    Ruling ruling(*this, hand, thrown, events);
    judge(ruling);
}

} // namespace alfonsine::dice
