#pragma once

#include "engine/catalogue/game.h"
#include "engine/core/dice_stream.h"
#include "engine/players/level.h"

namespace alfonsine {

/// The computer. It is shown a state and never a record, so it cannot know the dice to come;
/// its own whims come from a stream of its own. A thread should keep one, as it keeps its memory.
class Player {
public:
    explicit Player(std::uint64_t seed = 0) : whims_(seed) {}

    void reseed(std::uint64_t seed) { whims_ = DiceStream(seed); }

    /// The actions that settle the choice before the table: for tables, the moves of a whole play and its end.
    std::vector<Action> decide(const Game& game, Level level);

    tables::Play choose(const tables::Tables& rules, const tables::Tables::State& state, Level level);
    Action choose(const astronomy::Escaques& rules, const astronomy::Escaques::State& state, Level level);
    Action choose(const dice::Match& rules, const dice::Match::State& state, Level level);

    /// Whether the choice before the table has only one outcome.
    bool isForced(const Game& game);

private:
    DiceStream whims_;
    tables::Generator generator_;
};

std::vector<Action> actionsOf(const tables::Play& play);
inline std::vector<Action> actionsOf(const Action& action) {
    return {action};
}

} // namespace alfonsine
