#pragma once

#include "engine/catalogue/game.h"
#include "engine/core/dice_stream.h"
#include "engine/learning/evaluator.h"
#include "engine/odds/live_odds.h"
#include "engine/players/level.h"

namespace alfonsine {

/// One way to settle a choice, and the chooser's chance after it, in which a draw counts as a share of a win.
struct Advice {
    std::vector<Action> actions;
    double chance = 0;
};

/// The computer, for one game with its options. It is shown states and never a record, so it cannot know the dice to
/// come; its own whims come from a stream of its own. It keeps its working memory, so a thread needs its own.
class Player {
public:
    /// Positions that may be judged for a hint. At tables, `master` moves on a part of that.
    static constexpr std::int64_t fullEffort = 70'000;

    /// A tables game with choices needs its network for advice and for the trained levels. It must outlive the player.
    explicit Player(const Game& game, const learning::Network* network = nullptr, std::uint64_t seed = 0);

    void reseed(std::uint64_t seed) { whims_ = DiceStream(seed); }

    /// The actions that settle the choice before the table: for tables, the moves of a whole play and its end.
    std::vector<Action> decide(const Game& game, Level level);
    /// Whether that choice has only one outcome.
    bool isForced(const Game& game);
    /// The ways to settle it, best first.
    std::vector<Advice> advise(const Game& game, std::int64_t effort = fullEffort);
    /// How much chance is lost by settling the choice in `before` so as to reach `after`, and the best way instead.
    std::pair<double, Advice> lossBy(const Game& before, const Game& after, std::int64_t effort = fullEffort);
    /// Each seat's chance, with best play from here. Sudden death gives those of the hand in play.
    std::vector<double> chances(const Game& game, std::int64_t effort);

    tables::Play choose(const tables::Tables& rules, const tables::Tables::State& state, Level level);
    Action choose(const astronomy::Escaques& rules, const astronomy::Escaques::State& state, Level level);
    Action choose(const dice::Match& rules, const dice::Match::State& state, Level level);

private:
    tables::Play chooseByNetwork(const tables::Tables& rules, const tables::Tables::State& state, Level level);
    std::vector<Advice> advise(const tables::Tables& rules, const tables::Tables::State& state, std::int64_t effort);
    std::vector<Advice> advise(const astronomy::Escaques& rules, const astronomy::Escaques::State& state,
                               std::int64_t effort);
    std::vector<Advice> advise(const dice::Match& rules, const dice::Match::State& state, std::int64_t effort);
    const odds::LiveOdds& oddsOf(const dice::Match& rules);
    double matchChance(const dice::Match& rules, dice::Match::State state, Side side);

    /// Keeps the rules alive for the evaluator.
    Game::Board board_;
    DiceStream whims_;
    tables::Generator generator_;
    std::optional<learning::Evaluator> evaluator_;
    std::optional<odds::LiveOdds> odds_;
};

std::vector<Action> actionsOf(const tables::Play& play);
inline std::vector<Action> actionsOf(const Action& action) {
    return {action};
}

} // namespace alfonsine
