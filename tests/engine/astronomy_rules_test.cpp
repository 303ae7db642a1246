#include "support.h"

#include "engine/tables/exposure.h"

namespace alfonsine::test {
namespace {

using astronomy::Escaques;

/// Saturn on the last space of Pisces, about to enter Aries, and Jupiter in `sign`.
Game saturnAndJupiter(const std::string& options, int sign) {
    Setup setup = setupOf("escaques " + options, 2);
    setup.position = "1@84 / 1@" + std::to_string(6 * sign + 1) + " / 1@1 / 1@1 / 1@1 / 1@1 / 1@1";
    return Game(setup);
}

int gainBy(Game game, std::string_view actions) {
    const int before = game.counters(0);
    play(game, actions);
    return game.counters(0) - before;
}

TEST(Lot, APlayerTakesThePlanetOfTheNumberAndThrowsAgainIfItIsTaken) {
    Game game(alfonsine::Setup{"escaques", {}, 2});
    EXPECT_TRUE(happened(play(game, "5, 5"), Event::Kind::PlanetTaken));
    play(game, "1");
    EXPECT_EQ(astronomy::planetIds[game.sideOf(0)], "mars");
    EXPECT_EQ(astronomy::planetIds[game.sideOf(1)], "moon");
    EXPECT_EQ(game.stage(), Game::Stage::Batalla);
    play(game, "6, 7");
    EXPECT_EQ(game.turn().who, 1);
}

TEST(Lot, TurnsFollowPlanetOrderAndNotTheSeats) {
    Game game(alfonsine::Setup{"escaques", {}, 3, std::vector{3, 6, 0}, 2});
    play(game, "1");
    EXPECT_EQ(game.turn().who, 0);
    play(game, "1");
    EXPECT_EQ(game.turn().who, 1);
}

TEST(Escaques, EachPlanetStartsOnTheFirstSpaceOfItsSignWithTwelveCounters) {
    const Game game = startOf("escaques");
    EXPECT_EQ(astronomy::toText(game.as<Escaques>()->state.spaces), "1@71 / 1@49 / 1@36 / 1@17 / 1@4 / 1@11 / 1@4");
    EXPECT_EQ(pursesIn(game), std::vector(7, 12));
}

TEST(Escaques, StayingInASignSettlesNothing) {
    EXPECT_EQ(gainBy(startOf("escaques"), "6"), 0);
}

TEST(Escaques, EachAspectHasItsPriceAndUnclaimedPlanetsStayOffTheBoard) {
    const std::array prices = {-12, 0, 2, -3, 3, 0, -6, 0, 3, -3, 2, 0};
    for (int sign = 0; sign < astronomy::signCount; ++sign)
        EXPECT_EQ(gainBy(saturnAndJupiter("", sign), "1"), prices[sign]) << sign;
}

TEST(Escaques, InDozensAllButTheConjunctionCostTwelveTimesAsMuch) {
    const std::array prices = {-12, 0, 24, -36, 36, 0, -72};
    EXPECT_EQ(startOf("escaques sums=dozens").counters(0), 144);
    for (int sign = 0; sign < std::ssize(prices); ++sign)
        EXPECT_EQ(gainBy(saturnAndJupiter("sums=dozens", sign), "1"), prices[sign]) << sign;
}

TEST(Escaques, APurseMayFallIntoDebtAndTheRichestShareTheWinAfterTheRounds) {
    Game game = positionOf("escaques rounds=1", "1@84 / 1@1 / 1@1 / 1@5 / 1@4 / 1@11 / 1@5");
    play(game, "1");
    EXPECT_EQ(game.counters(0), -9);
    play(game, "1, 1, 1, 1, 1");
    EXPECT_FALSE(game.result());
    play(game, "3");
    EXPECT_EQ(game.result(), (Result{bit(1) | bit(2), Reason::RoundsPlayed}));
}

TEST(Escaques, InRuinGainsComeFirstNobodyPaysMoreThanHeHasAndTheEmptyAreOut) {
    Game game = positionOf("escaques end=ruin", "1@84 / 1@1 / 1@1 / 1@5 / 1@4 / 1@11 / 1@5");
    play(game, "1");
    EXPECT_EQ(pursesIn(game), (std::vector{0, 24, 15, 12, 12, 12, 9}));
    EXPECT_FALSE(has(game.company().playing, 0));
}

TEST(Escaques, InRuinTheLastPlayerLeftWins) {
    Game game = saturnAndJupiter("end=ruin", 0);
    play(game, "1");
    EXPECT_EQ(game.result(), (Result{bit(1), Reason::LastLeft}));
}

TEST(Escaques, UpToLetsAPlanetMoveFromOneToTheThrow) {
    Game game = startOf("escaques move=up-to");
    play(game, "4");
    EXPECT_EQ(game.choices().size(), 4U);
    EXPECT_EQ(attempt(game, "advance 5"), Refusal::BeyondThrow);
    EXPECT_EQ(attempt(game, "advance 0"), Refusal::BeyondThrow);
    play(game, "advance 2");
    EXPECT_EQ(game.as<Escaques>()->state.spaces[0], 72);
}

TEST(Escaques, TheOutlookIsWhatEachThrowThenBrings) {
    const Game game = positionOf("escaques", "1@83 / 1@1 / 1@11 / 1@5 / 1@10 / 1@11 / 1@5");
    for (int pips = 1; pips <= 7; ++pips)
        EXPECT_EQ(game.as<Escaques>()->rules->gainOf(game.as<Escaques>()->state, pips),
                  gainBy(game, std::to_string(pips)));
}

TEST(Escaques, APlayerWhoWithdrawsKeepsHisCountersAndHisPlanetLeaves) {
    Game game = positionOf("escaques", "1@84 / 1@1 / 1@6 / 1@5 / 1@4 / 1@3 / 1@2");
    play(game, "withdraw 2, 1");
    EXPECT_EQ(pursesIn(game), std::vector(7, 12));
    EXPECT_EQ(game.turn().who, 2);
}

TEST(Escaques, TheTableMayFinishAfterThisRound) {
    Game game = startOf("escaques", 3);
    play(game, "1, last round, 1");
    EXPECT_FALSE(game.result());
    play(game, "1");
    EXPECT_EQ(game.result(), (Result{0b111, Reason::Agreed}));
}

TEST(SevenSidedTables, AHeldStartIsPassedOverWithoutBeingCounted) {
    Game game = startOf("astronomical-tables");
    play(game, "7-1-1, move 1 by 7");
    EXPECT_TRUE(positionIn(game).starts_with("6@1 1@9 / 7@8"));
}

TEST(SevenSidedTables, WhenStartsAreCountedAHeldOneIsClosed) {
    Game game = startOf("astronomical-tables starts=counted");
    play(game, "7-1-1");
    EXPECT_EQ(attempt(game, "move 1 by 7"), Refusal::PointClosed);
}

TEST(SevenSidedTables, ALoneManEvenOnHisStartIsCapturedForGoodAndCostsACounter) {
    Game game = positionOf("astronomical-tables", "1@1 / 1@8 2@30 / - / - / - / - / -");
    play(game, "7-1-1, move 1 by 7");
    EXPECT_EQ(positionIn(game), "1@8 / 2@30 / - / - / - / - / -");
    EXPECT_EQ(game.counters(0), 8);
    EXPECT_EQ(game.counters(1), 6);
}

TEST(SevenSidedTables, MenGoRoundAndRound) {
    EXPECT_EQ(playsOf(positionOf("astronomical-tables dice=2", "1@48 / 2@30 / - / - / - / - / -"), "3-2"),
              std::set<std::string>{"1@4 / 2@30 / - / - / - / - / -"});
}

TEST(SevenSidedTables, CapturingTheLastManEndsThePlayAndWins) {
    Game game = positionOf("astronomical-tables", "1@1 / 1@4 / - / - / - / - / -");
    play(game, "7-3-1, move 1 by 3, end turn");
    EXPECT_EQ(game.result(), (Result{bit(0), Reason::LastLeft}));
}

TEST(SevenSidedTables, AnAgreedFinishGoesByCountersAndThenByMen) {
    Game game = positionOf("astronomical-tables dice=2", "2@1 / 3@30 / - / - / - / - / -");
    play(game, "last round, 1-1, move 1 by 1, move 1 by 1, end turn, 1-1, move 30 by 1, move 30 by 1, end turn");
    EXPECT_EQ(game.result(), (Result{bit(1), Reason::Agreed}));
}

TEST(SevenSidedTables, ExposureCountsTheThrowsThatReachALoneMan) {
    const Game game = positionOf("astronomical-tables dice=2", "1@1 / 1@4 2@30 / - / - / - / - / -");
    const auto& play = *game.as<tables::Tables>();
    // Thirteen throws of 49 hold a three, and two more are 2-1.
    EXPECT_EQ(exposureTo(*play.rules, play.state.position, 0)[4], 15);
}

} // namespace
} // namespace alfonsine::test
