#include "engine/astronomy/escaques.h"

#include <algorithm>

namespace alfonsine::astronomy {

using Kind = Event::Kind;

Escaques::State Escaques::start(Bits planets, Side lead) const {
    State state;
    state.company = Company::of(planets, lead);
    state.mover = lead;
    state.spaces = first_;
    for (const Side planet : Members(planets))
        state.counters[planet] = settings_.dozens ? 144 : 12;
    return state;
}

Turn Escaques::turn(const State& state) {
    if (state.company.result)
        return {};
    return {state.thrown == 0 ? Turn::Kind::Throw : Turn::Kind::Choose, state.mover, die};
}

std::vector<Action> Escaques::choices(const State& state) {
    std::vector<Action> advances;
    for (int spaces = 1; spaces <= state.thrown; ++spaces)
        advances.emplace_back(Advance{spaces});
    return advances;
}

Refusal Escaques::apply(State& state, const Action& action, Events events) const {
    return std::visit(Visitor{
                          [&](const Throw& dice) {
                              if (state.thrown != 0)
                                  return Refusal::NotNow;
                              if (!dice.fits(die))
                                  return Refusal::WrongDice;
                              events({.kind = Kind::Threw, .who = state.mover, .dice = dice});
                              if (settings_.upTo && dice[0] > 1)
                                  state.thrown = dice[0];
                              else
                                  move(state, dice[0], events);
                              return Refusal::None;
                          },
                          [&](Advance advance) {
                              if (state.thrown == 0)
                                  return Refusal::NotNow;
                              if (advance.spaces < 1 || advance.spaces > state.thrown)
                                  return Refusal::BeyondThrow;
                              move(state, advance.spaces, events);
                              return Refusal::None;
                          },
                          [&](Withdraw leaving) { return withdraw(state, leaving.who, events); },
                          [&](LastRound) { return state.company.agreeLastRound(events); },
                          [](const auto&) { return Refusal::NotNow; },
                      },
                      action);
}

int Escaques::worth(Reason aspect) const {
    static constexpr auto prices = [] {
        std::array<std::array<std::int8_t, 2>, static_cast<size_t>(Reason::Conjunction) + 1> byAspect = {};
        // Out of twelve, and in dozens.
        byAspect[static_cast<size_t>(Reason::Sextile)] = {2, 24};
        byAspect[static_cast<size_t>(Reason::Trine)] = {3, 36};
        byAspect[static_cast<size_t>(Reason::Square)] = {-3, -36};
        byAspect[static_cast<size_t>(Reason::Opposition)] = {-6, -72};
        byAspect[static_cast<size_t>(Reason::Conjunction)] = {-12, -12};
        return byAspect;
    }();
    return prices[static_cast<size_t>(aspect)][settings_.dozens ? 1 : 0];
}

int Escaques::gainOf(const State& state, int spaces) const {
    State next = state;
    move(next, spaces, {});
    return next.counters[state.mover] - state.counters[state.mover];
}

void Escaques::move(State& state, int spaces, Events events) const {
    const Side planet = state.mover;
    const int from = state.spaces[planet];
    const int to = (from + spaces) % ringSize(planet);
    state.spaces[planet] = static_cast<std::uint8_t>(to);
    events({.kind = Kind::PlanetMoved, .who = planet, .amount = spaces, .from = from, .to = to});
    if (signAt(planet, from) == signAt(planet, to))
        events({.kind = Kind::StayedInSign, .who = planet, .to = signAt(planet, to)});
    else
        settle(state, events);
    if (sizeOf(state.company.playing) == 1)
        state.company.finish({state.company.playing, Reason::LastLeft}, events);
    passTurn(state, events);
}

void Escaques::settle(State& state, Events events) const {
    Company& company = state.company;
    const Side mover = state.mover;
    const int sign = state.signOf(mover);
    std::array<Reason, planetCount> aspects = {};
    Bits loving = 0;
    Bits hating = 0;
    for (Side other = 0; other < planetCount; ++other) {
        aspects[other] = aspectBetween(sign, state.signOf(other));
        loving |= static_cast<Bits>(worth(aspects[other]) > 0) << other;
        hating |= static_cast<Bits>(worth(aspects[other]) < 0) << other;
    }
    const Bits others = company.playing & ~bit(mover);
    const auto inTurnOrder = [&](Bits planets) {
        return ((planets & others) * (1 + bit(planetCount))) >> mover & firstBits(planetCount);
    };
    // Gains come first, which matters when nobody pays more than they have.
    for (const int place : Members(inTurnOrder(loving) | inTurnOrder(hating) << planetCount)) {
        const Side other = (mover + place) % planetCount;
        const Side payer = place < planetCount ? other : mover;
        const Side payee = mover + other - payer;
        const int owed = std::abs(worth(aspects[other]));
        const int paid = settings_.untilRuin ? std::min(owed, state.counters[payer]) : owed;
        state.counters[payer] -= paid;
        state.counters[payee] += paid;
        events({Kind::Paid, payer, payee, paid, owed, sign, aspects[other]});
    }
    if (((loving | hating) & others) == 0)
        events({.kind = Kind::NoAspects, .who = mover, .to = sign});
    for (const Side planet : Members(settings_.untilRuin ? company.playing : 0)) {
        if (state.counters[planet] == 0) {
            company.playing &= ~bit(planet);
            events({.kind = Kind::Out, .who = planet, .reason = Reason::EmptyPurse});
        }
    }
}

void Escaques::passTurn(State& state, Events events) const {
    Company& company = state.company;
    state.thrown = 0;
    if (company.result)
        return;
    if (company.roundEndsAfter(state.mover)) {
        const bool allPlayed = !settings_.untilRuin && state.round == settings_.rounds;
        if (allPlayed || company.lastRound) {
            company.finishByScore([&](Side planet) { return state.counters[planet]; },
                                  allPlayed ? Reason::RoundsPlayed : Reason::Agreed, events);
            return;
        }
        events({.kind = Kind::RoundBegan, .amount = ++state.round});
    }
    state.mover = after(company.playing, state.mover);
}

Refusal Escaques::withdraw(State& state, Side planet, Events events) const {
    if (const Refusal refusal = state.company.withdraw(planet, events); refusal != Refusal::None)
        return refusal;
    if (sizeOf(state.company.playing) == 1)
        state.company.finish({state.company.playing, Reason::OthersWithdrew}, events);
    if (planet == state.mover || state.company.result)
        passTurn(state, events);
    return Refusal::None;
}

} // namespace alfonsine::astronomy
