// Folios 95r-96v: the astronomical chess.
#pragma once

#include "engine/astronomy/arrangement.h"
#include "engine/core/rules.h"

namespace alfonsine::astronomy {

class Escaques {
public:
    struct Settings {
        bool untilRuin = false;
        int rounds = 12;
        bool dozens = false;
        bool upTo = false;
    };

    struct State {
        Company company;
        Side mover = 0;
        int round = 1;
        /// The throw that waits for its player to say how far to move, or 0.
        int thrown = 0;
        Arrangement spaces = {};
        std::array<std::int32_t, planetCount> counters = {};

        int signOf(Side planet) const { return signAt(planet, spaces[planet]); }
        bool operator==(const State&) const = default;
    };

    static constexpr Dice die = {1, 7};

    explicit Escaques(Settings settings, const std::optional<std::string>& position = std::nullopt)
        : settings_(settings), first_(position ? parseArrangement(*position) : homeArrangement()) {}

    const Settings& settings() const { return settings_; }

    State start(Bits planets, Side lead) const;
    static Turn turn(const State& state);
    static std::vector<Action> choices(const State& state);
    Refusal apply(State& state, const Action& action, Events events) const;

    /// What the mover takes for an aspect; negative if the mover pays.
    int worth(Reason aspect) const;
    /// What the player on turn would win or lose by moving `spaces`.
    int gainOf(const State& state, int spaces) const;

private:
    void move(State& state, int spaces, Events events) const;
    void settle(State& state, Events events) const;
    void passTurn(State& state, Events events) const;
    Refusal withdraw(State& state, Side planet, Events events) const;

    Settings settings_;
    Arrangement first_;
};

static_assert(GameRules<Escaques>);

} // namespace alfonsine::astronomy
