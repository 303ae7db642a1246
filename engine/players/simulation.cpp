#include "engine/players/simulation.h"

#include "engine/players/player.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

namespace alfonsine {
namespace {

/// Plays games from one start, on one thread.
template <GameRules Rules>
class Runner {
public:
    Runner(const Simulation& simulation, const Game& game, const InPlay<Rules>& start)
        : game_(game), start_(start), seed_(hashSeed(simulation.seed)), player_(game, simulation.network) {
        for (Seat seat = 0; seat < std::ssize(simulation.levels); ++seat)
            levels_.at(game.sideOf(seat)) = simulation.levels[seat];
    }

    /// `observe` is shown each throw, and each choice or whole play.
    void play(std::int64_t number, Tally& tally, const auto& observe) {
        const Rules& rules = *start_.rules;
        const std::uint64_t seed = seed_ + static_cast<std::uint64_t>(number) * 0x9e3779b97f4a7c15;
        DiceStream dice(seed);
        player_.reseed(~seed);
        auto state = start_.state;
        for (Turn turn; (turn = rules.turn(state)).kind != Turn::Kind::Over;) {
            if (turn.kind == Turn::Kind::Throw) {
                const Action thrown = dice.next(turn.dice);
                rules.apply(state, thrown, {});
                observe(thrown);
                ++tally.throws;
                continue;
            }
            const auto choice = player_.choose(rules, state, levels_[turn.who]);
            if constexpr (std::is_same_v<Rules, tables::Tables>)
                rules.applyPlay(state, choice);
            else
                rules.apply(state, choice, {});
            observe(choice);
        }
        const Side winner = state.company.result.value_or(Result()).soleWinner();
        ++(winner == nobody ? tally.draws : tally.wins[game_.seatOf(winner)]);
        ++tally.games;
    }

private:
    const Game& game_;
    const InPlay<Rules>& start_;
    std::uint64_t seed_;
    std::array<Level, mostSeats> levels_ = {};
    Player player_;
};

Tally emptyTally(const Game& game) {
    return {0, std::vector<std::int64_t>(game.seats())};
}

} // namespace

Tally& Tally::operator+=(const Tally& part) {
    games += part.games;
    draws += part.draws;
    throws += part.throws;
    for (size_t seat = 0; seat < part.wins.size(); ++seat)
        wins[seat] += part.wins[seat];
    return *this;
}

Tally simulate(const Simulation& simulation, const Progress& progress) {
    const Game game(simulation.setup);
    // A few milliseconds of work: enough to hide the lock, and little enough to stop soon.
    const bool thinks = std::ranges::any_of(simulation.levels, [](Level level) { return level >= Level::Adept; });
    const std::int64_t batch = thinks ? 1 : (game.as<dice::Match>() != nullptr ? 4096 : 32);
    Tally total = emptyTally(game);
    std::mutex totalLock;
    std::atomic<std::int64_t> next = 0;
    const auto work = [&](const auto& start) {
        Runner runner(simulation, game, start);
        for (std::int64_t first = 0; (first = next.fetch_add(batch)) < simulation.games;) {
            Tally part = emptyTally(game);
            for (std::int64_t number = first; number < std::min(first + batch, simulation.games); ++number)
                runner.play(number, part, [](const auto&) {});
            const std::scoped_lock lock(totalLock);
            total += part;
            if (progress && !progress(total))
                next = simulation.games;
        }
    };
    std::vector<std::thread> others;
    for (int thread = 1; thread < simulation.threads; ++thread)
        others.emplace_back([&] { std::visit(work, game.board()); });
    std::visit(work, game.board());
    for (std::thread& thread : others)
        thread.join();
    return total;
}

Record firstGameOf(const Simulation& simulation) {
    const Game game(simulation.setup);
    Record record = {.id = {}, .setup = simulation.setup, .seed = simulation.seed};
    for (Seat seat = 0; seat < game.seats(); ++seat)
        record.seats.push_back({{}, simulation.levels.empty() ? Level::Random : simulation.levels.at(seat)});
    const auto keep = [&](const auto& done) {
        for (const Action& action : actionsOf(done))
            record.actions.push_back(action);
    };
    Tally tally = emptyTally(game);
    std::visit([&](const auto& start) { Runner(simulation, game, start).play(0, tally, keep); }, game.board());
    record.cursor = record.actions.size();
    return record;
}

} // namespace alfonsine
