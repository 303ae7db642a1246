#include "engine/dice/match.h"

#include <algorithm>

namespace alfonsine::dice {

using Kind = Event::Kind;

Match::State Match::start(Bits sides, Side firstLead) const {
    State state;
    state.company = Company::of(sides, firstLead);
    state.suddenDeath = Contest::among(sides);
    for (const Side side : Members(sides))
        state.counters[side] = terms_.purse;
    return state;
}

Turn Match::turn(const State& state) const {
    if (state.company.result)
        return {};
    if (suddenDeath_)
        return {Turn::Kind::Throw, state.suddenDeath.thrower(), hand_.dice};
    if (state.bargain != Bargain::None)
        return {Turn::Kind::Choose, state.sideOf(state.bargain == Bargain::Raising ? opponent : lead), hand_.dice};
    return {Turn::Kind::Throw, state.sideOf(state.hand.thrower), hand_.diceFor(state.hand)};
}

std::vector<Action> Match::choices(const State& state) const {
    if (state.bargain == Bargain::Answering)
        return {AnswerRaise{true}, AnswerRaise{false}};
    std::vector<Action> raises;
    for (int units = 0; state.bargain == Bargain::Raising && units <= greatestRaise(state); ++units)
        raises.emplace_back(Raise{units});
    return raises;
}

Refusal Match::apply(State& state, const Action& action, Events events) const {
    return std::visit(Visitor{
                          [&](const Throw& dice) {
                              if (state.bargain != Bargain::None)
                                  return Refusal::NotNow;
                              if (!dice.fits(hand_.diceFor(state.hand)))
                                  return Refusal::WrongDice;
                              suddenDeath_ ? throwInSuddenDeath(state, dice, events) : throwInHand(state, dice, events);
                              return Refusal::None;
                          },
                          [&](Raise offer) { return raise(state, offer.units, events); },
                          [&](AnswerRaise reply) { return answer(state, reply.accept, events); },
                          [&](Withdraw leaving) { return withdraw(state, leaving.who, events); },
                          [&](LastRound) { return state.company.agreeLastRound(events); },
                          [](const auto&) { return Refusal::NotNow; },
                      },
                      action);
}

int Match::greatestRaise(const State& state) const {
    return greatestRaise(state.hand.value, std::min(state.counters[0], state.counters[1]));
}

int Match::payment(int value, int purse) const {
    return terms_.purse == 0 ? value * terms_.stake : std::min(value * terms_.stake, purse);
}

Role Match::nextLead(Hand::Phase outcome) const {
    return hand_.rowOfStakes && outcome == Hand::Phase::LeadWon ? lead : opponent;
}

void Match::throwInHand(State& state, const Throw& dice, Events events) const {
    Hand& hand = state.hand;
    const bool firstThrow = hand.phase == Hand::Phase::First;
    events({.kind = Kind::Threw, .who = state.sideOf(hand.thrower), .dice = dice});
    events.renaming([&](Role role) { return state.sideOf(role); }, [&] { hand_.play(hand, dice, events); });
    if (hand.phase == Hand::Phase::Drawn)
        endHand(state, nobody, events);
    else if (hand.over())
        endHand(state, state.sideOf(hand.phase == Hand::Phase::LeadWon ? lead : opponent), events);
    else if (hand_.raising != HandRules::Raising::None && firstThrow && greatestRaise(state) > 0)
        state.bargain = Bargain::Raising;
}

void Match::throwInSuddenDeath(State& state, const Throw& dice, Events events) const {
    const Side thrower = state.suddenDeath.thrower();
    const Reason success = hand_.success(dice);
    events({.kind = Kind::Threw, .who = thrower, .dice = dice});
    if (success != Reason::None)
        events({.kind = Kind::Succeeded, .who = thrower, .reason = success});
    if (state.suddenDeath.score(success != Reason::None ? 1 : 0))
        endRound(state, events);
}

void Match::endRound(State& state, Events events) const {
    const Contest& contest = state.suddenDeath;
    if (!contest.decided()) {
        events({.kind = Kind::StillIn, .amount = sizeOf(contest.in)});
        return;
    }
    events({.kind = Kind::HandWon, .who = contest.winner(), .reason = Reason::LastIn});
    endHand(state, contest.winner(), events);
}

Refusal Match::raise(State& state, int units, Events events) const {
    if (state.bargain != Bargain::Raising)
        return Refusal::NotNow;
    if (units < 0 || units > greatestRaise(state))
        return Refusal::BeyondPurse;
    events({.kind = Kind::Raised, .who = state.sideOf(opponent), .amount = units});
    const bool mayRefuse = units > 0 && hand_.raising == HandRules::Raising::Refusable;
    state.bargain = mayRefuse ? Bargain::Answering : Bargain::None;
    (mayRefuse ? state.offered : state.hand.value) += units;
    return Refusal::None;
}

Refusal Match::answer(State& state, bool accept, Events events) {
    if (state.bargain != Bargain::Answering)
        return Refusal::NotNow;
    events({.kind = accept ? Kind::RaiseAccepted : Kind::RaiseRefused, .who = state.sideOf(lead)});
    state.hand.value += accept ? state.offered : 0;
    state.offered = 0;
    state.bargain = Bargain::None;
    return Refusal::None;
}

Refusal Match::withdraw(State& state, Side side, Events events) const {
    if (const Refusal refusal = state.company.withdraw(side, events); refusal != Refusal::None)
        return refusal;
    if (sizeOf(state.company.playing) == 1) {
        state.bargain = Bargain::None;
        state.company.finish({state.company.playing, Reason::OthersWithdrew}, events);
        return Refusal::None;
    }
    Contest& contest = state.suddenDeath;
    contest.remove(side);
    if (contest.decided() || contest.closeRound())
        endRound(state, events);
    return Refusal::None;
}

void Match::endHand(State& state, Side winner, Events events) const {
    Company& company = state.company;
    bool emptied = false;
    for (const Side loser : Members(winner == nobody ? 0 : company.playing & ~bit(winner))) {
        const int paid = payment(state.hand.value, state.counters[loser]);
        state.counters[loser] -= paid;
        state.counters[winner] += paid;
        emptied = emptied || (terms_.purse != 0 && state.counters[loser] == 0);
        events({.kind = Kind::Paid,
                .who = loser,
                .other = winner,
                .amount = paid,
                .from = state.hand.value * terms_.stake});
    }
    const bool allPlayed = ++state.handsPlayed == terms_.hands;
    if (emptied || allPlayed || company.lastRound) {
        const Reason otherwise = allPlayed ? Reason::HandsPlayed : Reason::Agreed;
        company.finishByScore([&](Side side) { return state.counters[side]; }, emptied ? Reason::EmptyPurse : otherwise,
                              events);
        return;
    }
    if (!suddenDeath_)
        company.lead = state.sideOf(nextLead(state.hand.phase));
    state.hand = {};
    state.suddenDeath = Contest::among(company.playing);
    events({.kind = Kind::HandBegan, .who = suddenDeath_ ? nobody : company.lead, .amount = state.handsPlayed + 1});
}

} // namespace alfonsine::dice
