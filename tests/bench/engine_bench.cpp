// The library's speed, on one core unless a name says otherwise.
#include "engine/support.h"

#include "engine/learning/trainer.h"
#include "engine/odds/exact_odds.h"
#include "engine/players/player.h"
#include "engine/players/review.h"
#include "engine/players/simulation.h"
#include "engine/record/file_format.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace {

using namespace alfonsine;
using namespace alfonsine::test;
using benchmark::State;

void randomGames(State& state, const std::string& game, int threads) {
    Simulation simulation = {setupOf(game), 200, {}, {}, threads};
    if (listingOf(simulation.setup.game).family == Family::Dice)
        simulation.games = 1'000'000;
    else if (game == "escaques")
        simulation.games = 10'000;
    while (state.KeepRunning()) {
        simulation.seed += 'x';
        benchmark::DoNotOptimize(simulate(simulation));
    }
    state.SetItemsProcessed(state.iterations() * simulation.games);
}

Playthrough gameOf(const std::string& game, size_t most = limits::actions) {
    Playthrough played(Record{"bench", setupOf(game), {}, "bench"});
    playAtRandom(played, most);
    return played;
}

void liveOdds(State& state) {
    const Game game = matchOf("azar");
    while (state.KeepRunning())
        benchmark::DoNotOptimize(odds::LiveOdds(*game.as<dice::Match>()->rules));
}

void askOdds(State& state) {
    const Game game = matchOf("azar");
    const odds::LiveOdds odds(*game.as<dice::Match>()->rules);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(odds.ofMatch(game.as<dice::Match>()->state));
}

void exactOdds(State& state) {
    const Game game = startOf("azar");
    while (state.KeepRunning())
        benchmark::DoNotOptimize(odds::exactOdds(*game.as<dice::Match>()->rules, 2));
}

/// Each position is encoded and judged from nothing, as in GNU Backgammon's own calibration.
void evaluations(State& state) {
    const Playthrough game = gameOf("todas-tablas doubles=four");
    learning::Evaluator evaluator(*game.game().as<tables::Tables>()->rules, *networkOf(game.game().listing()));
    while (state.KeepRunning())
        for (size_t at = 0; at < game.cursor(); ++at)
            if (const auto& position = game.gameAt(at).as<tables::Tables>()->state; !position.moving)
                benchmark::DoNotOptimize(evaluator.judge(position, 0));
    state.SetItemsProcessed(evaluator.nodes());
}

void hints(State& state, const std::string& name) {
    const Playthrough game = gameOf(name, 400);
    double slowest = 0;
    while (state.KeepRunning()) {
        for (size_t at = 1; at < game.cursor(); ++at) {
            if (game.gameAt(at).turn().kind != Turn::Kind::Choose ||
                !std::holds_alternative<Throw>(game.record().actions[at - 1]))
                continue;
            const std::clock_t start = std::clock();
            benchmark::DoNotOptimize(Player(game.game(), networkOf(game.game().listing())).advise(game.gameAt(at)));
            slowest = std::max(slowest, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
    }
    state.counters["slowest_ms"] = slowest;
}

/// Random play is the hardest to review, since nearly every choice is suspect.
void reviews(State& state, const std::string& name) {
    const Playthrough game = gameOf(name);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(review(game, networkOf(game.game().listing()), [] { return true; }));
    state.counters["actions"] = static_cast<double>(game.cursor());
}

void loadRecord(State& state) {
    Playthrough longer(Record{"bench", setupOf("escaques rounds=1000 move=up-to"), {}, "bench"});
    playAtRandom(longer, state.range());
    const std::string file = toJson(longer.record());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(loadDocument(file));
    state.counters["actions"] = static_cast<double>(longer.cursor());
}

BENCHMARK(liveOdds);
BENCHMARK(askOdds);
BENCHMARK(exactOdds);
BENCHMARK(evaluations);
BENCHMARK(loadRecord)->Arg(1300)->Arg(13'000);

} // namespace

int main(int argc, char* argv[]) {
    std::vector<std::string> games = gameIds([](const Listing& listing) { return listing.family != Family::Dice; });
    games.insert(games.end(), {"todas-tablas doubles=four", "azar"});
    for (const std::string& game : games)
        benchmark::RegisterBenchmark(("random/" + game).c_str(), randomGames, game, 1);
    benchmark::RegisterBenchmark("random/azar on two threads", randomGames, "azar", 2)->UseRealTime();
    games = gameIds(learning::isLearned);
    games.insert(games.end(), {"todas-tablas doubles=four", "escaques move=up-to"});
    for (const std::string& game : games) {
        benchmark::RegisterBenchmark(("hints/" + game).c_str(), hints, game)->Iterations(1);
        benchmark::RegisterBenchmark(("review/" + game).c_str(), reviews, game)->Iterations(1);
    }
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
}
