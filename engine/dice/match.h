#pragma once

#include "engine/core/contest.h"
#include "engine/core/rules.h"
#include "engine/dice/hand.h"

namespace alfonsine::dice {

struct Terms {
    int stake = 1;
    /// 0 is purses without limit, which start empty and allow no raise.
    int purse = 0;
    int hands = 1;
};

/// A run of hands for counters: between two players, or as sudden death among more.
class Match {
public:
    enum class Bargain : std::uint8_t { None, Raising, Answering };

    struct State {
        Company company;
        int handsPlayed = 0;
        Hand hand;
        Bargain bargain = Bargain::None;
        int offered = 0;
        Contest suddenDeath;
        std::array<std::int32_t, mostSeats> counters = {};

        Side sideOf(Role role) const { return role == lead ? company.lead : 1 - company.lead; }
        bool operator==(const State&) const = default;
    };

    Match(HandRules hand, Terms terms, int seats) : hand_(hand), terms_(terms), suddenDeath_(seats > 2) {}

    const HandRules& hand() const { return hand_; }
    const Terms& terms() const { return terms_; }
    bool isSuddenDeath() const { return suddenDeath_; }

    State start(Bits sides, Side firstLead) const;
    Turn turn(const State& state) const;
    std::vector<Action> choices(const State& state) const;
    Refusal apply(State& state, const Action& action, Events events) const;

    int greatestRaise(const State& state) const;
    int greatestRaise(int value, int smallerPurse) const { return smallerPurse / terms_.stake - value; }
    /// What a loser with `purse` counters pays for a hand of `value`.
    int payment(int value, int purse) const;
    /// The role that leads after a hand that ended in `outcome`.
    Role nextLead(Hand::Phase outcome) const;

private:
    void throwInHand(State& state, const Throw& dice, Events events) const;
    void throwInSuddenDeath(State& state, const Throw& dice, Events events) const;
    Refusal raise(State& state, int units, Events events) const;
    static Refusal answer(State& state, bool accept, Events events);
    Refusal withdraw(State& state, Side side, Events events) const;
    void endRound(State& state, Events events) const;
    void endHand(State& state, Side winner, Events events) const;

    HandRules hand_;
    Terms terms_;
    bool suddenDeath_;
};

static_assert(GameRules<Match>);

} // namespace alfonsine::dice
