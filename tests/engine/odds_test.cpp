#include "support.h"

#include "engine/core/dice_stream.h"
#include "engine/odds/exact_odds.h"
#include "engine/odds/live_odds.h"
#include "engine/players/simulation.h"

namespace alfonsine::test {
namespace {

/// Four and a half standard errors.
double tolerance(double chance, double trials) {
    return 4.5 * std::sqrt(std::max(0.0, chance * (1 - chance)) / trials) + 1e-9;
}

class Odds : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Games, Odds, testing::ValuesIn(gameIds([](const Listing& listing) {
                             return listing.family == Family::Dice;
                         })),
                         testName);

TEST_P(Odds, SimulationAgreesWithTheExactOdds) {
    constexpr double hands = 100'000;
    for (const alfonsine::Setup& variant : everyVariant(listingOf(GetParam()))) {
        if (variant.options.contains("purse") || variant.options.contains("hands") || variant.options.contains("stake"))
            continue;
        SCOPED_TRACE(nameOf(variant));
        const auto setup = alfonsine::Setup::immediate(variant.game, variant.options, variant.seats);
        const auto exact = odds::exactOdds(*Game(setup).as<dice::Match>()->rules, setup.seats);
        const Tally tally = simulate({setup, static_cast<int>(hands), "odds"});
        for (Seat seat = 0; seat < setup.seats; ++seat)
            EXPECT_NEAR(static_cast<double>(tally.wins[seat]) / hands, exact.win[seat].value,
                        tolerance(exact.win[seat].value, hands));
        EXPECT_NEAR(static_cast<double>(tally.draws) / hands, exact.draw.value, tolerance(exact.draw.value, hands));
    }
}

TEST_P(Odds, TheChanceOfAMatchIsTheMeanOfWhatTheNextThrowMakesIt) {
    for (const alfonsine::Setup& variant : everyVariant(listingOf(GetParam()))) {
        if (variant.seats > 2 || variant.options.contains("hands"))
            continue;
        SCOPED_TRACE(nameOf(variant));
        Playthrough game(Record{"test", variant, {}, "odds"});
        playAtRandom(game);
        const dice::Match& rules = *game.game().as<dice::Match>()->rules;
        const odds::LiveOdds odds(rules);
        for (size_t at = 0; at < game.cursor(); ++at) {
            const Game& now = game.gameAt(at);
            if (now.stage() != Game::Stage::Play || now.turn().kind != Turn::Kind::Throw)
                continue;
            double mean = 0;
            for (const Chance& chance : chancesOf(now.turn().dice)) {
                auto next = now.as<dice::Match>()->state;
                rules.apply(next, chance.dice, {});
                mean += odds.ofMatch(next)[0] * chance.weight / waysOf(now.turn().dice);
            }
            ASSERT_NEAR(odds.ofMatch(now.as<dice::Match>()->state)[0], mean, 1e-9) << "at " << at;
        }
    }
}

TEST(LiveOdds, InSuddenDeathASuccessThatStandsAloneIsWorthWhatTheRestLeave) {
    Game game = matchOf("triga", 3);
    play(game, "1-1-1, 4-3-1");
    const auto chances = odds::LiveOdds(*game.as<dice::Match>()->rules).ofHand(game.as<dice::Match>()->state, 3);
    EXPECT_NEAR(chances[0], 1 - 21.0 / 216, 1e-12);
    EXPECT_EQ(chances[1], 0);
    EXPECT_NEAR(chances[2], 21.0 / 216, 1e-12);
}

TEST(Dice, EveryThrowOfEachKindOfDieIsEquallyLikely) {
    for (const Dice dice : {Dice{1, 6}, Dice{2, 6}, Dice{3, 6}, Dice{1, 7}, Dice{3, 7}, Dice{3, 8}}) {
        constexpr int each = 2000;
        DiceStream stream(hashSeed("fair"));
        std::vector<int> counts(waysOf(dice));
        for (int time = 0; time < each * waysOf(dice); ++time) {
            int way = 0;
            for (const int pips : stream.next(dice))
                way = way * dice.faces + pips - 1;
            ++counts.at(way);
        }
        double chiSquared = 0;
        for (const int count : counts)
            chiSquared += 1.0 * (count - each) * (count - each) / each;
        const double freedom = waysOf(dice) - 1;
        EXPECT_LT(chiSquared, freedom + 4 * std::sqrt(2 * freedom)) << dice.count << 'd' << dice.faces;
    }
}

// Saved games hold seeds, so these must never change.
TEST(Dice, TheMappingFromSeedToPipsIsPinned) {
    DiceStream stream(hashSeed("alfonso"));
    std::string throws;
    for (const Dice dice : {Dice{3, 6}, Dice{2, 6}, Dice{1, 7}, Dice{3, 7}, Dice{3, 8}})
        throws += toText(stream.next(dice)) + ' ';
    EXPECT_EQ(throws, "4-3-1 4-1 7 6-1-6 1-7-5 ");
}

TEST(Simulation, GivesTheSameCountsOnAnyNumberOfThreads) {
    for (const char* game : {"azar", "escaques move=up-to", "todas-tablas"}) {
        Simulation simulation = {setupOf(game), game[0] == 'a' ? 20'000 : 300, "threads"};
        const Tally alone = simulate(simulation);
        simulation.threads = 5;
        EXPECT_TRUE(simulate(simulation) == alone) << game;
    }
}

TEST(Simulation, StopsWhenAsked) {
    EXPECT_LT(simulate({setupOf("escaques"), 1'000'000}, [](const Tally&) { return false; }).games, 100);
}

} // namespace
} // namespace alfonsine::test
