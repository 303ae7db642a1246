#pragma once

#include "engine/core/action.h"
#include "engine/core/event.h"

#include <concepts>
#include <limits>

namespace alfonsine {

/// Who must act, and how.
struct Turn {
    enum class Kind : std::uint8_t { Throw, Choose, Over };
    Kind kind = Kind::Over;
    int who = nobody;
    Dice dice = {};
};

struct Result {
    /// Several players share a win; none is a draw.
    Bits winners = 0;
    Reason reason = Reason::None;

    int soleWinner() const { return sizeOf(winners) == 1 ? lowest(winners) : nobody; }
    bool operator==(const Result&) const = default;
};

/// Who is at the table and how the game stands with them: the part of a state that every game has.
struct Company {
    Bits playing = 0;
    /// Those who have not withdrawn, whether or not they are still playing.
    Bits present = 0;
    Side lead = 0;
    bool lastRound = false;
    std::optional<Result> result;

    static Company of(Bits sides, Side lead) { return {sides, sides, lead, false, std::nullopt}; }

    void finish(Result ending, Events events) {
        result = ending;
        events({.kind = Event::Kind::GameOver, .who = ending.soleWinner(), .reason = ending.reason});
    }

    /// Ends the game in favour of those present who have the highest `score`.
    void finishByScore(const auto& score, Reason reason, Events events) {
        Bits best = 0;
        int most = std::numeric_limits<int>::min();
        for (const Side side : Members(present)) {
            if (score(side) >= most)
                best = (score(side) == most ? best : 0) | bit(side);
            most = std::max<int>(most, score(side));
        }
        finish({best, reason}, events);
    }

    /// Whether the turn goes past the lead's place on its way from `side` to the next player.
    bool roundEndsAfter(Side side) const { return after(playing | bit(lead), side) == lead; }

    Refusal withdraw(Side side, Events events);
    Refusal agreeLastRound(Events events);
    bool operator==(const Company&) const = default;
};

/// What a family of games provides. Rules are constant; all that changes is in the state.
template <class Rules>
concept GameRules = std::copyable<typename Rules::State> && std::equality_comparable<typename Rules::State> &&
                    requires(const Rules rules, typename Rules::State state, Action action, Side side) {
                        { rules.start(Bits{}, side) } -> std::same_as<typename Rules::State>;
                        { rules.turn(state) } -> std::same_as<Turn>;
                        { rules.choices(state) } -> std::same_as<std::vector<Action>>;
                        // A refused action leaves the state as it was. The game is not over.
                        { rules.apply(state, action, Events{}) } -> std::same_as<Refusal>;
                        { state.company } -> std::same_as<Company&>;
                        { state.counters[side] } -> std::convertible_to<int>;
                    };

} // namespace alfonsine
