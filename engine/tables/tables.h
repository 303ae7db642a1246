// Folios 72r-80r, 85r, 89r and 97r-v: the turn, and the ways to win, in every game of tables.
#pragma once

#include "engine/core/rules.h"
#include "engine/tables/generator.h"

namespace alfonsine::tables {

class Tables {
public:
    struct State {
        Company company;
        Position position;
        /// Whose throw it is, and who is playing its dice. They differ when dice are passed.
        Side thrower = 0;
        Side mover = 0;
        bool moving = false;
        Throw thrown;
        Throw unplayed;
        Side firstFinisher = nobody;
        std::array<std::int8_t, mostSides> counters = {};

        bool operator==(const State&) const = default;
    };

    /// `position` replaces the game's own start; one that cannot be played from is `BadInput`.
    explicit Tables(Description game, const std::optional<std::string>& position = std::nullopt);

    const Description& description() const { return game_; }
    /// The game's own start, with all the men.
    const Position& fullSet() const { return fullSet_; }
    const Position& firstPosition() const { return first_; }

    State start(Bits sides, Side lead) const;
    Turn turn(const State& state) const;
    std::vector<Action> choices(const State& state) const;
    Refusal apply(State& state, const Action& action, Events events) const;

    /// The steps that begin a legal whole play of what is left of the throw.
    std::vector<Step> legalSteps(const State& state) const;
    /// Makes a play that the generator listed, and ends the turn.
    void applyPlay(State& state, const Play& play) const;
    Position positionAfter(const Position& position, Side side, const Play& play) const;
    /// Who throws when the turn in progress is over.
    Side nextThrower(const State& state) const;
    /// The dice that a throw gives to play.
    Throw diceToPlay(const Throw& thrown) const;
    /// Whether a throw loses by falla.
    bool fails(const Position& position, Side side, const Throw& dice) const;

private:
    Refusal throwDice(State& state, const Throw& dice, Events events) const;
    static Refusal check(Track& track, int from, int die, const Throw& dice);
    Refusal move(State& state, Move move, Events events) const;
    Side moveMan(Position& position, Side side, Step step) const;
    void makeStep(State& state, Step step, Events events) const;
    void endPlay(State& state, Events events) const;
    void finishSide(State& state, Events events) const;
    void endTurn(State& state, Events events) const;
    Refusal withdraw(State& state, Side side, Events events) const;
    static void pay(State& state, Side payer, Side payee, Reason reason, Events events);
    static void endIfOneIsLeft(State& state, Reason reason, Events events);

    Description game_;
    Position fullSet_;
    Position first_;
};

static_assert(GameRules<Tables>);

} // namespace alfonsine::tables
