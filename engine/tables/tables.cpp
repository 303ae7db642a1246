#include "engine/tables/tables.h"

#include "engine/core/bad_input.h"
#include "engine/tables/judgement.h"
#include "engine/tables/position_text.h"

namespace alfonsine::tables {

using Kind = Event::Kind;

Tables::Tables(Description game, const std::optional<std::string>& position)
    : game_(std::move(game)), fullSet_(parsePosition(game_.start, game_, nullptr)), first_(fullSet_) {
    if (!position)
        return;
    if (game_.movement == Movement::Stacks)
        throw BadInput(BadInput::Cause::NoPositions);
    first_ = parsePosition(*position, game_, &fullSet_);
    int withMen = 0;
    bool won = false;
    for (Side side = 0; side < game_.sides(); ++side) {
        withMen += first_.menOf(side) != 0 ? 1 : 0;
        won = won || (!game_.playsOn && reachedGoal(game_, first_, side));
    }
    if (won || withMen < 2)
        throw BadInput(BadInput::Cause::FinishedPosition);
}

Tables::State Tables::start(Bits sides, Side lead) const {
    State state;
    state.company = Company::of(sides, lead);
    state.position = first_;
    for (Side side = 0; side < game_.sides(); ++side) {
        if (has(sides, side))
            state.counters[side] = static_cast<std::int8_t>(game_.counters);
        else
            state.position.clear(side);
        if (state.position.menOf(side) == 0)
            state.company.playing &= ~bit(side);
    }
    const Bits playing = state.company.playing;
    state.thrower = state.mover = playing == 0 || has(playing, lead) ? lead : after(playing, lead);
    return state;
}

Turn Tables::turn(const State& state) const {
    if (state.company.result)
        return {};
    return {state.moving ? Turn::Kind::Choose : Turn::Kind::Throw, state.mover, game_.dice};
}

std::vector<Action> Tables::choices(const State& state) const {
    std::vector<Action> actions;
    for (const Step step : legalSteps(state))
        actions.emplace_back(Move{step.from, step.die});
    if (state.moving && actions.empty())
        actions.emplace_back(EndTurn{});
    return actions;
}

Refusal Tables::apply(State& state, const Action& action, Events events) const {
    return std::visit(
        Visitor{
            [&](const Throw& dice) { return throwDice(state, dice, events); },
            [&](Move step) { return move(state, step, events); },
            [&](EndTurn) {
                if (!state.moving)
                    return Refusal::NotNow;
                if (!legalSteps(state).empty())
                    return Refusal::DiceLeftToPlay;
                endPlay(state, events);
                return Refusal::None;
            },
            [&](Withdraw leaving) { return withdraw(state, leaving.who, events); },
            [&](LastRound) { return game_.captures ? state.company.agreeLastRound(events) : Refusal::NotNow; },
            [](const auto&) { return Refusal::NotNow; },
        },
        action);
}

std::vector<Step> Tables::legalSteps(const State& state) const {
    std::vector<Step> steps;
    Track track(game_, state.position, state.mover);
    for (int die = game_.dice.faces; die >= 1 && !track.finished(); --die)
        for (const int from : Members(state.unplayed.contains(die) ? track.sources(die) : 0))
            if (check(track, from, die, state.unplayed) == Refusal::None)
                steps.push_back(track.stepFor(from, die));
    return steps;
}

void Tables::applyPlay(State& state, const Play& play) const {
    for (const Step step : play)
        makeStep(state, step, {});
    endPlay(state, {});
}

Position Tables::positionAfter(const Position& position, Side side, const Play& play) const {
    Position next = position;
    for (const Step step : play)
        moveMan(next, side, step);
    return next;
}

Side Tables::nextThrower(const State& state) const {
    const bool again = game_.throwAgain && !state.thrown.empty() && state.thrown.allAlike();
    return again && has(state.company.playing, state.thrower) ? state.thrower
                                                              : after(state.company.playing, state.thrower);
}

Throw Tables::diceToPlay(const Throw& thrown) const {
    Throw dice = thrown;
    if (game_.agreedDie != 0)
        dice.add(game_.agreedDie);
    while (game_.doublesFourTimes && thrown.allAlike() && dice.size() < Throw::capacity)
        dice.add(thrown[0]);
    return dice;
}

bool Tables::fails(const Position& position, Side side, const Throw& dice) const {
    return game_.unplayable == Unplayable::Falla && Track(game_, position, side).bestWorth(dice) < worthOfDice(dice);
}

Refusal Tables::throwDice(State& state, const Throw& dice, Events events) const {
    if (state.moving)
        return Refusal::NotNow;
    if (!dice.fits(game_.dice))
        return Refusal::WrongDice;
    events({.kind = Kind::Threw, .who = state.thrower, .dice = dice});
    state.thrown = dice;
    state.unplayed = diceToPlay(dice);
    if (fails(state.position, state.mover, state.unplayed)) {
        state.unplayed = {};
        state.company.finish({state.company.playing & ~bit(state.mover), Reason::Falla}, events);
        return Refusal::None;
    }
    state.moving = true;
    if (!Track(game_, state.position, state.mover).canPlayAnyOf(state.unplayed))
        endPlay(state, events);
    return Refusal::None;
}

Refusal Tables::check(Track& track, int from, int die, const Throw& dice) {
    if (!dice.contains(die) || track.finished())
        return Refusal::NoSuchDie;
    if (const Refusal obstacle = track.obstacle(from, die); obstacle != Refusal::None)
        return obstacle;
    const int best = track.bestWorth(dice);
    const int to = track.destination(from, die);
    const Bits blots = track.make(from, to);
    const int reached = worthOfDie(die) + track.bestWorth(dice.without(die));
    track.takeBack(from, to, blots);
    if (reached == best)
        return Refusal::None;
    const bool fewerDice = reached / worthOfDie(0) < best / worthOfDie(0);
    return fewerDice ? Refusal::MoreDiceCanBePlayed : Refusal::GreaterTotalCanBePlayed;
}

Refusal Tables::move(State& state, Move move, Events events) const {
    if (!state.moving)
        return Refusal::NotNow;
    Track track(game_, state.position, state.mover);
    const int from = track.stepOf(move.from);
    const Refusal refusal = check(track, from, move.die, state.unplayed);
    if (refusal == Refusal::None)
        makeStep(state, track.stepFor(from, move.die), events);
    return refusal;
}

/// Returns the owner of the man who is hit, or nobody.
Side Tables::moveMan(Position& position, Side side, Step step) const {
    position.add(side, step.from, -1);
    if (step.to == off)
        return nobody;
    const Side victim =
        position.count(step.to) != 0 && position.owner(step.to) != side ? position.owner(step.to) : nobody;
    if (victim != nobody) {
        position.add(victim, step.to, -1);
        position.add(victim, hand, game_.captures ? 0 : 1);
    }
    position.add(side, step.to, 1);
    return victim;
}

void Tables::makeStep(State& state, Step step, Events events) const {
    const Side mover = state.mover;
    const Side victim = moveMan(state.position, mover, step);
    const bool broughtDown = game_.movement == Movement::Stacks && step.from == hand;
    state.unplayed = state.unplayed.without(step.die);
    events({broughtDown ? Kind::BroughtDown : Kind::Moved, mover, nobody, step.die, step.from, step.to});
    if (victim == nobody)
        return;
    events({.kind = game_.captures ? Kind::Captured : Kind::Hit, .who = mover, .other = victim, .to = step.to});
    if (game_.captures)
        pay(state, victim, mover, Reason::Capture, events);
    if (state.position.menOf(victim) == 0) {
        state.company.playing &= ~bit(victim);
        events({.kind = Kind::Out, .who = victim, .reason = Reason::Capture});
    }
}

void Tables::endPlay(State& state, Events events) const {
    Company& company = state.company;
    if (reachedGoal(game_, state.position, state.mover))
        finishSide(state, events);
    else if (hasBarata(game_, state.position, state.mover))
        company.finish({bit(state.mover), Reason::Barata}, events);
    else
        endIfOneIsLeft(state, Reason::LastLeft, events);

    while (!company.result && !state.unplayed.empty()) {
        const Side next = after(company.playing | bit(state.thrower), state.mover);
        if (game_.unplayable != Unplayable::Passed || next == state.thrower) {
            events({.kind = Kind::Unplayable, .who = state.mover, .dice = state.unplayed});
            break;
        }
        events({.kind = Kind::DicePassed, .who = state.mover, .other = next, .dice = state.unplayed});
        state.mover = next;
        if (Track(game_, state.position, next).canPlayAnyOf(state.unplayed))
            return;
    }
    endTurn(state, events);
}

void Tables::finishSide(State& state, Events events) const {
    Company& company = state.company;
    const Side finisher = state.mover;
    if (!game_.playsOn) {
        company.finish({bit(finisher), game_.bearsOff() ? Reason::AllBorneOff : Reason::AllDoubled}, events);
        return;
    }
    events({.kind = Kind::Finished, .who = finisher});
    company.playing &= ~bit(finisher);
    state.unplayed = {};
    if (state.firstFinisher == nobody)
        state.firstFinisher = finisher;
    if (const Side next = (finisher + 1) % game_.sides(); has(company.playing, next))
        pay(state, next, finisher, Reason::Finish, events);
    endIfOneIsLeft(state, Reason::AllBorneOff, events);
}

void Tables::endTurn(State& state, Events events) const {
    Company& company = state.company;
    state.moving = false;
    state.unplayed = {};
    if (company.result)
        return;
    // Men who go round and round always have somewhere to go.
    if (game_.movement != Movement::Circuit && isManera(game_, state.position, company.playing)) {
        company.finish({state.firstFinisher == nobody ? 0 : bit(state.firstFinisher), Reason::Manera}, events);
    } else if (company.lastRound && company.roundEndsAfter(state.thrower)) {
        const auto countersThenMen = [&](Side side) { return 100 * state.counters[side] + state.position.menOf(side); };
        company.finishByScore(countersThenMen, Reason::Agreed, events);
    } else if (const Side next = nextThrower(state); next != state.thrower) {
        state.thrower = next;
    } else {
        events({.kind = Kind::ThrowsAgain, .who = next});
    }
    state.thrown = {};
    state.mover = state.thrower;
}

Refusal Tables::withdraw(State& state, Side side, Events events) const {
    if (const Refusal refusal = state.company.withdraw(side, events); refusal != Refusal::None)
        return refusal;
    endIfOneIsLeft(state, Reason::OthersWithdrew, events);
    if (!state.company.result)
        state.position.clear(side);
    if (side == state.mover || state.company.result)
        endTurn(state, events);
    return Refusal::None;
}

void Tables::pay(State& state, Side payer, Side payee, Reason reason, Events events) {
    --state.counters[payer];
    ++state.counters[payee];
    events({.kind = Kind::Paid, .who = payer, .other = payee, .amount = 1, .from = 1, .reason = reason});
}

void Tables::endIfOneIsLeft(State& state, Reason reason, Events events) {
    if (sizeOf(state.company.playing) != 1)
        return;
    if (state.firstFinisher == nobody)
        state.company.finish({state.company.playing, reason}, events);
    else
        state.company.finish({bit(state.firstFinisher), Reason::AllBorneOff}, events);
}

} // namespace alfonsine::tables
